"""A ranger in a feathered cap, her bow drawn."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse
from authoring.drawing.scene import Node
from authoring.games.dungeon.art.figures.brushes import dots, limb, line, part, patch, piece
from authoring.games.dungeon.art.figures.features import belt, boot, eyes, fist, head, legs
from authoring.games.dungeon.art.figures.paints import (
    FOREST,
    GINGER,
    GREEN,
    LEATHER,
    LIME,
    LINEN,
    RED,
    STEEL,
    TAN,
    WOOD,
)


def ranger() -> Iterator[Node]:
    yield part("M-6 -11C-22 -6 -26 12 -42 18L-35 21L-37 28L-28 26L-26 33Q-8 30 8 10Z", FOREST)
    yield from _braid()
    yield legs(LINEN, 13, 8)
    yield from (boot(x) for x in (-13, 13))
    yield limb("M8 -4Q22 0 34 -1", TAN, 7, 6)
    yield limb("M24 -1.2L29 -1", LEATHER, 7.4)
    yield limb("M8 -5L14 -3", GREEN, 9)
    tunic = "M-9 -10H9Q13 0 8 11L14 24L7 22L3 27L-2 22L-8 26L-9 22L-14 23L-8 11Q-12 0 -9 -10Z"
    yield part(tunic, GREEN.mix(LIME, 0.4), line("M9 -8L-9 10", LEATHER, 3))
    yield belt(12, 9.4)
    yield part("M-13 -7Q-6 -15 12 -9Q8 -2 1 -3Q-6 -2 -13 -7Z", FOREST)
    yield line("M24 -36L1 0L24 34", width=0.9)
    yield limb("M24 -38C21 -28 39 -22 36 -1C39 20 21 26 24 36", WOOD, 2, 4, 4.4, 4, 2)
    yield fist(36, 2, TAN, 0.9)
    yield limb("M2 -1L42 -2.4", LINEN, 1.8)
    yield piece("M48.4 -2.6L41 1L42.4 -2.4L41 -6Z", STEEL)
    yield piece("M4 -1L2 -4.4H9L12 -1.3L9 2H2Z", RED)
    yield limb("M-10 -5Q-19 -3 -21 2", GREEN, 9, 8)
    yield limb("M-21 3Q-12 4 -3 1", TAN, 7, 6)
    yield fist(-1, 0, TAN, 0.85)
    yield from _capped_head()


def _braid() -> Iterator[Node]:
    yield part("M-33 -17Q-40 -21 -45 -15Q-41 -15 -40 -12Q-35 -11 -33 -17Z", GINGER)
    for x, y, size in ((-30, -16, 3.2), (-25, -15.4, 3.8), (-20, -16.6, 4.2), (-15, -20, 5)):
        yield part(ellipse(x, y, size * 1.2, size * 0.9), GINGER)


def _capped_head() -> Iterator[Node]:
    freckles = patch(
        dots((-8, -17, 0.45), (-6, -16, 0.45), (8, -16, 0.45), (10, -17, 0.45)), LEATHER
    )
    yield head(TAN, freckles)
    yield eyes(0.8)
    yield line("M-7 -23.4L-8.6 -24.4M8.8 -23.4L10.4 -24.4M-2 -13.6Q2 -11.4 5.4 -14.4", width=0.9)
    yield part(
        "M-13 -16Q-19 -32 -4 -35H12Q16 -28 13 -22Q10 -28 5 -29Q-2 -25 -9 -26Q-11 -22 -13 -16Z",
        GINGER,
    )
    yield part(
        "M-7 -35Q-11 -47 -28 -47Q-26 -42 -22 -41L-24 -39Q-16 -33 -7 -35Z",
        RED,
        line("M-7 -35Q-14 -42 -24 -45", LINEN),
    )
    yield part("M-14 -31Q-9 -42 -1 -45Q9 -42 16 -32Z", GREEN)
    yield part("M-17 -27L-16 -37Q2 -33 22 -32Q4 -28 -17 -27Z", FOREST)
