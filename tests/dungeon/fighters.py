"""Fighters for the tests of duels: written out, or drawn at random."""

from functools import cache
from random import Random

from hypothesis import settings

from authoring.chance.dice import Dice, parse_dice
from authoring.games.dungeon.abilities import Ability, Trigger
from authoring.games.dungeon.combat import Stats
from authoring.games.dungeon.duels.duel import Duel
from tests.dungeon.fight_twin import Twin


def fighter(health, attack, defense, *abilities):
    return Stats(health, parse_dice(attack), parse_dice(defense), tuple(map(Ability.of, abilities)))


def random_ability(luck, health, is_steady):
    def some(**choices):
        fields = luck.sample(sorted(choices), luck.choice([1, 1, 2]))
        return {field: luck.choice(choices[field]) for field in fields}

    below = None if is_steady or luck.random() < 0.6 else luck.randint(2, health + 2)
    if is_steady or luck.random() < 0.3:
        bonuses, rolls = [-2, -1, 1, 2], ["attack", "defense"]
        effects = some(
            attack=bonuses, defense=bonuses, advantage=rolls, damage=[1, 3], armour=[1, 2, 6]
        )
        return Ability(below=below, **effects)
    return Ability(
        when=luck.choice(list(Trigger)),
        below=below,
        roll=luck.choice([1, 1, 1, 2, 4, 6]),
        uses=luck.choice([None, None, None, 1, 2]),
        **some(strike=[1, 2, 3], poison=[1, 2], heal=[1, 2, 3, 9]),
    )


def random_duel(luck, most_health=8, is_steady=False):
    def stats():
        health = luck.randint(1, most_health)
        dice = [Dice(luck.choice([1, 1, 2]), luck.randint(2, 4), luck.randint(-1, 1)) for _ in "ad"]
        abilities = (random_ability(luck, health, is_steady) for _ in range(luck.randint(0, 3)))
        return Stats(health, *dice, tuple(abilities))

    return Duel(stats(), stats(), luck.random() < 0.7)


@cache
def solved_duels():
    """Each with what the twin makes of it. A quarter are steady."""
    luck = Random(1)
    duels = [random_duel(luck, is_steady=n % 4 == 0) for n in range(6 * settings().max_examples)]
    return [(duel, Twin(*duel).solve()) for duel in duels]


def ending_duels():
    return [(duel, solved.odds) for duel, solved in solved_duels() if solved.odds]
