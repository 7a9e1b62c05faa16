"""The theme for building one page again and again, where getting ready would take longer than the page."""

from types import CodeType
from typing import ClassVar

from jinja2 import BytecodeCache, Environment, FileSystemLoader
from jinja2.bccache import Bucket
from mkdocs.theme import Theme


class _Unlisted(FileSystemLoader):
    def list_templates(self) -> list[str]:
        return []


class _Compiled(BytecodeCache):
    """By a template's text, since each build has its own folder."""

    _code: ClassVar[dict[tuple[str, str], CodeType | None]] = {}

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return name

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


class QuickTheme(Theme):
    """Lists no files to copy, so MkDocs does not go through Material's thousands of icons."""

    def get_env(self) -> Environment:
        env = super().get_env()
        env.loader, env.bytecode_cache = _Unlisted(self.dirs), _Compiled()
        return env
