"""Finds a sheet's row of headings, and what each column means."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from authoring.diagnostics import Problem, closest, shorten
from authoring.reading.codes import ReadingCode
from authoring.reading.keys import FieldPath, Key
from authoring.reading.tables.names import field_named, is_set_aside
from authoring.reading.tables.sheet import Sheet, column_name

_SEARCHED_ROWS = 25
_SEARCHED_COLUMNS = 500
_MOST_REPORTED = 30


class Header(NamedTuple):
    kind: Key
    row: int
    fields: dict[int, FieldPath]
    """By column."""

    @property
    def missing(self) -> list[str]:
        """The columns without which no row could be an item."""
        named = {path[0] for path in self.fields.values()}
        required = self.kind.record.get("required", [])
        return [name for name in required if name not in named] + ["name"] * named.isdisjoint(
            ("id", "name")
        )


def find_header(sheet: Sheet, kind: Key) -> Header | None:
    """Of the first rows, the one that names the most fields. Any above it are titles."""

    def header(row: int) -> Header:
        cells = islice(sheet.rows[row].items(), _SEARCHED_COLUMNS)
        named = {
            n: field_named(cell.text, kind) for n, cell in cells if not is_set_aside(cell.text)
        }
        return Header(kind, row, {column: path for column, path in named.items() if path})

    headers = map(header, sorted(sheet.rows)[:_SEARCHED_ROWS])
    best = max(headers, key=lambda each: len(set(each.fields.values())), default=None)
    return best if best and best.fields else None


def check_header(sheet: Sheet, header: Header) -> Iterator[Problem]:
    headings = sheet.rows[header.row]
    firsts: dict[FieldPath, int] = {}
    for column, path in header.fields.items():
        if (first := firsts.setdefault(path, column)) != column:
            yield ReadingCode.DUPLICATE_COLUMN.at(
                sheet.at(header.row, column),
                f"`{shorten(headings[column].text)}` and `{shorten(headings[first].text)}` in"
                f" column {column_name(first)} both mean `{'.'.join(path)}`",
                "Keep one of the two, or begin the other's heading with `_` to set it aside.",
            )
    for name in header.missing:
        yield ReadingCode.SCHEMA.at(
            sheet.at(header.row, min(headings)),
            f"this table of {header.kind.name} has no `{name}` column",
            f"Add one, with `{name}` as its heading in this row.",
        )
    yield from islice(_unread_columns(sheet, header), _MOST_REPORTED)
    for row in (row for row in sheet.rows if row < header.row):
        if len(header.fields) > 2 and sheet.rows[row].keys() >= header.fields.keys():
            message = "this row lies above the headings, so it is not read"
            hint = f"If it is an item, move it below row {header.row}."
            yield ReadingCode.SKIPPED.at(sheet.at(row, 1), message, hint)


def _unread_columns(sheet: Sheet, header: Header) -> Iterator[Problem]:
    headings, first_rows = sheet.rows[header.row], dict[int, int]()
    for row in (row for row in sheet.rows if row > header.row):
        for column in sheet.rows[row].keys() - header.fields.keys():
            first_rows.setdefault(column, row)
    names = {".".join(path) for path in header.kind.columns.values()}
    for column in sorted({*first_rows, *headings} - header.fields.keys()):
        if column not in headings:
            hint = "Give it a heading: a field's name, or `notes`."
            if sheet.delimiter and column > max(headings):
                hint += f" If a text was cut at a `{sheet.delimiter}`, put that text in quotes."
            message = f"column {column_name(column)} has no heading, so it is not read"
            yield ReadingCode.UNKNOWN_COLUMN.at(sheet.at(first_rows[column], column), message, hint)
        elif not is_set_aside(heading := headings[column].text):
            match = closest(heading, sorted(names))
            yield ReadingCode.UNKNOWN_COLUMN.at(
                sheet.at(header.row, column),
                f"`{shorten(heading)}` is not a field of {header.kind.name}, so it is not read",
                (f"Did you mean `{match}`? " if match else "")
                + "To keep a column for yourself, begin its heading with `_`.",
            )
