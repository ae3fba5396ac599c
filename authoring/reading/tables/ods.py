"""OpenDocument spreadsheets, as LibreOffice saves them."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from authoring.reading import limits
from authoring.reading.tables.archive import Archive, as_shown, attributes, elements, local, opened
from authoring.reading.tables.sheet import Cell, Flaw, Sheet, too_many_rows

_MOST_SPACES = 1000


def read_ods(path: Path, data: bytes) -> list[Sheet]:
    with opened(path, data) as archive:
        xml = archive.read("content.xml")
        # Counting is far quicker than parsing, so that a refusal comes at once.
        archive.count_cells(xml.count(b"</table:table-cell>"))
        for table in xml.split(b"</table:table>"):
            if sum(b"</text:p>" in row for row in table.split(b"</table:table-row>")) > limits.ROWS:
                raise too_many_rows(archive.start)
        sheets, sheet, row = [], Sheet(path), 1
        merged: dict[int, tuple[Cell, int]] = {}
        for element in elements(xml, "table", "table-row"):
            settings = attributes(element)
            if local(element.tag) == "table":
                sheets.append(replace(sheet, sheet=settings.get("name", "")))
                sheet, row, merged = Sheet(path), 1, {}
                continue
            repeats = max(int(settings.get("number-rows-repeated", 1)), 1)
            if cells := dict(_cells(element, row, merged, archive)):
                # A value that is merged down over several items belongs to each of them.
                cells = {n: cell for n, (cell, until) in merged.items() if row < until} | cells
                archive.count_cells(len(cells) * (repeats - 1))
                for repeat in range(repeats):
                    for column in sorted(cells):
                        sheet.put(row + repeat, column, cells[column])
            row += repeats
        return sheets


def _cells(
    element: Element, row: int, merged: dict[int, tuple[Cell, int]], archive: Archive
) -> Iterator[tuple[int, Cell]]:
    column = 1
    for child in element:
        settings = attributes(child)
        repeats = max(int(settings.get("number-columns-repeated", 1)), 1)
        if local(child.tag) == "table-cell" and any(cell := _cell(child, settings)):
            archive.count_cells(repeats - 1)
            yield from ((column + repeat, cell) for repeat in range(repeats))
            if (rows := int(settings.get("number-rows-spanned", 1))) > 1:
                archive.count_cells(rows)
                merged[column] = cell, row + rows
        column += repeats


def _cell(element: Element, settings: dict[str, str]) -> Cell:
    # LibreOffice's own `value-type`, which knows errors, comes last and so wins.
    kind = settings.get("value-type")
    paragraphs = [child for child in element if local(child.tag) == "p"]
    shown = "\n".join(map(_text, paragraphs))
    if kind == "error":
        return Cell(shown, Flaw.ERROR)
    if kind in ("date", "time"):
        return Cell(shown, Flaw.DATE)
    if kind == "boolean":
        return Cell(settings.get("boolean-value", "").upper())
    if "value" in settings and kind != "string":
        number = as_shown(settings["value"])
        return Cell(shown if shown.lstrip("0") == number else number)
    if "formula" in settings and not paragraphs and "string-value" not in settings and not kind:
        return Cell(settings["formula"].removeprefix("of:"), Flaw.FORMULA)
    return Cell(settings.get("string-value") or shown)


def _text(element: Element) -> str:
    name = local(element.tag)
    if name == "s":
        return " " * min(int(attributes(element).get("c", 1)), _MOST_SPACES)
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return {"tab": "\t", "line-break": "\n"}.get(name) or (element.text or "") + inner
