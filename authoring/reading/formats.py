"""Hands a file to the reader for its format. Each reader is imported when it is first needed."""

from collections.abc import Callable
from pathlib import Path

from authoring.diagnostics import Position, Problem, ProblemError, Source
from authoring.reading import limits
from authoring.reading.codes import ReadingCode
from authoring.reading.decoding import decode
from authoring.reading.keys import Keys
from authoring.reading.nodes import Node

Parsed = tuple[list[Node], list[Problem]]
"""A file's documents, and the problems that did not stop it being read."""
Reader = Callable[[Path, bytes, Keys], Parsed]
"""Also takes the top-level keys, among which a table finds its kind. Raises `ProblemError`."""


def read_file(path: Path, root: Path, keys: Keys) -> Parsed:
    start = Position(Source(path))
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


def parse(path: Path, data: bytes, keys: Keys) -> Parsed:
    """The path only names the format, and the place of any problem."""
    try:
        if len(data) > limits.FILE_BYTES:
            message = f"this file is larger than {limits.FILE_BYTES // 1_000_000} MB"
            raise limits.passed(Position(Source(path)), message, "Split it into several files.")
        return READERS[path.suffix.lower()](path, data, keys)
    except ProblemError as error:
        return [], [error.problem]


def _yaml(path: Path, data: bytes, keys: Keys) -> Parsed:
    from authoring.reading.yaml_reader import read_yaml

    text = decode(data, path).plain
    return read_yaml(Source(path, text.split("\n")), text)


def _json(path: Path, data: bytes, keys: Keys) -> Parsed:
    from authoring.reading.json_reader import read_json

    text = decode(data, path).plain
    return read_json(Source(path, text.split("\n")), text)


def _delimited(path: Path, data: bytes, keys: Keys) -> Parsed:
    from authoring.reading.tables.decks import read_sheets
    from authoring.reading.tables.delimited import read_delimited

    return read_sheets([read_delimited(path, decode(data, path).plain, keys)], keys)


def _text(path: Path, data: bytes, keys: Keys) -> Parsed:
    """Excel's “Unicode Text” is a table. Most other `.txt` files are notes and licences."""
    from authoring.reading.tables.names import kind_named

    is_table = kind_named(path.stem, keys) and b"\t" in data[:2000]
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
