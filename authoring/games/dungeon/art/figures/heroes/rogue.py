"""A masked rogue, stealing past with a dagger and someone else's purse."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse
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
)
from authoring.games.dungeon.art.figures.features import (
    belt,
    boot,
    earring,
    fist,
    glare,
    grin,
    head,
    sparkle,
)
from authoring.games.dungeon.art.figures.paints import (
    FAIR,
    GOLD,
    LEATHER,
    LINEN,
    PLUM,
    RED,
    SLATE,
    SNOW,
    UMBER,
)
from authoring.games.dungeon.art.figures.props import coin, dagger


def rogue() -> Iterator[Node]:
    yield part("M-6 -12C-20 -18 -28 -6 -45 -16L-41 -9L-46 -5C-30 2 -20 -10 -6 -6Z", RED, girth=10)
    yield limb("M-4 16Q-10 30 -22 32", SLATE, 10, 7)
    yield put(-20, 31, put(0.1, -33, boot(-0.1, UMBER, LEATHER)), scale=0.9, turn=14)
    yield limb("M4 16C16 17 19 22 16 34", SLATE, 10, 7.5)
    yield boot(16, UMBER, LEATHER, 0.92)
    yield limb("M-8 -4Q-20 -1 -24 9", SLATE, 7.5, 6.5)
    yield limb("M8 -4Q20 8 28 -1", SLATE, 7.5, 6.5)
    lacing = line("M-1 -3L4 1L-1 5L4 9M4 -3L-1 1L4 5L-1 9", LINEN, 0.7)
    yield part("M-9 -10H9Q13 0 8 11L14 20L3 22L1 17L-3 23L-14 21L-8 11Q-12 0 -9 -10Z", PLUM, lacing)
    yield belt(12, 9.4)
    yield put(30, -3, dagger(), fist(0, 0, FAIR, 0.8), scale=1.15, turn=22)
    yield sparkle(43, -24, 4, SNOW)
    yield put(-26, 10, *_purse(), turn=38)
    yield fist(-25, 9, FAIR, 0.85, 38)
    yield part("M-12 -12H12Q14 -5 2 -3Q-12 -3 -12 -12Z", RED, line("M-8 -8Q0 -4 9 -8", shade(RED)))
    yield from _masked_head()


def _purse() -> Iterator[Node]:
    yield part("M-2 3L-5 -7L0 -5L4 -8L2 3C14 10 10 20 0 20S-14 10 -2 3Z", LINEN)
    yield coin(0, 13, 4.2)


def _masked_head() -> Iterator[Node]:
    hair = SLATE.darker(0.35)
    yield part(
        "M-8 -35C-10 -50 -27 -48 -29 -36Q-30 -29 -37 -27C-24 -20 -18 -30 -16 -35L-12 -31Z",
        hair,
        gleam("M-14 -42Q-22 -45 -25 -37", hair, 1),
    )
    yield piece(ellipse(-11, -35, 3.2, 3.2), GOLD)
    yield head(
        FAIR, flat("M-14 -26Q1 -28 14 -26V-19Q7 -15.6 1 -20Q-6 -15.6 -14 -19Z", PLUM.darker(0.25))
    )
    yield put(1, -21.8, pair(glare(5.4, 0, 2.9, SNOW)))
    yield grin(2.6, -14, 3.4, -14)
    fringe = (
        "M-13 -18C-20 -34 -6 -40 3 -38Q18 -38 16 -21Q13 -27 9 -29L9 -26Q3 -27 0 -31Q-4 -26 -11 -26Z"
    )
    yield part(fringe, hair, gleam("M-9 -32Q-4 -36 3 -35", hair, 1))
    yield earring(-14, -15.6, 2)
