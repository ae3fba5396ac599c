"""Things to wear."""

from collections.abc import Iterator

from authoring.drawing.colour import Colour
from authoring.drawing.geometry import at
from authoring.drawing.outlines import circle, ellipse, joined, star
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    gleam,
    limb,
    line,
    pair,
    part,
    piece,
    put,
    shade,
    symmetric,
    tube,
)
from authoring.games.dungeon.art.figures.features import sparkle
from authoring.games.dungeon.art.figures.paints import (
    BLUE,
    BONE,
    GLOW,
    GOLD,
    GREEN,
    ICE,
    INK,
    IRON,
    LEATHER,
    LINEN,
    PLUM,
    RED,
    SNOW,
    TEAL,
    UMBER,
    VIOLET,
    WOOD,
)
from authoring.games.dungeon.art.figures.props import cut_gem, jewel


def ring() -> Iterator[Node]:
    # The hole winds against the band, which leaves it unfilled.
    band = joined((circle(0, 15, 30), circle(0, 16, 20).moved(at(0, 0, mirror=True))))
    yield part(band, GOLD, gleam("M-25 18Q-26 4 -16 -4", GOLD, 2.6), girth=18)
    yield part(symmetric("M0 -24H17L12 -10Q20 -10 21 -3Q10 -6 0 -3"), GOLD)
    yield put(0, -29, cut_gem(RED), scale=0.55)
    yield pair(jewel(19, -5, 4, ICE))
    yield sparkle(33, -36, 8)
    yield sparkle(-34, -20, 6)


def amulet() -> Iterator[Node]:
    yield limb("M-3 -10C-56 -56 56 -56 3 -10", LEATHER, 3.2)
    yield pair(jewel(10.4, -17.4, 3.4, TEAL), jewel(15, -24, 2.8, RED))
    yield part(star(0, 17, 30, 21, 12), GOLD)
    yield part(circle(0, -11, 4.6), GOLD)
    yield part(circle(0, 17, 18.6), VIOLET, line(circle(0, 17, 18.6), GLOW, 4))
    yield piece("M-13 17Q0 3 13 17Q0 31 -13 17Z", SNOW)
    yield jewel(0, 17, 6.2, TEAL)
    yield flat(ellipse(0.6, 17.4, 1.8, 3.8), INK)
    yield sparkle(36, -8, 7)


def boots() -> Iterator[Node]:
    yield put(13, -7, *_tall_boot(shade(LEATHER)), turn=-6, scale=0.92)
    yield put(-8, 5, *_tall_boot(LEATHER.mix(WOOD, 0.5)))
    wing = "M-14 10Q-20 -10 -46 -18Q-46 -8 -39 -4L-44 -3Q-41 5 -33 6L-37 9Q-26 18 -14 10Z"
    yield part(wing, SNOW, line("M-39 -4L-24 3M-33 6L-22 8", IRON))
    yield jewel(-15, 10, 4, GOLD)


def _tall_boot(leather: Colour) -> Iterator[Node]:
    sole = piece("M-20 34H40V44H-20Z", UMBER)
    laces = line("M3 -12H11M3 -6H10M3 0H10M3 6H10", LINEN, 1.6)
    form = "M-15 -28H12L9 12Q14 20 26 20Q36 21 34 32Q32 39 20 39H2L-2 36V39H-15Q-17 24 -12 12Z"
    yield part(form, leather, sole, laces, gleam("M18 24Q26 23 29 27", leather, 2))
    yield part("M-19 -34Q-2 -31 16 -34L14 -19Q-2 -16 -17 -19Z", GREEN)


def cloak() -> Iterator[Node]:
    folds = line("M-16 0Q-23 20 -25 38M17 0Q24 18 32 32", shade(BLUE), 1.6)
    stars = flat(
        joined(star(x, y, 3.6, 1.6) for x, y in ((-29, 27), (-18, 14), (25, 22), (19, 7))), GLOW
    )
    lining = (
        piece("M0 -12Q-4 18 -15 46H22Q6 20 0 -12Z", PLUM),
        line("M-15 44Q-4 18 0 -12Q6 20 21 44", GOLD, 2.4),
    )
    yield part(
        (
            "M-14 -16C-28 -10 -28 14 -41 37Q-28 46 -15 42Q2 36 20 42Q36 42 46 29"
            "C30 16 30 -10 14 -16Z"
        ),
        BLUE,
        folds,
        stars,
        *lining,
    )
    yield part(symmetric("M0 -20H14Q24 -14 27 -3Q12 2 0 -10"), BLUE.lighter(0.15))
    yield part(
        "M0 -11C-26 -14 -18 -40 -2 -45Q8 -48 18 -45Q13 -42 14 -37C22 -24 18 -13 0 -11Z",
        BLUE,
        gleam("M-13 -28Q-11 -36 -5 -40", BLUE),
    )
    yield piece(symmetric("M0 -37C12 -31 14 -19 0 -14"), BLUE.darker(0.65))
    yield jewel(0, -10, 4.6, GOLD)


def crown() -> Iterator[Node]:
    yield part("M-30 10C-38 -34 38 -34 30 10Z", RED)
    points = symmetric("M0 -31Q4 -8 12 -4Q18 -8 21 -21Q23 -4 29 -2Q36 -6 41 -17L33 26H0")
    yield part(points, GOLD, gleam("M-34 -2L-30 14M-2 -16L-5 -6", GOLD, 2))
    yield from (
        jewel(x, y, 4.4, BONE) for x, y in ((-41, -19), (-21, -23), (0, -34), (21, -23), (41, -19))
    )
    tails = flat(joined(ellipse(x, 29 - x * x / 260, 1.3, 2.8) for x in range(-28, 29, 14)), INK)
    yield part(tube("M-32 25Q0 33 32 25", 13), SNOW, tails)
    yield part("M0 -3L8 8L0 19L-8 8Z", RED, gleam("M-4 7L-1 3", RED))
    yield jewel(-20, 9, 4.6, TEAL)
    yield jewel(20, 9, 4.6, TEAL)
