"""What the engine asks of a player, and the answers that it takes."""

from collections.abc import Collection, Iterator, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from authoring.games.dungeon.laying.board import Board, Spot, fitting
from authoring.games.dungeon.play.supply import TileCard


class Question(StrEnum):
    HERO = auto()
    """Which `HeroCard` of the two to keep."""
    DRAW = auto()
    """Once the end is down: `DRAW` tiles all the same, or `DECLINE`."""
    LAY = auto()
    """A `Laying`. It is asked even where only one fits."""
    MOVE = auto()
    """The spot to step to, `STAY`, or first a `TreasureCard` that heals or hastens."""
    MOVE_ON = auto()
    """With steps to spare: the next spot, or `STAY`."""
    COIN = auto()
    """On a tile with a coin: `FIGHT`, or the spot to move on to."""
    HELP = auto()
    """On a tile with a fight: `FIGHT` or `DECLINE`."""
    FIGHT = auto()
    """`FIGHT` this turn, `FLEE`, or first a `TreasureCard` that heals, strikes or adds to rolls."""
    REROLL = auto()
    """With both rolls on the table: a `TreasureCard` to roll again with, or `DECLINE`."""
    ESCAPE = auto()
    """In flight: a `TreasureCard` that saves its cost, or `DECLINE`."""
    TRADE = auto()
    """The `Grade` of a coin to trade, or `DECLINE`."""


class Act(Enum):
    DECLINE = auto()
    DRAW = auto()
    STAY = auto()
    FIGHT = auto()
    FLEE = auto()


class Laying(NamedTuple):
    tile: TileCard
    spot: Spot
    openings: int
    """As turned."""


class Layings(Collection[Laying]):
    """Every tile in hand, wherever and however it fits."""

    def __init__(self, board: Board, hand: Sequence[TileCard]) -> None:
        self.hand = list(dict.fromkeys(hand))
        self._board = board

    def __bool__(self) -> bool:
        for tile in self.hand:
            if any(map(fitting(tile.shape).__getitem__, self._board.frontier)):
                return True
        return False

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __iter__(self) -> Iterator[Laying]:
        for tile in self.hand:
            for _, spot, openings in self._board.moves(tile.shape):
                yield Laying(tile, spot, openings)

    def __contains__(self, laying: object) -> bool:
        return (
            isinstance(laying, Laying)
            and laying.tile in self.hand
            and laying.openings in fitting(laying.tile.shape)[self._board.needs.get(laying.spot, 0)]
        )
