"""A red dragon with a raised wing, breathing fire."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import gleam, limb, line, part, piece, shade
from authoring.games.dungeon.art.figures.features import fangs, glare, paw
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    GINGER,
    GLOW,
    GOLD,
    GULLET,
    INK,
    ORANGE,
    RED,
)


def dragon() -> Iterator[Node]:
    yield from _wing()
    yield limb("M18 34C40 48 49 32 41 19", RED, 15, 8, 3)
    yield part("M36 23L36 9L47 18L41 19Z", GOLD)
    yield limb("M-6 28Q-16 30 -13 39", shade(RED), 12, 9)
    yield paw(-14, 40, shade(RED), 1.05, 20)
    yield limb("M-6 8Q-12 15 -18 14", shade(RED), 7, 6)
    yield paw(-19, 15, shade(RED), 0.8, 30)
    yield piece("M4 -26L14 -24L9 -17L17 -12L10 -8L19 -1L13 2L25 8L19 11L30 19L20 24L0 0Z", GOLD)
    plates = line(
        (
            "M-12 -6L0 -4M-14 1L0 3M-16 9Q-8 12 1 10M-16 17Q-7 20 2 18M-16 25Q-6 28 4 26M-12 33"
            "Q-4 35 5 33"
        ),
        GINGER,
    )
    belly = flat("M-16 -16H-2C2 0 -2 8 3 22Q6 36 4 44H-20Z", GLOW)
    yield part(
        "M-8 -22H6C12 -8 8 0 16 10C30 26 24 42 4 42C-16 42 -18 20 -11 6Q-5 -6 -8 -22Z",
        RED,
        belly,
        plates,
    )
    scales = line("M14 26q2 3 4 0M19 30q2 3 4 0M13 32q2 3 4 0", shade(RED))
    yield part("M10 39C2 26 14 17 23 22C31 28 27 36 22 40Z", RED, scales)
    yield paw(15, 40, RED, 1.15, 12)
    yield limb("M9 7Q6 20 -3 16", RED, 8, 6)
    yield paw(-5, 16, RED, 0.8, 70)
    yield from _head()


def _wing() -> Iterator[Node]:
    ribs = line("M27 -38Q40 -22 42 -2M27 -38Q30 -16 27 4", shade(RED), 1.6)
    yield part("M10 2L27 -39Q43 -36 47 -20Q41 -16 42 -2Q32 -6 27 5Q20 2 16 12L6 14Z", ORANGE, ribs)
    yield piece("M25 -39L23 -47L30 -40Z", BONE)
    yield limb("M27 -38Q43 -36 47.4 -21", RED, 4.4, 1.4)
    yield limb("M8 8Q22 -12 27 -38", RED, 7, 4)


def _head() -> Iterator[Node]:
    yield limb("M-10 -34Q-8 -44 0 -47", BONE, 6, 0.6)
    yield piece("M-8 -22L-31 -22L-26 -10L-6 -14Z", GULLET)
    yield fangs((-27, -11), (-13, -14), 3, -4)
    yield part("M2 -24Q4 -12 -8 -10L-24 -6Q-29 -7 -28 -11L-12 -14L-6 -21Z", RED)
    blast = (
        "M-14 -18C-34 -25 -50 -14 -47 4L-44 0Q-47 12 -41 22Q-41 15 -38 12Q-38 24 -31 30"
        "Q-33 20 -29 14L-27 18Q-24 8 -29 1L-25 2Q-30 -12 -14 -18Z"
    )
    yield piece(blast, ORANGE)
    yield flat(
        "M-18 -18C-36 -19 -44 -10 -41 4L-38 0Q-38 10 -34 16Q-31 4 -34 -3Q-32 -14 -18 -18Z", GLOW
    )

    yield fangs((-33, -23), (-13, -21), 4, 4.4)
    skull = (
        "M-35 -23Q-38 -30 -32 -32Q-28 -33 -26 -30L-20 -31Q-14 -40 -4 -37Q4 -35 5 -29L10 -27"
        "L5 -24L8 -18L0 -18Q-4 -15 -8 -20Q-20 -22 -35 -23Z"
    )
    yield part(
        skull, RED, gleam("M-24 -28L-20 -28.6", RED, 1.2), flat(ellipse(-31.4, -28, 1.5, 1), INK)
    )
    yield limb("M-2 -34Q8 -36 14 -46", BONE, 7, 5, 0.6)
    yield glare(-11, -28.6, 4.4)
