"""Gear that figures carry and treasures show. Each weapon is upright, and held at (0, 0)."""

from authoring.drawing.colour import Colour
from authoring.drawing.outlines import circle, star
from authoring.drawing.scene import Group, flat
from authoring.games.dungeon.art.figures.brushes import (
    dots,
    gleam,
    limb,
    line,
    pair,
    part,
    piece,
    put,
    shade,
    symmetric,
)
from authoring.games.dungeon.art.figures.paints import (
    BLUE,
    GINGER,
    GLOW,
    GOLD,
    INK,
    IRON,
    LEATHER,
    LINEN,
    RED,
    SLATE,
    SNOW,
    STEEL,
    UMBER,
    WOOD,
)


def broadsword() -> Group:
    facet = flat("M0 -80H9V-8H0Z", STEEL.mix(IRON, 0.6))
    return Group((
        piece("M-5.5 -10L-7.5 -62L0 -76L7.5 -62L5.5 -10Z", STEEL.lighter(0.4)),
        part("M0 -10V-76L7.5 -62L5.5 -10Z", STEEL, facet),
        line("M-4 -60L-3.4 -42M-3.2 -37V-34", SNOW, 1.2),
        part("M-3 -8H3V9H-3Z", LEATHER, line("M-3 -2L3 -4M-3 2L3 0M-3 6L3 4")),
        part(circle(0, 12, 4.8), GOLD),
        part(symmetric("M0 -16Q5 -11 12 -13L17 -18Q22 -10 14 -7Q6 -6 0 -4"), GOLD),
        piece(circle(0, -10, 2.6), RED),
    ))  # fmt: skip


def battle_axe() -> Group:
    edge = flat("M18 -70H40V-22H18V-31Q29 -46 18 -61Z", SNOW)
    bit = part(
        "M3 -52Q15 -53 19 -66C34 -56 34 -36 19 -26Q15 -39 3 -40Z",
        STEEL.mix(IRON, 0.6),
        edge,
        line("M9 -46L13 -49L17 -46L13 -43Z", SLATE),
    )
    return Group((
        piece("M-3 -56L0 -68L3 -56Z", STEEL),
        limb("M0 -55L0 24", WOOD, 5.5),
        part("M-3.4 2H3.4V20H-3.4Z", UMBER, line("M-4 8L4 5M-4 13L4 10M-4 18L4 15", WOOD)),
        part(circle(0, 25, 4.2), GOLD),
        pair(bit),
        part("M-4.6 -55H4.6V-37H-4.6Z", GOLD, flat(dots((0, -50, 1.2), (0, -42, 1.2)), UMBER)),
    ))  # fmt: skip


def longbow(width: float = 5) -> Group:
    """Strung on the left."""
    stave = "M-13 -44C-19 -33 4 -26 0 0C4 26 -19 33 -13 44"
    return Group((
        line("M-14 -40V40", INK, 1),
        limb(stave, WOOD, width * 0.45, width, width * 1.1, width, width * 0.45),
        limb("M.2 -5L.2 5", RED, width * 1.25),
    ))  # fmt: skip


def arrow() -> Group:
    return Group((
        pair(part("M0 16L6 22V35L0 30Z", RED)),
        limb("M0 -22L0 32", LINEN, 2.6),
        part("M0 -36L6.5 -20L0 -23L-6.5 -20Z", STEEL),
    ))  # fmt: skip


def sun_shield() -> Group:
    outline = symmetric("M0 -44Q16 -33 36 -35C39 4 28 30 0 45")
    quarters = flat("M0 -50H40V-3H0ZM0 -3H-40V50H0Z", BLUE.darker(0.22))
    rivets = pair(flat(dots((31.5, -30, 1.5), (30.5, -3, 1.5), (20.5, 24, 1.5)), SLATE))
    return Group((
        part(outline, STEEL, rivets),
        put(0, 0, part(outline, BLUE, quarters, gleam("M-29 -26Q-30 -14 -28 -6", BLUE)), scale=0.8),
        part(star(0, -3, 22, 12, 8), GOLD),
        piece(circle(0, -3, 8), GLOW),
    ))  # fmt: skip


def jewel(x: float, y: float, radius: float, colour: Colour) -> Group:
    glint = flat(circle(x - 0.35 * radius, y - 0.35 * radius, 0.24 * radius), SNOW)
    return part(circle(x, y, radius), colour, glint)


def coin(x: float, y: float, radius: float) -> Group:
    stamp = (
        line(circle(x, y, 0.74 * radius), shade(GOLD)),
        flat(star(x, y, 0.55 * radius, 0.25 * radius), GINGER.mix(GOLD, 0.4)),
    )
    return part(circle(x, y, radius), GOLD, *stamp, girth=radius)


def dagger() -> Group:
    return Group((
        part("M-2.4 -5Q-4 -16 2 -25Q3.6 -14 2.4 -5Z", STEEL.lighter(0.3)),
        piece(circle(0, 5.6, 2), GOLD),
        limb("M-4.4 -5.4L4.4 -5.4", GOLD, 2.4),
    ))  # fmt: skip


def cut_gem(colour: Colour) -> Group:
    """A brilliant, seen from the side, eighty units across."""
    edges = "M-40 -9H40M-22 -30L-17 -9L0 -30L17 -9L22 -30M-17 -9L0 38L17 -9"
    return Group((
        piece("M-22 -30H22L40 -9L0 38L-40 -9Z", colour),
        flat("M-22 -30L-17 -9H-40ZM0 -30L17 -9H-17Z", colour.lighter(0.55)),
        flat("M-22 -30H0L-17 -9ZM-40 -9H-17L0 38ZM0 -30H22L17 -9Z", colour.lighter(0.25)),
        flat("M17 -9H40L0 38Z", shade(colour)),
        line(edges, colour.darker(0.5), 0.6),
        line("M-22 -30H22L40 -9L0 38L-40 -9Z", width=1),
    ))  # fmt: skip
