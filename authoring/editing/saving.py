"""Puts a draft into its file, or takes an item out."""

import os
from itertools import count
from pathlib import Path

from authoring.atomic import write_atomically
from authoring.editing.rewriting import Edit, NotRewritableError, rewritten, why_read_only
from authoring.reading.content import Content
from authoring.reading.decoding import decode
from authoring.reading.keys import Keys
from authoring.reading.nodes import Fields
from authoring.reading.records import Item


class StaleError(Exception):
    """The file is no longer as it was when the item was read from it."""


def file_of(item: Item) -> Path:
    return item.node.position.source.path


def is_stale(item: Item, data: bytes) -> bool:
    """Whether its file, which now holds `data`, has changed since it was read."""
    return decode(data, file_of(item)).plain.split("\n") != item.node.position.source.lines


def why_locked(path: Path) -> str | None:
    if path.exists() and not os.access(path, os.W_OK):
        return f"{path.name} is write-protected."
    return why_read_only(path)


def home_for(content: Content, kind: str, project_path: Path) -> Path:
    """Where a new item goes: after the last of its kind, or else into a file of its own."""
    homes = dict.fromkeys(file_of(item) for item in reversed(content.every(kind)))
    if home := next((home for home in homes if not why_locked(home)), None):
        return home
    if not project_path.is_dir():
        return project_path
    names = (project_path / f"{kind}{f'-{n}' if n > 1 else ''}.yaml" for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def store(path: Path, kind: str, old: Item | None, node: Fields | None, keys: Keys) -> None:
    """Raises `StaleError` or `NotRewritableError` with the file untouched."""
    if reason := why_locked(path):
        raise NotRewritableError(reason)
    before = _bytes(path)
    if old and is_stale(old, before):
        raise StaleError
    place = old.node.position[1:3] if old else None
    after = rewritten(path, before, Edit(kind, place, node), keys)
    if _bytes(path) != before:
        raise StaleError
    write_atomically(path, after)


def _bytes(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""
