"""Everything that is printed for the corn game."""

from authoring.diagnostics import Phrase
from authoring.drawing.look import Look
from authoring.drawing.scene import Symbol
from authoring.games.corn.model import Corn
from authoring.press.piece import Kit, Sizes


def kit(corn: Corn, look: Look, sizes: Sizes) -> Kit:
    blank = Symbol(tuple)
    return Kit(corn.settings.title, look, [], Phrase(""), [], blank, lambda size: blank, list)
