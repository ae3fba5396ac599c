"""The fights, the grades, the proved layout and the seal rates."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from authoring.diagnostics import counted
from authoring.findings import Diagram, Finding, Findings, Heading, Note, ResultTable
from authoring.games.contract import Trials
from authoring.games.dungeon.combat import Fight, Stats, fight, mean_damage
from authoring.games.dungeon.laying.diagrams import KEY, diagram
from authoring.games.dungeon.laying.layouts import (
    Impossible,
    Proved,
    Verdict,
    complete,
    placements,
)
from authoring.games.dungeon.laying.sealing import SealRates, seal_rates
from authoring.games.dungeon.laying.tile_set import sort_tiles
from authoring.games.dungeon.model import Dungeon, Laid, Monster

_HEROES_ACROSS = 8


class Threat(NamedTuple):
    monster: Monster
    damage: float
    """Averaged over the heroes."""
    fights: dict[str, Fight]
    """By hero id."""


class Survey(NamedTuple):
    verdict: Verdict
    layout: list[Laid]
    """Empty unless proved."""
    sealed: SealRates
    games: int


def threats(dungeon: Dungeon) -> list[Threat]:
    heroes = dungeon.challengers
    return [threat(monster, heroes) for monster in dungeon.monsters]


def threat(monster: Monster, heroes: Mapping[str, Stats]) -> Threat:
    fights = {name: fight(hero, monster.stats) for name, hero in heroes.items()}
    return Threat(monster, mean_damage(list(heroes.values()), monster.stats), fights)


def survey(dungeon: Dungeon, trials: Trials) -> Survey | None:
    """None if the tiles cannot be set up."""
    if not (parts := sort_tiles(dungeon.tiles)):
        return None
    verdict = complete(parts.shapes)
    layout = placements(parts, verdict) if isinstance(verdict, Proved) else []
    sealed = seal_rates(parts.shapes, trials.games, trials.seed)
    return Survey(verdict, layout, sealed, trials.games)


def solve(dungeon: Dungeon, trials: Trials) -> Findings:
    data: dict[str, Any] = {}
    blocks: list[Finding] = []
    if found := threats(dungeon):
        data |= _threat_data(found)
        blocks += _explain_threats(found, dungeon)
    if surveyed := survey(dungeon, trials):
        data["dungeon"] = _survey_data(surveyed)
        blocks += [Heading("Tiles"), *explain_survey(surveyed)]
    return Findings(data, blocks or [Note("There are no monsters or full set of tiles to solve.")])


def _threat_data(found: Sequence[Threat]) -> dict[str, Any]:
    return {
        "fights": [
            {"monster": monster.item.id, "hero": hero, **odds._asdict()}
            for monster, _, fights in found
            for hero, odds in fights.items()
        ],
        "monsters": [
            {"id": monster.item.id, "damage": damage, "grade": monster.grade}
            for monster, damage, _ in found
        ],
    }


def _survey_data(surveyed: Survey) -> dict[str, Any]:
    return {
        "completable": type(surveyed.verdict).__name__.lower(),
        "layout": [
            {"tile": tile.item.id, "x": x, "y": y, "openings": openings}
            for tile, x, y, openings in surveyed.layout
        ],
        "sealed": {habit: rate._asdict() for habit, rate in surveyed.sealed._asdict().items()},
    }


def _explain_threats(found: Sequence[Threat], dungeon: Dungeon) -> Iterator[Finding]:
    yield Heading("Monsters")
    rows = [
        [monster.item.id, *map(str, monster.stats[:3]), f"{damage:.2f}", _grade(monster)]
        for monster, damage, _ in found
    ]
    yield ResultTable(["Monster", "health", "attack", "defense", "damage", "grade"], rows)
    who = "averaged over the heroes" if dungeon.heroes else "for the reference hero (50, d8, d8)"
    yield Note(
        f"Damage is the health lost in a fight, {who}. A monster is hard from"
        f" {dungeon.settings.hard_from:g}. The odds are exact, for one hero at full health with no"
        " help, treasure or flight."
    )
    heroes = list(dungeon.challengers)
    for title, field, form in (
        ("Chance to win", "win", ".1%"),
        ("Expected damage", "damage", ".1f"),
        ("Expected turns", "turns", ".1f"),
    ):
        for first in range(0, len(heroes), _HEROES_ACROSS):
            shown = heroes[first : first + _HEROES_ACROSS]
            rows = [
                [monster.item.id, *(format(getattr(fights[hero], field), form) for hero in shown)]
                for monster, _, fights in found
            ]
            yield ResultTable([title, *shown], rows)


def _grade(monster: Monster) -> str:
    if monster.printed_grade is monster.grade:
        return monster.grade
    return f"{monster.grade}, printed as {monster.printed_grade}"


def verdict_note(surveyed: Survey) -> Note:
    if surveyed.layout:
        return Note(f"Proved: all {len(surveyed.layout):,} tiles can be laid in play, like this.")
    if isinstance(surveyed.verdict, Impossible):
        return Note("Impossible: no layout uses every tile.")
    return Note("Undecided: the search for a layout of every tile ran out of steps.")


def explain_survey(surveyed: Survey) -> Iterator[Finding]:
    yield verdict_note(surveyed)
    if surveyed.layout:
        yield Diagram(f"{diagram(surveyed.layout)}\n\n{KEY}")
    rows = [[habit, str(rate)] for habit, rate in surveyed.sealed._asdict().items()]
    yield ResultTable(["Players", "seal the dungeon"], rows)
    yield Note(
        f"From {counted(surveyed.games, 'game')} each, with 95% intervals. careless: any legal"
        " move. careful: keep the most passages open."
    )
