"""A theme's icon stands wherever a piece shows that sign: on badges, tokens, mazes and backs."""

from collections.abc import Callable, Iterator
from functools import wraps

from authoring.drawing.geometry import Box
from authoring.drawing.look import Icon, Look
from authoring.drawing.outlines import rectangle
from authoring.drawing.pen import outlined
from authoring.drawing.scene import Group, Image, Node, Picture, Symbol, essential, fitted, symbol

_EDGE = 0.045


def own_sign(look: Look, name: str) -> Symbol | None:
    """The theme's picture for `:name:`, if it has one, within a unit square."""
    picture = look.own_icons.get(name)
    return _pictured(look, picture) if picture else None


def is_own_sign(look: Look, shape: Symbol) -> bool:
    return bool(look.own_icons and shape.picture_scales)


def sign(name: str) -> Callable[[Icon], Icon]:
    """Marks the drawing of `:name:`, which gives way to the theme's."""

    def mark(draw: Icon) -> Icon:
        return wraps(draw)(lambda look: own_sign(look, name) or draw(look))

    return mark


@symbol
def _pictured(look: Look, picture: Picture) -> Iterator[Node]:
    """One with no shape of its own gets the rounded, inked edge that drawn signs have."""
    square = Box.around((0, 0), 1, 1)
    if not picture.bitmap.is_opaque:
        yield essential(fitted(picture, square))
        return
    box = square.inset(_EDGE).fit(picture.pixels)
    edge = rectangle(box, min(box.size) * 0.18)
    yield essential(Group((Image(picture, box),), clip=edge), outlined(look, edge, None, _EDGE))
