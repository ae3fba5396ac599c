"""A ranger in a feathered cap, her bow drawn."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import dots, limb, line, part, piece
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
    yield limb("M8 -4Q20 3 33 4", TAN, 7, 6)
    yield part("M22 -1.6L29 0L28.4 7.4L20.4 5.6Z", LEATHER)
    yield part("M6 -10Q14 -9 18 -4L14 4L7 1Z", GREEN)
    tunic = "M-9 -10H9Q13 0 8 11L14 24L7 22L3 27L-2 22L-8 26L-9 22L-14 23L-8 11Q-12 0 -9 -10Z"
    yield part(tunic, GREEN.mix(LIME, 0.5))
    yield belt(12, 9.4)
    yield part("M-13 -7Q-6 -15 12 -9Q8 -3 1 -4Q-6 -3 -13 -7Z", FOREST)
    yield line("M27 -32L2 0L25 39", width=0.7)
    yield limb("M29 -36C21 -28 38 -20 35 2C38 24 19 32 27 42", WOOD, 2, 4, 4.4, 4, 2)
    yield fist(35, 4.4, TAN, 0.9)
    yield limb("M2 0L42 -1", LINEN, 1.8)
    yield piece("M48.4 -1.2L41 2.4L42.4 -1L41 -4.6Z", STEEL)
    yield piece("M5 0L3 -3.4H10L13 -.3L10 3H3Z", RED)
    yield limb("M-11 -5Q-17 -4 -21 1", GREEN, 9, 8)
    yield limb("M-21 3Q-12 5 -3 1", TAN, 7, 6)
    yield fist(-1, 0.6, TAN, 0.85)
    yield from _capped_head()


def _braid() -> Iterator[Node]:
    yield part("M-33 -17Q-40 -21 -45 -15Q-41 -15 -40 -12Q-35 -11 -33 -17Z", GINGER)
    for x, y, size in ((-30, -16, 3.2), (-25, -15.4, 3.8), (-20, -16.6, 4.2), (-15, -20, 5)):
        yield part(ellipse(x, y, size * 1.2, size * 0.9), GINGER)


def _capped_head() -> Iterator[Node]:
    freckles = flat(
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
    yield part("M-17 -27L-16 -37Q2 -33 20 -33Q4 -28 -17 -27Z", FOREST)
