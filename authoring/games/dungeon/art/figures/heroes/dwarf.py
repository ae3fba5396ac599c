"""A dwarf as broad as he is tall, with a plaited beard and a war hammer."""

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
)
from authoring.games.dungeon.art.figures.features import belt, boot, eyes, fist, grin, head, legs
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    FAIR,
    GINGER,
    GOLD,
    IRON,
    LEATHER,
    LINEN,
    ORANGE,
    PINK,
    SLATE,
    STEEL,
    TEAL,
    UMBER,
    WOOD,
)


def dwarf() -> Iterator[Node]:
    yield put(0, 4, legs(UMBER, 13, 9))
    yield from (boot(x, LEATHER, LINEN, 1.05) for x in (-13, 13))
    yield limb("M-16 0Q-26 16 -33 10", TEAL, 13, 10)
    yield limb("M17 0C36 6 35 14 25 20", TEAL, 13, 9)
    rings = line(
        "".join(f"M{x} {y}q2 3 4 0" for x in range(-24, 24, 4) for y in (25, 29)), SLATE, 0.6
    )
    yield part(
        symmetric("M0 -8H15Q27 10 23 32Q10 36 0 35"),
        IRON,
        rings,
        piece("M-28 -10H28V20H-28Z", TEAL),
    )
    yield belt(21, 24)
    yield fist(23, 19, FAIR, 1.15, 40)
    yield pair(
        part("M12 -6C22 -12 30 -3 29 5Q17 6 12 -6Z", STEEL, line("M12 -5Q17 5 29 4", GOLD, 2.6))
    )
    yield put(-34, 10, *_hammer())
    yield fist(-34, 10, FAIR, 1.2)
    yield put(1, 5, *_helmed_head(), scale=1.08)


def _hammer() -> Iterator[Node]:
    yield limb("M0 -36L0 32", WOOD, 4.4)
    yield piece(circle(0, 33, 3), GOLD)
    yield part(
        "M-13 -37L-8 -35H8L13 -37V-19L8 -21H-8L-13 -19Z", STEEL, line("M-8 -35V-21M8 -35V-21")
    )
    yield part("M-4 -36.5H4V-19.5H-4Z", GOLD, line("M-1 -24V-32L2 -29.6L-1 -28L2 -24", UMBER))


def _helmed_head() -> Iterator[Node]:
    yield head(FAIR)
    yield pair(
        part("M7 5Q13 10 7 16Q1 10 7 5Z", GINGER),
        limb("M8 -4L7 5", GINGER, 8, 5),
        piece("M3.8 4H10.2V7.4H3.8Z", GOLD),
    )
    beard = symmetric("M0 -16Q9 -14 13 -21Q20 -14 18 -5L15 -7Q15 0 10 2L8 -1Q5 6 0 9")
    yield part(beard, GINGER, pair(line("M4 -5Q4 0 2 3M11 -9Q12 -5 11 -2", shade(GINGER))))
    yield grin(1, -11.4, 4)
    yield put(1, 0, pair(part("M0 -17C7 -19 9 -12 15 -15Q13 -8 6 -10.6Q2 -11.6 0 -14Z", ORANGE)))
    yield eyes(0)
    yield part(ellipse(1, -17.4, 3.8, 2.9), FAIR.mix(PINK, 0.7))
    yield pair(limb("M11 -32Q22 -33 19 -45", BONE, 7, 5, 0.5))
    yield part(symmetric("M0 -42Q13 -41 14 -28H0"), STEEL, piece("M-2 -43H2V-28H-2Z", GOLD))
    yield part(
        "M-15 -30.6Q0 -33 15 -30.6V-26Q0 -28 -15 -26Z",
        GOLD,
        flat(dots(*((x, -29.2, 0.8) for x in range(-10, 11, 5))), UMBER),
    )
    yield put(1, 0, pair(piece("M1.6 -24.4Q6 -29 11.6 -26Q9 -23.8 1.6 -24.4Z", ORANGE)))
