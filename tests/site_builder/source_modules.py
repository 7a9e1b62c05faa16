"""Lets a page import one module by itself, which a site publishes only inside a bundle."""

from pathlib import Path

ROOT = Path(__file__).parents[2]


def source_url(page, path):
    page.context.route(
        "**/source-tree/**",
        lambda route: route.fulfill(path=ROOT / route.request.url.split("/source-tree/")[1]),
    )
    return f"/source-tree/{path}"
