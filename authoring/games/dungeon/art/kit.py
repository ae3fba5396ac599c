"""Everything that is printed for the dungeon game."""

from authoring.diagnostics import Phrase
from authoring.drawing.look import Look
from authoring.drawing.scene import Symbol
from authoring.games.dungeon.model import Dungeon
from authoring.press.piece import Kit, Sizes


def kit(dungeon: Dungeon, look: Look, sizes: Sizes) -> Kit:
    blank = Symbol(tuple)
    return Kit(dungeon.settings.title, look, [], Phrase(""), [], blank, lambda size: blank, list)
