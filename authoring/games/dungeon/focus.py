"""One card or tile, as an editor shows it."""

from collections.abc import Iterator

from authoring.findings import Finding, ResultTable
from authoring.games.contract import Focus, Gauge, Trials
from authoring.games.dungeon.duels.duel import Fight
from authoring.games.dungeon.model import Dungeon
from authoring.games.dungeon.solve import explain_entries, explain_survey, survey
from authoring.games.dungeon.threats import entries, figure, how_known, threats
from authoring.reading.records import Item

_QUICK = Trials(games=200)
_MOST_ROWS = 60


def focus(dungeon: Dungeon, item: Item) -> Focus[Dungeon]:
    alone = Dungeon(
        dungeon.settings,
        [tile for tile in dungeon.tiles if tile.item is item],
        [hero for hero in dungeon.heroes if hero.item is item],
        [monster for monster in dungeon.monsters if monster.item is item],
        [treasure for treasure in dungeon.treasures if treasure.item is item],
    )
    if alone.tiles:
        return Focus(alone, [*_entering(dungeon, alone), *_laying(dungeon)])
    if alone.heroes and (monsters := dungeon.monsters[:_MOST_ROWS]):
        found = threats(dungeon._replace(heroes=alone.heroes), monsters)
        fights = {monster.item.id: odds[item.id] for monster, _, odds in found}
        return Focus(alone, _odds("Against", fights, dungeon))
    if alone.monsters:
        [(monster, damage, fights)] = threats(dungeon, alone.monsters)
        label = "Estimated damage" if any(odds.doubt for odds in fights.values()) else "Damage"
        gauge = Gauge(label, damage, dungeon.judges_of(monster).settings.hard_from, monster.grade)
        return Focus(alone, _odds("Hero", fights, dungeon), gauge)
    return Focus(alone, [])


def _entering(dungeon: Dungeon, alone: Dungeon) -> Iterator[Finding]:
    [tile] = alone.tiles
    if (any(tile.effect) or tile.encounters) and 0 < len(dungeon.monsters) <= _MOST_ROWS:
        found = threats(dungeon)
        yield from explain_entries(entries(dungeon._replace(tiles=[tile]), found), found)


def _laying(dungeon: Dungeon) -> Iterator[Finding]:
    if "tiles" not in dungeon.damaged and (surveyed := survey(dungeon, _QUICK)):
        yield from explain_survey(surveyed)


def _odds(title: str, fights: dict[str, Fight], dungeon: Dungeon) -> list[Finding]:
    rows = [
        [name, *(figure(odds, field) for field in ("win", "damage", "turns"))]
        for name, odds in fights.items()
    ]
    table = ResultTable([title, "hero wins", "damage", "turns"], rows)
    return [table, *how_known(dungeon, fights.items())]
