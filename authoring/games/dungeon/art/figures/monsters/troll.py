"""A hunched, warty troll with a nail-studded club."""

from collections.abc import Iterator

from authoring.drawing.outlines import circle, ellipse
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
    tube,
)
from authoring.games.dungeon.art.figures.features import fist, glare, maw
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    GINGER,
    LEATHER,
    LINEN,
    PINK,
    STEEL,
    TAN,
    TEAL,
    UMBER,
    WOOD,
)

_HIDE = TEAL.mix(LINEN, 0.38)


def troll() -> Iterator[Node]:
    toes = line("M27 46L26 42M22 46L21 42M17 46V42")
    yield pair(
        limb("M10 24Q18 30 15 39", _HIDE, 16, 12),
        part("M7 46Q5 37 16 38Q31 38 31 46Z", _HIDE, toes),
    )
    yield limb("M-20 -13Q-30 14 -37 8", _HIDE, 17, 13, 11)
    belly = flat(ellipse(0, 15, 17, 15), _HIDE.mix(BONE, 0.55)), line("M-1 17q2 2 4 0")
    yield part(
        "M-24 -16C-16 -40 22 -42 29 -16Q22 0 24 14Q24 30 0 30Q-23 30 -22 12Q-20 0 -24 -16Z",
        _HIDE,
        *belly,
    )
    yield part(
        "M-22 20Q0 28 23 20L22 30L14 29L10 38L4 34L-1 40L-6 33L-11 36L-14 29L-21 30Z",
        LEATHER,
        line("M-22 22Q0 30 23 22", LINEN, 2),
    )
    warts = flat(
        dots((27, -15, 2), (31, -9, 1.3), (26, -8, 1), (38, 12, 1.6), (35, 16, 1)), shade(_HIDE)
    )
    yield part(tube("M25 -14Q41 0 38 24", 18, 13, 15), _HIDE, warts, girth=18)
    yield fist(37, 29, _HIDE, 1.9, 90)
    yield put(-36, 8, *_club(), turn=3)
    yield fist(-36, 7, _HIDE, 1.6)
    yield put(1, -17, *_head(), turn=-5)


def _club() -> Iterator[Node]:
    yield piece(
        ("M-7 -44L-14 -44L-8 -39ZM7 -46L15 -46L8 -41ZM-6 -31L-12 -28L-5 -26ZM6 -34L13 -31L5 -29Z"),
        STEEL,
    )
    grain = line("M-3 -48Q-5 -38 -2 -30M3 -40Q4 -30 1 -18", UMBER)
    yield part("M-3 14L-3 -12C-5 -26 -14 -55 0 -55S6 -26 3 -12L4 14Z", WOOD, grain)


def _head() -> Iterator[Node]:
    yield part("M-10 -12L-13 -22L-6 -19L-4 -28L1 -21L8 -27L7 -19L14 -20L10 -11Z", GINGER)
    yield pair(part("M12 -8Q19 -12 25 -10Q23 0 13 1Z", _HIDE, line("M16 -4L21 -7")))
    yield part(symmetric("M0 -16Q13 -16 14 -3C22 6 18 20 0 20"), _HIDE)
    yield pair(glare(6.6, -5, 3.8))
    yield maw(
        "M-13 7Q0 3 13 7Q14 15 0 14Q-14 15 -13 7Z", piece("M-5 15V10.6H-1V15ZM1 15V11H5V15Z", BONE)
    )
    yield pair(piece("M7.6 13.6Q8 5 13 0Q15.6 7 13 12.6Z", BONE))
    yield part(
        "M-2.4 -5C-10 8 9 10 5 0L2.4 -5Z",
        PINK.mix(TAN, 0.4),
        flat(circle(2, 2, 1), shade(PINK)),
    )
