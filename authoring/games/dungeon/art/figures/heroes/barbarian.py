"""A barbarian in furs and war paint, roaring as she lifts her axe."""

from collections.abc import Iterator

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
from authoring.games.dungeon.art.figures.features import belt, boot, earring, eyes, fist, grin, head
from authoring.games.dungeon.art.figures.paints import (
    BLUE,
    BONE,
    FAIR,
    GINGER,
    GLOW,
    GOLD,
    IRON,
    LEATHER,
    LINEN,
    RED,
    SNOW,
    STEEL,
    TAN,
    WOOD,
)

_SKIN = FAIR.mix(TAN, 0.5)
_HAIR = GOLD.mix(GLOW, 0.3)


def barbarian() -> Iterator[Node]:
    mane = (
        "M-14 -8C-22 -20 -20 -40 -4 -41Q-2 -46 4 -47Q2 -44 4 -41C16 -44 22 -33 34 -39"
        "Q33 -31 26 -29Q33 -25 41 -28Q37 -18 26 -19Q28 -14 33 -13Q22 -5 10 -8Z"
    )
    yield part(
        mane, _HAIR, line("M12 -37Q19 -33 25 -33M16 -27Q22 -22 31 -23M16 -18Q19 -13 24 -12", GINGER)
    )
    yield pair(limb("M6 17Q16 22 16 35", _SKIN, 13, 9))
    for x in (-16, 16):
        yield boot(x, size=0.85)
        yield put(x, 35, part("M-6 -3Q0 -5 6 -3L7.6 3L4.6 2L3 5L0 2.4L-3 5L-4.6 2L-7.6 3Z", BONE))
    yield limb("M-12 -4Q-20 12 -32 10", _SKIN, 11, 11, 7)
    flexed = "M10 -9Q17 -11 20 -5Q26 -9 31 -1L32 -8H39Q43 4 37 9Q24 11 11 2Z"
    yield part(flexed, _SKIN, line("M31 -1L30 3M20 -5L19 -2"), piece("M31 -8H44V-1H31Z", LEATHER))
    yield fist(35.4, -11, _SKIN, 1.1, -8)
    top = (
        piece("M-16 -12H-6L2 -4L9 -12H16V18H-16Z", LEATHER),
        line("M-1 -1l6 3l-6 3l6 3M5 -1l-6 3l6 3l-6 3", LINEN),
    )
    yield part(symmetric("M0 -11Q10 -11 13 -7Q14 1 9 9V16H0"), _SKIN, *top)
    yield part(
        symmetric("M0 13H11Q17 17 21 24L15 23L13 28L8 25L5 30L0 27"),
        RED,
        line("M-4 17L-5 22M5 17L6 22", shade(RED)),
    )
    yield belt(14, 11)
    yield part("M-6 -12Q-20 -15 -24 -4L-20 -4L-21 1L-16 -2L-14 2L-11 -3L-7 -1L-6 -5L-1 -5Z", BONE)
    yield put(-32, 10, *_bearded_axe())
    yield fist(-32, 10, _SKIN, 1.1)
    yield from _painted_head()


def _bearded_axe() -> Iterator[Node]:
    yield limb("M-1 26L3 -50", WOOD, 4)
    edge = flat("M-9 -58Q-16 -40 -6 -22H-20V-58Z", SNOW)
    yield part(
        "M7 -48L-1 -47Q-7 -48 -10 -54C-18 -45 -17 -31 -8 -23Q-7 -35 -1 -37H7L11 -42Z",
        STEEL.mix(IRON, 0.6),
        edge,
    )
    yield part("M-.6 -49H6L5.6 -35H-1Z", GOLD)


def _painted_head() -> Iterator[Node]:
    yield head(
        _SKIN, line("M-11 -17.6L-6 -17M-10 -15L-6 -14.6M8 -17L13 -17.6M8 -14.6L12 -15", BLUE, 1.2)
    )
    yield eyes(0)
    yield expression(
        "M-8 -25.6L-1.6 -24M3.6 -24L10 -25.6M-7 -23L-8.8 -23.6M8.8 -23L10.6 -23.6", 1.2
    )
    yield grin(1, -14.8, 4.6)

    yield part(
        (
            "M2 -38C-14 -42 -19 -28 -14 -16Q-11 -20 -11 -26Q-3 -29 2 -35Q6 -29 12 -27L14 -19"
            "C19 -30 14 -41 2 -38Z"
        ),
        _HAIR,
        girth=8,
    )
    yield earring(14, -15.6, 1.8)
