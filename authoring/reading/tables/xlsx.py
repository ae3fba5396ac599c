"""Office Open XML workbooks, as Excel and Google Sheets save them."""

import posixpath
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from authoring.reading import limits
from authoring.reading.tables.archive import Archive, as_shown, attributes, elements, local, opened
from authoring.reading.tables.sheet import Cell, Flaw, Sheet, too_many_rows

_BUILT_IN_DATES = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
_LITERALS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|General', re.IGNORECASE)
_ESCAPE = re.compile(r"_x([0-9A-Ca-cE-Fe-f][0-9A-Fa-f]{3})_")
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_DATE = "date"


def read_xlsx(path: Path, data: bytes) -> list[Sheet]:
    with opened(path, data) as archive:
        links = [
            *map(attributes, elements(archive.read("xl/_rels/workbook.xml.rels"), "Relationship"))
        ]
        parts = {link["Id"]: _part(link["Target"]) for link in links}
        by_type = {link["Type"].rpartition("/")[2]: parts[link["Id"]] for link in links}
        strings: list[str] = []
        if "sharedStrings" in by_type:
            strings += map(_string, elements(archive.read(by_type["sharedStrings"]), "si"))
        formats = _formats(archive.read(by_type["styles"])) if "styles" in by_type else []
        tabs = [*map(attributes, elements(archive.read("xl/workbook.xml"), "sheet"))]
        sheets = [(Sheet(path, sheet=tab["name"]), archive.read(parts[tab["id"]])) for tab in tabs]
        for sheet, xml in sheets:
            # Counting is far quicker than parsing, so that a refusal comes at once.
            if sum(b"</v>" in row or b"</is>" in row for row in xml.split(b"</row>")) > limits.ROWS:
                raise too_many_rows(sheet.at(limits.ROWS + 1, 1))
            archive.count_cells(xml.count(b"</v>") + xml.count(b"</is>"))
        for sheet, xml in sheets:
            _fill(sheet, xml, archive, strings, formats)
        return [sheet for sheet, _ in sheets]


def _part(target: str) -> str:
    return posixpath.normpath(posixpath.join("xl", target)).lstrip("/")


def _fill(
    sheet: Sheet, xml: bytes, archive: Archive, strings: Sequence[str], formats: Sequence[str]
) -> None:
    row = 0
    for element in elements(xml, "row", "mergeCell"):
        if span := element.get("ref"):
            _merge(sheet, span, archive)
            continue
        row, column = int(element.get("r", row + 1)), 0
        if row < 1:
            raise ValueError(row)
        for cell in element:
            column = _column(cell.get("r", "").rstrip("0123456789")) or column + 1
            if len(cell):
                sheet.put(row, column, _cell(cell, strings, formats))


def _cell(cell: Element, strings: Sequence[str], formats: Sequence[str]) -> Cell:
    children = {local(child.tag): child for child in cell}
    kind, value = cell.get("t", "n"), children["v"].text if "v" in children else None
    if "is" in children:
        return Cell(_string(children["is"]))
    if not value:
        is_unsaved = "f" in children and not (kind == "str" and "v" in children)
        return Cell(f"={children['f'].text or ''}", Flaw.FORMULA) if is_unsaved else Cell("")
    if kind == "s":
        return Cell(strings[int(value)])
    if kind == "b":
        return Cell("TRUE" if value == "1" else "FALSE")
    if kind != "n":
        return Cell(_unescaped(value), {"e": Flaw.ERROR, "d": Flaw.DATE}.get(kind))
    style = int(cell.get("s", 0))
    shown = formats[style] if style < len(formats) else ""
    if shown == _DATE:
        return Cell(as_shown(value), Flaw.DATE)
    return Cell(as_shown(value).zfill(len(shown)))


def _merge(sheet: Sheet, span: str, archive: Archive) -> None:
    """A value that is merged down over several items belongs to each of them."""
    corners = _REFERENCE.findall(span)
    column, top, bottom = _column(corners[0][0]), int(corners[0][1]), int(corners[-1][1])
    if cell := sheet.rows.get(top, {}).get(column):
        archive.count_cells(max(bottom - top, 0))
        for row in range(top + 1, bottom + 1):
            if row in sheet.rows:
                sheet.put(row, column, cell)


def _string(element: Element) -> str:
    """Plain, or in runs of several styles. Guides to pronunciation are left out."""
    runs = (element, *(child for child in element if local(child.tag) == "r"))
    return _unescaped("".join(t.text or "" for run in runs for t in run if local(t.tag) == "t"))


def _unescaped(text: str) -> str:
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _formats(xml: bytes) -> list[str]:
    """For each cell style: `_DATE`, the zeros that a number is padded to, or nothing."""
    codes, styles = {}, []
    for element in elements(xml, "numFmts", "cellXfs"):
        for entry in element:
            if "formatCode" in entry.attrib:
                codes[int(entry.attrib["numFmtId"])] = entry.attrib["formatCode"]
            else:
                styles.append(int(entry.get("numFmtId", 0)))

    def meaning(number: int) -> str:
        code = codes.get(number, "y" if number in _BUILT_IN_DATES else "")
        if re.search("[dmyhs]", _LITERALS.sub("", code), re.IGNORECASE):
            return _DATE
        return code if set(code) == {"0"} else ""

    return [meaning(number) for number in styles]


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if len(letters) > 3 or letters.strip("ABCDEFGHIJKLMNOPQRSTUVWXYZ"):
        raise ValueError(letters)
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))
