"""Things worth carrying home."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    dots,
    gleam,
    limb,
    line,
    pair,
    part,
    piece,
    put,
    shade,
    symmetric,
)
from authoring.games.dungeon.art.figures.features import sparkle
from authoring.games.dungeon.art.figures.paints import (
    GLOW,
    GOLD,
    ICE,
    INK,
    LEATHER,
    ORANGE,
    PLUM,
    RED,
    SNOW,
    STEEL,
    TEAL,
    UMBER,
    WOOD,
)
from authoring.games.dungeon.art.figures.props import coin, cut_gem, jewel


def gem() -> Iterator[Node]:
    yield put(0, 0, cut_gem(TEAL.mix(ICE, 0.25)), scale=1.12)
    yield sparkle(-26, -30, 12, SNOW)
    yield sparkle(32, 24, 8)
    yield sparkle(-30, 28, 5)


def goblet() -> Iterator[Node]:
    yield part(
        symmetric("M0 4H6Q2 28 12 34Q24 37 24 43Q12 47 0 46"),
        GOLD,
        line("M-18 38Q0 43 18 38", shade(GOLD)),
    )
    yield part(ellipse(0, 19, 8.6, 4.6), GOLD)
    band = piece("M-32 -24Q0 -15 32 -24V-11Q0 -1 -32 -11Z", ORANGE.mix(GOLD, 0.4))
    yield part(
        symmetric("M0 -36H29C30 -8 20 9 0 11"),
        GOLD,
        band,
        gleam("M-17 -3Q-14 2 -9 5M-24 -28V-25", GOLD, 2.4),
    )
    yield part(ellipse(0, -36, 29, 8), GLOW, piece(ellipse(0, -34, 24, 5.4), PLUM), girth=6)
    yield jewel(0, -13, 6.4, RED)
    yield from (jewel(x, -15, 3.8, TEAL) for x in (-17, 17))
    yield sparkle(33, 10, 8)
    yield sparkle(-28, 20, 5)


def coins() -> Iterator[Node]:
    for x, foot, count in ((2, 14, 8), (-26, 28, 5), (27, 28, 4)):
        for level in range(count):
            yield put(x + (0, 1.6, -1.2)[level % 3], foot - 6.4 * level, *_flat_coin())
    yield coin(2, 26, 19)
    yield sparkle(33, -26, 9)
    yield sparkle(-32, -24, 6)


def _flat_coin() -> Iterator[Node]:
    milling = line("M-13 3V12M-7 4V13M0 4V13M7 4V13M13 3V12", shade(ORANGE), 0.7)
    yield part("M-18 0H18V6C18 15 -18 15 -18 6Z", GOLD.mix(ORANGE, 0.35), milling)
    yield piece(ellipse(0, 0, 18, 6.6), GOLD.mix(GLOW, 0.4))
    yield line(ellipse(0, 0, 12, 3.8), shade(GOLD))


def chest() -> Iterator[Node]:
    lining = (
        piece(symmetric("M0 -33H24Q31 -32 31 -24L28 2H0"), LEATHER),
        line("M-30 -23H30M-29 -13H29", UMBER),
    )
    yield part(symmetric("M0 -39H26Q38 -38 37 -24L33 6H0"), GOLD, *lining)
    yield part("M-33 8Q-28 -8 -16 -7Q-8 -20 4 -15Q16 -15 20 -6Q30 -6 33 8Z", GLOW)
    yield from (coin(x, y, 6) for x, y in ((-22, 1), (-7, -9), (23, 1), (-9, 3), (3, 1)))
    yield put(12, -6, cut_gem(RED), scale=0.26, turn=18)
    bands = pair(
        piece("M26 4H40V46H25Z", GOLD),
        flat(dots((31, 19, 1.4), (30.6, 28, 1.4), (30, 37, 1.4)), UMBER),
    )
    yield part(
        "M-37 7H37L34 43H-34Z", WOOD, line("M-36 21H36M-36 32H36M-20 27h8M10 38h9", UMBER), bands
    )
    yield limb("M-36 8L36 8", GOLD, 6)
    yield part(
        symmetric("M0 6H8V21L0 27"), STEEL, flat(symmetric("M0 11Q5 12 1.6 16L2.6 21H0"), INK)
    )
    yield sparkle(-19, -19, 7, SNOW)
    yield sparkle(43, -8, 5.6)
