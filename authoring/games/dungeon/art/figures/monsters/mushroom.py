"""A toadstool in a temper, giving off spores."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse, joined
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    limb,
    line,
    pair,
    part,
    piece,
    put,
    shade,
    symmetric,
)
from authoring.games.dungeon.art.figures.features import fist, glare, maw, sparkle
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    LEATHER,
    LIME,
    LINEN,
    PINK,
    RED,
    SNOW,
)


def mushroom() -> Iterator[Node]:
    yield pair(part("M4 46V36H14Q25 38 23 46Z", LINEN))
    yield limb("M-13 19Q-28 24 -31 14", BONE, 8, 6)
    yield fist(-32, 11, BONE, 1.1, -10)
    yield limb("M13 17Q27 15 29 25", BONE, 8, 6)
    yield fist(29, 27, BONE, 1.1, 170)
    yield put(
        0,
        -4,
        part(
            ellipse(0, 0, 35, 8),
            LINEN,
            line("".join(f"M0 -4L{x} 9" for x in range(-70, 71, 10)), LEATHER, 0.6),
        ),
        turn=-8,
    )
    cheeks = pair(flat(ellipse(12, 21, 3.4, 2.2), PINK))
    yield part(
        "M-12 -4H12C14 10 22 22 19 34Q16 42 0 42Q-16 42 -19 34C-22 22 -14 10 -12 -4Z",
        BONE,
        flat("M-20 -6H20V1Q0 2 -20 7Z", shade(BONE)),
        cheeks,
    )
    yield pair(glare(7, 14, 4.4, SNOW))
    yield maw("M-9 30C-8 19 8 19 9 30Q0 27 -9 30Z", piece("M-4 20H0V25H-4ZM0 20H4V25H0Z", SNOW))
    spots = flat(
        joined(
            ellipse(*spot)
            for spot in (
                (-14, -20, 7, 5.4),
                (9, -27, 6, 4),
                (21, -13, 6, 4.6),
                (1, -11, 4, 2.8),
                (-29, -8, 4, 3.4),
                (-6, -33, 4, 2),
            )
        ),
        BONE,
    )
    yield put(
        0,
        -4,
        part(symmetric("M0 -35C20 -35 26 -20 37 -6Q41 2 32 1Q16 -3 0 -3"), RED, spots),
        turn=-8,
    )
    yield from (
        sparkle(x, y, 2 * size, LIME)
        for x, y, size in (
            (32, -33, 3),
            (40, -26, 1.8),
            (26, -41, 1.6),
            (-35, -24, 2.4),
            (-41, -16, 1.5),
        )
    )
