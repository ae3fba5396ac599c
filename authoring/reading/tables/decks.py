"""Decides what each sheet of a file holds: items of a kind, settings, or the author's notes."""

import re
from collections.abc import Iterator, Sequence

from authoring.diagnostics import Problem
from authoring.reading.codes import ReadingCode
from authoring.reading.decoding import plain_stem
from authoring.reading.keys import Keys
from authoring.reading.nodes import Field, Fields, Node, Scalar
from authoring.reading.schemas import PROSE
from authoring.reading.tables.header import Header, check_header, find_header
from authoring.reading.tables.names import (
    SETTINGS,
    is_set_aside,
    kind_mentioned,
    kind_named,
)
from authoring.reading.tables.rows import item_rows, setting_rows
from authoring.reading.tables.sheet import Sheet, column_name

# What programs call a new tab, in the languages of their largest markets.
_UNNAMED = re.compile(r"(sheet|table|tabelle|feuille?|hoja|foglio|blad|arkusz|лист) ?\d*", re.I)
_MOST_LISTED = 8


def read_sheets(sheets: Sequence[Sheet], keys: Keys) -> tuple[list[Node], list[Problem]]:
    documents: list[Node] = []
    problems: list[Problem] = []
    filled = [sheet for sheet in sheets if sheet.rows and not is_set_aside(_name(sheet))]
    for sheet in filled:
        kind = kind_named(_name(sheet), keys) or _kind_of_file(sheet, keys, len(filled) == 1)
        if kind is None:
            problems += _skipped(sheet, keys)
        elif kind == SETTINGS:
            documents.append(settings := setting_rows(sheet, keys, problems))
            problems += _hidden(sheet, _rows_in(settings), [])
        elif header := find_header(sheet, keys[kind]):
            faults = list(check_header(sheet, header))
            problems += faults
            if not any(fault.is_error for fault in faults):
                items = item_rows(sheet, header, problems)
                read = [column for column, path in header.fields.items() if path != ("notes",)]
                problems += _hidden(sheet, {item.position.line for item in items.items}, read)
                key = Scalar(kind, items.position)
                documents.append(Fields({kind: Field(key, items)}, items.position))
        else:
            message = f"this table is named for {kind}, but no row near its top names a field"
            hint = (
                "Add a row of headings such as `name`, or begin its name with `_` to set it aside."
            )
            problems.append(ReadingCode.SCHEMA.at(sheet.at(min(sheet.rows), 1), message, hint))
    return documents, problems


def _name(sheet: Sheet) -> str:
    return plain_stem(sheet.path) if sheet.sheet is None else sheet.sheet


def _kind_of_file(sheet: Sheet, keys: Keys, is_alone: bool) -> str | None:
    """In `events.xlsx`, the only tab holds events, and so does `Sheet1` if it can."""
    kind = kind_named(plain_stem(sheet.path), keys)
    if is_alone or kind is None:
        return kind
    is_deck = kind == SETTINGS or find_header(sheet, keys[kind])
    return kind if is_deck and _UNNAMED.fullmatch(_name(sheet)) else None


def _rows_in(node: Node) -> set[int]:
    if isinstance(node, Fields):
        return {row for _, value in node.entries.values() for row in _rows_in(value)}
    return {node.position.line}


def _hidden(sheet: Sheet, rows: set[int], columns: Sequence[int]) -> Iterator[Problem]:
    """Of the rows and columns that are read, those that the author may think are not."""
    if sheet.is_hidden and rows:
        hint = "Unhide it, or begin its name with `_` to set it aside."
        yield ReadingCode.HIDDEN.at(sheet.at(min(rows), 1), "this tab is hidden, but is read", hint)
        return
    if unseen := sorted(rows & sheet.hidden_rows):
        message = f"{_listed('row', list(map(str, unseen)))} hidden or filtered out, but read"
        hint = "Hiding changes nothing. To leave an item out, give it a `count` of 0."
        yield ReadingCode.HIDDEN.at(sheet.at(unseen[0], 1), message, hint)
    unseen = [column for column in columns if any(column in span for span in sheet.hidden_columns)]
    if unseen and rows:
        message = f"{_listed('column', list(map(column_name, unseen)))} hidden, but read"
        hint = "Hiding changes nothing. To set a column aside, begin its heading with `_`."
        yield ReadingCode.HIDDEN.at(sheet.at(min(rows), unseen[0]), message, hint)


def _listed(what: str, names: Sequence[str]) -> str:
    if len(names) == 1:
        return f"{what} {names[0]} is"
    more = ", …" * (len(names) > _MOST_LISTED)
    return f"{len(names):,} {what}s ({', '.join(names[:_MOST_LISTED])}{more}) are"


def _skipped(sheet: Sheet, keys: Keys) -> Iterator[Problem]:
    mentioned = kind_mentioned(f"{_name(sheet)} {plain_stem(sheet.path)}", keys)
    headers = (find_header(sheet, key) for key in keys.values() if key.is_tabular)
    likely = [header for header in headers if header and _looks_like_a_deck(header, mentioned)]
    if likely:
        best = max(likely, key=lambda header: (header.kind.name == mentioned, len(header.fields)))
        yield ReadingCode.SKIPPED.at(
            sheet.at(best.row, min(best.fields)),
            f"this looks like a table of {best.kind.name}, but its name does not say so, and it is"
            " not read",
            f"Name it `{best.kind.name}`, or begin its name with `_` to set it aside.",
        )


def _looks_like_a_deck(header: Header, mentioned: str | None) -> bool:
    named = {path[0] for path in header.fields.values()} - {"notes"}
    own = named - {"id", "name", *PROSE, "count", "art"}
    enough = 2 if header.kind.name == mentioned or own else 3
    return len(named) >= enough and not named.isdisjoint(("id", "name"))
