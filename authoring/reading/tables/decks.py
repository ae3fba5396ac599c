"""Decides what each sheet of a file holds: items of a kind, settings, or the author's notes."""

import re
from collections.abc import Iterator, Sequence

from authoring.diagnostics import Problem
from authoring.reading.codes import ReadingCode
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
from authoring.reading.tables.sheet import Sheet

# What programs call a new tab, in the languages of their largest markets.
_UNNAMED = re.compile(r"(sheet|table|tabelle|feuille?|hoja|foglio|blad|arkusz|лист) ?\d*", re.I)


def read_sheets(sheets: Sequence[Sheet], keys: Keys) -> tuple[list[Node], list[Problem]]:
    documents: list[Node] = []
    problems: list[Problem] = []
    filled = [sheet for sheet in sheets if sheet.rows and not is_set_aside(_name(sheet))]
    for sheet in filled:
        kind = kind_named(_name(sheet), keys) or _kind_of_file(sheet, keys, len(filled) == 1)
        if kind is None:
            problems += _skipped(sheet, keys)
        elif kind == SETTINGS:
            documents.append(setting_rows(sheet, keys, problems))
        elif header := find_header(sheet, keys[kind]):
            faults = list(check_header(sheet, header))
            problems += faults
            if not any(fault.is_error for fault in faults):
                items = item_rows(sheet, header, problems)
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
    return sheet.path.stem if sheet.sheet is None else sheet.sheet


def _kind_of_file(sheet: Sheet, keys: Keys, is_alone: bool) -> str | None:
    """In `events.xlsx`, the only tab holds events, and so does `Sheet1` if it can."""
    kind = kind_named(sheet.path.stem, keys)
    if is_alone or kind is None:
        return kind
    is_deck = kind == SETTINGS or find_header(sheet, keys[kind])
    return kind if is_deck and _UNNAMED.fullmatch(_name(sheet)) else None


def _skipped(sheet: Sheet, keys: Keys) -> Iterator[Problem]:
    mentioned = kind_mentioned(f"{_name(sheet)} {sheet.path.stem}", keys)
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
