"""The bytes of a published file, and the name that it takes from them."""

import hashlib
import json


def compact_json(value: object) -> bytes:
    """A date is written as text."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str).encode()


def digest(data: bytes, length: int = 12) -> str:
    return hashlib.sha256(data).hexdigest()[:length]
