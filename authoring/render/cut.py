"""A sheet's cut lines, as the SVG and DXF files that cutting machines read."""

from collections.abc import Iterator, Sequence
from math import atan2, dist, tan

from authoring.drawing.geometry import Point, Size
from authoring.drawing.outlines import Outline

_TOLERANCE = 0.01
_DXF_MILLIMETRES = 4
_POINTS = {"M": 1, "L": 1, "C": 3, "Z": 0}

_Vertex = tuple[Point, float]
"""With the bulge of the arc that leaves it: the tangent of a quarter of its angle."""


def to_cut_svg(page: Size, cuts: Sequence[Outline]) -> bytes:
    """One path for each piece, on a page of the sheet's size."""
    width, height = (f"{side:g}" for side in page)
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"'
        f' viewBox="0 0 {width} {height}">',
    ]
    for cut in cuts:
        data = " ".join(
            verb + " ".join(f"{x:.3f} {y:.3f}" for x, y in points) for verb, points in _steps(cut)
        )
        lines.append(f'<path d="{data}" fill="none" stroke="#ff0000" stroke-width="0.1"/>')
    return "\n".join([*lines, "</svg>\n"]).encode()


def to_dxf(page: Size, cuts: Sequence[Outline]) -> bytes:
    """Release 12, which the most programs read: closed polylines in mm, from the bottom left."""
    tags: list[tuple[int, object]] = [
        *((0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")),
        *((9, "$INSUNITS"), (70, _DXF_MILLIMETRES)),
        *((9, "$LIMMIN"), (10, 0), (20, 0), (9, "$LIMMAX"), (10, page.width), (20, page.height)),
        *((0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")),
    ]
    for cut in cuts:
        tags += (0, "POLYLINE"), (8, "0"), (66, 1), (10, 0), (20, 0), (30, 0), (70, 1)
        for (x, y), bulge in _vertices(cut):
            tags += (0, "VERTEX"), (8, "0"), (10, f"{x:.3f}"), (20, f"{page.height - y:.3f}")
            tags += [(42, f"{-bulge:.6f}")] if bulge else []
        tags += (0, "SEQEND"), (8, "0")
    tags += (0, "ENDSEC"), (0, "EOF")
    return "".join(f"{code:>3}\n{value}\n" for code, value in tags).encode()


def _steps(outline: Outline) -> Iterator[tuple[str, list[Point]]]:
    points = outline.points
    return ((verb, [next(points) for _ in range(_POINTS[verb])]) for verb in outline.verbs)


def _vertices(outline: Outline) -> Iterator[_Vertex]:
    """Of one closed figure."""
    (_, [first]), *steps = _steps(outline)
    here = first
    for verb, points in steps:
        there = points[-1] if points else first
        if verb == "C":
            yield from _arcs([here, *points], 0, 1)
        elif dist(here, there) > _TOLERANCE:
            yield here, 0
        here = there


def _arcs(curve: Sequence[Point], begin: float, end: float) -> Iterator[_Vertex]:
    """An arc of a circle sees its chord at one angle throughout. What does not is halved."""
    start, early, middle, late, stop = (_on(curve, begin + (end - begin) * n / 4) for n in range(5))
    turns = [_turn(start, point, stop) for point in (early, middle, late)]
    if (max(turns) - min(turns)) * dist(start, stop) / 4 <= _TOLERANCE:
        yield start, tan(turns[1] / 2)
    else:
        yield from _arcs(curve, begin, (begin + end) / 2)
        yield from _arcs(curve, (begin + end) / 2, end)


def _turn(start: Point, by: Point, stop: Point) -> float:
    (a, b), (c, d) = (by[0] - start[0], by[1] - start[1]), (stop[0] - by[0], stop[1] - by[1])
    return atan2(a * d - b * c, a * c + b * d)


def _on(curve: Sequence[Point], share: float) -> Point:
    rest = 1 - share
    weights = rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3
    x, y = (sum(w * p[axis] for w, p in zip(weights, curve, strict=True)) for axis in (0, 1))
    return x, y
