"""What a game is played with, as plain values that another process can be sent."""

from collections.abc import Mapping
from random import Random
from typing import Generic, NamedTuple, TypeVar

from authoring.games.dungeon.combat import REFERENCE_HERO, Stats
from authoring.games.dungeon.laying.tile_set import SortedTiles
from authoring.games.dungeon.model import Dungeon, Effect, Tile, TileKind
from authoring.games.dungeon.openings import TileShape
from authoring.games.grading import Grade

Card = TypeVar("Card")


class TileCard(NamedTuple):
    id: str
    shape: TileShape
    kind: TileKind


class HeroCard(NamedTuple):
    id: str
    stats: Stats


class MonsterCard(NamedTuple):
    id: str
    stats: Stats
    grade: Grade


class TreasureCard(NamedTuple):
    id: str
    points: int
    uses: int | None
    effect: Effect


class Box(NamedTuple):
    """Each kind of card maps to its number of copies."""

    start: TileCard
    set_up: list[TileCard]
    pile: list[TileCard]
    end: TileCard
    heroes: dict[HeroCard, int]
    monsters: dict[Grade, dict[MonsterCard, int]]
    treasures: dict[TreasureCard, int]


def pack(dungeon: Dungeon, tiles: SortedTiles) -> Box:
    def card(tile: Tile) -> TileCard:
        return TileCard(tile.item.id, tile.shape, tile.kind)

    heroes = {HeroCard(hero.item.id, hero.stats): hero.item.count for hero in dungeon.heroes}
    monsters: dict[Grade, dict[MonsterCard, int]] = {grade: {} for grade in Grade}
    for monster in dungeon.monsters:
        grade = monster.printed_grade
        monsters[grade][MonsterCard(monster.item.id, monster.stats, grade)] = monster.item.count
    return Box(
        card(tiles.start),
        list(map(card, tiles.set_up)),
        list(map(card, tiles.pile)),
        card(tiles.end),
        heroes or {HeroCard("reference", REFERENCE_HERO): 1},
        monsters,
        {
            TreasureCard(item.id, points, uses, effect): item.count
            for item, points, uses, effect, _ in dungeon.treasures
        },
    )


class Deck(Generic[Card]):
    """Drawing at random is as good as shuffling first, and costs nothing for each copy."""

    def __init__(self, copies: Mapping[Card, int], random: Random) -> None:
        self._random = random
        self._cards, self._copies = list(copies), list(copies.values())
        self._discards: list[Card] = []

    def draw(self) -> Card | None:
        """When the deck runs out, its discards become the deck."""
        if not any(self._copies):
            self._cards, self._discards = self._discards, []
            self._copies = [1] * len(self._cards)
        if not self._cards:
            return None
        [index] = self._random.choices(range(len(self._cards)), self._copies)
        self._copies[index] -= 1
        return self._cards[index]

    def discard(self, card: Card) -> None:
        self._discards.append(card)
