"""The few strokes of the pen that all the dungeon's art is made with."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from authoring.drawing.colour import Colour
from authoring.drawing.geometry import Box, Point, at
from authoring.drawing.look import Look
from authoring.drawing.outlines import Outline, joined, on_circle
from authoring.drawing.path_data import as_outline
from authoring.drawing.scene import Group, Node, Shape, Stroke, Symbol, Use

FINE = 0.3
"""The width in mm of an outline on a card."""


def inked(look: Look, outline: Outline | str, fill: Colour | None, width: float) -> Shape:
    """A shape with a dark outline. A string is SVG path data."""
    return Shape(as_outline(outline), fill, Stroke(look["ink"], width))


def line(outline: Outline | str, colour: Colour, width: float) -> Shape:
    return Shape(as_outline(outline), None, Stroke(colour, width))


def both_sides(half: Outline | str) -> Outline:
    """An outline, and its mirror image about x = 0."""
    return joined((as_outline(half), as_outline(half).moved(at(0, 0, mirror=True))))


def unit(*nodes: Node) -> Group:
    """Art drawn from -50 to 50, shrunk to the square of side 1 that an icon fills."""
    return Group(nodes, at(0, 0, 0.01))


def centred(art: Symbol, box: Box, side: float = 1) -> Use:
    """Square art of this side about the origin, as large as the box can hold."""
    return Use(art, at(*box.centre, max(min(box.size), 0.1) / side))


def worn(corners: Sequence[Point], wear: float) -> Outline:
    """A polygon whose corners are rounded off, each by up to this length."""
    numbers: list[float] = []
    for index, corner in enumerate(corners):
        before = _towards(corner, corners[index - 1], wear)
        after = _towards(corner, corners[(index + 1) % len(corners)], wear)
        numbers += (*before, *between(before, corner, 0.7), *between(after, corner, 0.7), *after)
    return Outline("MC" + "LC" * (len(corners) - 1) + "Z", tuple(numbers))


def lump(rng: Random, x: float, y: float, radius: float, wear: float, sides: int = 6) -> Outline:
    """A roundish shape: a rock if its corners are little worn, a puddle if they are much."""
    turn = rng.uniform(0, 360)
    angles = (turn + (side + rng.uniform(-0.2, 0.2)) * 360 / sides for side in range(sides))
    return worn([on_circle(x, y, radius * rng.uniform(0.8, 1.1), a) for a in angles], wear)


def mottled(
    rng: Random, stones: Iterable[Outline], colour: Colour, spread: float, edge: Stroke | None
) -> Iterator[Shape]:
    """Stones in three shades of one colour, as three shapes however many they are."""
    heaps: dict[Colour, list[Outline]] = {}
    shades = colour, colour.lighter(spread * 1.6), colour.darker(spread)
    for stone in stones:
        heaps.setdefault(shades[int(rng.random() * 3)], []).append(stone)
    return (Shape(joined(heap), shade, edge) for shade, heap in heaps.items())


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def distance(start: Point, end: Point) -> float:
    """Rounded, to hide the differences between maths libraries."""
    return round(float(((end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2) ** 0.5), 6)


def _towards(start: Point, end: Point, length: float) -> Point:
    return between(start, end, length / max(distance(start, end), 2 * length))
