"""The hero for an item that names none: a hooded adventurer, dressed by the seed."""

from collections.abc import Callable, Iterator
from random import Random

from authoring.drawing.scene import Group, Node
from authoring.games.dungeon.art.figures.brushes import (
    expression,
    gleam,
    limb,
    line,
    part,
    piece,
    put,
    shade,
    symmetric,
)
from authoring.games.dungeon.art.figures.features import (
    belt,
    boot,
    eyes,
    fist,
    flame,
    grin,
    head,
    legs,
)
from authoring.games.dungeon.art.figures.paints import (
    BLUE,
    BONE,
    BROWN,
    DEEP,
    FAIR,
    GINGER,
    GOLD,
    GREEN,
    ICE,
    INK,
    IRON,
    LEATHER,
    LINEN,
    ORANGE,
    PLUM,
    RED,
    SLATE,
    STEEL,
    TAN,
    TEAL,
    UMBER,
    VIOLET,
    WOOD,
)
from authoring.games.dungeon.art.figures.props import battle_axe, broadsword, jewel, longbow


def adventurer(seed: str) -> Iterator[Node]:
    pick = Random(seed).choice
    cloak = pick((RED, TEAL, BLUE, GREEN, PLUM, VIOLET, ORANGE))
    skin = pick((FAIR, TAN, BROWN, DEEP))
    yield part(pick(_CLOAKS), shade(cloak))
    yield legs(SLATE, 10, 8.5)
    yield from (boot(x) for x in (-10, 10))
    tunic = pick((LINEN, BONE, STEEL, GOLD))
    yield limb("M-10 -3Q-20 11 -28 4", tunic, 8.5, 7)
    yield limb("M10 -3C26 4 25 9 15 13", tunic, 8.5, 7)
    yield part(
        "M-10 -10H10Q13 2 10 12L14 25Q0 29 -14 25L-10 12Q-13 2 -10 -10Z",
        tunic,
        line("M10 -5L-11 12", LEATHER, 2.6),
        line("M-14 23Q0 27 14 23", cloak, 1.6),
    )
    yield belt(13, 10.6)
    yield part("M-16 13H-7V20Q-11.5 24 -16 20Z", WOOD, line("M-16 15L-11.5 18L-7 15"))
    yield fist(14, 13, skin, 0.9, 50)
    yield put(-30, 3, pick(_PROPS)())
    yield fist(-30, 3, skin)
    yield part(symmetric("M0 -13H11Q18 -9 20 -1Q10 3 0 -4"), cloak)
    yield part(pick(_HOODS), cloak, gleam("M-14 -29Q-12 -36 -6 -38.6", cloak, 1.2))
    hair = pick((UMBER, GINGER, GOLD, STEEL, INK.lighter(0.12)))
    opening = symmetric("M0 -35C9 -33 13.6 -27 13.6 -20Q12 -9 0 -8")
    brows = expression("M-7 -25.6L-2 -25M4 -25L9 -25.8", 1.2)
    face = head(skin), eyes(pick((-0.6, 0, 0.6))), brows, pick(_MOUTHS), piece(pick(_FRINGES), hair)
    yield Group(face, clip=opening)
    yield line(opening, width=1)
    yield jewel(0, -5, 2.8, GOLD)


_CLOAKS = (
    "M-12 -8Q-20 12 -22 35Q-10 39 0 35Q16 40 36 29Q24 14 14 -8Z",
    "M-12 -8Q-19 10 -21 32L-14 28L-9 34L14 30L23 35L25 27L37 27Q26 12 14 -8Z",
    "M-12 -8Q-18 8 -18 22Q4 30 24 22Q34 20 42 9Q26 8 14 -8Z",
)
_HOODS = (
    "M0 -6C-24 -8 -21 -36 -4 -42Q8 -47 20 -44Q14 -41 14 -36C22 -24 20 -8 0 -6Z",
    "M0 -6C-25 -8 -20 -34 0 -46C20 -34 25 -8 0 -6Z",
    "M0 -6C-24 -8 -22 -41 0 -42C22 -44 20 -28 32 -24Q24 -19 18 -24Q19 -8 0 -6Z",
)
_FRINGES = (
    "M-15 -18V-37H15V-20Q9 -25 5 -30Q-2 -25 -10 -26Z",
    "M-15 -22V-37H15V-22L9 -28L6 -26L2 -29L-2 -26L-5 -29L-9 -26Z",
    "M-15 -10V-37H15V-10L11 -13Q12 -26 1 -31Q-11 -26 -10 -13Z",
)
_MOUTHS = (grin(1, -14.4, 3.6), line("M-2.4 -13.6Q2 -11.2 5.2 -14.4", width=1))
_PROPS: tuple[Callable[[], Node], ...] = (
    lambda: Group(
        (
            limb("M1 10L-2 -16", WOOD, 3, 5),
            flame(-2, -18, 1.2),
            part("M-7 -20H3L1.4 -13H-4.6Z", IRON),
        )
    ),
    lambda: put(0, 0, broadsword(), scale=0.58, turn=-12),
    lambda: put(0, 0, longbow(), scale=0.85, mirror=True),
    lambda: Group(
        (limb("M2 41L-2 -32", WOOD, 3.4), jewel(-2, -36, 6, ICE), limb("M-6 -30L2 -30.4", GOLD, 3))
    ),
    lambda: put(-2, 0, battle_axe(), scale=0.48, turn=-6),
)
