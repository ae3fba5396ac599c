"""A treasure chest that bites."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    dots,
    limb,
    line,
    pair,
    part,
    piece,
    put,
    shade,
    symmetric,
)
from authoring.games.dungeon.art.figures.features import fangs, glare, maw, paw
from authoring.games.dungeon.art.figures.paints import (
    GOLD,
    ICE,
    INK,
    PINK,
    PLUM,
    RED,
    SNOW,
    STEEL,
    UMBER,
    WOOD,
)
from authoring.games.dungeon.art.figures.props import coin


def mimic() -> Iterator[Node]:
    yield pair(limb("M22 30Q33 30 31 39", PLUM, 10, 8), paw(31, 39.6, PLUM, 1.1))
    yield limb("M-28 22C-48 22 -36 -2 -46 -8", PLUM, 8, 5, 1)
    yield limb("M28 22C50 20 34 2 45 -4", PLUM, 8, 5, 1)
    yield maw("M-29 14Q-23 -2 -33 -14L29 -24Q23 -4 29 14Z", flat(ellipse(0, 2, 15, 13), INK))
    yield fangs((-29, 13), (29, 13), 7, -10)
    planks = line("M-32 22H32M-32 31H32M-14 26h6M10 35h7", UMBER)
    bands = pair(piece("M22 10H33V42H21Z", GOLD), flat(dots((26, 22, 1.2), (25.4, 34, 1.2)), UMBER))
    yield part("M-31 13H31L28 39H-28Z", WOOD, planks, bands)
    yield limb("M-31 14L31 14", GOLD, 4.6)
    tongue = "M2 3C-14 2 -6 24 -10 31C-13 38 -20 36 -21 31"
    yield limb(tongue, PINK.mix(RED, 0.35), 8, 14, 10, 2)
    yield line("M-3 6C-9 10 -6 22 -10 30", shade(RED))
    yield put(-1, -19, *_lid(), turn=-9)
    yield coin(9, 41, 5)
    yield coin(41, -24, 4)
    yield part("M-2 30Q2 36 -1 37Q-5 36 -2 30Z", ICE)


def _lid() -> Iterator[Node]:
    yield fangs((-24, 1), (24, 1), 5, 11)
    yield pair(piece("M23 0H31Q32 10 26 17Z", SNOW))
    bands = pair(
        piece("M23 2Q23 -16 18 -27H36V2Z", GOLD),
        flat(dots((27.4, -7, 1.2), (25, -17, 1.2)), UMBER),
    )
    yield part(
        symmetric("M0 -24H21Q33 -22 33 0H0"), WOOD, line("M-30 -17H30M-30 -8H30", UMBER), bands
    )
    yield pair(glare(11, -10, 6))
    yield limb("M-32 0L32 0", GOLD, 4.6)
    yield part(
        symmetric("M0 -5H4.6V3L0 7"),
        STEEL,
        flat("M0 -3Q3 -2 1 0L1.4 3H-1.4L-1 0Q-3 -2 0 -3Z", INK),
    )
