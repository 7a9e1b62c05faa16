"""The owner's mkdocs.yml, and what Ruleproof must add to it."""

import copy
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast
from urllib.parse import quote, urljoin

import yaml
from mkdocs.exceptions import MkDocsException
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from engine import Place, Problem, read_text, refusal
from engine.messages import _

_OURS: Mapping[str, object] = {
    "docs_dir": "docs",
    "site_dir": "site",
    # Each page carries its own short navigation. MkDocs's would repeat every page on every page.
    "nav": ["index.md"],
    "use_directory_urls": True,
    "exclude_docs": "/assets/javascripts/\n/assets/stylesheets/*.map\n",
}
_OUR_THEME = {"name": "material", "custom_dir": "theme", "font": False}
_GITHUB = re.compile(r"https://github\.com/[\w.-]+/[\w.-]+")
_PREVIEWABLE = (".png", ".jpg", ".jpeg", ".gif", ".webp")
"""Link previews show no SVG."""


@dataclass(frozen=True)
class Settings:
    place: Place
    written: Mapping[str, Any]
    """With `theme` always a mapping, and the lists that Ruleproof adds to always lists."""
    problems: Sequence[Problem]

    @property
    def name(self) -> str:
        return str(self.written.get("site_name", _("Rules reference")))

    @property
    def description(self) -> str:
        usual = _("The rule, the answer and the reason, in the middle of a game.")
        return str(self.written.get("site_description") or usual)

    @property
    def url(self) -> str:
        """Where the site is published, with a closing slash; or nothing, if that is not said."""
        url = self.written.get("site_url")
        return f"{str(url).rstrip('/')}/" if url else ""

    @property
    def generator(self) -> str:
        """The program that `build` hands its folder to."""
        return str(self.written.get("extra", {}).get("build_with", "mkdocs")).lower()

    @property
    def contact(self) -> str:
        """Where a reader's question goes: a GitHub repository's new issue, an email address, or nowhere."""
        if repository := _GITHUB.match(str(self.written.get("repo_url", ""))):
            return f"{repository[0].removesuffix('.git')}/issues/new"
        email = self.written.get("extra", {}).get("contact_email")
        return f"mailto:{quote(str(email), '@')}" if email else ""

    @property
    def overrides(self) -> Path | None:
        """The owner's folder of theme files."""
        folder = self.written["theme"].get("custom_dir")
        return Path(self.place.file).parent / str(folder) if folder else None

    @property
    def extends_mkdocs(self) -> bool:
        """Whether code or templates of the owner's take part, which may expect to see every page."""
        return bool(self.overrides) or any(map(self.written.get, ("plugins", "hooks", "markdown_extensions")))

    @property
    def named_files(self) -> list[str]:
        """The owner's logo, styles and scripts, by path in the content folder."""
        theme = self.written["theme"]
        scripts = [
            each.get("path") if isinstance(each, dict) else each for each in self.written["extra_javascript"]
        ]
        names = [theme.get("logo"), theme.get("favicon"), *self.written["extra_css"], *scripts]
        return [str(name) for name in names if name and "//" not in str(name)]

    def config(self, styles: Sequence[str], modules: Sequence[str], icon: str) -> dict[str, Any]:
        """The whole configuration for a generated folder."""
        config = copy.deepcopy({"site_name": self.name, **self.written, **_OURS})
        config["theme"] = {"favicon": icon, **config["theme"], **_OUR_THEME}
        config["extra_css"][:0] = styles
        config["extra_javascript"][:0] = [{"path": path, "type": "module"} for path in modules]
        config["hooks"] = [str(Path(self.place.file).resolve().parent / hook) for hook in config["hooks"]]
        config["extra"] = {**config.get("extra", {}), "contact": self.contact}
        if self.url:
            logo = str(config["theme"].get("logo", ""))
            image = logo if logo.lower().endswith(_PREVIEWABLE) else "app/icon-512.png"
            config["extra"].setdefault("preview_image", urljoin(self.url, quote(image, "/:%")))
        config["validation"] = {"anchors": "warn", "omitted_files": "ignore"}
        config.setdefault("markdown_extensions", [])
        return config


