from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def site(shared_site):
    return shared_site("cards", Path(__file__).parents[2] / "fixtures" / "cards")


@pytest.fixture(scope="session")
def url(site, serve_folder):
    return f"{serve_folder(site.parent)}site/"
