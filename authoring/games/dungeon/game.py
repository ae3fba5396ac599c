"""The dungeon game, as the pipeline sees it."""

from authoring.games.contract import Game, Tools
from authoring.games.dungeon.art.kit import kit
from authoring.games.dungeon.art.look import LOOK
from authoring.games.dungeon.codes import DungeonCode
from authoring.games.dungeon.model import Dungeon
from authoring.games.dungeon.read import read
from authoring.games.dungeon.review import review


def _tools() -> Tools[Dungeon]:
    from authoring.games.dungeon.focus import focus
    from authoring.games.dungeon.report import report
    from authoring.games.dungeon.simulate import simulate
    from authoring.games.dungeon.solve import solve

    return Tools(solve, simulate, report, focus)


GAME = Game(DungeonCode, LOOK, read, review, kit, _tools)
