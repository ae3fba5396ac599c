"""Shorthand for free-hand art, which is drawn on a square of side 100 around the origin."""

from collections.abc import Callable, Iterable
from functools import update_wrapper
from typing import Concatenate, NamedTuple, ParamSpec

from authoring.drawing.colour import Colour
from authoring.drawing.geometry import at
from authoring.drawing.look import Look
from authoring.drawing.outlines import Outline
from authoring.drawing.path_data import as_outline
from authoring.drawing.scene import Group, Node, Shape, Stroke, Symbol, Use, essential, symbol

_Arguments = ParamSpec("_Arguments")


class Pen(NamedTuple):
    """Outlines whatever it draws."""

    colour: Colour
    width: float = 1.0

    def __call__(self, outline: Outline | str, fill: Colour | None = None) -> Shape:
        return Shape(as_outline(outline), fill, Stroke(self.colour, self.width))


def line(outline: Outline | str, colour: Colour, width: float) -> Group:
    """A bold line that a picture needs, and so keeps when ink is saved."""
    return essential(Pen(colour, width)(outline))


def put(art: Symbol, x: float, y: float, size: float, turn: float = 0, mirror: bool = False) -> Use:
    return Use(art, at(x, y, size, turn, mirror))


def sketch(
    draw: Callable[Concatenate[Look, _Arguments], Iterable[Node]],
) -> Callable[Concatenate[Look, _Arguments], Symbol]:
    """Like `symbol`, and shrinks the square of side 100 to one of side 1."""

    def shrunk(look: Look, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> list[Node]:
        return [Group(tuple(draw(look, *args, **kwargs)), at(0, 0, 0.01))]

    return symbol(update_wrapper(shrunk, draw))
