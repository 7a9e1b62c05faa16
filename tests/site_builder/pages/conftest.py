import shutil
from pathlib import Path

import pytest

import engine
from site_builder.docs_folder import docs_folder
from site_builder.settings import read_settings

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture(scope="session")
def club_site(shared_site, tmp_path_factory):
    """The sample, beside a game that has every stage of a ruling's life and awkward names."""
    content = tmp_path_factory.mktemp("club") / "content"
    shutil.copytree(FIXTURES / "sample", content)
    shutil.copytree(FIXTURES / "club", content, dirs_exist_ok=True)
    (content.parent / "mkdocs.yml").write_text(
        "markdown_extensions: [attr_list, md_in_html, pymdownx.snippets, pymdownx.superfences]\n"
    )
    return shared_site("club", content)


@pytest.fixture(scope="session")
def club(club_site, serve_folder):
    return f"{serve_folder(club_site.parent)}site/"


@pytest.fixture
def pages_of():
    """Gives what writes each address's Markdown, without running MkDocs."""

    def pages(content):
        report = engine.check(content)
        assert report.ok, report.problems
        return docs_folder(report.rulebook, read_settings(content)).pages

    return pages
