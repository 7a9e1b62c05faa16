"""Joins ES modules into a few files. A hundred small files take a third more bytes once compressed."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping
from graphlib import TopologicalSorter

from engine import as_expression, exported_names, imported_paths

_LAZY_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_WORKER = re.compile(r'\bnew URL\("([^"]+\.js)", ?import\.meta\.url\)')


class Bundler:
    def __init__(self, sources: Mapping[str, str]) -> None:
        """`sources` are the modules, by path. None may import itself, however indirectly."""
        self._sources = sources
        self._imports = {
            path: [_resolved(path, each) for each in imported_paths(source)]
            for path, source in sources.items()
        }
        order = TopologicalSorter(self._imports).static_order()
        self._names = {path: f"$m{at}" for at, path in enumerate(order)}

    def script(self, entry: str) -> str:
        """A module after all that it imports, as one classic script."""
        return "".join(f"const {self._names[path]} = {self._linked(path)};\n" for path in self._needed(entry))

    def files(self, first: str) -> dict[str, str]:
        """A file for each entry: the one that a page names `first`, and whatever is fetched as it runs.

        A module is written once: in the entry that comes before all others that need it, or else in a file
        that only they fetch. An entry names every file that it needs, so a poor signal is waited on once.
        """
        entries = [first]
        users: dict[str, list[str]] = defaultdict(list)
        importers: dict[str, set[str]] = defaultdict(set)
        for entry in entries:
            for path in self._needed(entry):
                users[path].append(entry)
                for each in self._fetched(path, _LAZY_IMPORT):
                    importers[each].add(entry)
                entries += [
                    each for each in self._fetched(path, _LAZY_IMPORT, _WORKER) if each not in entries
                ]
        for of in users.values():
            for entry in of[::-1]:
                if _comes_after(entry, {*of} - {entry}, importers):
                    of.remove(entry)
        groups: dict[tuple[str, ...], str] = {(entry,): entry for entry in entries}
        home = {path: groups.setdefault(tuple(of), f"shared-{len(groups)}.js") for path, of in users.items()}
        files = {}
        for file in groups.values():
            own = [path for path in home if home[path] == file]
            is_entry = file in entries
            wanted = (
                self._needed(file) if is_entry else [each for path in own for each in self._imports[path]]
            )
            others: dict[str, set[str]] = defaultdict(set)
            for path in wanted:
                if home[path] != file:
                    others[home[path]].add(self._names[path])
            lines = [
                f'import {{{",".join(sorted(names))}}} from "{_relative(other, file)}";'
                for other, names in others.items()
            ]
            lines += (f"export const {self._names[path]}={self._moved(path, file)};" for path in own)
            if is_entry:
                offered = ",".join(exported_names(self._sources[file]))
                lines.append(f"export const {{{offered}}}={self._names[file]};")
            files[file] = "\n".join(lines)
        return files

    def _fetched(self, path: str, *ways: re.Pattern[str]) -> list[str]:
        return sorted({_resolved(path, each) for way in ways for each in way.findall(self._sources[path])})

    def _needed(self, entry: str) -> list[str]:
        """In the order in which a browser would run them."""
        found: dict[str, None] = {}

        def visit(path: str) -> None:
            if path not in found:
                for other in self._imports[path]:
                    visit(other)
                found[path] = None

        visit(entry)
        return list(found)

    def _linked(self, path: str) -> str:
        return as_expression(self._sources[path], lambda other: self._names[_resolved(path, other)])

    def _moved(self, path: str, file: str) -> str:
        """What it fetches as it runs is still found from where its source stands."""
        source = _LAZY_IMPORT.sub(
            lambda found: f'import("{_relative(_resolved(path, found[1]), file)}")', self._linked(path)
        )
        return source.replace("import.meta.url", f'new URL("{_relative(path, file)}", import.meta.url).href')


def _comes_after(entry: str, others: set[str], importers: Mapping[str, set[str]]) -> bool:
    """Whether one of `others` has always run when this is fetched. A page and a worker have no importer."""
    reached = [entry]
    for each in reached:
        if not importers.get(each):
            return False
        reached += importers[each] - others - {*reached}
    return True


def _resolved(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _relative(path: str, importer: str) -> str:
    return "./" + posixpath.relpath(path, posixpath.dirname(importer) or ".")
