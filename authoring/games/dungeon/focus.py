"""One card or tile, as an editor shows it."""

from authoring.findings import Finding, Note, ResultTable
from authoring.games.contract import Focus, Gauge, Trials
from authoring.games.dungeon.combat import Fight, fight
from authoring.games.dungeon.model import Dungeon
from authoring.games.dungeon.solve import explain_survey, survey, threat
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
    if alone.tiles and "tiles" not in dungeon.damaged and (surveyed := survey(dungeon, _QUICK)):
        return Focus(alone, list(explain_survey(surveyed)))
    if alone.heroes and (monsters := dungeon.monsters[:_MOST_ROWS]):
        fights = {each.item.id: fight(alone.heroes[0].stats, each.stats) for each in monsters}
        return Focus(alone, _odds("Against", fights))
    if alone.monsters:
        monster, damage, fights = threat(alone.monsters[0], dungeon.challengers)
        gauge = Gauge("Damage", damage, dungeon.settings.hard_from, monster.grade)
        return Focus(alone, _odds("Hero", fights), gauge)
    return Focus(alone, [])


def _odds(title: str, fights: dict[str, Fight]) -> list[Finding]:
    rows = [
        [name, f"{win:.1%}", f"{damage:.1f}", f"{turns:.1f}"]
        for name, (win, damage, turns) in fights.items()
    ]
    return [
        ResultTable([title, "hero wins", "damage", "turns"], rows),
        Note("Exact, for one hero at full health with no help, treasure or flight."),
    ]
