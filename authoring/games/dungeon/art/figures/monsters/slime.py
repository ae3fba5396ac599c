"""A cheerful slime, with its last meal still showing."""

from collections.abc import Iterator

from authoring.drawing.outlines import circle
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import dots, gleam, limb, line, part, piece, put
from authoring.games.dungeon.art.figures.features import eye, maw
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    GOLD,
    GREEN,
    LEATHER,
    LIME,
    PINK,
    SNOW,
    STEEL,
)
from authoring.games.dungeon.art.figures.props import jewel


def slime() -> Iterator[Node]:

    yield limb("M21 -11L26 -22", LEATHER, 4)
    yield piece(circle(27, -24, 3.2), GOLD)
    yield limb("M16 -16L29 -10", GOLD, 3.4)
    body = (
        "M-36 46C-48 46 -46 37 -38 35Q-31 32 -30 22C-42 20 -47 4 -40 2C-35 0 -35 10 -28 7"
        "C-26 -8 -18 -14 -9 -17Q-2 -20 -6 -27C6 -27 8 -18 13 -14C28 -8 30 8 31 20"
        "Q32 32 39 35C49 38 46 46 36 45Q30 43 24 46H-14Q-22 43 -28 46Z"
    )
    depths = flat("M-50 34Q-30 42 -14 36Q4 42 18 35Q30 40 50 36V50H-50Z", LIME.mix(GREEN, 0.6))
    bubbles = flat(
        dots((-22, 27, 3), (-16, 32, 1.6), (22, 16, 2.4), (25, 22, 1.3), (-25, 19, 1.3)),
        LIME.lighter(0.5),
    )
    bone = put(
        15,
        35,
        flat(dots((-6, -1.8, 2.2), (-6, 1.8, 2.2), (6, -1.8, 2.2), (6, 1.8, 2.2)), BONE),
        line("M-6 0H6", BONE, 3),
        turn=-22,
    )
    blade = flat("M18 -14L24 -11L17 3L13 5L12 0Z", LIME.mix(STEEL, 0.7))
    yield part(
        body,
        LIME,
        depths,
        bubbles,
        bone,
        blade,
        gleam("M-23 2Q-21 -8 -11 -12M-24 7V7.2M-41 7Q-40 11 -37 14", LIME, 2.4),
    )
    yield eye(-10, 4, 7, 0.4)
    yield eye(7, 6, 5.2, -0.4)
    yield maw("M-15 15Q-1 20 13 15C11 33 -12 33 -15 15Z", piece("M-8 15H-2V22H-8Z", SNOW))
    yield part("M-4 25Q2 21 7 24C9 35 -4 37 -4 25Z", PINK, line("M1.6 24L2 29"))
    yield from (
        jewel(x, y, size, LIME) for x, y, size in ((-37, -9, 3.2), (-30, -18, 2), (39, 20, 2.6))
    )
