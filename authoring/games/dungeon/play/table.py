"""A game in progress."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import NamedTuple

from authoring.games.dungeon.combat import Stats
from authoring.games.dungeon.laying.board import Board, Spot
from authoring.games.dungeon.laying.habits import shuffled_pile
from authoring.games.dungeon.play.box import Box, Deck, HeroCard, MonsterCard, TreasureCard
from authoring.games.dungeon.play.events import Deed, Event
from authoring.games.dungeon.rules import PUBLISHED, Score
from authoring.games.grading import Grade

COIN_COLOURS = {Grade.EASY: "green", Grade.HARD: "red"}


class Ending(StrEnum):
    REACHED = "reached"
    SEALED = "sealed"
    ABANDONED = "abandoned"


class Strategy(NamedTuple):
    name: str
    caution: float
    """It shuns a fight that it expects to cost more than its health divided by this."""
    summary: str


@dataclass(eq=False)
class Held:
    card: TreasureCard
    score_before: int
    used: int = 0
    last_turn: int = -1


@dataclass(eq=False)
class Lair:
    """A monster on a tile, which its coin marks when nobody is fighting it."""

    card: MonsterCard
    health: int


@dataclass(eq=False)
class Player:
    seat: int
    hero: HeroCard
    strategy: Strategy
    health: int
    cell: Spot = 0
    came_from: Spot = 0
    fighting: Lair | None = None
    boosts: list[Held] = field(default_factory=list)
    """The treasures whose bonuses last until this fight is over."""
    treasures: list[Held] = field(default_factory=list)
    coins: dict[Grade, int] = field(default_factory=lambda: dict.fromkeys(Grade, 0))
    knock_outs: int = 0
    arrived: bool = False

    @property
    def wounds(self) -> int:
        return self.hero.stats.health - self.health

    @property
    def stats(self) -> Stats:
        """With the bonuses now in force."""
        stats = self.hero.stats
        for held in self.boosts:
            effect = held.card.effect
            attack, defense = stats.attack.plus(effect.attack), stats.defense.plus(effect.defense)
            stats = Stats(stats.health, attack, defense)
        return stats

    @property
    def score(self) -> Score:
        treasure = sum(held.card.points for held in self.treasures)
        return PUBLISHED.score(treasure, self.coins, self.health, self.arrived)

    def heal(self, health: int) -> None:
        self.health += min(health, self.wounds)


Watcher = Callable[["Table", Event], None]


class Table:
    def __init__(self, box: Box, random: Random, watcher: Watcher | None = None) -> None:
        self.random = random
        self.board = Board(box.start.shape)
        self.pile = shuffled_pile(box.pile, box.end, random)
        self.monsters = {grade: Deck(cards, random) for grade, cards in box.monsters.items()}
        self.treasures = Deck(box.treasures, random)
        self.players: list[Player] = []
        self.portals: list[Spot] = []
        self.lairs: dict[Spot, Lair] = {}
        self.steps_to_end: dict[Spot, int] = {}
        """Empty until the end tile is down."""
        self.turn = 0
        self.ending: Ending | None = None
        self._watcher = watcher

    def tell(self, player: Player, deed: Deed, *details: object) -> None:
        if self._watcher:
            self._watcher(self, Event(self.turn, player.seat, deed, details))

    def exits(self, cell: Spot) -> list[Spot]:
        """The tiles that are one move away."""
        near = [beside for beside in self.board.beyond(cell) if beside in self.board.tiles]
        if cell in self.portals:
            near += [portal for portal in self.portals if portal != cell and portal not in near]
        return near

    def is_crowded(self, cell: Spot, player: Player) -> bool:
        return any(other.cell == cell and other is not player for other in self.players)

    def is_fought(self, lair: Lair) -> bool:
        return any(player.fighting is lair for player in self.players)

    def ready(self, player: Player) -> list[Held]:
        """The treasures that have a use left, and have not been used this turn."""
        return [
            held
            for held in player.treasures
            if held.used != held.card.uses and held.last_turn != self.turn
        ]

    def mark_end(self, end: Spot) -> None:
        steps = self.steps_to_end = {end: 0}
        queue = [end]
        for cell in queue:
            for beside in self.exits(cell):
                if beside not in steps:
                    steps[beside] = steps[cell] + 1
                    queue.append(beside)
