"""A plump, furry spider in striped stockings."""

from collections.abc import Iterator

from authoring.drawing.outlines import ellipse
from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    dots,
    gleam,
    limb,
    line,
    pair,
    part,
    piece,
    symmetric,
    tube,
)
from authoring.games.dungeon.art.figures.features import eye, maw
from authoring.games.dungeon.art.figures.paints import GLOW, GOLD, IRON, ORANGE, SLATE, SNOW, VIOLET

_FUR = SLATE.mix(VIOLET, 0.2)
_LEGS = (
    ("M12 10Q20 -14 31 -22", "M31 -22Q44 -16 46 4"),
    ("M13 15Q26 0 36 -3", "M36 -3Q47 10 46 31"),
    ("M13 20Q24 12 32 14", "M32 14Q39 28 37 45"),
    ("M10 26Q18 24 23 28", "M23 28Q26 37 22 45"),
)


def spider() -> Iterator[Node]:
    yield line("M0 -48V-24", IRON.darker(0.2), 1)
    for thigh, shin in _LEGS:
        stripes = line("".join(f"M15 {y}l35 -6" for y in range(-8, 50, 8)), ORANGE, 3)
        yield pair(limb(thigh, _FUR, 5, 4.6), part(tube(shin, 6, 5, 1.8), _FUR, stripes, girth=5))
    badge = flat(symmetric("M0 -25L7 -18L2 -13L10 -6L0 4"), ORANGE)
    spots = pair(flat(dots((14, -14, 2.4), (17, -6, 1.6)), GOLD))
    yield part(ellipse(0, -6, 22, 23), _FUR, badge, spots, gleam("M-17 -15Q-14 -22 -8 -25", _FUR))
    yield part(
        symmetric("M0 -2L3 2L8 0L9 4Q16 6 17 12L21 14L18 17L21 22L17 23Q14 35 0 35"),
        _FUR.lighter(0.2),
    )
    yield pair(eye(4, 7.6, 2.3, 0, GLOW), eye(12, 10.4, 2, 0, GLOW))
    yield eye(-6.4, 17, 5.4, 0.4)
    yield eye(6.4, 17, 5.4, -0.4)
    yield maw("M-9 25.6Q0 28 9 25.6C6 34 -6 34 -9 25.6Z")
    yield pair(piece("M3.4 27L8.4 26Q10 34 4.4 38Q5.4 32 3.4 27Z", SNOW))
