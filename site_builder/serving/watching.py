"""Notices a save to the content or to its settings."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers.polling import PollingObserverVFS

from site_builder.settings import settings_files
from site_builder.site_words import folder

_LOOK_EVERY = 0.1


class _Saves(FileSystemEventHandler):
    def __init__(self, watched: list[Path]) -> None:
        self.watched = watched
        self.saved = threading.Event()

    def on_any_event(self, event: FileSystemEvent) -> None:
        paths = (Path(os.fsdecode(each)) for each in (event.src_path, event.dest_path))
        if any(path.is_relative_to(each) for path in paths for each in self.watched):
            self.saved.set()


@contextmanager
def watching(content: Path) -> Iterator[threading.Event]:
    """Gives an event that the next save sets. Watch anew after it, since the folder may be a new one.

    It polls, as MkDocs does, because shared drives and containers send no notice of a change.
    """
    beside = settings_files(content)[0].parent.resolve()
    content = content.resolve()
    words = folder(content).resolve()
    saves = _Saves([content, words, *(beside / each.name for each in settings_files(content))])
    observer = PollingObserverVFS(os.lstat, os.scandir, polling_interval=_LOOK_EVERY)
    for each, recursive in ((beside, False), (content, True), (words, True)):
        if each.is_dir():
            observer.schedule(saves, str(each), recursive=recursive)
    observer.start()
    try:
        yield saves.saved
    finally:
        observer.stop()
        observer.join()
