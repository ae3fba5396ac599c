"""A tile-laying dungeon crawl."""

from authoring.games.contract import Game
from authoring.games.dungeon.art.kit import kit
from authoring.games.dungeon.art.look import LOOK
from authoring.games.dungeon.codes import DungeonCode
from authoring.games.dungeon.read import read
from authoring.games.dungeon.review import review
from authoring.games.dungeon.solve import solve

GAME = Game(
    name="dungeon",
    kinds=("tiles", "heroes", "monsters", "treasures"),
    codes=DungeonCode,
    look=LOOK,
    read=read,
    review=review,
    solve=solve,
    kit=kit,
)
