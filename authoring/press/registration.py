"""The three marks by which a Silhouette cutting machine finds a sheet, and the room they take."""

from collections.abc import Iterator

from authoring.drawing.colour import BLACK
from authoring.drawing.geometry import Box, Size
from authoring.drawing.outlines import joined, rectangle
from authoring.drawing.scene import Node, essential, flat

INSET = 10.0
"""From the paper's edges to the middle of a mark's outer lines."""
THICKNESS = 1.0
BLEED = 0.625
"""Half of the least gap between two cards."""

_LENGTH = 5.0
_CLEAR = _LENGTH + 2.5


def areas_within_marks(page: Size) -> list[Box]:
    """Pieces may lie between the marks across the page or down it, but not in its corners."""
    frame = page.box.inset(INSET)
    return [frame.inset(0, _CLEAR), frame.inset(_CLEAR, 0)]


def registration_marks(page: Size) -> Iterator[Node]:
    """A square at the top left, and an L at each corner next to that."""
    outer, arm = page.box.inset(INSET - THICKNESS / 2), _LENGTH + THICKNESS / 2
    bars = (
        Box(outer.x, outer.y, _LENGTH + THICKNESS, _LENGTH + THICKNESS),
        Box(outer.right - arm, outer.y, arm, THICKNESS),
        Box(outer.right - THICKNESS, outer.y, THICKNESS, arm),
        Box(outer.x, outer.bottom - arm, THICKNESS, arm),
        Box(outer.x, outer.bottom - THICKNESS, arm, THICKNESS),
    )
    yield essential(flat(joined(map(rectangle, bars)), BLACK))
