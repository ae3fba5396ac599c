"""Writes the printer test sheet."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from authoring.atomic import write_atomically
from authoring.diagnostics import UsageError
from authoring.pipeline.printing import as_pdf
from authoring.pipeline.project import KEYS
from authoring.press.binding import Document
from authoring.press.options import PrintOptions, read_options
from authoring.press.pages.calibration import calibration_pages
from authoring.press.sheets import Side
from authoring.reading.content import read_content
from authoring.reading.files import find_files

_TITLE = "mazepress printer test"


def calibrate(target: Path, paths: Sequence[Path], choices: Mapping[str, Any]) -> PrintOptions:
    """Takes the print settings from these paths, whatever state their cards are in."""
    content, _ = read_content(find_files(paths), KEYS)
    options, _ = read_options(content.settings["print"], choices)
    sides = [Side(page, "calibration") for page in calibration_pages(options)]
    if os.path.lexists(target) and not _is_test_sheet(target):
        raise UsageError(f"{target} exists, and is not a test sheet. Name another file with `-o`.")
    try:
        write_atomically(target, as_pdf(Document(target.name, _TITLE, sides, options.flip)))
    except OSError as error:
        raise OSError(f"Cannot write {target}: {error.strerror}.") from None
    return options


def _is_test_sheet(path: Path) -> bool:
    return path.is_file() and (data := path.read_bytes())[:4] == b"%PDF" and _TITLE.encode() in data
