"""All of a project's files, gathered into items by kind and settings by key."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from authoring.diagnostics import NOWHERE, Owner, Position, Problem, ProblemError, shorten
from authoring.drawing.scene import Picture
from authoring.reading.codes import ReadingCode
from authoring.reading.conformance import Checker, unknown_field
from authoring.reading.files import ContentFile, read_file
from authoring.reading.ids import id_from, id_key, is_device_name, name_from
from authoring.reading.nodes import Field, Fields, Node, Scalar, Series
from authoring.reading.pictures import read_picture
from authoring.reading.records import Item, Record, descend
from authoring.reading.schemas import schema_for


@dataclass(frozen=True)
class Content:
    items: Mapping[str, Sequence[Item]]
    """By kind, in file order: those that have their required fields and a count above 0."""
    settings: Mapping[str, Record]
    """By key. One that no file sets holds the schema's defaults."""
    set_aside: Mapping[str, Mapping[str, Item]]
    """By kind and `id_key`: items with a count of 0, or without a required field."""
    damaged: frozenset[str]
    """Keys that lost something to an error. Checks of the whole would only echo that error."""


def read_content(
    files: Iterable[ContentFile], keys: Sequence[str]
) -> tuple[Content, list[Problem]]:
    """Reads as much as can be read. Each key's schema says if it is a list or a set of settings."""
    gatherer = _Gatherer(keys)
    for file in files:
        gatherer.add_file(file)
    return gatherer.finish(), gatherer.problems


class _Gatherer:
    def __init__(self, keys: Sequence[str]) -> None:
        self.problems: list[Problem] = []
        schemas = {key: schema_for(key) for key in keys}
        self._checkers = {key: Checker(s.get("items", s)) for key, s in schemas.items()}
        self._items: dict[str, dict[str, Item]] = {k: {} for k in keys if "items" in schemas[k]}
        self._settings: dict[str, list[tuple[Fields, Path]]] = defaultdict(list)
        self._damaged: set[str] = set()

    def add_file(self, file: ContentFile) -> None:
        try:
            documents, problems = read_file(file.path)
        except ProblemError as error:
            documents, problems = [], [error.problem]
        self.problems += problems
        if any(problem.is_error for problem in problems):
            self._damaged.update(self._checkers)
        for document in documents:
            if isinstance(document, Fields):
                for field in document.entries.values():
                    self._add_key(field, file.root)
            elif not _is_empty(document):
                hint = f"Begin it with one of: {', '.join(f'`{key}:`' for key in self._checkers)}."
                self._refuse(document, "this file does not say what it holds", hint, *self._items)

    def finish(self) -> Content:
        settings = {key: self._merge(key) for key in self._checkers if key not in self._items}
        items: dict[str, list[Item]] = {kind: [] for kind in self._items}
        set_aside: dict[str, dict[str, Item]] = {kind: {} for kind in self._items}
        for kind, by_id in self._items.items():
            required = self._checkers[kind].schema.get("required", ())
            for key, item in by_id.items():
                if item.count and all(name in item.values for name in required):
                    items[kind].append(item)
                else:
                    set_aside[kind][key] = item
        return Content(items, settings, set_aside, frozenset(self._damaged))

    def _add_key(self, field: Field, root: Path) -> None:
        key, value = field.key.text, field.value
        if key == "$schema" or key.startswith("x-"):
            return
        if key not in self._checkers:
            self.problems.append(unknown_field(*field, list(self._checkers)))
            self._damaged.update(self._checkers)
        elif key in self._items and isinstance(value, Series):
            for node in value.items:
                self._add_item(key, node, root)
        elif key not in self._items and isinstance(value, Fields):
            self._settings[key].append((value, root))
        elif key in self._items and not _is_empty(value):
            self._refuse(value, f"`{key}` must be a list", "Begin each item with `- `.", key)
        elif not _is_empty(value):
            hint = "Write each setting as `name: value` on an indented line."
            self._refuse(value, f"`{key}` must be a set of fields", hint, key)

    def _add_item(self, kind: str, node: Node, root: Path) -> None:
        if not isinstance(node, Fields):
            hint = "Write it as `- name: …`, with its other fields below."
            self._refuse(node, f"an item of `{kind}` must be a set of fields", hint, kind)
            return
        values, problems, lost_values = self._checkers[kind].check(node)
        if lost_values:
            self._damaged.add(kind)
        item_id = values.get("id") or id_from(values.get("name", ""))
        owner = Owner(kind, item_id, frozenset(values.get("ignore", ()))) if item_id else None
        self.problems += [p._replace(position=p.position._replace(owner=owner)) for p in problems]
        if not item_id:
            self._damaged.add(kind)
            if not problems:
                self._refuse(
                    node, "this item has no id, nor a name to make one from", "Add an `id`."
                )
            return
        values = {"name": name_from(item_id)} | values | {"id": item_id}
        values["name"] = values["name"].strip()
        art_position = descend(node, "art").position._replace(owner=owner)
        art = self._picture(values.get("art"), art_position, root)
        self._register(kind, Item(values, node, owner, root, art))

    def _register(self, kind: str, item: Item) -> None:
        position = item.at("id" if "id" in item.node.entries else "name")
        if is_device_name(item.id):
            message = f"`{item.id}` cannot be a file's name on Windows"
            self.problems.append(ReadingCode.SCHEMA.at(position, message, "Choose another id."))
        first = self._items[kind].setdefault(id_key(item.id), item)
        if first is not item:
            message = f"the id `{item.id}` is already used at {first.at()}"
            hint = "Give one of them another `id`, or use `count` for copies."
            self.problems.append(ReadingCode.DUPLICATE_ID.at(position, message, hint))
            # Kept under a key that no id has, so that its other problems show in this run too.
            self._items[kind][f"/{len(self._items[kind])}"] = item

    def _picture(self, name: str | None, position: Position, root: Path) -> Picture | None:
        try:
            return read_picture(name, position, root) if name else None
        except ProblemError as error:
            self.problems.append(error.problem)
            return None

    def _merge(self, key: str) -> Record:
        """Settings may be spread over files, but each is set once."""
        parts = self._settings[key]
        merged = Fields({}, parts[0][0].position if parts else NOWHERE)
        for name, field in (entry for node, _ in parts for entry in node.entries.items()):
            first = merged.entries.setdefault(name, field)
            if first is not field:
                message = f"`{key}.{shorten(name)}` is already set at {first.key.position}"
                self._refuse(field.key, message, "Keep one of the two.", key)
        values, problems, lost_values = self._checkers[key].check(merged)
        self.problems += problems
        if lost_values:
            self._damaged.add(key)
        return Record(values, merged, root=parts[0][1] if parts else Path())

    def _refuse(self, node: Node, message: str, hint: str, *damaged: str) -> None:
        self.problems.append(ReadingCode.SCHEMA.at(node.position, message, hint))
        self._damaged.update(damaged)


def _is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_empty
