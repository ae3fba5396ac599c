"""Hands a file to the reader for its format. Each reader is imported when it is first needed."""

import os
from collections.abc import Callable
from pathlib import Path

from authoring.diagnostics import Position, Problem, ProblemError, Source, shorten
from authoring.reading import limits
from authoring.reading.codes import ReadingCode
from authoring.reading.decoding import decode, doubts, plain_stem
from authoring.reading.keys import Keys
from authoring.reading.nodes import Node

Parsed = tuple[list[Node], list[Problem]]
"""A file's documents, and the problems that did not stop it being read."""
Reader = Callable[[Path, bytes, Keys], Parsed]
"""Also takes the top-level keys, among which a table finds its kind. Raises `ProblemError`."""


def read_file(path: Path, root: Path, keys: Keys) -> Parsed:
    start = Position(Source(path))
    if is_dangling(path):
        message = f"this link leads to `{shorten(str(path.readlink()))}`, which does not exist"
        hint = "Restore what it leads to, or delete the link."
        return [], [ReadingCode.SKIPPED.at(start, message, hint)]
    if not path.resolve().is_relative_to(root):
        message = "this link leads out of the project, so it is not followed"
        hint = "Copy what it leads to into the project, or name that on the command line too."
        return [], [ReadingCode.SKIPPED.at(start, message, hint)]
    try:
        with path.open("rb") as file:
            return parse(path, file.read(limits.FILE_BYTES + 1), keys)
    except OSError as error:
        message = f"this file cannot be opened: {error.strerror}"
        return [], [ReadingCode.SYNTAX.at(start, message, "Check its permissions.")]


def is_dangling(path: Path) -> bool:
    return path.is_symlink() and not os.path.exists(path)  # noqa: PTH110  # `Path`'s may raise


def parse(path: Path, data: bytes, keys: Keys) -> Parsed:
    """The path only names the format, and the place of any problem."""
    try:
        if len(data) > limits.FILE_BYTES:
            message = f"this file is larger than {limits.FILE_BYTES // 1_000_000} MB"
            raise limits.passed(Position(Source(path)), message, "Split it into several files.")
        return READERS[path.suffix.lower()](path, data, keys)
    except ProblemError as error:
        return [], [error.problem]


def _decoded(read: Callable[[Path, str, Keys], Parsed]) -> Reader:
    def reader(path: Path, data: bytes, keys: Keys) -> Parsed:
        saved = decode(data, path)
        documents, problems = read(path, saved.plain, keys)
        return documents, [*(doubts(saved, path) if documents else ()), *problems]

    return reader


@_decoded
def _yaml(path: Path, text: str, keys: Keys) -> Parsed:
    from authoring.reading.yaml_reader import read_yaml

    return read_yaml(Source(path, text.split("\n")), text)


@_decoded
def _json(path: Path, text: str, keys: Keys) -> Parsed:
    from authoring.reading.json_reader import read_json

    return read_json(Source(path, text.split("\n")), text)


@_decoded
def _delimited(path: Path, text: str, keys: Keys) -> Parsed:
    from authoring.reading.tables.decks import read_sheets
    from authoring.reading.tables.delimited import read_delimited

    return read_sheets([read_delimited(path, text, keys)], keys)


def _text(path: Path, data: bytes, keys: Keys) -> Parsed:
    """Excel's “Unicode Text” is a table. Most other `.txt` files are notes and licences."""
    from authoring.reading.tables.names import kind_named

    is_table = kind_named(plain_stem(path), keys) and b"\t" in data[:2000]
    return _delimited(path, data, keys) if is_table else ([], [])


def _xlsx(path: Path, data: bytes, keys: Keys) -> Parsed:
    from authoring.reading.tables.decks import read_sheets
    from authoring.reading.tables.xlsx import read_xlsx

    return read_sheets(read_xlsx(path, data), keys)


def _ods(path: Path, data: bytes, keys: Keys) -> Parsed:
    from authoring.reading.tables.decks import read_sheets
    from authoring.reading.tables.ods import read_ods

    return read_sheets(read_ods(path, data), keys)


def _unsupported(path: Path, data: bytes, keys: Keys) -> Parsed:
    message = f"`{path.suffix}` spreadsheets are not read"
    hint = "Save it as XLSX, ODS or CSV, and move this one out of the project."
    return [], [ReadingCode.SKIPPED.at(Position(Source(path)), message, hint)]


READERS: dict[str, Reader] = {
    ".yaml": _yaml,
    ".yml": _yaml,
    ".json": _json,
    ".csv": _delimited,
    ".tsv": _delimited,
    ".txt": _text,
    ".xlsx": _xlsx,
    ".xlsm": _xlsx,
    ".ods": _ods,
    **dict.fromkeys((".xls", ".xlsb", ".fods", ".numbers"), _unsupported),
}
