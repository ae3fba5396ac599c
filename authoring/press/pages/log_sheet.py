"""A ruled sheet to fill in by hand."""

from collections.abc import Iterator, Sequence

from authoring.diagnostics import Phrase
from authoring.drawing.geometry import Box, Size
from authoring.drawing.look import Look
from authoring.drawing.outlines import joined, polyline, rectangle
from authoring.drawing.pen import Pen
from authoring.drawing.scene import Node, Page
from authoring.drawing.text import Style, typeset

_EDGE, _TITLE, _ADVICE, _ROW = 12.0, 12.0, 20.0, 9.0


def log_sheet(paper: Size, look: Look, title: str, advice: str, columns: Sequence[str]) -> Page:
    x, y, width, height = paper.box.inset(_EDGE)
    table = Box(x, y + _TITLE + _ADVICE, width, (height - _TITLE - _ADVICE) // _ROW * _ROW)
    style = Style("text", 11, look["ink"], "left")
    heading = typeset(
        look, Phrase(title), Box(x, y, width, _TITLE), Style("display", 22, look["ink"], "left")
    )
    words = typeset(look, Phrase(advice), Box(x, y + _TITLE, width, _ADVICE - 2), style)
    return Page(paper, (heading, words, *_table(look, table, columns)))


def _table(look: Look, box: Box, columns: Sequence[str]) -> Iterator[Node]:
    width = box.width / len(columns)
    lefts = [box.x + width * n for n in range(len(columns))]
    tops = [box.y + _ROW * n for n in range(1, round(box.height / _ROW))]
    for name, x in zip(columns, lefts, strict=True):
        cell = Box(x, box.y, width, _ROW).inset(1.5, 0)
        yield typeset(look, Phrase(name), cell, Style("bold", 11, look["ink"], "left"))
    rules = [polyline((box.x, y), (box.right, y)) for y in tops]
    rules += [polyline((x, box.y), (x, box.bottom)) for x in lefts[1:]]
    yield Pen(look["ink"], 0.15)(joined(rules))
    yield Pen(look["ink"], 0.4)(rectangle(box))
