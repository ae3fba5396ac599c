"""The games that mazepress knows."""

from typing import Any

from authoring.games import corn, dungeon
from authoring.games.contract import Game

GAMES: tuple[Game[Any], ...] = (corn.GAME, dungeon.GAME)
