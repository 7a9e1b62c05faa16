"""One strict run of MkDocs."""

import logging
import logging.handlers
import os
import sys
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, TemplateError
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.theme import Theme

from engine import Place, refusal


class _Unlisted(FileSystemLoader):
    def list_templates(self) -> list[str]:
        return []


class _TemplatesOnly(Theme):
    """Gives a template by name, but lists no files to copy."""

    def get_env(self) -> Environment:
        env = super().get_env()
        env.loader = _Unlisted(self.dirs)
        return env


def run_mkdocs(folder: Path, settings_place: Place, theme_files: bool = True) -> Path:
    """Builds the project in `folder` and gives the site. Only the owner's settings can make it fail.

    To find the theme's own files MkDocs goes through Material's thousands of icons, which takes as long
    as building a page.
    """
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # Material's notice is for us, not for an editor.
    complaints = logging.handlers.BufferingHandler(sys.maxsize)
    complaints.setLevel(logging.WARNING)
    logger = logging.getLogger("mkdocs")
    logger.addHandler(complaints)
    try:
        config = load_config(str(folder / "mkdocs.yml"), strict=True)
        if not theme_files:
            config.theme.__class__ = _TemplatesOnly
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
