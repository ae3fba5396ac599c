"""A bat that is mostly ears and wings."""

from collections.abc import Iterator

from authoring.drawing.colour import Colour
from authoring.drawing.outlines import ellipse
from authoring.drawing.scene import Node, flat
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
from authoring.games.dungeon.art.figures.features import eye, fangs, maw, paw
from authoring.games.dungeon.art.figures.paints import BONE, GLOW, LINEN, PINK, PLUM, SLATE, VIOLET


def bat() -> Iterator[Node]:
    fur = VIOLET.mix(SLATE, 0.4)
    yield put(0, 3, pair(*_wing(fur)), *_body(fur), turn=-9, scale=0.97)


def _wing(fur: Colour) -> Iterator[Node]:
    ribs = line("M30 -22Q38 -6 38 12M30 -22Q27 0 22 16", shade(fur), 1.5)
    yield part(
        "M8 2L30 -23Q44 -16 48 1Q40 1 38 13Q28 7 22 18Q15 12 7 20Z", PLUM.mix(PINK, 0.4), ribs
    )
    yield piece("M28 -22Q27 -28 31 -31L33 -22Z", BONE)
    yield limb("M30 -22Q43 -16 47.4 0", fur, 4, 1.4)
    yield limb("M8 5Q24 -2 30 -22", fur, 6, 3.6)


def _body(fur: Colour) -> Iterator[Node]:
    yield pair(limb("M5 22L8 31", fur, 5, 3), paw(8.4, 32, fur, 0.6, -12))
    yield part(
        ellipse(0, 14, 11.6, 14), fur, flat(symmetric("M0 4H8L7 13L5 11L4 19L2 17L0 23"), LINEN)
    )
    yield pair(
        part(
            "M3 -17Q6 -32 18 -39Q23 -22 14 -10Z",
            fur,
            flat("M8 -16Q10 -27 16.4 -33Q18 -22 13 -14Z", PINK),
        )
    )
    yield part(symmetric("M0 -24L2 -20L5 -22L5 -19Q15 -17 16 -7L20 -3L16 -2L17 2Q9 9 0 9"), fur)
    yield eye(-6.6, -8.6, 4.8, 0.5, GLOW)
    yield eye(6.6, -8.6, 4.8, -0.5, GLOW)
    yield maw("M-9 -.6Q0 2 9 -.6C6 9 -6 9 -9 -.6Z", flat(ellipse(0, 7, 4, 2.6), PINK))
    yield pair(fangs((3, 1), (7, 0.4), 1, 5.4), expression("M3 -14L10 -16", 1.4))
    yield piece(symmetric("M0 -5.6L2.8 -2.6Q2 -.6 0 -1"), PINK)
