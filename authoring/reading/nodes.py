"""The tree that every reader makes: raw text and positions, with no types decided yet.

Types come later, from the schema, which is why a name such as `No` or `007` stays as written.
"""

from enum import Enum, auto
from typing import NamedTuple, Union

from authoring.diagnostics import Position

Node = Union["Scalar", "Series", "Fields"]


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
