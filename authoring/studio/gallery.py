"""Every piece of a project as the gallery lists it, with the last good picture of broken ones."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from authoring.diagnostics import Problem
from authoring.drawing.scene import Page
from authoring.editing.saving import file_of, why_locked
from authoring.pipeline.project import CheckedProject
from authoring.press.piece import Face
from authoring.press.singles import singles
from authoring.reading.ids import id_key
from authoring.reading.nodes import as_written
from authoring.reading.records import Item
from authoring.style.printed import printed_texts

EntryKey = tuple[str, str]
"""A kind, and an `id_key`."""


class Drawn(NamedTuple):
    face: Face
    page: Page
    name: str
    """Changes when the picture does, so that a browser may keep it."""


class Entry(NamedTuple):
    game: str
    kind: str
    id: str
    item: Item | None
    """None for a piece that the game makes itself, such as a board."""
    drawn: Drawn | None
    is_stale: bool = False
    """The picture is from before the item broke."""
    is_lost: bool = False
    """Its file cannot be read just now."""


def entries_of(project: CheckedProject, earlier: Mapping[EntryKey, Entry]) -> dict[EntryKey, Entry]:
    pieces = dict(_pieces(project))
    entries: dict[EntryKey, Entry] = {}
    for kind, owner in project.catalog.owners.items():
        game = owner.name
        for item in project.content.every(kind):
            key = kind, id_key(item.id)
            drawn = pieces.pop((game, kind, item.id), None)
            kept = earlier[key].drawn if key in earlier and item.count and not drawn else None
            entries.setdefault(key, Entry(game, kind, item.id, item, drawn or kept, bool(kept)))
    broken = {
        p.position.source.path for p in project.problems if p.is_error and not p.position.owner
    }
    for key, entry in earlier.items():
        if entry.item and key not in entries and file_of(entry.item) in broken:
            entries[key] = entry._replace(is_stale=True, is_lost=True)
    for (game, kind, name), drawn in pieces.items():
        entries[f"{game}/{kind}", name] = Entry(game, kind, name, None, drawn)
    return entries


def listing(project: CheckedProject, entries: Mapping[EntryKey, Entry]) -> list[dict[str, Any]]:
    problems: dict[EntryKey, list[Problem]] = defaultdict(list)
    for problem in project.problems:
        if owner := problem.position.owner:
            problems[owner.kind, id_key(owner.id)].append(problem)
    left_out = {item for edition in project.editions for item in edition.unmodelled}
    marked = {(item.kind, id_key(item.id)) for item in left_out}
    return [
        {**_listed(entry, problems[key]), "unmodelled": key in marked}
        for key, entry in entries.items()
    ]


def revision(item: Item) -> str:
    """Changes when what is written for the item does."""
    return _digest(json.dumps(as_written(item.node)))


def file_revision(item: Item) -> str:
    return _digest("\n".join(item.node.position.source.lines))


def why_read_only(entry: Entry, item: Item) -> str | None:
    if entry.is_lost:
        return f"{file_of(item).name} cannot be read just now. Mend it, and this comes back."
    return why_locked(file_of(item))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _listed(entry: Entry, problems: list[Problem]) -> dict[str, Any]:
    item, drawn = entry.item, entry.drawn
    texts = printed_texts(item) if item else []
    errors = sum(problem.is_error for problem in problems)
    return {
        "game": entry.game,
        "kind": entry.kind,
        "id": entry.id,
        "name": item.name if item else entry.id.strip("_").replace("-", " ").capitalize(),
        "text": " ".join(text for steps, text in texts if steps != ("name",)),
        "count": item.count if item else None,
        "isItem": item is not None,
        "grade": drawn.face.grade if drawn else None,
        "picture": f"/pictures/{drawn.name}.svg" if drawn else None,
        "size": drawn.page.size if drawn else None,
        "stale": entry.is_stale,
        "errors": errors,
        "warnings": len(problems) - errors,
    }


def _pieces(project: CheckedProject) -> Iterator[tuple[tuple[str, str, str], Drawn]]:
    options = replace(project.options, bleed=0, guides=False)
    for edition in project.editions:
        for kind, face, page in singles(edition.plan.order, options):
            yield (edition.name, kind, face.id), Drawn(face, page, f"{face.digest}-{options.ink}")
