"""The dice and the shuffles of one game."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Generic, TypeVar

from authoring.chance.dice import Dice

Dealt = TypeVar("Dealt")


class Luck(Random):
    """All that an engine leaves to chance. A test gives the dice by overriding it."""

    def roll(self, dice: Dice) -> int:
        return dice.roll(self.random)

    def throw(self, count: int, sides: int) -> list[int]:
        """The face of each die."""
        random = self.random
        return [int(random() * sides) + 1 for _ in range(count)]

    def pick(self, weights: Sequence[int]) -> int:
        return self.choices(range(len(weights)), weights)[0]


def luck_of(seed: int, number: int) -> Luck:
    """One game's own, so that it can be played again alone."""
    return Luck(f"{seed}/{number}")


def whims_of(seed: int, number: int) -> Random:
    """For the bots of that game, so that no choice of theirs uses up its luck or foretells it."""
    return Random(f"{seed}/{number}/bots")


class DrawPile(Generic[Dealt]):
    """Drawing at random is as good as shuffling first, and costs nothing for each copy."""

    def __init__(self, copies: Mapping[Dealt, int], luck: Luck) -> None:
        self._luck = luck
        self._cards, self._copies = list(copies), list(copies.values())
        self._discards: list[Dealt] = []

    def draw(self) -> Dealt | None:
        """When the pile runs out, its discards become the pile."""
        if not any(self._copies):
            self._cards, self._discards = self._discards, []
            self._copies = [1] * len(self._cards)
        if not self._cards:
            return None
        index = self._luck.pick(self._copies)
        self._copies[index] -= 1
        return self._cards[index]

    def discard(self, card: Dealt) -> None:
        self._discards.append(card)
