"""Fighters for the tests of duels: written out, or drawn at random."""

from hypothesis import strategies as st

from authoring.chance.dice import Dice, parse_dice
from authoring.games.dungeon.abilities import Ability, Trigger
from authoring.games.dungeon.combat import Stats
from authoring.games.dungeon.duels.duel import Duel


def fighter(health, attack, defense, *abilities):
    return Stats(health, parse_dice(attack), parse_dice(defense), tuple(map(Ability.of, abilities)))


def _or_not(most, default=0):
    return st.just(default) | st.integers(1, most)


DICE = st.builds(Dice, st.integers(1, 2), st.integers(2, 5), st.integers(-2, 2))
BELOW = st.none() | st.integers(2, 10)


def _standing(below):
    return st.builds(
        Ability,
        below=below,
        attack=st.integers(-2, 2),
        defense=st.integers(-2, 2),
        advantage=st.sampled_from([None, "attack", "defense"]),
        damage=_or_not(2),
        armour=_or_not(4),
    )


TRIGGERED = st.builds(
    Ability,
    when=st.sampled_from(Trigger),
    below=BELOW,
    strike=_or_not(3),
    poison=_or_not(2),
    heal=_or_not(5),
    roll=_or_not(6, 1),
    uses=_or_not(2, None),
)


def _duels(abilities, most_health, most_abilities):
    several = st.lists(abilities, max_size=most_abilities).map(tuple)
    stats = st.builds(Stats, st.integers(1, most_health), DICE, DICE, several)
    return st.builds(Duel, stats, stats, st.booleans())


STEADY_DUELS = _duels(_standing(st.none()), 16, 2)
DUELS = _duels(_standing(BELOW) | TRIGGERED | TRIGGERED, 8, 3)
