"""A hooded serpent, risen from its coils to strike."""

from collections.abc import Iterator

from authoring.drawing.scene import Group, Node
from authoring.games.dungeon.art.figures.brushes import (
    limb,
    line,
    pair,
    part,
    patch,
    piece,
    put,
    shade,
    symmetric,
    tube,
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
    yield limb("M24 36C50 34 34 14 44 4", _SCALES, 12, 7, 1)
    yield _coil("M-28 34Q0 44 28 35", 15)
    yield _coil("M-22 24Q0 18 22 24", 14)
    lining = patch(symmetric("M0 -38C18 -38 25 -28 22 -16Q18 -4 0 8"), ORANGE)
    ribs = pair(line("M8 -26L23 -27M8 -19L22 -17M6 -12L17 -8", shade(ORANGE), 1.2))
    yield part(symmetric("M0 -44C22 -44 32 -30 28 -15Q23 -2 6 10H0"), _SCALES, lining, ribs)
    neck = "M0 -22C-6 0 14 6 6 24"
    plates = line("".join(f"M-12 {y}q14 4 28 -1" for y in range(-8, 28, 4)), shade(GOLD))
    yield part(
        tube(neck, 14, 16, 19),
        _SCALES,
        line(neck, GLOW, 10),
        Group((plates,), clip=tube(neck, 10)),
        girth=12,
    )
    yield _coil("M-23 25C-20 35 16 35 23 25", 13)
    yield put(0, -28, *_head(), turn=-6)


def _coil(spine: str, width: float) -> Node:
    bands = patch(
        "".join(f"M{x} 12l3 0l3 18l-3 18l-3 0l2 -18Z" for x in range(-32, 36, 11)), FOREST
    )
    return part(tube(spine, width), _SCALES, bands, girth=20)


def _head() -> Iterator[Node]:
    yield part(symmetric("M0 -2H12Q12 19 0 20"), _SCALES.lighter(0.2))
    yield maw(symmetric("M0 0H10Q9 16 0 17"))
    yield piece("M-1 9C-3 18 -8 20 -14 20L-20 17L-17 22L-21 26L-14 23C-4 24 1 18 2 9Z", RED)
    yield pair(piece("M4 3L9.4 2Q9.6 9 6 14Z", SNOW))
    yield part(
        symmetric("M0 -15Q11 -16 15 -6Q16 2 8 4Q4 7 0 6"),
        _SCALES,
        patch("M0 -15L3.4 -10L0 -4L-3.4 -10Z", GOLD),
    )
    yield pair(glare(8, -5, 4.2), line("M2 1.6L3.4 .6", width=1.2))
