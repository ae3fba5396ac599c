"""Finds the images and fonts that content names, and never one outside the project."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from authoring.diagnostics import Code, Position, ProblemError, closest, shorten
from authoring.reading import limits

_FOLDERS = (".", "art", "images", "img", "fonts")
Asset = TypeVar("Asset")


class Assets:
    """What has been made of a project's images and fonts, so that each file is loaded once."""

    def __init__(self) -> None:
        self._loaded: dict[tuple[Path, object], tuple[tuple[int, int], Any]] = {}

    def loaded(self, path: Path, load: Callable[[Path], Asset]) -> Asset:
        """A file that has changed since is loaded again."""
        status = path.stat()
        stamp = status.st_mtime_ns, status.st_size
        if (kept := self._loaded.get((path, load))) is None or kept[0] != stamp:
            kept = self._loaded[path, load] = stamp, load(path)
        asset: Asset = kept[1]
        return asset


def find_asset(
    name: str, position: Position, root: Path, endings: Sequence[str], code: Code
) -> Path:
    """From the folder of the content file, or else the project's. The ending may be left off."""
    written = name.strip().replace("\\", "/")
    bases = [position.source.path.parent, *(root / folder for folder in _FOLDERS)]
    try:
        paths = [
            (base / f"{written}{ending}").resolve() for base in bases for ending in ("", *endings)
        ]
        found = next((path for path in paths if path.is_relative_to(root) and path.is_file()), None)
    except (OSError, ValueError, RuntimeError):
        paths, found = [root / "_"], None
    if found and found.stat().st_size > limits.IMAGE_BYTES:
        message = f"`{shorten(name)}` is larger than {limits.IMAGE_BYTES // 1_000_000} MB"
        raise limits.passed(position, message, "Export it smaller.")
    if found:
        return found
    if "://" in written or not paths[0].parent.is_relative_to(root):
        message = f"`{shorten(name)}` lies outside the project, and nothing there is read"
        hint = f"Copy it into the `{root.name}` folder, and name that copy."
    else:
        beside = paths[0].parent
        match = closest(paths[0].name, (path.name for path in beside.glob("*.*")))
        message = f"there is no file `{shorten(name)}` in the project"
        hint = f"Did you mean `{match}`?" if match else "Give its path from this file's folder."
    raise ProblemError(code.at(position, message, hint))
