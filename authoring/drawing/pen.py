"""Shorthand for free-hand art. Wherever an outline is asked for, a string is SVG path data."""

from collections.abc import Callable, Iterable
from functools import update_wrapper
from typing import Concatenate, NamedTuple, ParamSpec

from authoring.drawing.colour import Colour
from authoring.drawing.geometry import Box, at
from authoring.drawing.look import Look
from authoring.drawing.outlines import Outline, joined
from authoring.drawing.path_data import as_outline
from authoring.drawing.scene import Group, Node, Shape, Stroke, Symbol, Use, essential, symbol

FINE = 0.3
"""The width in mm of an outline on a card."""

_Arguments = ParamSpec("_Arguments")


class Pen(NamedTuple):
    """Outlines whatever it draws."""

    colour: Colour
    width: float = 1.0

    def __call__(self, outline: Outline | str, fill: Colour | None = None) -> Shape:
        return Shape(as_outline(outline), fill, Stroke(self.colour, self.width))


def outlined(look: Look, outline: Outline | str, fill: Colour | None, width: float) -> Shape:
    return Pen(look["ink"], width)(outline, fill)


def line(outline: Outline | str, colour: Colour, width: float) -> Shape:
    return Pen(colour, width)(outline)


def bold_line(outline: Outline | str, colour: Colour, width: float) -> Group:
    """One that a picture needs, and so keeps when ink is saved."""
    return essential(line(outline, colour, width))


def both_sides(half: Outline | str) -> Outline:
    """An outline, and its mirror image about x = 0."""
    return joined((as_outline(half), as_outline(half).moved(at(0, 0, mirror=True))))


def put(art: Symbol, x: float, y: float, size: float, turn: float = 0, mirror: bool = False) -> Use:
    return Use(art, at(x, y, size, turn, mirror))


def centred(art: Symbol, box: Box, side: float = 1) -> Use:
    """Square art of this side about the origin, as large as the box can hold."""
    return put(art, *box.centre, max(min(box.size), 0.1) / side)


def unit(*nodes: Node) -> Group:
    """Art drawn from -50 to 50, shrunk to the square of side 1 that an icon fills."""
    return Group(nodes, at(0, 0, 0.01))


def sketch(
    draw: Callable[Concatenate[Look, _Arguments], Iterable[Node]],
) -> Callable[Concatenate[Look, _Arguments], Symbol]:
    """Like `symbol`, for art that is drawn from -50 to 50."""

    def shrunk(look: Look, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> list[Node]:
        return [unit(*draw(look, *args, **kwargs))]

    return symbol(update_wrapper(shrunk, draw))
