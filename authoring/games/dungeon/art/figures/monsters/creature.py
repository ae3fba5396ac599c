"""The monster for an item that names none, bred from its seed."""

from collections.abc import Callable, Iterator
from random import Random

from authoring.drawing.colour import Colour
from authoring.drawing.outlines import circle, ellipse
from authoring.drawing.scene import Group, Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    dots,
    expression,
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
from authoring.games.dungeon.art.figures.features import eye, fangs, glare, maw, paw
from authoring.games.dungeon.art.figures.paints import (
    BLUE,
    BONE,
    GLOW,
    GOLD,
    GREEN,
    IRON,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SNOW,
    TEAL,
    VIOLET,
)


def creature(seed: str) -> Iterator[Node]:
    pick = Random(seed).choice
    hide = pick((TEAL, VIOLET, ORANGE, BLUE, PLUM, GREEN, RED, IRON))
    yield pick(_TAILS)(hide)
    yield pair(limb("M11 24Q18 30 16 38", hide, 14, 10), paw(17, 39, hide, 1.2))
    yield pick(_CRESTS)(hide)
    for mirror in (False, True):
        yield put(0, 0, pick(_ARMS)(hide), mirror=mirror)
    belly = flat(ellipse(0, 30, 16, 16), hide.mix(BONE, 0.6))
    ribs = line("M-9 21Q0 24 9 21M-12 27Q0 30 12 27", shade(hide))
    freckles = flat(
        dots((-19, 8, 2), (-21, 15, 1.4), (-16, 14, 1), (19, 11, 1.8), (21, 17, 1.2)), shade(hide)
    )
    yield part(
        symmetric(pick(_BODIES)),
        hide,
        belly,
        ribs,
        freckles,
        gleam("M-15 -19Q-12 -24 -6 -25", hide),
    )
    yield pick(_EYES)()
    yield pick(_MOUTHS)()


_BODIES = (
    "M0 -29C18 -29 22 -16 23 -4C32 16 28 35 0 35",
    (
        "M0 -28L4 -33L7 -28Q18 -28 25 -19L22 -18Q28 -12 30 -3L26 -5Q31 4 30 14L27 11"
        "Q28 22 22 30L21 26Q17 33 9 36L8 33L0 36"
    ),
    "M0 -29C24 -29 29 -18 28 -4C27 8 23 12 22 22Q20 35 0 35",
)
_CRESTS: tuple[Callable[[Colour], Node], ...] = (
    lambda _: pair(limb("M13 -21Q32 -25 26 -46", BONE, 10, 7, 0.5)),
    lambda _: pair(limb("M9 -25C22 -48 42 -32 32 -22Q28 -19 27 -24", GOLD, 10, 8, 5, 1)),
    lambda hide: pair(
        part(
            "M12 -24Q24 -40 41 -39Q40 -18 20 -10Z",
            hide,
            flat("M19 -21Q26 -33 36 -35Q33 -21 19 -15Z", PINK),
        )
    ),
    lambda hide: pair(limb("M7 -25Q8 -38 17 -41", hide, 4, 2), part(circle(19, -42, 4.5), GLOW)),
    lambda _: part(symmetric("M0 -47L6 -33L16 -42L16 -28L28 -31L20 -16L0 -20"), GOLD),
)
_ARMS: tuple[Callable[[Colour], Node], ...] = (
    lambda hide: Group((limb("M20 6Q37 7 39 -7", hide, 11, 8), paw(39, -10, hide, 1.1, 185))),
    lambda hide: Group((limb("M20 2Q36 6 37 20", hide, 11, 8), paw(37, 23, hide, 1.1))),
)
_TAILS: tuple[Callable[[Colour], Node], ...] = (
    lambda hide: Group((limb("M15 28Q38 46 43 34", hide, 9, 3), part("M38 35L46 26L48 38Z", GOLD))),
    lambda hide: limb("M-15 28Q-42 48 -46 29", hide, 12, 7, 1),
    lambda hide: pair(
        part(
            "M18 -6Q26 -30 47 -27Q43 -22 46 -15Q38 -16 36 -8Q29 -10 24 2Z",
            shade(hide),
            line("M24 -10L46 -26M24 -8L45 -15"),
        )
    ),
)
_EYES: tuple[Callable[[], Node], ...] = (
    lambda: Group((eye(0, -13, 8.5, 0.1, GLOW), expression("M-10 -23L0 -21L10 -23", 2.4))),
    lambda: pair(glare(9, -12, 5.4)),
    lambda: Group((eye(-12, -9, 4.2), eye(0, -17, 5.2), eye(12, -9, 4.2))),
    lambda: Group((eye(-8, -13, 6.6, 0.5), eye(8, -11, 4.6, -0.5), expression("M4 -17L14 -20", 2))),
)
_MOUTHS: tuple[Callable[[], Node], ...] = (
    lambda: maw(
        "M-16 -1Q0 3 16 -1C14 19 -14 19 -16 -1Z",
        flat(ellipse(2, 14, 8, 5), PINK),
        fangs((-15, 1), (15, 1), 5, 5),
    ),
    lambda: Group(
        (expression("M-15 7Q0 3 15 7", 1.3), pair(piece("M6 5.4Q6 0 10 -3Q13 2 12 6.2Z", SNOW)))
    ),
    lambda: maw(
        "M-12 2Q0 -2 12 2Q16 15 0 13Q-16 15 -12 2Z",
        fangs((-11, 1), (11, 1), 4, 5),
        fangs((-9, 14), (9, 14), 3, -5),
    ),
)
