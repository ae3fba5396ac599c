"""An old wizard, with a crooked hat, a crystal staff and a flame in his hand."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse, joined, star
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import limb, line, pair, part, piece, put, shade
from authoring.games.dungeon.art.figures.features import eyes, fist, flame, grin, head, sparkle
from authoring.games.dungeon.art.figures.paints import (
    FAIR,
    GLOW,
    GOLD,
    ICE,
    IRON,
    PINK,
    PLUM,
    RED,
    SNOW,
    STEEL,
    TEAL,
    VIOLET,
    WOOD,
)


def wizard() -> Iterator[Node]:
    yield pair(part("M3 46V40H12Q18 42 21 38Q22 46 14 46Z", RED))
    stars = flat(
        joined(
            star(x, y, size, size * 0.45)
            for x, y, size in ((-13, 31, 3.4), (12, 27, 2.8), (-10, 20, 2), (14, 35, 1.8))
        ),
        GLOW,
    )
    opening = piece("M0 10L-5 44H7Z", PLUM)
    yield part(
        "M-11 -10H11Q14 18 23 39Q0 46 -23 39Q-14 18 -11 -10Z",
        VIOLET,
        opening,
        stars,
        line("M-23 38Q0 45 23 38", GOLD, 3),
    )
    yield pair(
        part(
            "M10 -9Q18 -1 28 -2Q31 8 26 18Q15 14 10 4Z", VIOLET, line("M27 -3Q30 8 25 18", GOLD, 3)
        )
    )
    yield limb("M-30 45C-32 20 -30 0 -33 -20C-34 -25 -44 -26 -42 -38", WOOD, 3, 4, 4.6, 2)
    yield limb("M-33 -21Q-25 -27 -27 -36", WOOD, 4, 1.6)
    yield part(
        "M-35 -47L-29.6 -37L-34 -26L-40 -36Z",
        ICE,
        flat("M-35 -47L-34 -26L-28 -37Z", TEAL.mix(ICE, 0.4)),
    )
    yield fist(-31, 2, FAIR)
    yield part("M28 1Q31 -3 32 0Q37 1 42 -3Q44 0 39 4Q33 8 28 5Z", FAIR)
    yield flame(36, -4, 0.95)
    yield sparkle(44, -27, 3.4)
    yield sparkle(-44, -19, 3, ICE)
    yield from _bearded_head()


def _bearded_head() -> Iterator[Node]:
    yield pair(part("M11 -29Q18 -20 20 -9Q14 -8 9 -12Z", STEEL))
    yield head(FAIR)
    strands = line("M-7 -6Q-6 3 -2 8M7 -5Q7 3 4 9M0 -3Q1 6 1 13", IRON, 0.7)
    yield part(
        "M-13 -19Q-8 -14 1 -16Q9 -14 13 -19C18 -2 7 9 7 16Q7 19 10 20C-4 23 -18 -2 -13 -19Z",
        SNOW,
        strands,
        girth=14,
    )
    yield grin(1, -12, 3)
    yield put(1, 0, pair(piece("M0 -17Q7 -17 12 -11Q4 -9 0 -14Z", SNOW)))
    yield eyes(0.6)
    yield part(ellipse(1.2, -17.4, 2.8, 2.3), FAIR.mix(PINK, 0.6))
    yield part("M-24 -26Q-10 -36 10 -35Q19 -34 24 -29Q2 -28 -24 -26Z", shade(VIOLET))
    band = piece("M-14 -35Q0 -38 14 -37V-29H-14Z", GOLD)
    yield part(
        "M-12 -32Q-9 -43 -1 -47.6Q12 -50 22 -40Q14 -42 9 -41L12 -33Q0 -34 -12 -32Z",
        VIOLET,
        band,
        flat(star(0, -42, 3, 1.3), GLOW),
    )
    yield put(1, 0, pair(piece("M2 -25Q6 -29.6 12 -25.4Q7 -24.6 2 -25Z", SNOW)))
