"""Outlines made of lines and cubic curves, and the common ones ready-made."""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import ceil, cos, radians, sin, tan
from typing import NamedTuple

from authoring.drawing.geometry import Box, Point, Transform

# How far a cubic's handles reach along the tangents of a quarter circle.
_HANDLE = 0.5523


class Outline(NamedTuple):
    verbs: str
    """One letter a step: M moves and L draws to a point, C curves through three, Z closes."""
    numbers: tuple[float, ...]

    @property
    def points(self) -> Iterator[Point]:
        return zip(self.numbers[::2], self.numbers[1::2], strict=True)

    def moved(self, transform: Transform) -> "Outline":
        return Outline(self.verbs, _flatten(map(transform.apply, self.points)))


def joined(outlines: Iterable[Outline]) -> Outline:
    """Many outlines as one, which is cheaper to draw than each alone."""
    parts = list(outlines)
    return Outline("".join(part.verbs for part in parts), _flatten(part.numbers for part in parts))


def polyline(*points: Point) -> Outline:
    return Outline("M" + "L" * (len(points) - 1), _flatten(points))


def polygon(*points: Point) -> Outline:
    return Outline("M" + "L" * (len(points) - 1) + "Z", _flatten(points))


def rectangle(box: Box, radius: float = 0) -> Outline:
    if not radius:
        return polygon(*box.corners)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    r = min(radius, box.width / 2, box.height / 2)
    h = r * (1 - _HANDLE)
    return Outline("MLCLCLCLCZ", (
        left + r, top,
        right - r, top, right - h, top, right, top + h, right, top + r,
        right, bottom - r, right, bottom - h, right - h, bottom, right - r, bottom,
        left + r, bottom, left + h, bottom, left, bottom - h, left, bottom - r,
        left, top + r, left, top + h, left + h, top, left + r, top,
    ))  # fmt: skip


def ellipse(x: float, y: float, across: float, down: float) -> Outline:
    """Centred on (x, y), with these two radii."""
    h, v = across * _HANDLE, down * _HANDLE
    return Outline("MCCCCZ", (
        x + across, y,
        x + across, y + v, x + h, y + down, x, y + down,
        x - h, y + down, x - across, y + v, x - across, y,
        x - across, y - v, x - h, y - down, x, y - down,
        x + h, y - down, x + across, y - v, x + across, y,
    ))  # fmt: skip


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(x, y, radius, radius)


def on_circle(x: float, y: float, radius: float, angle: float) -> Point:
    """Angles are in degrees, clockwise from three o'clock."""
    return x + radius * round(cos(radians(angle)), 9), y + radius * round(sin(radians(angle)), 9)


def arc(x: float, y: float, radius: float, start: float, end: float) -> Outline:
    curves = max(1, ceil(abs(end - start) / 90))
    sweep = (end - start) / curves
    reach = radius * 4 / 3 * round(tan(radians(sweep) / 4), 9)
    points = [on_circle(x, y, radius, start)]
    for index in range(curves):
        begin = start + index * sweep
        stop = on_circle(x, y, radius, begin + sweep)
        points += [
            on_circle(*points[-1], reach, begin + 90),
            on_circle(*stop, reach, begin + sweep - 90),
            stop,
        ]
    return Outline("M" + "C" * curves, _flatten(points))


def regular(x: float, y: float, radius: float, sides: int, turn: float = 0) -> Outline:
    """A regular polygon which, unturned, has a corner at the top."""
    return polygon(*(on_circle(x, y, radius, turn - 90 + 360 * n / sides) for n in range(sides)))


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> Outline:
    radii = (outer, inner) * tips
    return polygon(*(on_circle(x, y, r, 180 * n / tips - 90) for n, r in enumerate(radii)))


def _flatten(groups: Iterable[Iterable[float]]) -> tuple[float, ...]:
    return tuple(chain.from_iterable(groups))
