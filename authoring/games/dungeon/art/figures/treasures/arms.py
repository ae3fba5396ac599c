"""Weapons and armour."""

from collections.abc import Iterator

from authoring.drawing.scene import Node, flat
from authoring.games.dungeon.art.figures.brushes import (
    dots,
    gleam,
    line,
    pair,
    part,
    piece,
    put,
    symmetric,
)
from authoring.games.dungeon.art.figures.features import sparkle
from authoring.games.dungeon.art.figures.paints import GOLD, IRON, RED, SLATE, SNOW, STEEL, UMBER
from authoring.games.dungeon.art.figures.props import (
    arrow,
    battle_axe,
    broadsword,
    jewel,
    longbow,
    sun_shield,
)


def sword() -> Iterator[Node]:
    yield put(-25, 25, broadsword(), scale=1.24, turn=45)
    yield sparkle(4, -32, 9)
    yield sparkle(30, 0, 6)


def axe() -> Iterator[Node]:
    yield put(-17, 20, battle_axe(), scale=1.02, turn=36)
    yield sparkle(-33, -10, 7)
    yield sparkle(16, 26, 5)


def bow() -> Iterator[Node]:
    yield put(7, -7, longbow(7.5), scale=1.12, turn=-45)
    yield put(2, -2, arrow(), scale=1.42, turn=45)


def shield() -> Iterator[Node]:
    yield sun_shield()


def helmet() -> Iterator[Node]:
    feathers = line("M28 -4L42 -24M28 2L41 -10", IRON)
    yield pair(
        part(
            "M24 -8Q30 -30 46 -42Q48 -30 43 -23L47 -23Q46 -13 40 -9L44 -7Q38 6 24 8Z",
            SNOW,
            feathers,
        )
    )
    yield piece("M-22 0H22V30Q0 24 -22 30Z", SLATE.darker(0.5))
    dome = symmetric("M0 -34C20 -30 29 -16 29 4L31 30Q22 40 11 43L9 22Q21 20 21 9L4 11V24L0 28")
    rivets = pair(flat(dots((24, 27, 1.5), (17, 33, 1.5)), SLATE))
    yield part(dome, STEEL, rivets, gleam("M-21 -10Q-18 -21 -9 -26", SNOW, 3))
    yield part(symmetric("M0 -41L5 -33L4 0H0"), GOLD)
    yield part(
        symmetric("M0 -2L29 -6L30 3L0 7"),
        GOLD,
        pair(flat(dots((14, 0.6, 1.4), (23, -0.6, 1.4)), UMBER)),
    )
    yield jewel(0, 2, 6, RED)
