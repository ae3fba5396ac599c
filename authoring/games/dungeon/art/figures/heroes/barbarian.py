"""A barbarian in furs and war paint, roaring as she lifts her axe."""

from collections.abc import Iterator

from authoring.drawing.scene import Node
from authoring.games.dungeon.art.figures.brushes import limb, line, part, piece, put, shade
from authoring.games.dungeon.art.figures.features import belt, boot, eyes, fist, grin, head, legs
from authoring.games.dungeon.art.figures.paints import (
    BLUE,
    BONE,
    FAIR,
    GINGER,
    GLOW,
    GOLD,
    LEATHER,
    RED,
    TAN,
    TEAL,
)
from authoring.games.dungeon.art.figures.props import battle_axe, jewel


def barbarian() -> Iterator[Node]:
    skin, hair = FAIR.mix(TAN, 0.5), GOLD.mix(GLOW, 0.3)
    mane = (
        "M-3 -39L-2 -45L4 -40L12 -45L12 -38Q20 -38 27 -41Q26 -33 22 -30Q28 -27 35 -29"
        "Q32 -21 25 -19Q28 -14 33 -13Q22 -5 10 -8H-16L-20 -14L-17 -19L-21 -27L-16 -30"
        "L-17 -39L-10 -37Z"
    )
    yield part(mane, hair, line("M15 -33L21 -35M16 -25Q22 -23 27 -24M16 -16L23 -12", GINGER))
    yield legs(skin, 15, 11)
    for x in (-15, 15):
        yield boot(x)
        yield put(x, 33, part("M-7 -4Q0 -6 7 -4L8.6 4L5 2.6L3 6L0 3L-3 6L-5 2.6L-8.6 4Z", BONE))
    yield limb("M-12 -4Q-22 10 -32 5", skin, 11, 11, 7)
    yield limb("M12 -3Q22 1 30 7", skin, 10, 12, 8)
    yield limb("M31 7Q36 3 36 -4", skin, 9, 9, 7)
    yield part("M31.4 -1.6H40.6L39.4 3L30.6 1.6Z", LEATHER)
    yield fist(36, -6, skin, 1.1)
    top = piece("M-16 -12H-6L2 -3L16 -4V5Q0 7 -16 5Z", LEATHER)
    yield part("M-13 -10H13Q15 0 9 10V16H-9V10Q-15 0 -13 -10Z", skin, top)
    yield part(
        "M-10 13H10L17 25L11 23L9 28L4 25L0 31L-4 25L-9 28L-11 23L-17 25Z",
        RED,
        line("M-5 17L-7 23M6 17L7 23", shade(RED)),
    )
    yield belt(14, 11)
    yield part("M-6 -12Q-20 -15 -24 -4L-20 -4L-21 1L-16 -2L-14 2L-11 -3L-7 -1L-6 -5L-1 -5Z", BONE)
    yield put(-32, 6, battle_axe(), scale=0.52, turn=0)
    yield fist(-32, 6, skin, 1.1)
    yield head(
        skin, line("M-11 -17.6L-6 -17M-10 -15L-6 -14.6M8 -17L13 -17.6M8 -14.6L12 -15", BLUE, 1.2)
    )
    yield eyes(0)
    yield line("M-8 -25.6L-1.6 -23.6M3.6 -23.6L10 -25.6", width=1.5)
    yield grin(1, -14.8, 4.6)
    yield part("M-13 -19Q-18 -36 0 -38Q18 -36 13 -19Q11 -29 2 -32Q-10 -30 -13 -19Z", hair, girth=8)
    yield limb("M-12.6 -28Q0 -32 12.6 -28", LEATHER, 3)
    yield jewel(1, -30, 2.4, TEAL)
