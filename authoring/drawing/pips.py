"""The faces of a six-sided die, which both games print."""

from collections.abc import Iterator
from functools import partial

from authoring.drawing.colour import WHITE, Colour
from authoring.drawing.geometry import Box
from authoring.drawing.look import Icon, Look
from authoring.drawing.outlines import circle, joined, rectangle
from authoring.drawing.scene import Node, Shape, Stroke, Symbol, essential, symbol

# Places on a three by three grid, numbered in reading order.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_SPACING = 0.255


@symbol
def die(look: Look, face: int, body: Colour, pips: Colour, edge: Colour) -> Iterator[Node]:
    """A die of side 1, centred on the origin."""
    radius = 0.13 if face == 1 else 0.1
    spots = (divmod(int(place), 3) for place in _PIPS[face])
    dots = (circle((column - 1) * _SPACING, (row - 1) * _SPACING, radius) for row, column in spots)
    yield essential(
        Shape(rectangle(Box.around((0, 0), 0.95, 0.95), 0.18), body, Stroke(edge, 0.05)),
        Shape(joined(dots), pips),
    )


def _icon(face: int, look: Look) -> Symbol:
    return die(look, face, WHITE, look["ink"], look["ink"])


DIE_ICONS: dict[str, Icon] = {f"die-{face}": partial(_icon, face) for face in _PIPS}
