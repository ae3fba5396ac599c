"""Holds the tiles to the rules, and each monster to its claim."""

from collections.abc import Iterator, Sequence

from authoring.diagnostics import Problem
from authoring.games.dungeon.advice import Change, is_beatable, to_be_beatable, to_reach
from authoring.games.dungeon.codes import DungeonCode
from authoring.games.dungeon.combat import Stats, mean_damage
from authoring.games.dungeon.laying.review import review_tiles
from authoring.games.dungeon.model import Dungeon, Monster
from authoring.games.grading import Grade, GradingCode, claimed_grade

MOST_ADVISED = 30
"""Advice takes a search. When more claims than this fail, the cause is seldom in each monster."""


def review(dungeon: Dungeon) -> Iterator[Problem]:
    if dungeon.tiles and "tiles" not in dungeon.damaged:
        yield from review_tiles(dungeon.tiles)
    if "heroes" in dungeon.damaged:
        return
    heroes = tuple(dungeon.challengers.values())
    mismatches = 0
    for monster in dungeon.monsters:
        if not is_beatable(monster.stats, heroes):
            yield _unbeatable(monster, heroes)
        claim = claimed_grade(monster.item)
        if claim and claim is not monster.printed_grade and "dungeon" not in dungeon.damaged:
            mismatches += 1
            yield _mismatch(monster, claim, dungeon, advise=mismatches <= MOST_ADVISED)


def _unbeatable(monster: Monster, heroes: Sequence[Stats]) -> Problem:
    changes = to_be_beatable(monster.stats, heroes)
    return DungeonCode.UNBEATABLE.at(
        monster.item.at(changes[0].field if changes else "defense"),
        "no hero can beat this monster, even with the luckiest rolls",
        f"Weaken it. A hero first has a chance at {_either(changes)}."
        if changes
        else "Weaken both its attack and its defense, or strengthen a hero.",
    )


def _mismatch(monster: Monster, claim: Grade, dungeon: Dungeon, advise: bool) -> Problem:
    heroes, hard_from = tuple(dungeon.challengers.values()), dungeon.settings.hard_from
    who = "the average hero" if dungeon.heroes else "the reference hero"
    message = (
        f"it claims to be {claim}, but it costs {who} {mean_damage(heroes, monster.stats):.2f}"
        f" health, which makes it {monster.grade} (hard from {hard_from:g})"
    )
    hint = f"Write `grade: {monster.grade}`."
    if advise and (changes := to_reach(claim, monster.stats, heroes, hard_from)):
        damage = mean_damage(heroes, changes[0].applied(monster.stats))
        others = f", or else {_either(changes[1:])}" if changes[1:] else ""
        hint = (
            f"To make it {claim}, write {changes[0]} (damage {damage:.2f}){others}."
            f" Or write `grade: {monster.grade}`."
        )
    return GradingCode.MISMATCH.at(monster.item.at("grade"), message, hint)


def _either(changes: Sequence[Change]) -> str:
    return " or ".join(map(str, changes))
