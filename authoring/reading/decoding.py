"""Bytes into text, however the file was saved."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from authoring.diagnostics import ProblemError, Source
from authoring.reading.codes import ReadingCode

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# What other encodings look like when read as Windows-1252, and western text does not: UTF-8,
# words of accents alone (Cyrillic, Greek), signs inside words (Polish), capitals there (old Macs).
_MISREAD = (
    "\ufffd|[ÂÃÅ][\x80-¿‚„†‡‰™]|â€|[À-ÿ]{4}"
    "|[A-Za-z][³¹£¿¾¥¯][a-z]|[a-z][ŽŠŸ‡ˆƒ]|(?<!\\w)[£¯][a-z]{2}"
)


class Saved(NamedTuple):
    """A text file as it is on disk, which `encode` gives back byte for byte."""

    text: str
    encoding: str = "utf-8"
    mark: bytes = b""

    @property
    def plain(self) -> str:
        """With every line ending as `\\n`."""
        return self.text.replace("\r\n", "\n").replace("\r", "\n")

    def encode(self) -> bytes:
        return self.mark + self.text.encode(self.encoding)


def decode(data: bytes, path: Path) -> Saved:
    """Raises `ProblemError` rather than guess at letters."""
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding, body = _MARKS.get(mark) or _unmarked(data), data[len(mark) :]
    try:
        return Saved(body.decode(encoding), encoding, mark)
    except UnicodeDecodeError:
        encoding = "cp1252" if encoding == "utf-8" and not mark else encoding
    saved = Saved(body.decode(encoding, "replace"), encoding, mark)
    text = saved.plain
    if misread := re.search(_MISREAD if encoding == "cp1252" else "\ufffd", text):
        raise ProblemError(
            ReadingCode.ENCODING.at(
                Source(path, text.split("\n")).position_of(misread.start()),
                "this file is not UTF-8, UTF-16 or Windows-1252 throughout, so these letters"
                " would print wrongly",
                "Save it as UTF-8. In a spreadsheet, choose “CSV UTF-8”, or save a workbook.",
            )
        )
    return saved


def _unmarked(data: bytes) -> str:
    """In UTF-16 every second byte of plain letters is zero."""
    even, odd = data[:400:2], data[1:400:2]
    if odd.count(0) > len(odd) / 2:
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 else "utf-8"
