import pytest


class Box:
    """The search box of a page, used as a reader uses it."""

    def __init__(self, page):
        self.page = page
        page.locator("header").get_by_role("button", name="Search").first.click()
        self.input = page.get_by_role("combobox", name="Search the rules")
        self.options = page.get_by_role("listbox").get_by_role("option")

    def settle(self):
        self.page.wait_for_function("document.getElementById('_found').ariaBusy === 'false'")

    def find(self, query):
        """The results, best first, each as `game/id`."""
        self.input.fill(query)
        self.settle()
        links = self.page.evaluate("[...document.querySelectorAll('a[role=option]')].map(a => a.href)")
        return [link.split("/games/")[1].rstrip("/") for link in links]


@pytest.fixture
def search_box(visit):
    return lambda url, **options: Box(visit(url, **options))
