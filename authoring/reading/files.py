"""Finds a project's files, and hands each to the reader for its format."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from authoring.diagnostics import Position, Problem, ProblemError, Source, UsageError
from authoring.reading import limits
from authoring.reading.codes import ReadingCode
from authoring.reading.decoding import decode
from authoring.reading.json_reader import read_json
from authoring.reading.nodes import Node
from authoring.reading.yaml_reader import read_yaml

CONTENT_FOLDER = "content"
MANIFEST = "manifest.json"

_READERS: dict[str, Callable[[Source, str], tuple[list[Node], list[Problem]]]] = {
    ".yaml": read_yaml,
    ".yml": read_yaml,
    ".json": read_json,
}


class ContentFile(NamedTuple):
    path: Path
    root: Path
    """The folder that anything this file names must lie in."""


def find_files(paths: Iterable[Path]) -> list[ContentFile]:
    """Each file once, in the same order on every machine."""
    found: dict[Path, ContentFile] = {}
    for path in paths:
        if not path.exists():
            raise UsageError(f"{path} does not exist.")
        if not path.is_dir() and path.suffix.lower() not in _READERS:
            raise UsageError(f"{path} is not a content file. These are: {', '.join(_READERS)}.")
        root = _root(path)
        for file in _walk(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), ContentFile(file, root))
    return list(found.values())


def read_file(path: Path) -> tuple[list[Node], list[Problem]]:
    """The file's documents. Raises `ProblemError` if none of it can be read."""
    start = Position(Source(path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        message = f"this file cannot be opened: {error.strerror}"
        raise ProblemError(
            ReadingCode.SYNTAX.at(start, message, "Check its permissions.")
        ) from None
    if len(data) > limits.FILE_BYTES:
        message = f"this file is larger than {limits.FILE_BYTES // 1_000_000} MB"
        raise ProblemError(ReadingCode.LIMIT.at(start, message, "Split it into several files."))
    text = decode(data)
    return _READERS[path.suffix.lower()](Source(path, text.split("\n")), text)


def _root(path: Path) -> Path:
    """Checking a part of `content` alone must not cut that part off from the project's art."""
    folder = (path if path.is_dir() else path.parent).resolve()
    return next((up for up in (folder, *folder.parents) if up.name == CONTENT_FOLDER), folder)


def _walk(folder: Path) -> Iterator[Path]:
    try:
        entries = sorted(folder.iterdir(), key=lambda entry: entry.name)
    except OSError as error:
        raise UsageError(f"{folder} cannot be listed: {error.strerror}.") from None
    for entry in entries:
        if entry.name.startswith(".") or entry.name.endswith(".schema.json"):
            continue
        if entry.is_dir():
            if not entry.is_symlink() and not _is_manifest(entry / MANIFEST):
                yield from _walk(entry)
        elif entry.suffix.lower() in _READERS and entry.is_file() and not _is_manifest(entry):
            yield entry


def _is_manifest(path: Path) -> bool:
    if path.name != MANIFEST:
        return False
    try:
        with path.open("rb") as file:
            return b'"version"' in file.read(40)
    except OSError:
        return False