def settings_files(content: Path) -> list[Path]:
    """Where the settings may be."""
    beside = content.parent if content.name not in ("", "..") else content.resolve().parent
    return [beside / "mkdocs.yml", beside / "mkdocs.yaml"]


def read_settings(content: Path) -> Settings:
    """From the mkdocs.yml beside the content folder, if there is one."""
    file = next(filter(Path.is_file, settings_files(content)), None)
    place = Place(str(file or settings_files(content)[0]))
    written = {key: value for key, value in (_load(file) if file else {}).items() if value is not None}
    theme = written.get("theme", {})
    written["theme"] = theme if isinstance(theme, dict) else {"name": theme}
    if isinstance(written.get("plugins"), dict):
        written["plugins"] = [{name: options} for name, options in written["plugins"].items()]
    for key in ("extra_css", "extra_javascript", "plugins", "hooks"):
        if not isinstance(written.setdefault(key, []), list):
            raise refusal("site-settings", f"`{key}` must be a list. Write `{key}: [{written[key]}]`.", place)
    if not isinstance(written.get("extra", {}), dict):
        raise refusal("site-settings", "`extra` holds keys. Write each on its own line, indented.", place)
    written["plugins"] = [plugin for plugin in written["plugins"] if not _is_search(plugin)]
    passed_over = [key for key, ours in _OURS.items() if written.get(key, ours) != ours]
    passed_over += ["theme.name"] * (written["theme"].get("name", "material") != "material")
    message = "Ruleproof sets `{}` itself, so this file's is passed over. Remove it."
    problems = [Problem("site-settings", message.format(key), place, "warning") for key in passed_over]
    settings = Settings(place, written, problems)
    if settings.generator not in ("mkdocs", "zensical"):
        raise refusal("site-settings", "Write `build_with: mkdocs` or `build_with: zensical`.", place)
    return settings


class _Relative(yaml.YAMLObject):
    """MkDocs's `!relative`, which is passed on to it."""

    yaml_tag = "!relative"
    yaml_loader = []  # noqa: RUF012 - PyYAML's way to say that no other loader should learn the tag

    def __init__(self, path: str) -> None:
        self.path = path

    @classmethod
    def to_yaml(cls, dumper: yaml.Dumper, data: "_Relative") -> yaml.Node:
        return dumper.represent_scalar(cls.yaml_tag, data.path)


def _loader(file: Path) -> type[yaml.BaseLoader]:
    def relative(_loader: yaml.Loader, node: yaml.Node) -> object:
        start, _slash, rest = str(node.value).partition("/")
        # MkDocs reads a generated file, which is not in the folder that the owner means.
        return str(file.resolve().parent / rest) if start == "$config_dir" else _Relative(node.value)

    loader = get_yaml_loader()
    loader.add_constructor(_Relative.yaml_tag, relative)
    return cast("type[yaml.BaseLoader]", loader)


def _load(file: Path) -> dict[str, Any]:
    stream = io.StringIO(read_text(file))
    stream.name = str(file)  # `INHERIT` starts from here.
    try:
        written = yaml_load(stream, _loader(file))
    except (MkDocsException, TypeError, AttributeError) as error:
        mark = getattr(error.__context__, "problem_mark", None)
        place = Place(str(file), mark.line + 1, mark.column + 1) if mark else Place(str(file))
        raise refusal("site-settings", " ".join(str(error).split()), place) from None
    if not isinstance(written, dict):
        raise refusal("site-settings", "Write settings such as `site_name: My rules`.", Place(str(file)))
    return written


def _is_search(plugin: object) -> bool:
    """Whether this is the search that Ruleproof's own replaces."""
    name = next(iter(plugin), "") if isinstance(plugin, dict) else plugin
    return name in ("search", "material/search")
