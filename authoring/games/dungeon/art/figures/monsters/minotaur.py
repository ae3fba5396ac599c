"""A snorting minotaur with a double axe."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    limb,
    line,
    pair,
    part,
    piece,
    put,
    symmetric,
)
from authoring.games.dungeon.art.figures.features import belt, fangs, fist, glare, maw
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    GINGER,
    GOLD,
    INK,
    IRON,
    LEATHER,
    PINK,
    RED,
    SLATE,
    STEEL,
    TAN,
    UMBER,
)
from authoring.games.dungeon.art.figures.props import battle_axe

_COAT = LEATHER.mix(GINGER, 0.4)


def minotaur() -> Iterator[Node]:
    yield limb("M10 24Q30 38 36 28", _COAT, 4, 2.6)
    yield part("M34 31Q33 22 44 20Q44 32 34 31Z", UMBER)
    yield pair(
        limb("M7 20Q21 26 17 38", _COAT, 15, 12, 9),
        part("M11 39H22L25 46H10Z", SLATE, line("M18 41V46")),
        piece("M11 35H23L24.6 41L20 39L17 41L14 39L10 41Z", UMBER),
    )
    yield limb("M-21 -9Q-27 17 -35 13", _COAT, 16, 12, 10)
    arm = "M18 -18Q34 -18 38 -6Q46 2 43 9Q39 17 29 21L24 12Q29 9 31 5Q22 3 18 -4Z"
    yield part(arm, _COAT, line("M31 5L35 3"), piece("M26 9L30 6L39 18L33 22Z", GOLD))
    yield fist(24, 17, _COAT, 1.35, 60)
    muscles = (
        flat(symmetric("M0 -6H15Q18 4 9 7L7 18H0"), _COAT.mix(TAN, 0.6)),
        pair(line("M0 2Q7 8 16 2M0 2V15M2 10Q4 11 6 9.6M2 14Q4 15 5 14")),
    )
    yield part(symmetric("M0 -26Q18 -26 24 -12Q20 4 13 14V22H0"), _COAT, *muscles)
    yield part("M-10 20H10L9 37L4 34L0 39L-4 34L-9 37Z", RED)
    yield belt(20, 15)
    yield piece("M24 -18L32 -23L30 -14ZM31 -13L40 -14L34 -7Z", STEEL)
    yield part("M17 -19Q33 -21 36 -3Q22 -3 17 -19Z", IRON, line("M17 -18Q22 -3 36 -4", GOLD, 2.6))

    yield put(-32, 12, battle_axe(), scale=0.54)
    yield fist(-32, 15, _COAT, 1.35)
    yield part(symmetric("M0 -30Q16 -30 19 -18L15 -18L17 -10L12 -11L12 -3L7 -5L5 2L0 -1"), UMBER)
    yield put(0, -20, *_head())


def _head() -> Iterator[Node]:
    yield pair(part("M10 -5Q17 -8 22 -2Q15 3 10 0Z", _COAT, line("M13 -3L18 -2", PINK, 1.6)))
    yield pair(limb("M8 -9C24 -7 30 -16 23 -27", BONE, 8.6, 6.6, 0.6))
    yield part(symmetric("M0 -15Q12 -15 13 -4Q12 4 9 12H0"), _COAT)
    yield part("M-9 -12L-6 -19L-2 -16L2 -21L4 -16L9 -17L8 -10L4 -11L0 -5L-3 -10Z", UMBER)
    yield pair(glare(6.2, -2.6, 3.6))
    yield maw("M-8 11H8Q9 19 0 19Q-9 19 -8 11Z", fangs((-7, 18), (7, 18), 4, -3))
    yield part(
        symmetric("M0 2Q10 2 11 9Q11 14 0 13"), TAN, pair(flat(ellipse(4.6, 7, 2, 1.6), INK))
    )
    yield limb("M-3.6 8.4C-7 18 7 18 3.6 8.4", GOLD, 1.9)
