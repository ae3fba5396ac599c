"""The tree that every reader makes: raw text and positions, with no types decided yet.

Types come later, from the schema, which is why a name such as `No` or `007` stays as written.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple, Union

from authoring.diagnostics import Position

Node = Union["Scalar", "Series", "Fields"]

_DEEPEST = 5


class Form(Enum):
    """How a scalar was written, which decides where its characters lie."""

    PLAIN = auto()
    QUOTED = auto()
    BLOCK = auto()
    """On the lines below its position, as after YAML's `|`."""
    CELL = auto()
    """In a table, where nothing has a finer position than its cell."""


class Scalar(NamedTuple):
    text: str
    position: Position
    form: Form = Form.PLAIN

    @property
    def is_empty(self) -> bool:
        if self.form is Form.PLAIN:
            return self.text in ("", "~", "null")
        return self.form is Form.CELL and not self.text

    def position_of(self, offset: int) -> Position:
        """Where one character lies; where the scalar does, if folding or escapes hide that."""
        source, line, column, _ = self.position
        if self.form is Form.BLOCK:
            start = self.text.rfind("\n", 0, offset) + 1
            row = self.text[start:].partition("\n")[0]
            line += 1 + self.text.count("\n", 0, start)
            written = source.lines[line - 1] if line <= len(source.lines) else ""
            if written.endswith(row):
                return Position(source, line, len(written) - len(row) + offset - start + 1)
        elif self.form is not Form.CELL and line <= len(source.lines):
            column += self.form is Form.QUOTED
            if source.lines[line - 1].startswith(self.text[: offset + 1], column - 1):
                return Position(source, line, column + offset)
        return self.position


class Series(NamedTuple):
    items: list[Node]
    position: Position


class Field(NamedTuple):
    key: Scalar
    value: Node


class Fields(NamedTuple):
    entries: dict[str, Field]
    position: Position


def as_written(node: Node) -> Any:
    """Plain lists, dicts and text, without the fields that are empty."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Series):
        return list(map(as_written, node.items))
    return {
        name: as_written(value) for name, (_, value) in node.entries.items() if not is_empty(value)
    }


def fields_of(values: Mapping[str, Any], position: Position) -> Fields:
    """Values that come from no file, as a tree. Those that are empty are left out, at any depth."""

    def fields(values: Mapping[str, Any], depth: int) -> Fields:
        nodes = ((name, node(value, depth + 1)) for name, value in values.items())
        kept = (Field(Scalar(name, position), each) for name, each in nodes if _is_filled(each))
        return Fields({field.key.text: field for field in kept}, position)

    def node(value: Any, depth: int) -> Node:
        if isinstance(value, Mapping) and depth <= _DEEPEST:
            return fields(value, depth)
        if isinstance(value, list | tuple) and depth <= _DEEPEST:
            nodes = (node(part, depth + 1) for part in value)
            return Series([each for each in nodes if _is_filled(each)], position)
        return Scalar("" if value is None else str(value), position, Form.CELL)

    return fields(values, 0)


def _is_filled(node: Node) -> bool:
    content, *_ = node
    return bool(content)


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_empty
