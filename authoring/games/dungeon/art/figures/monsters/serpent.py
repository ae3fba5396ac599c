"""A hooded serpent, risen from its coils to strike."""

from collections.abc import Iterator

from authoring.drawing.geometry import Transform
from authoring.drawing.outlines import ellipse
from authoring.drawing.path_data import path
from authoring.drawing.scene import Group, Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    expression,
    limb,
    line,
    pair,
    part,
    piece,
    put,
    shade,
    symmetric,
)
from authoring.games.dungeon.art.figures.features import glare, maw
from authoring.games.dungeon.art.figures.paints import (
    FOREST,
    GLOW,
    GOLD,
    GREEN,
    ORANGE,
    RED,
    SNOW,
    TEAL,
)

_SCALES = GREEN.mix(TEAL, 0.35)


def serpent() -> Iterator[Node]:
    yield limb("M26 38C54 36 34 16 44 2", _SCALES, 12, 7, 1)
    yield _coil(0, 37, 38, 9)
    yield _coil(-2, 27, 30, 8.6)
    yield piece(ellipse(-1, 22.6, 15, 3), FOREST.darker(0.5))
    lining = flat(symmetric("M0 -38C20 -38 27 -29 24 -18Q19 -7 0 3"), ORANGE)
    ribs = pair(line("M8 -26L25 -28M8 -19L24 -18M6 -13L18 -10", shade(ORANGE), 1.2))
    yield part(symmetric("M0 -46C24 -46 35 -32 30 -17Q24 -5 4 6H0"), _SCALES, lining, ribs)
    belly = "M-5 -20C-9 -4 4 6 -4 26H7C16 6 3 -4 5 -20Z"
    plates = line("".join(f"M-12 {y}q14 4 28 0" for y in range(-8, 24, 4)), shade(GOLD))
    neck = "M-8 -20C-13 -2 0 8 -9 23Q0 27 11 24C21 4 7 -4 8 -20Z"
    yield part(neck, _SCALES, flat(belly, GLOW), Group((plates,), clip=path(belly)))
    yield put(0, -27, *_head(), turn=-6, scale=1.08)


def _coil(x: float, y: float, reach: float, radius: float) -> Node:
    """One turn of the body, seen from the side."""
    diamonds = (
        put(along, 2 - along * along / 260, flat("M0 -4L4.4 0L0 4L-4.4 0Z", GOLD))
        for along in range(-33, 34, 11)
    )
    underside = line(f"M{-reach} {radius - 4}Q0 {radius + 4} {reach} {radius - 4}", GLOW, 4)
    loop = symmetric("M0 -1C.7 -1 1 -1 1 -.1S.6 1 0 1").moved(Transform(a=reach, d=radius))
    return put(x, y, part(loop, _SCALES, *diamonds, underside))


def _head() -> Iterator[Node]:
    yield part(symmetric("M0 -2H12Q12 19 0 20"), _SCALES.lighter(0.2))
    yield maw(symmetric("M0 0H10Q9 16 0 17"))
    yield piece("M-1 9C-3 18 -8 20 -14 20L-20 17L-17 22L-21 26L-14 23C-4 24 1 18 2 9Z", RED)
    yield pair(piece("M4 3L9.4 2Q9.6 9 6 14Z", SNOW))
    yield part(
        symmetric("M0 -15Q11 -16 15 -6Q16 2 8 4Q4 7 0 6"),
        _SCALES,
        flat("M0 -15L3.4 -10L0 -4L-3.4 -10Z", GOLD),
    )
    yield pair(glare(8, -5, 4.2), expression("M2 1.6L3.4 .6", 1.2))
