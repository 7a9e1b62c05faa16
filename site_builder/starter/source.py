"""Where a new rulebook's workflows get Ruleproof."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from site_builder.changes.git import origin


def pip_source(address: str) -> str:
    """A git address as pip wants it. Raises ValueError if it is none, or could not stand in a workflow.

    A workflow has no SSH key, so such an address becomes the same repository's HTTPS one.
    """
    address = re.sub(r"^([\w.-]+@[\w.-]+):(?!//)", r"ssh://\1/", address.strip()).removeprefix("git+")
    if not re.fullmatch(r"(https?|ssh|git|file)://[\w@:%/.~+=-]+", address):
        raise ValueError(
            "Write a git address, such as https://example.org/ruleproof.git or with @a-tag after it."
        )
    return "git+" + re.sub(r"^ssh://(?:[^/@]*@)?([^/:]+)(?::\d+)?", r"https://\1", address)


def own_source() -> str:
    """The public git address that this copy was installed or cloned from; nothing if there is none."""
    installed = json.loads(distribution("ruleproof").read_text("direct_url.json") or "{}")
    url, revision = installed.get("url", ""), installed.get("vcs_info", {}).get("commit_id")
    if "dir_info" in installed:
        url = origin(Path(url2pathname(urlsplit(url).path)))
    elif not revision:
        return ""
    try:
        source = pip_source(re.sub(r"^(https?://)[^/@]*@", r"\1", url))  # Never a password.
    except ValueError:
        return ""
    return source + (f"@{revision}" if revision else "") if source.startswith("git+http") else ""
