import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

FIXTURES = Path(__file__).parents[2] / "fixtures"

# As long as any other wait, since a busy machine is slow to load a calculator.
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def invented(tmp_path_factory):
    """A content folder of the invented games."""
    folder = tmp_path_factory.mktemp("invented") / "content"
    for name in ("sample", "proving"):
        shutil.copytree(FIXTURES / name, folder, dirs_exist_ok=True)
    shutil.copytree(Path(__file__).parent / "archery", folder / "archery")
    return folder


@pytest.fixture(scope="session")
def root(invented, shared_site, serve_folder):
    """The address of their site, which is under a sub-path."""
    site = shared_site("invented", invented)
    return f"{serve_folder(site.parent, unchanging=True)}{site.name}/"


@pytest.fixture
def follow(visit):
    """Opens an address and waits for its calculator."""

    def open_page(url, **options):
        page = visit(url, warm=True, permissions=["clipboard-read", "clipboard-write"], **options)
        page.locator(".calc-answer").first.wait_for()
        return page

    return open_page


@pytest.fixture
def calculator(follow, root):
    """Opens `game/procedure` at its permalink."""
    return lambda run, rest="", **options: follow(f"{root}games/{run}/{rest}", **options)


@pytest.fixture
def copy():
    """Presses one of the buttons that copy, and gives what is then on the clipboard."""

    def press(page, button):
        page.bring_to_front()
        page.get_by_role("button", name=button).click()
        page.locator(".calc-actions [role=status]", has_text="opied").wait_for()
        return page.evaluate("navigator.clipboard.readText()")

    return press
