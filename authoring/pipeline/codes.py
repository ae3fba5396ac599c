"""Every problem code, from the layers and the games."""

from functools import cache

from authoring.diagnostics import Code
from authoring.drawing.codes import DrawingCode
from authoring.games.catalog import GAMES, game_named
from authoring.games.grading import GradingCode
from authoring.press.codes import PressCode
from authoring.reading.codes import ReadingCode


@cache
def all_codes() -> dict[str, Code]:
    families = [ReadingCode, DrawingCode, GradingCode, PressCode]
    families += [game_named(name).codes for name in GAMES]
    return {code.label: code for family in families for code in family}
