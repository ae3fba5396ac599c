"""A bard in mid-song, kicking up a heel."""

from collections.abc import Iterator

from authoring.drawing.outlines import circle, ellipse
from authoring.drawing.scene import Node
from authoring.games.dungeon.art.figures.brushes import (
    dots,
    expression,
    gleam,
    limb,
    line,
    pair,
    part,
    piece,
    put,
    symmetric,
)
from authoring.games.dungeon.art.figures.features import boot, eye, fist, grin, head
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    DEEP,
    GOLD,
    IRON,
    LEATHER,
    PLUM,
    RED,
    SNOW,
    TAN,
    TEAL,
    UMBER,
    WOOD,
)
from authoring.games.dungeon.art.figures.props import jewel


def bard() -> Iterator[Node]:
    yield part(
        "M-8 -10Q-24 -4 -33 17Q-24 24 -10 22L10 -8Z", PLUM, line("M-33 16Q-24 23 -10 21", GOLD, 2.4)
    )
    yield limb("M-5 18Q-8 28 -6 36", GOLD, 9, 6.5)
    yield boot(-6, RED, size=0.88)
    yield limb("M5 18Q15 22 20 32", TEAL, 9, 6.5)
    yield put(20, 32, put(0, -34, boot(0, RED)), scale=0.88, turn=-32)
    stripes = line("M-10 12L-12 26M-3 12L-4 26M4 12L5 26M11 12L13 26", GOLD, 2.6)
    yield part(
        "M-10 -10H10Q13 2 10 12Q19 22 8 25L0 22L-8 25Q-19 22 -10 12Q-13 2 -10 -10Z", TEAL, stripes
    )
    yield limb("M12 -3Q22 13 28 0", BONE, 7, 6)
    yield pair(
        part(ellipse(13, -4, 6.4, 6), TEAL, line("M11 -10Q10 -4 12 2M16 -10Q17 -4 16 2", GOLD, 1.6))
    )
    yield put(-2, 12, *_lute(), turn=64)
    yield fist(27, -1.4, DEEP, 0.85, 64)
    yield limb("M-16 1Q-23 12 -10 11", BONE, 6.5, 6)
    yield fist(-7, 10, DEEP, 0.85, 160)
    yield part("M-10 -11H11L13 -6L7 -6.6L5 -3L1 -6L-3 -3L-5 -6.6L-12 -6Z", SNOW)
    yield put(0, -10, put(0, 10, *_singing_head()), turn=-7)
    yield piece(
        (
            "M31 -29V-41L41 -44V-32C41 -27 34 -28 36 -31.6Q37 -33 39.4 -32.6V-40L32.6 -38V-28"
            "C32 -23 25 -25 27.4 -28Q29 -29.6 31 -29Z"
        ),
        GOLD,
    )


def _lute() -> Iterator[Node]:
    yield piece("M-2.2 -38H2.2L2.6 -12H-2.6Z", UMBER)
    yield piece(dots((-4.4, -40, 1.3), (4.4, -40, 1.3), (-4.4, -44, 1.3), (4.4, -44, 1.3)), BONE)
    yield part("M-3 -37L-3.4 -46H3.4L3 -37Z", WOOD)
    belly = symmetric("M0 -19C6 -17 12 -6 12 2Q11 13 0 13")
    yield part(belly, GOLD.mix(TAN, 0.6), line(belly, LEATHER, 3), piece(circle(0, -6, 3.6), UMBER))
    yield line("M-1 -38L-1.4 7M1 -38L1.4 7", BONE, 0.45)
    yield line("M-4 7H4", UMBER, 2)


def _singing_head() -> Iterator[Node]:
    curls = ((13, -27, 5), (15.6, -20, 4.4), (13.6, -14, 3.8))
    yield pair(*(part(circle(*curl), UMBER.darker(0.3)) for curl in curls))
    yield head(DEEP)
    yield eye(-4.4, -21.6, 2.7, 0.5)
    yield expression("M3.6 -21Q6.4 -24 9 -21M-7.4 -25.6Q-4.6 -27.6 -2 -26", 1.2)
    yield grin(1.4, -14.6, 4.2)
    yield part(
        "M-4 -36C-8 -50 -28 -50 -34 -34L-29 -36L-29 -31Q-18 -42 -4 -36Z",
        SNOW,
        line("M-5 -37Q-18 -48 -30 -37", IRON),
        girth=10,
    )
    yield part(
        "M-13 -30C-20 -40 -2 -45 10 -42S24 -28 13 -28Z",
        PLUM,
        gleam("M2 -40Q9 -40 14 -37", PLUM, 1.2),
    )
    yield limb("M-12 -30Q0 -33 12.6 -28.6", GOLD, 3.4)
    yield jewel(-7, -34, 2.6, TEAL)
