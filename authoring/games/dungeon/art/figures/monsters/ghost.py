"""A wailing ghost that drags its chain and carries a cold lantern."""

from collections.abc import Iterator

from authoring.drawing.outlines import circle, ellipse
from authoring.drawing.scene import Node, essential, flat
from authoring.games.dungeon.art.figures.brushes import limb, line, pair, part, piece, put
from authoring.games.dungeon.art.figures.features import fangs, fist, maw
from authoring.games.dungeon.art.figures.paints import BLUE, ICE, INK, IRON, LIME, SLATE, SNOW

_MIST = ICE.lighter(0.55)


def ghost() -> Iterator[Node]:
    talons = (
        "M33 -19L29 -26Q31 -28 35 -25Q32 -33 35 -38L38.6 -28Q39 -35 43 -38L42.6 -27"
        "Q45 -31 48 -31Q46 -21 40 -16Z"
    )
    yield part(talons, ICE)
    folds = line(
        "M-10 10Q-8 24 0 32M2 12Q4 24 16 32M13 8Q15 20 24 25M20 -8Q19 0 21 8M-20 -6V4",
        ICE.mix(BLUE, 0.3),
        1.2,
    )
    hem = flat("M-30 22Q-6 20 4 28Q20 32 44 16V50H-30Z", ICE)
    shroud = (
        "M-21 -18C-23 -42 -4 -47 6 -45Q14 -45 21 -47Q20 -42 16 -39Q21 -30 20 -16"
        "Q28 -13 33 -21L42 -17Q42 -6 37 4L34 -3L29 9L26 2L22 8Q26 24 43 22Q39 31 28 31"
        "Q32 37 40 38Q26 46 13 38Q14 43 18 46Q4 46 -3 37L-6 43Q-13 36 -14 29L-19 33"
        "Q-23 20 -21 4L-24 8L-27 -1L-30 3Q-36 -4 -38 -12L-34 -18Q-26 -11 -21 -18Z"
    )
    yield part(shroud, _MIST, hem, folds, girth=16)
    sockets = essential(flat("M3 -24L15 -31C18 -15 4 -13 3 -24Z", INK))
    yield pair(sockets, flat(circle(9, -22.4, 2.3), ICE), flat(circle(9, -22.4, 1), SNOW))
    wail = "M-9 -10L-4 -13L0 -11L4 -13L9 -10Q10 0 5 7Q0 11 -5 7Q-10 0 -9 -10Z"
    yield maw(
        wail, flat(wail, INK), flat(ellipse(0, 9, 6, 6), BLUE), fangs((-8, -12), (8, -12), 4, 5)
    )
    for index, x in enumerate(range(-21, 24, 4)):
        link = limb("M-1.6 0L1.6 0", IRON, 2 if index % 2 else 4.6)
        yield put(x, 19 - (x + 4) ** 2 / 200, link, turn=-(x + 4) * 0.6)
    yield from _lantern()


def _lantern() -> Iterator[Node]:
    yield line("M-39 -13V3", width=1.2)
    yield fist(-38, -15, ICE, 0.95, 90)
    yield piece("M-46 7H-32L-34 22H-44Z", LIME)
    yield flat("M-39 9C-33 18 -37 20 -39 20S-44 18 -39 9Z", SNOW)
    yield part("M-47 8L-39 0L-31 8ZM-45 22H-33V25H-45Z", SLATE)
