"""Worn and uneven shapes, for stone."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from authoring.drawing.colour import Colour
from authoring.drawing.geometry import Point
from authoring.drawing.outlines import Outline, joined, on_circle
from authoring.drawing.scene import Shape, Stroke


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
