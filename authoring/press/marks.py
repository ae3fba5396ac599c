"""What is printed on a sheet besides its pieces: where to cut, where to fold, and what it is."""

from collections.abc import Iterator, Sequence

from authoring.diagnostics import Phrase
from authoring.drawing.colour import BLACK, WHITE, Colour
from authoring.drawing.geometry import Box, Size, at
from authoring.drawing.look import Look
from authoring.drawing.outlines import Outline, ellipse, joined, polyline, rectangle
from authoring.drawing.scene import Group, Node, Shape, Stroke, symbol
from authoring.drawing.text import SMALLEST, Style, typeset
from authoring.press.imposition import Forme, Hinge

GREY = Colour(105, 105, 105)
CUT_LINE = Stroke(Colour(125, 125, 125), 0.1, flat=True)
FOLD_LINE = Stroke(GREY, 0.2, flat=True, dash=(2, 1.5))

_MARK = Stroke(BLACK, 0.15, flat=True)
_MARK_HALO = Stroke(WHITE, 0.45, flat=True)
_MARK_GAP = 0.6
_MARK_LENGTH = 3.4
_SHORTEST_MARK = 0.6
_CAPTION_HEIGHT = 2.8


def trim_outline(box: Box, is_round: bool) -> Outline:
    return ellipse(*box.centre, box.width / 2, box.height / 2) if is_round else rectangle(box)


@symbol
def cutting_marks(
    look: Look, trims: tuple[tuple[Box, bool], ...], bleed: float, gutter: float, printable: Box
) -> Iterator[Node]:
    """For these boxes, each with whether it is round. No mark enters a piece."""
    boxes = [box for box, _ in trims]
    is_grid = len({box.size for box in boxes}) == 1 and not any(is_round for _, is_round in trims)
    reach = min(bleed + gutter / 2, _MARK_GAP + _MARK_LENGTH)
    if is_grid and bleed and reach >= _MARK_GAP + _SHORTEST_MARK:
        # A line on the trim would show after a cut that is slightly off, which bleed is to hide.
        ticks = joined(tick for box in boxes for tick in _around([box], 0, reach, printable))
        yield Shape(ticks, stroke=_MARK_HALO)
        yield Shape(ticks, stroke=_MARK)
    else:
        yield Shape(joined(trim_outline(*trim) for trim in trims), stroke=CUT_LINE)
    if is_grid and (marks := list(_around(boxes, bleed, _MARK_GAP + _MARK_LENGTH, printable))):
        yield Shape(joined(marks), stroke=_MARK)


def _around(boxes: Sequence[Box], bleed: float, reach: float, printable: Box) -> Iterator[Outline]:
    """Marks in line with the boxes' edges, outside the block that they and their bleed make."""
    block = _block(boxes, bleed)
    inner, outer = block.inset(-_MARK_GAP), block.inset(-reach)
    above = max(outer.y, printable.y), inner.y
    below = inner.bottom, min(outer.bottom, printable.bottom)
    before = max(outer.x, printable.x), inner.x
    after = inner.right, min(outer.right, printable.right)
    for x in sorted({round(x, 3) for box in boxes for x in (box.x, box.right)}):
        yield from (polyline((x, a), (x, b)) for a, b in (above, below) if b - a >= _SHORTEST_MARK)
    for y in sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)}):
        yield from (polyline((a, y), (b, y)) for a, b in (before, after) if b - a >= _SHORTEST_MARK)


def _block(boxes: Sequence[Box], bleed: float) -> Box:
    return Box.enclosing(corner for box in boxes for corner in box.corners).inset(-bleed)


def fold_line(printable: Box, hinge: Hinge) -> Shape:
    x, y = printable.centre
    if hinge == "upright":
        return Shape(polyline((x, printable.y), (x, printable.bottom)), stroke=FOLD_LINE)
    return Shape(polyline((printable.x, y), (printable.right, y)), stroke=FOLD_LINE)


def caption(look: Look, words: Phrase, forme: Forme, margin: float) -> Iterator[Node]:
    """Along the foot, or else up the side. It gives way if the pieces leave no room."""
    taken = _block([placed.box for placed in forme.face_up], forme.bleed + _MARK_GAP + _MARK_LENGTH)
    printable = forme.page.box.inset(margin)
    if printable.bottom - taken.bottom >= _CAPTION_HEIGHT:
        yield from footnote(look, words, forme.page, margin)
    elif printable.right - taken.right >= _CAPTION_HEIGHT:
        line = tuple(footnote(look, words, forme.page.turned(), margin))
        yield Group(line, at(0, forme.page.height, turn=-90))


def footnote(look: Look, words: Phrase, page: Size, margin: float) -> Iterator[Node]:
    printable = page.box.inset(margin)
    _, strip = printable.inset(5, 0).split_down(printable.height - _CAPTION_HEIGHT)
    line = typeset(look, words, strip, Style("text", SMALLEST, GREY, "left", "top"))
    if not line.problems:
        yield line
