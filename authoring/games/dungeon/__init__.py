"""A tile-laying dungeon crawl."""

from authoring.findings import Findings
from authoring.games.contract import Game, Trials
from authoring.games.dungeon.art.kit import kit
from authoring.games.dungeon.art.look import LOOK
from authoring.games.dungeon.codes import DungeonCode
from authoring.games.dungeon.model import Dungeon
from authoring.games.dungeon.read import read
from authoring.games.dungeon.review import review
from authoring.games.dungeon.solve import solve


def _simulate(dungeon: Dungeon, trials: Trials) -> Findings:
    from authoring.games.dungeon.play.findings import simulate

    return simulate(dungeon, trials)


GAME = Game(
    name="dungeon",
    kinds=("tiles", "heroes", "monsters", "treasures"),
    codes=DungeonCode,
    look=LOOK,
    read=read,
    review=review,
    solve=solve,
    kit=kit,
    simulate=_simulate,
)
