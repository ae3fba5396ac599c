"""A sheet's rows as the trees that YAML would give, so that one set of checks serves both."""

import re
from collections.abc import Iterator

from authoring.diagnostics import Position, Problem, ProblemError, shorten
from authoring.reading.codes import ReadingCode
from authoring.reading.keys import FieldPath, Keys, folded
from authoring.reading.nodes import Field, Fields, Form, Node, Scalar, Series
from authoring.reading.schemas import Schema, member_schema, types_of
from authoring.reading.tables.header import Header
from authoring.reading.tables.names import is_set_aside, schema_at
from authoring.reading.tables.sheet import Cell, Flaw, Row, Sheet

_NOTHING = ("none", "n/a", "-", "–", "—")
_AS_WRITTEN = ("id", "name", "count")
"""`None` can be a name, and a count of `none` could mean 0 or the default."""
_PAIR = re.compile(r"([^\W\d_][\w-]*)\s*[:=]?\s*(\S*)")

_FLAWS = {
    Flaw.ERROR: (
        ReadingCode.CELL_ERROR,
        "this cell holds the error `{}`",
        "Mend its formula. If it is text that begins with `=`, `+` or `-`, type `'` first.",
    ),
    Flaw.FORMULA: (
        ReadingCode.CELL_FORMULA,
        "the formula `{}` was saved without its value",
        "Open the file in a spreadsheet program and save it, or type the value.",
    ),
    Flaw.DATE: (
        ReadingCode.CELL_DATE,
        "the spreadsheet has turned this value into a date or a time (`{}`)",
        "Format the column as text, then type the value again.",
    ),
}


def item_rows(sheet: Sheet, header: Header, problems: list[Problem]) -> Series:
    schema = header.kind.record
    fields = {column: (path, schema_at(schema, path)) for column, path in header.fields.items()}
    required = schema.get("required", ())
    items: list[Node] = []
    for row, cells in _body(sheet, header):
        item, known = Fields({}, sheet.at(row, min(cells))), len(problems)
        for column, (path, field) in fields.items():
            position, cell = sheet.at(row, column), cells.get(column)
            if cell and cell.flaw and path != ("notes",):
                problems.append(_flawed(cell, position))
            elif cell and not _means_nothing(cell.text, path, field):
                _set(item, path, _value(cell.text, position, field), problems)
            elif path[0] in required:
                _set(item, path, Scalar("", position, Form.CELL), problems)
        if len(problems) == known:
            items.append(item)
    return Series(items, sheet.at(header.row, 1))


def setting_rows(sheet: Sheet, keys: Keys, problems: list[Problem]) -> Fields:
    """Each row is a dotted name such as `print.paper`, and its value in the next column."""
    settings = Fields({}, sheet.at(1, 1))
    everything = {"properties": {name: key.schema for name, key in keys.items()}}
    for row, cells in sorted(sheet.rows.items()):
        column = min(cells)
        name, cell = cells[column].text, cells.get(column + 1)
        if not cell or is_set_aside(name) or folded(cell.text) == "value":
            continue
        position = sheet.at(row, column + 1)
        path = tuple(re.sub(r"[\s_]+", "-", step.strip().lower()) for step in name.split(".")[:5])
        if cell.flaw:
            problems.append(_flawed(cell, position))
        elif len(path) == 1 and not schema_at(everything, path):
            message = f"`{shorten(name)}` does not say what it is a setting of"
            hint = "Write it like `print.paper`, with the game or group before the dot."
            problems.append(ReadingCode.SCHEMA.at(sheet.at(row, column), message, hint))
        else:
            _set(settings, path, Scalar(cell.text, position, Form.CELL), problems)
    return settings


def _body(sheet: Sheet, header: Header) -> Iterator[tuple[int, Row]]:
    """Without rows that hold only notes, and without repeats of the headings."""
    headings = sheet.rows[header.row]
    telling = [column for column, path in header.fields.items() if path != ("notes",)]
    for row, cells in sorted(sheet.rows.items()):
        if row > header.row and cells != headings and not cells.keys().isdisjoint(telling):
            yield row, cells


def _means_nothing(text: str, path: FieldPath, field: Schema) -> bool:
    word = text.casefold()
    return word in _NOTHING and path[0] not in _AS_WRITTEN and word not in field.get("enum", ())


def _value(text: str, position: Position, field: Schema) -> Node:
    """A set of fields may stand in one cell: `heal: 10, reroll`."""
    whole = Scalar(text, position, Form.CELL)
    if types_of(field) != ["object"]:
        return whole
    nested = Fields({}, position)
    for part in re.split(r"[,;\n]", text.strip("{}").replace('"', "")):
        pair = _PAIR.fullmatch(part.strip()[:100])
        if not pair or (name := pair[1].lower()) in nested.entries:
            return whole
        is_flag = not pair[2] and types_of(member_schema(field, name)) == ["boolean"]
        value = whole._replace(text="true" if is_flag else pair[2] or part)
        nested.entries[name] = Field(whole._replace(text=name), value)
    return nested


def _set(fields: Fields, path: FieldPath, value: Node, problems: list[Problem]) -> None:
    try:
        for name in reversed(path):
            value = Fields({name: Field(Scalar(name, value.position), value)}, value.position)
        _merge(fields, value, path)
    except ProblemError as error:
        problems.append(error.problem)


def _merge(kept: Node, added: Node, path: FieldPath) -> None:
    if not (isinstance(kept, Fields) and isinstance(added, Fields)):
        message = f"`{shorten('.'.join(path))}` is already set at {kept.position}"
        raise ProblemError(ReadingCode.SCHEMA.at(added.position, message, "Keep one of the two."))
    for name, field in added.entries.items():
        if (first := kept.entries.setdefault(name, field)) is not field:
            _merge(first.value, field.value, path)


def _flawed(cell: Cell, position: Position) -> Problem:
    code, message, hint = _FLAWS[cell.flaw or Flaw.ERROR]
    return code.at(position, message.format(shorten(cell.text)), hint)
