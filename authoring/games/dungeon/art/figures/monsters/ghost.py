"""A wailing ghost that drags its chain and carries a cold lantern."""

from collections.abc import Iterator

from authoring.drawing.outlines import circle, ellipse
from authoring.drawing.scene import Node
from authoring.games.dungeon.art.figures.brushes import limb, line, pair, part, patch, piece, put
from authoring.games.dungeon.art.figures.features import fangs, fist, maw
from authoring.games.dungeon.art.figures.paints import BLUE, ICE, INK, IRON, LIME, SLATE, SNOW

_MIST = ICE.lighter(0.55)


def ghost() -> Iterator[Node]:
    yield part("M12 -18Q26 -12 34 -24L42 -20Q42 -6 37 4L34 -3L29 9L26 2L20 10L12 4Z", _MIST)
    yield part("M33 -22L30 -33L35 -28L37 -38L40 -29L46 -35L44 -26L48 -26L41 -18Z", ICE)
    folds = line("M-10 10Q-8 24 0 32M2 8Q4 24 16 32M13 8Q15 20 24 25", ICE.mix(BLUE, 0.3), 1.2)
    hem = patch("M-30 22Q-6 20 4 28Q20 32 44 16V50H-30Z", ICE)
    shroud = (
        "M-21 -18C-23 -42 -4 -47 6 -45Q14 -45 21 -47Q20 -42 16 -39C24 -28 19 -8 22 6"
        "Q25 24 43 22Q39 31 28 31Q32 37 40 38Q26 46 13 38Q14 43 18 46Q4 46 -3 37L-6 43"
        "Q-13 36 -14 29L-19 33C-24 16 -19 0 -21 -18Z"
    )
    yield part(shroud, _MIST, hem, folds)
    yield pair(patch("M3 -24L15 -31C18 -15 4 -13 3 -24Z", INK))
    yield pair(patch(circle(9, -22.4, 2.3), ICE), patch(circle(9, -22.4, 1), SNOW))
    yield maw(
        "M-8 -8Q-7 -15 0 -13Q7 -15 8 -8Q9 0 5 6Q0 10 -5 6Q-9 0 -8 -8Z",
        patch(ellipse(0, -2, 12, 14), INK),
        fangs((-7, -13), (7, -13), 3, 5),
    )
    for index, x in enumerate(range(-19, 25, 6)):
        y = 18 - (x + 4) ** 2 / 70
        yield put(x, y, limb("M-2 0L2 0", IRON, 2.4 if index % 2 else 5), turn=-(x + 4) * 1.5)
    yield part("M-17 -12Q-26 -10 -33 -17L-39 -12Q-36 -4 -30 2L-28 -2L-23 7L-18 2Z", _MIST)
    yield from _lantern()


def _lantern() -> Iterator[Node]:
    yield line("M-39 -13V3", width=1.2)
    yield fist(-38, -15, ICE, 0.95, 90)
    yield piece("M-46 7H-32L-34 22H-44Z", LIME)
    yield patch("M-39 9C-33 18 -37 20 -39 20S-44 18 -39 9Z", SNOW)
    yield part("M-47 8L-39 0L-31 8ZM-45 22H-33V25H-45Z", SLATE)
