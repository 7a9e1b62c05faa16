"""The files of a game that an import adds, or adds to, before any is written."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import cast

from site_builder.importing.matching.destination import Destination
from site_builder.importing.writing.yaml_patch import Patch
from site_builder.importing.writing.yaml_text import Fields, topic_file


@dataclass
class GameFiles:
    """Names are paths within the game's `folder`."""

    into: Destination
    folder: Path
    new: dict[str, bytes] = field(default_factory=dict)
    _patches: dict[str, Patch] = field(default_factory=dict)

    @property
    def changed(self) -> bool:
        return bool(self.new or self._patches)

    def result(self) -> dict[str, bytes]:
        return {**self.new, **{name: each.result() for name, each in self._patches.items() if each.changed}}

    def free(self, wish: str) -> str:
        """A path for a new topic."""
        taken = {name.casefold() for name in (*self.into.game.topics, "game")}
        names = (wish if number == 1 else f"{wish}-{number}" for number in count(1))
        return next(name for name in names if name not in taken and f"{name}.yaml" not in self.new)

    def topic(self, path: str) -> Patch:
        return self._patch(self.into.game.topics[path].place.file)

    def game_file(self) -> Patch:
        assert self.into.game.folder
        return self._patch(self.into.game.folder.info.place.file)

    def revise(self, id_: str, fields: Fields) -> None:
        patch = self.topic(self.into.game.written[id_][0])
        patch.add_items(patch.entry(id_), "revisions", [{"edition": self.into.printing, **fields}])

    def add_picture(self, name: str, data: bytes) -> None:
        if not (self.folder / name).exists():
            self.new[name] = data

    def describe_game(self, title: str | None, keys: Fields) -> None:
        """A new game's `game.yaml` gets these keys. An old one gains the items of their lists."""
        keys = {"editions": [{"id": id_} for id_ in self.into.new_editions], **keys}
        keys = {key: value for key, value in keys.items() if value}
        if self.into.game.folder is None:
            title = title or self.folder.name.replace("-", " ").replace("_", " ").title()
            self.new["game.yaml"] = f"format: 1\n{topic_file(title, keys)}".encode()
            return
        for key, items in keys.items():
            self.game_file().add_items(self.game_file().root, key, cast("list[Fields]", items))

    def _patch(self, file: str) -> Patch:
        name = Path(file).relative_to(self.folder).as_posix()
        if name not in self._patches:
            self._patches[name] = Patch(Path(file).read_bytes(), file)
        return self._patches[name]
