"""Every problem code, from the layers and the games."""

from authoring.diagnostics import Code
from authoring.drawing.codes import DrawingCode
from authoring.games.catalog import GAMES
from authoring.games.grading import GradingCode
from authoring.press.codes import PressCode
from authoring.reading.codes import ReadingCode

_FAMILIES: tuple[type[Code], ...] = (
    ReadingCode,
    DrawingCode,
    GradingCode,
    PressCode,
    *(game.codes for game in GAMES),
)

CODES: dict[str, Code] = {code.label: code for family in _FAMILIES for code in family}
