"""A skeleton with a notched cutlass and a slack jaw."""

from collections.abc import Iterator

from authoring.drawing.geometry import Point
from authoring.drawing.outlines import circle
from authoring.drawing.scene import Node, essential, flat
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
from authoring.games.dungeon.art.figures.features import belt, fist
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    GINGER,
    GLOW,
    GOLD,
    GULLET,
    INK,
    STEEL,
    TEAL,
)


def skeleton() -> Iterator[Node]:
    yield from (
        _bone(*ends)
        for ends in (
            ((-5, 22), (-13, 31)),
            ((-13, 33), (-11, 42)),
            ((5, 22), (14, 29)),
            ((15, 31), (15, 42)),
        )
    )
    yield part("M-8 46V41Q-22 41 -22 46Z", BONE, line("M-18 46L-16 43M-14 46L-13 43"))
    yield part("M12 46V41Q26 41 26 46Z", BONE, line("M22 46L20 43M18 46L17 43"))
    yield from (
        _bone(*ends)
        for ends in (
            ((-11, -1), (-21, 8)),
            ((-22, 8), (-30, 1)),
            ((11, -1), (22, 5)),
            ((23, 5), (31, -2)),
        )
    )
    fingers = (
        "M31 -5Q28 -7 28 -10",
        "M32 -6Q31 -11 34 -14",
        "M34 -5Q36 -10 40 -11",
        "M34 -3Q39 -5 42 -4",
    )
    yield from (limb(finger, BONE, 2.8, 2.2) for finger in fingers)
    yield part(circle(32.6, -3.6, 3.4), BONE)
    yield limb("M0 -6L0 18", BONE, 4)
    yield part("M-10 17H10L13 27L7 25L4 31L0 26L-5 30L-7 25L-13 27Z", TEAL)
    yield belt(18, 10.4)
    gaps = pair(expression("M2.6 1Q7 3 13 0M2.6 5.4Q7 7.4 13 4.4M2.6 9.4Q6 11.4 11 9", 1.7))
    yield part(symmetric("M0 -4H9Q15 2 9 13Q3 14 0 10"), BONE, gaps)
    yield put(-31, -1, *_cutlass(), fist(0, 0, BONE, 0.9), turn=-8)
    yield put(2, -19, *_skull(), turn=9)


def _bone(start: Point, end: Point) -> Node:
    middle = ((a + b) / 2 for a, b in zip(start, end, strict=True))
    return limb("M{} {}Q{} {} {} {}".format(*start, *middle, *end), BONE, 5, 2.8, 2.8, 2.8, 5)


def _cutlass() -> Iterator[Node]:
    rust = flat(dots((2, -14, 2), (0, -11, 1), (-3, -29, 1.4)), GINGER)
    yield part("M-2.6 -5L-4.6 -18L-2 -20L-5.4 -22Q-7 -33 3 -42Q1 -35 4 -31L2.6 -5Z", STEEL, rust)
    yield limb("M5 -5.6C-12 -9 -10 7 0 6", GOLD, 2.6)


def _skull() -> Iterator[Node]:
    yield piece("M-8 5H8V14H-8Z", GULLET)
    yield part("M-10 7L-7 13H7L10 7V14Q0 22 -10 14Z", BONE, line("M-4 13V15.6M0 13V16M4 13V15.6"))
    crack = line("M5 -19L3 -14L7 -12L6 -9M-4 6V10M0 6.6V10M4 6V10")
    yield part(
        symmetric("M0 -19C18 -19 18 -3 14 1Q15 6 8 6V10H0"),
        BONE,
        crack,
        gleam("M-11 -10Q-9 -15 -4 -16", BONE),
    )
    yield pair(
        essential(flat("M2 -5L11 -8C14 3 1 4 2 -5Z", INK)), flat(circle(6.6, -2.8, 1.7), GLOW)
    )
    yield piece("M0 .8L1.8 4.2H-1.8Z", INK)
