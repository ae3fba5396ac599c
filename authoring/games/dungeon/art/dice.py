"""Dice by their shapes, each with a clear face in the middle for its number."""

from collections.abc import Iterator
from typing import NamedTuple

from authoring.drawing.colour import Colour
from authoring.drawing.look import Look
from authoring.drawing.pen import line, outlined, unit
from authoring.drawing.scene import Node, Symbol, essential, flat, symbol


class _Solid(NamedTuple):
    outline: str
    face: str
    edges: str


_SOLIDS = {
    4: _Solid("M0-52L52 36H-52Z", "M0-34L37 27H-37Z", "M0-52V-34M52 36L37 27M-52 36L-37 27"),
    6: _Solid("M-42-28L-28-42H42V28L28 42H-42Z", "M-42-28H28V42H-42Z", "M28-28L42-42"),
    8: _Solid("M0-50L46 0L0 50L-46 0Z", "M0-50L32 15L0 27L-32 15Z", "M0 27V50"),
    10: _Solid(
        "M0-48L48-6V14L0 48L-48 14V-6Z",
        "M0-48L31 12L0 30L-31 12Z",
        "M31 12L48 14M-31 12L-48 14M0 30V48",
    ),
    12: _Solid(
        "M0-48L28-39L46-15V15L28 39L0 48L-28 39L-46 15V-15L-28-39Z",
        "M0-34L32-11L20 28H-20L-32-11Z",
        "M0-34V-48M32-11L46-15M20 28L28 39M-20 28L-28 39M-32-11L-46-15",
    ),
    20: _Solid(
        "M0-50L44-25V25L0 50L-44 25V-25Z",
        "M0-36L35 22H-35Z",
        "M0-50V-36L44-25L35 22L44 25M35 22L0 50L-35 22L-44 25M-35 22L-44-25L0-36",
    ),
}
_BALL = _Solid(
    "M0-46C61-46 61 46 0 46C-61 46-61-46 0-46Z",
    "M-14-32H14L32-14V14L14 32H-14L-32 14V-14Z",
    "M-14-32L-18-43M14-32L18-43M32-14L42-18M32 14L42 18"
    "M14 32L18 43M-14 32L-18 43M-32 14L-42 18M-32-14L-42-18",
)

SHAPED_SIDES = tuple(_SOLIDS)


def face_centre(sides: int) -> tuple[float, float]:
    """Where the number goes, on a die of side 1."""
    return {4: (0, 0.08), 6: (-0.07, 0.07), 20: (0, 0.04)}.get(sides, (0, 0))


@symbol
def die_shape(look: Look, sides: int, colour: Colour) -> Iterator[Node]:
    """Within a unit square. A die of unusual sides is a ball with many facets."""
    solid = _SOLIDS.get(sides, _BALL)
    yield unit(
        flat(solid.outline, colour.lighter(0.2)),
        flat(solid.face, colour.lighter(0.82)),
        line(solid.face + solid.edges, colour.darker(0.35), 2.4),
        essential(outlined(look, solid.outline, None, 4.5)),
    )


def die_icon(look: Look, sides: int) -> Symbol:
    return die_shape(look, sides, look["wall"])
