"""How players draw tiles, and two ways to choose where one goes."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from authoring.games.dungeon.laying.board import Board, Move, Need, fitting, passages
from authoring.games.dungeon.openings import TileShape

Habit = Callable[[Board, Sequence[TileShape], Random], Move | None]
"""Chooses a move for one of the shapes in hand, unless none fits."""

Piled = TypeVar("Piled")


def shuffled_pile(tiles: Sequence[Piled], end: Piled, random: Random) -> list[Piled]:
    """The top is last. The end lies among the bottom three."""
    pile = list(tiles)
    random.shuffle(pile)
    pile.insert(random.randrange(min(3, len(pile) + 1)), end)
    return pile


def careless(board: Board, hand: Sequence[TileShape], random: Random) -> Move | None:
    """Any legal tile, cell and distinct orientation, each as likely as another."""
    return _any_of(board, [(shape, need) for shape in hand for need in board.frontier], random)


def careful(board: Board, hand: Sequence[TileShape], random: Random) -> Move | None:
    """Any of the moves that leave the most passages open."""
    gains = {
        (shape, need): shape.bit_count() - 2 * passages(need)
        for shape, fits in zip(hand, map(fitting, hand), strict=True)
        for need in board.frontier
        if fits[need]
    }
    most = max(gains.values(), default=0)
    return _any_of(board, [option for option, gain in gains.items() if gain == most], random)


def _any_of(board: Board, options: list[tuple[TileShape, Need]], random: Random) -> Move | None:
    frontier = board.frontier
    weights = [len(fitting(shape)[need]) * len(frontier[need]) for shape, need in options]
    pick = int(random.random() * sum(weights))
    for (shape, need), weight in zip(options, weights, strict=True):
        if pick < weight:
            way, place = divmod(pick, len(frontier[need]))
            return Move(shape, frontier[need][place], fitting(shape)[need][way])
        pick -= weight
    return None
