"""A goblin with a cooking pot for a helmet and a home-made spear."""

from collections.abc import Iterator

from authoring.drawing.outlines import circle
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    gleam,
    limb,
    line,
    pair,
    part,
    piece,
    put,
    symmetric,
)
from authoring.games.dungeon.art.figures.features import belt, earring, fangs, fist, glare, maw
from authoring.games.dungeon.art.figures.paints import (
    IRON,
    LEATHER,
    LIME,
    LINEN,
    ORANGE,
    PINK,
    RED,
    STEEL,
    UMBER,
    WOOD,
)
from authoring.games.dungeon.art.figures.props import jewel


def goblin() -> Iterator[Node]:
    yield pair(
        limb("M5 28Q15 32 11 41", LIME, 7, 5),
        part("M6 46Q5 39 12 40Q23 40 23 46Z", LIME, line("M19 46L17 43M15 46L14 43")),
    )
    yield limb("M-8 11Q-20 24 -32 16", LIME, 6, 5)
    yield limb("M8 11Q20 14 24 22", LIME, 6, 5)
    mend = piece("M-9 14L-3 13L-2 19L-8 20Z", LINEN)
    yield part(
        "M-9 6H9Q14 18 15 34L9 31L6 36L1 31L-4 36L-8 31L-14 34Q-14 18 -9 6Z",
        RED.mix(LEATHER, 0.5),
        mend,
    )
    yield belt(25, 13.4)
    yield part(
        circle(26, 23, 11),
        WOOD,
        line("M21 10V36M31 10V36M26 10V36", UMBER),
        line(circle(26, 23, 11), IRON, 4),
    )
    yield jewel(26, 23, 3.6, IRON)
    yield limb("M-29 45L-39 -18", WOOD, 3.2)
    yield part("M-39 -16L-45 -23L-42 -40L-35 -27L-37 -25L-34 -23Z", STEEL)
    yield limb("M-41 -15L-36.4 -16", RED, 4)
    yield fist(-33, 16, LIME, 0.9, -8)
    yield put(1, -5, *_head(), turn=7)


def _head() -> Iterator[Node]:
    yield pair(
        part(
            "M13 -7Q24 -12 34 -15Q31 -7 28 -4L25 -5L26 -2Q21 4 13 4Z",
            LIME,
            flat("M16 -3L29 -10Q24 0 16 1Z", PINK),
        )
    )
    yield earring(22, 3.4, 2.8)
    yield part(symmetric("M0 -16C14 -16 18 -8 18 2Q15 16 0 16"), LIME)
    yield pair(glare(7.4, -3, 4.2))
    yield maw("M-12 4Q0 10 12 3C9 17 -8 16 -12 4Z", fangs((-11, 6), (11, 6), 5, 4))
    yield part("M-1.6 -1Q0 -3 1.6 -1C8 7 -6 8 -1.6 -1Z", LIME.mix(ORANGE, 0.3))
    yield limb("M13 -14L29 -25", UMBER, 3, 4.4)
    yield part(
        "M-15 -11L-13 -24Q0 -28 13 -24L15 -11Z",
        IRON,
        gleam("M-10 -15L-9 -22", IRON),
        line("M4 -26L2 -21L6 -19"),
    )
    yield limb("M-17 -10Q0 -13 17 -10", STEEL, 3.4)
