"""Coins, pawns, and the markers for the battle cards."""

from collections.abc import Iterator

from authoring.drawing.colour import Colour
from authoring.drawing.geometry import Size, at
from authoring.drawing.look import Look
from authoring.drawing.outlines import circle, joined, polyline, rectangle, regular, star
from authoring.drawing.pen import FINE, centred, outlined, unit
from authoring.drawing.scene import (
    Group,
    Node,
    Shape,
    Stroke,
    Use,
    essential,
    flat,
    ornament,
    symbol,
)
from authoring.games.dungeon.art.coins import coin
from authoring.games.dungeon.art.figures import hero_figure
from authoring.games.dungeon.art.frame import alcove
from authoring.games.dungeon.art.icons import HEART
from authoring.games.grading import Grade
from authoring.press.piece import Face, Piece, bled

COINS = {Grade.EASY: 24, Grade.HARD: 12}
COIN = Size(20, 20)

_MARKER = Size(8, 8)
"""It fits a battle card, so it keeps its size when the other tokens change theirs."""
_MOST_PAWN_SCALE = 1.5
"""A larger pawn would crowd a tile."""
_PAWN_SIDE = Size(20, 30)
_PAWN_FOOT = 13.0
_PAWN = Size(_PAWN_SIDE.width, 2 * (_PAWN_SIDE.height + _PAWN_FOOT))
_PAWN_COLOURS = "hero", "flame", "portal", "moss"
_PAWN_FIGURES = "knight", "ranger", "wizard", "dwarf"


def coins(look: Look, size: Size) -> Iterator[Piece]:
    for name, grade in (("green-coin", Grade.EASY), ("red-coin", Grade.HARD)):
        ground = _ground(size, look[grade.value].lighter(0.4))
        face = Face(name, (ground, centred(coin(look, grade), size.box.inset(0.4))))
        yield Piece(size, face, face, COINS[grade], round=grade is Grade.EASY)


def markers(look: Look, copies: int) -> Piece:
    heart = Group((outlined(look, HEART, look["health"], 5),), at(*_MARKER.box.centre, 0.066))
    face = Face("health-marker", (_ground(_MARKER, look["accent"].lighter(0.4)), heart))
    return Piece(_MARKER, face, face, copies)


def pawns(look: Look, coin_size: Size) -> Iterator[Piece]:
    """Each folds into a tent, whose two feet overlap beneath it. They grow with the coins."""
    scale = min(min(coin_size) / COIN.width, _MOST_PAWN_SCALE)
    size = Size(_PAWN.width * scale, _PAWN.height * scale)
    for player, role in enumerate(_PAWN_COLOURS):
        side = Use(_pawn_side(look, player))
        middle, foot = size.height / 2, _PAWN_FOOT * scale
        folds = (polyline((0, y), (size.width, y)) for y in (foot, middle, size.height - foot))
        nodes = (
            _ground(size, look[role].lighter(0.2)),
            Group((side,), at(0, middle, scale)),
            Group((side,), at(size.width, middle, scale, 180)),
            Shape(joined(folds), None, Stroke(look["ink"], FINE, True, (1.2, 0.8))),
        )
        yield Piece(size, Face(f"pawn-{player + 1}", nodes))


@symbol
def pawn_sign(look: Look, player: int) -> Iterator[Node]:
    """What tells the pawns apart without colour, within a unit square."""
    signs = circle(0, 0, 40), regular(0, 10, 54, 3), regular(0, 0, 50, 4), star(0, 4, 50, 24)
    yield essential(unit(outlined(look, signs[player], look[_PAWN_COLOURS[player]], 6)))


@symbol
def _pawn_side(look: Look, player: int) -> Iterator[Node]:
    stage, plinth = _PAWN_SIDE.box.inset(1, 1.2).split_down(21)
    yield Use(alcove(look, stage.size, look[_PAWN_COLOURS[player]]), at(stage.x, stage.y))
    yield Use(hero_figure(look, _PAWN_FIGURES[player], "pawn"), at(10, stage.bottom - 9.6, 0.18))
    yield outlined(look, rectangle(plinth, 0.8), look["paper"], FINE)
    yield centred(pawn_sign(look, player), plinth.inset(0.6))


def _ground(size: Size, colour: Colour) -> Node:
    return ornament(flat(rectangle(bled(size)), colour))
