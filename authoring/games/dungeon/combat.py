"""One hero at full health against one monster, with no help, treasure or flight."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from authoring.chance.dice import Dice, margins
from authoring.games.dungeon.abilities import Ability


class Stats(NamedTuple):
    health: int
    attack: Dice
    defense: Dice
    abilities: tuple[Ability, ...] = ()
    """In the order written, so `item.at("abilities", n)` is where number n stands."""


REFERENCE_HERO = Stats(50, Dice(1, 8), Dice(1, 8))


class Fight(NamedTuple):
    win: float
    damage: float
    """The health that the hero expects to lose."""
    turns: float
    """The turns that the hero expects to begin."""


class Exchange(NamedTuple):
    """One roll against another, with ties rolled again. Index n is the chance of losing n."""

    hero_loses: Sequence[float]
    monster_loses: Sequence[float]


@lru_cache(maxsize=1024)
def exchange(hero: Dice, monster: Dice) -> Exchange:
    ways = margins(hero, monster)
    ways.pop(0, None)
    total = sum(ways.values())
    return Exchange(
        [ways.get(-loss, 0) / total for loss in range(max(0, -min(ways)) + 1)],
        [ways.get(loss, 0) / total for loss in range(max(0, max(ways)) + 1)],
    )


def exchanges(hero: Stats, monster: Stats) -> tuple[Exchange, Exchange]:
    """A turn: the monster attacks, and then the hero does."""
    return exchange(hero.defense, monster.attack), exchange(hero.attack, monster.defense)


@lru_cache(maxsize=1 << 17)
def fight(hero: Stats, monster: Stats) -> Fight:
    """The exact odds, from the chance of passing through each pair of healths.

    Row m, column h of `defends` is the chance that the hero ever defends having dealt m and
    lost h, and `attacks` likewise. A row follows from those above it, and from a run of
    exchanges that the hero loses, which is a convolution along the row.
    """
    import numpy as np
    from numpy.typing import NDArray

    def padded(chances: Sequence[float], size: int) -> NDArray[np.float64]:
        return np.array([*chances[:size], *[0.0] * (size - len(chances))])

    def after(row: NDArray[np.float64], losses: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.convolve(row, losses)[: hero.health]

    defence, attack = exchanges(hero, monster)
    struck, parried = (np.array(side.hero_loses[: hero.health]) for side in (defence, attack))
    lost_turn = after(padded(defence.hero_loses, hero.health), parried)
    lost_turns = padded([1.0], hero.health)
    for lost in range(1, hero.health):
        lost_turns[lost] = lost_turns[:lost] @ lost_turn[lost:0:-1]

    # Reversed, so that a slice lines up with the rows above the present one.
    countered, hit = (
        np.array(side.monster_loses[:0:-1][-monster.health :]) for side in (defence, attack)
    )
    defends, attacks = np.zeros((2, monster.health, hero.health))
    defends[0, 0] = 1
    for dealt in range(monster.health):
        hits, counters = min(dealt, len(hit)), min(dealt, len(countered))
        defends[dealt] += hit[len(hit) - hits :] @ attacks[dealt - hits : dealt]
        arriving = countered[len(countered) - counters :] @ defends[dealt - counters : dealt]
        defends[dealt] = after(defends[dealt] + after(arriving, parried), lost_turns)
        attacks[dealt] = arriving + after(defends[dealt], struck)

    wins = np.zeros(hero.health)
    for side, rows in ((defence, defends), (attack, attacks)):
        at_least = np.cumsum(side.monster_loses[::-1])[::-1].tolist()
        wins += padded(at_least, monster.health + 1)[:0:-1] @ rows
    win = min(1.0, float(wins.sum()))
    damage = float(wins @ np.arange(hero.health)) + (1 - win) * hero.health
    return Fight(win, damage, float(defends.sum()))


def mean_damage(heroes: Sequence[Stats], monster: Stats) -> float:
    return fsum(fight(hero, monster).damage for hero in heroes) / len(heroes)


def can_win(hero: Stats, monster: Stats) -> bool:
    """Whether the luckiest rolls win. The chance itself can be too small for a float to hold."""
    leads = (
        hero.defense.highest - monster.attack.lowest,
        hero.attack.highest - monster.defense.lowest,
    )
    health, foe = hero.health, monster.health
    while True:
        for lead in leads:
            if lead > 0:
                foe -= lead
            else:
                health -= max(1, -lead)
            if min(health, foe) <= 0:
                return foe <= 0
