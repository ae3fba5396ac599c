"""Grades a monster, solving its fights only when quick, sure bounds leave the grade open."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from operator import mul

from authoring.chance.dice import Dice
from authoring.games.dungeon.combat import Stats, exchange, mean_damage
from authoring.games.grading import Grade, grade_of

# Far more than the bounds can be out by through rounding, given the least chance below.
_MARGIN = 1e-4
_LEAST_CHANCE_TO_WOUND = 1e-3


def grade(heroes: Sequence[Stats], monster: Stats, hard_from: float) -> Grade:
    """Always what the exact mean damage gives."""
    lows, highs = zip(*(damage_bounds(hero, monster) for hero in heroes), strict=True)
    if sum(highs) / len(heroes) < hard_from - _MARGIN:
        return Grade.EASY
    if sum(lows) / len(heroes) > hard_from + _MARGIN:
        return Grade.HARD
    return grade_of(mean_damage(heroes, monster), hard_from)


@lru_cache(maxsize=1 << 17)
def damage_bounds(hero: Stats, monster: Stats) -> tuple[float, float]:
    """The least and the most that the hero's expected damage can be.

    A hero who could not fall would lose X before winning, and the real one loses min(X, health).
    The mean and mean square of X take one pass over the monster's health alone. They bound the
    real mean from above by Jensen's inequality, and from below by Scarf's.
    """
    struck, struck_by, struck_square, counters = _moments(hero.defense, monster.attack)
    parried, parried_by, parried_square, hits = _moments(hero.attack, monster.defense)
    wound = 1 - struck * parried
    if wound < _LEAST_CHANCE_TO_WOUND:
        return 0, hero.health

    # By the monster's health, highest first: from the hero's defence, and from the hero's attack.
    means: tuple[list[float], list[float]] = [], []
    squares: tuple[list[float], list[float]] = [], []

    def extend(series: tuple[list[float], list[float]], defending: float, attacking: float) -> None:
        defending += sum(map(mul, counters, series[1]))
        attacking += sum(map(mul, hits, series[0]))
        defending = (defending + struck * attacking) / wound
        series[0].insert(0, defending)
        series[1].insert(0, attacking + parried * defending)

    for _ in range(monster.health):
        extend(means, struck_by, parried_by)
        extend(
            squares,
            struck_square + 2 * struck_by * means[1][0],
            parried_square + 2 * parried_by * means[0][0],
        )
    mean, square, health = means[0][0], squares[0][0], hero.health
    spread = sqrt(max(0, square - 2 * mean * health + health**2))
    return max(0, (mean + health - spread) / 2), min(mean, health)


@lru_cache(maxsize=1024)
def _moments(hero: Dice, monster: Dice) -> tuple[float, float, float, Sequence[float]]:
    """The chance, mean and mean square of the hero's loss, and the monster's odds from 1 up."""
    hero_loses, monster_loses = exchange(hero, monster)
    chance, mean, square = (
        sum(odds * loss**power for loss, odds in enumerate(hero_loses)) for power in range(3)
    )
    return chance, mean, square, monster_loses[1:]
