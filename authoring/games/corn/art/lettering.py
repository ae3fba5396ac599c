"""The few ways in which the pieces set words."""

from authoring.drawing.colour import Colour
from authoring.drawing.geometry import POINT, Size
from authoring.drawing.look import Look
from authoring.drawing.text import SMALLEST, Style
from authoring.press.piece import POKER

_SMALL_LINE = 1.2 * SMALLEST * POINT


def card_scale(size: Size) -> float:
    """How much larger than a poker card's a card's ornaments and headings are."""
    return min(size.width / POKER.width, size.height / POKER.height)


def legible_on(look: Look, ground: Colour) -> Colour:
    return max(look["ink"], look["paper"], key=ground.contrast)


def heading(points: float, colour: Colour) -> Style:
    return Style("display", points, colour, leading=1.05)


def small_print(look: Look) -> Style:
    return Style("text", SMALLEST, look["ink"].mix(look["paper"], 0.2))


def id_height(look: Look, item_id: str, width: float) -> float:
    """The room that an id needs in small print: one line, unless it is very long."""
    needed = look.fonts["text"].width(item_id) * SMALLEST * POINT
    return _SMALL_LINE * (1 if needed <= width else min(2 + int(needed / max(width, 1)), 4))
