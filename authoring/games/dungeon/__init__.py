"""A tile-laying dungeon crawl."""

from authoring.findings import Findings
from authoring.games.contract import Game
from authoring.games.dungeon.art.kit import kit
from authoring.games.dungeon.art.look import LOOK
from authoring.games.dungeon.codes import DungeonCode
from authoring.games.dungeon.read import read

GAME = Game(
    name="dungeon",
    kinds=("tiles", "heroes", "monsters", "treasures"),
    codes=DungeonCode,
    look=LOOK,
    read=read,
    review=lambda dungeon: (),
    solve=lambda dungeon, trials: Findings({}, []),
    kit=kit,
)
