"""One strict run of MkDocs, or of its successor."""

import logging
import logging.handlers
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from jinja2 import TemplateError
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from engine import Place, refusal


def run_mkdocs(folder: Path, settings_place: Place) -> Path:
    """Builds the project in `folder` and gives the site. Only the owner's settings can make it fail."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # Material's notice is for us, not for an editor.
    complaints = logging.handlers.BufferingHandler(sys.maxsize)
    complaints.setLevel(logging.WARNING)
    logger = logging.getLogger("mkdocs")
    logger.addHandler(complaints)
    try:
        config = load_config(str(folder / "mkdocs.yml"), strict=True)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    except (MkDocsException, TemplateError) as error:
        said = " ".join(each.getMessage() for each in complaints.buffer) or str(error)
        raise refusal("site-settings", f"MkDocs stopped: {said}", settings_place) from None
    finally:
        logger.removeHandler(complaints)
    site = folder / "site"
    (site / "sitemap.xml.gz").unlink(missing_ok=True)  # It holds today's date, so no two days' builds match.
    return site


def run_apart(generator: str, folder: Path, settings_place: Place) -> Path:
    """Likewise, but in a process of its own. `generator` is `mkdocs` or `zensical`."""
    if not find_spec(generator):
        message = f"`build_with` names {generator}, which is not installed. Run `pip install {generator}`."
        raise refusal("site-settings", message, settings_place)
    command = [sys.executable, "-m", generator, "build", "--strict"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if run.returncode:
        said = " ".join((run.stdout + run.stderr).split()[-60:])
        raise refusal("site-settings", f"`{generator} build` stopped: {said}", settings_place)
    return folder / "site"
