"""Puts a game's look together from its own defaults and those that all games share."""

from functools import cache
from typing import Any

from authoring.drawing.look import Look, defaults
from authoring.drawing.pips import DIE_ICONS
from authoring.games.contract import Game
from authoring.press.words import WORDS


@cache
def look_for(game: Game[Any]) -> Look:
    shared, own = defaults({}, WORDS, DIE_ICONS), game.look
    return Look(own.colours, {**shared.words, **own.words}, {**shared.icons, **own.icons})
