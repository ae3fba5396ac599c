"""A scruffy rat, guarding a wedge of cheese."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import dots, limb, line, part, piece, put
from authoring.games.dungeon.art.figures.features import glare, paw
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    GLOW,
    GOLD,
    IRON,
    ORANGE,
    PINK,
    SNOW,
    WOOD,
)
from authoring.games.dungeon.art.figures.props import jewel

_FUR = IRON.mix(WOOD, 0.35)


def rat() -> Iterator[Node]:
    yield limb("M18 38C50 46 48 18 38 8C30 -2 34 -14 43 -12", PINK, 6, 4, 1.2)

    yield _foot(-6)
    body = (
        "M-10 -2L8 -10L14 -5L19 -5L19 0L25 3L23 6L29 12L27 14C36 32 26 44 8 44"
        "C-14 44 -18 22 -10 -2Z"
    )
    yield part(body, _FUR, flat(ellipse(-4, 26, 12, 17), BONE))
    yield line("M25 25C12 20 4 34 12 42M19 11l2 3M15 13l2 3")
    yield _foot(18)
    holes = flat(dots((-28, 24, 2.8), (-19, 27, 1.8), (-13, 20, 2.4), (-35, 29, 2)), ORANGE)
    yield part("M-36 19L-11 14V29L-36 32Z", GOLD, holes)
    yield piece("M-36 19Q-33 11 -24 9L-11 14Z", GLOW)
    yield limb("M8 9Q3 21 -7 19", _FUR, 8, 5)
    yield paw(-9, 19, PINK, 0.65, 80)
    yield from _head()


def _foot(x: float) -> Node:
    return put(x, 46, part("M5 0H-12Q-13 -5 -4 -5Q5 -6 5 0Z", PINK, line("M-9 0L-7 -3M-5 0L-3 -3")))


def _head() -> Iterator[Node]:
    yield part(ellipse(-16, -24, 8, 10), _FUR, flat(ellipse(-16, -23, 4.6, 6.6), PINK))
    yield part(
        "M0 -17C-5 -34 10 -41 18 -34L15 -28L22 -29C25 -17 12 -9 0 -17Z",
        _FUR,
        flat("M4 -18C1 -29 9 -35 14 -32L11 -25L19 -26Q17 -14 4 -18Z", PINK),
    )
    skull = (
        "M-36 -6Q-24 -10 -18 -18L-11 -22L-10 -27L-6 -23L-2 -26L-2 -21Q9 -18 10 -8L14 -4"
        "L9 -3L11 2L5 2C-6 10 -28 5 -36 -6Z"
    )
    yield part(skull, _FUR, flat("M-38 -5Q-14 -8 0 2V10H-38Z", BONE))
    yield piece("M-26 -1.4L-25.6 7H-19L-19 0Z", SNOW)
    yield line("M-22.4 0V7M-31 -3Q-14 4 -3 -4M-5 -5.6L-1.4 -3", width=0.9)
    yield jewel(-36, -7, 3.8, PINK)
    yield glare(-17.6, -13, 3.8, mirror=True)
    yield glare(-5, -12, 4.8)
    yield line(
        "M-31 -10Q-34 -17 -40 -19M-28 -11Q-29 -18 -33 -22M-30 -2Q-37 1 -43 0M-29 0Q-34 5 -39 6",
        width=0.6,
    )
