"""Many pages and files as a few JSON documents, which js/packs.js takes apart again."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from site_builder.file_contents import compact_json

PACK_BYTES = 400_000
"""A broken download keeps whole packs, and an update fetches only those that changed, so they are small."""
MOST_PACKS = 32

_BLOCK = re.compile(r"(?=<(?:article|details|div|li|nav|p|template)\b)")
_SHORTEST_SHARED = 100


@dataclass(frozen=True)
class Item:
    path: str
    text: str
    group: str
    """Items of one group share a pack, which holds once what they repeat."""
    facts: Mapping[str, str] = field(default_factory=dict)


def packs(items: Sequence[Item], most: int = MOST_PACKS) -> list[bytes]:
    """A group's pack follows from its name, so an edit to one topic leaves the other packs as they were."""
    count = min(most, 2 ** (sum(len(item.text) for item in items) // PACK_BYTES).bit_length())
    shares = defaultdict(list)
    for item in sorted(items, key=lambda item: item.group):
        shares[zlib.crc32(item.group.encode()) % count].append(item)
    return [_pack(share) for share in shares.values()]


def _pack(items: Sequence[Item]) -> bytes:
    """A rule stands on its own page, its parents' and its topic's: too far apart for gzip to notice."""
    split = [_BLOCK.split(item.text) for item in items]
    uses = Counter(block for blocks in split for block in blocks if len(block) >= _SHORTEST_SHARED)
    shared = {block: at for at, block in enumerate(block for block, count in uses.items() if count > 1)}

    def parts(blocks: list[str]) -> Iterator[str | int]:
        for is_shared, run in groupby(blocks, shared.__contains__):
            together = list(run)
            yield from (shared[block] for block in together) if is_shared else ["".join(together)]

    files = {
        item.path: {**item.facts, "parts": list(parts(blocks))}
        for item, blocks in zip(items, split, strict=True)
    }
    return compact_json({"shared": list(shared), "files": files})
