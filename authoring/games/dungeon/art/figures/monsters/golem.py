"""A mossy stone golem, lit from within by a rune."""

from collections.abc import Iterator

from authoring.drawing.outlines import regular
from authoring.drawing.scene import Node, essential, flat
from authoring.games.dungeon.art.figures.brushes import expression, line, pair, part, piece
from authoring.games.dungeon.art.figures.paints import (
    GREEN,
    ICE,
    INK,
    IRON,
    LIME,
    LINEN,
    SLATE,
    TEAL,
)

_STONE = IRON.mix(LINEN, 0.35)


def golem() -> Iterator[Node]:
    yield pair(
        _rock("M3 16L19 15L22 30L18 36H6Z", "M3 16H19L12 23L4 24Z"),
        _rock("M6 33L21 32L28 40V46H4Z", "M6 33L21 32L24 38L8 39Z"),
    )
    yield _rock("M-15 5H15L17 18L6 25H-6L-17 18Z", "M-15 5H4L-2 18H-17Z")
    yield pair(_rock("M26 -14L40 -14L43 4L28 7Z", "M26 -14H34L33 6H28Z"))
    cracks = line("M-22 -6L-14 -4L-12 2M20 -12L14 -9L15 -3L11 1M-3 12L-1 7", width=0.9)
    yield _rock(
        "M-20 -29L18 -30L28 -14L19 7L6 13H-8L-20 6L-28 -14Z",
        "M-20 -29H18L12 -16L-16 -12L-28 -14Z",
        cracks,
    )
    yield piece(regular(0, -2, 9.6, 6), SLATE.darker(0.3))
    rune = "M0 -2.4L2 -1L0 1.6L-4 -1.6L0 -7L5.4 -2L1 4.4"
    yield from (line(rune, colour, width) for colour, width in ((TEAL, 2.8), (ICE, 1.2)))
    knuckles = line("M31 25L32 33M37 25V34M42 24V31M26 17L31 19L30 24")
    yield pair(
        _rock("M27 3L42 0L48 14L47 29L39 35L27 32L23 19Z", "M27 3L42 0L44 10L26 14Z", knuckles)
    )
    yield part("M30 -30L31 -43L36 -47L39 -41L36 -28Z", ICE, line("M36 -47L33 -29", TEAL))
    yield part("M36 -28L42 -37L46 -37L46 -32L40 -24Z", ICE)
    moss = flat(
        "M15 -38H46V-24Q42 -20 39 -25Q36 -18 32 -25Q27 -22 26 -27Q20 -23 15 -28Z",
        LIME.mix(GREEN, 0.4),
    )
    yield pair(
        _rock("M19 -28L29 -35L41 -29L45 -16L35 -9L22 -13Z", "M19 -28L29 -35L34 -20L22 -13Z", moss)
    )
    yield part("M-33 -33Q-41 -35 -40 -42Q-33 -41 -33 -33Q-33 -43 -26 -44Q-26 -36 -33 -33Z", LIME)
    yield _rock(
        "M-10 -41L8 -43L13 -36L12 -18L6 -14H-7L-13 -19V-35Z",
        "M-10 -41L8 -43L11 -35H-13Z",
        line("M2 -43L0 -38L3 -36"),
    )
    yield essential(flat("M-12 -34L0 -30L12 -34L10 -25H-10Z", INK))
    yield pair(flat("M2.4 -28.6L9.4 -31.4L8.4 -26.6H3Z", ICE))
    yield expression("M-8 -19L-5 -21.6L-2 -20L2 -21.6L5 -20L8 -21", 1.4)


def _rock(form: str, facet: str, *markings: Node) -> Node:
    return part(form, _STONE, flat(facet, _STONE.lighter(0.3)), *markings)
