"""A knight in plate, visor up and sword raised."""

from collections.abc import Iterator

from authoring.drawing.outlines import circle, star
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    expression,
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
from authoring.games.dungeon.art.figures.paints import BLUE, BROWN, GOLD, IRON, RED, STEEL
from authoring.games.dungeon.art.figures.props import broadsword, sun_shield


def knight() -> Iterator[Node]:
    cape = "M-10 -10C-22 0 -22 18 -34 34Q-22 40 -12 35Q4 40 22 33Q24 10 12 -10Z"
    yield part(cape, RED, line("M-18 20Q-20 30 -24 36", shade(RED), 1.2))
    yield legs(IRON, 11)
    yield from (boot(x, STEEL, STEEL) for x in (-11, 11))
    yield limb("M-12 -4Q-22 10 -30 3", IRON, 9, 8)
    tabard = "M-11 -10H11Q14 2 11 12L14 27L5 25L0 29L-5 25L-14 27L-11 12Q-14 2 -11 -10Z"
    yield part(
        tabard,
        BLUE,
        line("M-14 25L-5 23L0 27L5 23L14 25", GOLD, 2),
        flat(star(0, 2, 6, 3, 8), GOLD),
    )
    yield belt(13, 11.6)
    yield pair(
        part("M8 -9C16 -15 24 -7 22 0Q13 1 8 -9Z", STEEL, line("M8 -9Q13 0 22 -1", GOLD, 2.4))
    )
    yield put(-31, 2, broadsword(), scale=0.64, turn=-10)
    yield fist(-31, 2, STEEL, turn=-10)
    yield from _helmed_head()
    yield put(23, 13, sun_shield(), scale=0.44, turn=8)


def _helmed_head() -> Iterator[Node]:
    plume = (
        "M-2 -38C-2 -51 17 -50 24 -41Q27 -35 33 -35Q29 -31 24 -33Q25 -28 29 -25"
        "C17 -24 16 -38 5 -36Z"
    )
    yield part(plume, RED, line("M4 -42Q16 -46 23 -34", shade(RED)))
    yield head(BROWN)
    yield eyes(-0.3)
    yield grin(1, -14.4, 3.6)
    yield expression("M-7.4 -26L-2 -25M3.8 -25L9 -26", 1.4)
    helm = symmetric("M0 -40C12 -40 17 -32 16.5 -22Q17 -12 9 -7L8.6 -12Q12 -17 11.4 -28L0 -28")
    yield part(helm, STEEL, girth=14)
    slits = expression("M-8 -33V-30.4M-3.4 -34.6V-31M1 -35.6V-31M5.4 -34.6V-31M9.6 -33V-30.4", 1.2)
    yield part("M-16 -25Q-15 -36 1 -39Q15 -36 16 -25Q1 -31 -16 -25Z", STEEL.lighter(0.3), slits)
    yield pair(piece(circle(15, -25, 2.3), GOLD))
