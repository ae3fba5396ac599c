"""A monk, poised on one foot with a staff across the back."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse, on_circle
from authoring.drawing.scene import Group, Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    dots,
    expression,
    gleam,
    limb,
    line,
    part,
    piece,
    tube,
)
from authoring.games.dungeon.art.figures.features import fist, head
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    GOLD,
    LEATHER,
    ORANGE,
    RED,
    SLATE,
    TAN,
    WOOD,
)
from authoring.games.dungeon.art.figures.props import jewel


def monk() -> Iterator[Node]:
    yield limb("M-43 20L38 -40", WOOD, 3.6)
    yield from (limb(end, GOLD, 4.6) for end in ("M-44 20.7L-39 17", "M34 -37L39 -40.7"))
    yield part("M-6 12Q-18 20 -30 20L-26 24L-28 29Q-14 27 -5 15Z", RED)
    yield part(
        "M-1 38Q1 46 -2 46H-14Q-16 42 -7 39Z", TAN, line("M-12 46l1 -2M-9.4 46l1 -2", width=0.6)
    )
    yield _wrapped("M-4 30L-4 38")
    yield limb("M-4 16Q-7 23 -4 28", ORANGE, 13, 14, 10)
    yield part("M13 29L19 31Q19 38 14 41Q10 39 13 29Z", TAN)
    yield _wrapped("M21 19L16.6 29")
    yield limb("M4 17Q14 12 21 16", ORANGE, 13, 13, 11)
    yield limb("M-9 -5Q-27 -9 -27 6", TAN, 7.5, 6.5)
    yield fist(-27, 8, TAN, 0.9, 54)
    yield limb("M9 -5Q22 4 30 -3", TAN, 7.5, 6.5)
    palm = "M27 -2L24.6 -8Q26 -10 28.6 -6.6L29 -13Q32 -16 35.6 -13Q37 -6 34 -1Q30 1 27 -2Z"
    yield part(palm, TAN, line("M31.3 -14V-9M33.6 -14V-9", width=0.6))
    robe = piece("M-14 -12H-3Q3 0 14 3V24H-14Z", ORANGE), line("M-8 -9Q-2 5 11 8", RED, 3.4)
    yield part("M-11 -10H10Q13 2 9 12L11 19Q0 23 -12 20L-9 12Q-14 2 -11 -10Z", TAN, *robe)
    yield limb("M-9 13Q0 15 9 13", RED, 4.6)
    yield from (
        jewel(*on_circle(0.6, -10, 9.6, angle), 2.1, LEATHER) for angle in range(15, 180, 25)
    )
    yield part(ellipse(0, -41, 5, 4.6), SLATE.darker(0.4))
    yield limb("M-3.4 -36.6L3.4 -36.6", RED, 2.8)
    yield head(
        TAN,
        gleam("M-9 -29Q-7 -33 -3 -33.6", TAN),
        flat(dots((1, -32, 0.9), (-1.2, -29, 0.9), (3.2, -29, 0.9)), RED),
    )
    yield line(
        (
            "M-7.4 -21.6Q-4.4 -18.8 -1.6 -21.6M3.6 -21.6Q6.4 -18.8 9.2 -21.6M-2.6 -14"
            "Q1.4 -10.8 5 -14"
        ),
        width=1.1,
    )
    yield expression("M-8 -25Q-5 -27 -2 -25.4M4 -25.4Q7 -27 10 -25", 1.5)


def _wrapped(shin: str) -> Group:
    bindings = line("".join(f"M-10 {y}l36 -8" for y in range(24, 44, 3)), LEATHER, 0.6)
    return part(tube(shin, 7.4, 6.4), BONE, bindings)
