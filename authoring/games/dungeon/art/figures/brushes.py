"""The few ways in which paint goes on. Light always falls from the upper left."""

from collections.abc import Iterable, Iterator
from math import dist

from authoring.drawing.colour import Colour
from authoring.drawing.geometry import Box, Point, Transform, at
from authoring.drawing.outlines import Outline, circle, joined
from authoring.drawing.path_data import as_outline, path
from authoring.drawing.scene import Group, Node, Scene, Shape, Stroke, essential
from authoring.games.dungeon.art.figures.paints import INK, SHADOW, SNOW

Form = str | Outline
"""An outline, or the SVG path data for one."""
Spot = tuple[float, float, float]
"""A centre and a radius."""

_PEN = Stroke(INK, 1)
"""Thin enough to count as line work in low ink, on a figure up to 50 mm across."""
_CONTOUR = Stroke(INK, 2.4)
_MIRROR = at(0, 0, mirror=True)
_SAMPLES_A_CURVE = 6
_START_CAP = (0.41, -1), (1, -0.41), (1, 0)
_END_CAP = (1, 0), (1, 0.41), (0.41, 1)
"""Corners of an octagon, in radii to the side and ahead, which round off into a half circle."""


def part(form: Form, colour: Colour, *markings: Node, girth: float = 0) -> Group:
    """A rounded thing: outlined, shaded at the lower right, with markings that stay inside it.

    The shade is as deep as the thing is thick. Give the `girth` of a long, winding one.
    """
    outline = as_outline(form)
    depth = min(4.2, 0.17 * (girth or min(Box.enclosing(outline.points).size)))
    lit = outline.moved(at(-depth, -0.6 * depth))
    inside = Group((Shape(outline, shade(colour)), Shape(lit, colour), *markings), clip=outline)
    return Group((inside, Shape(outline, None, _PEN)))


def piece(form: Form, colour: Colour) -> Shape:
    """Outlined, but too small or too flat to shade."""
    return Shape(as_outline(form), colour, _PEN)


def line(form: Form, colour: Colour = INK, width: float = 0.8) -> Shape:
    return Shape(as_outline(form), None, Stroke(colour, width))


def expression(form: Form, width: float) -> Group:
    """A heavy line that gives character, such as a brow, which stays dark when ink is saved."""
    return essential(line(form, width=width))


def gleam(form: Form, colour: Colour = SNOW, width: float = 1.5) -> Shape:
    """A highlight on something of this colour."""
    return line(form, colour.lighter(0.55), width)


def limb(spine: str, colour: Colour, *widths: float) -> Group:
    """An arm, a tail, a horn or a pole: a shaded `tube`."""
    return part(tube(spine, *widths), colour, girth=1.2 * max(widths))


def shade(colour: Colour) -> Colour:
    return colour.mix(SHADOW, 0.26)


def dots(*spots: Spot) -> Outline:
    return joined(circle(*spot) for spot in spots)


def symmetric(half: str) -> Outline:
    """Closes a path that starts and ends on x = 0 with its own reflection."""
    there = path(half)
    back = list(there.moved(_MIRROR).points)[-2::-1]
    verbs = there.verbs + there.verbs[:0:-1] + "Z"
    return Outline(verbs, there.numbers + tuple(value for point in back for value in point))


def tube(spine: str, *widths: float) -> Outline:
    """A round-ended band along a smooth path, its width passing evenly through the given ones."""
    points = list(_along(path(spine)))
    last = len(points) - 1
    left: list[Point] = []
    right: list[Point] = []
    for index, (x, y) in enumerate(points):
        before, after = points[max(index - 1, 0)], points[min(index + 1, last)]
        reach = _between(widths, index / last) / 2 / dist(before, after)
        dx, dy = (after[0] - before[0]) * reach, (after[1] - before[1]) * reach
        for aside, ahead in {0: _START_CAP, last: _END_CAP}.get(index, ((1, 0),)):
            left.append((x + aside * dy + ahead * dx, y - aside * dx + ahead * dy))
            right.append((x - aside * dy + ahead * dx, y + aside * dx + ahead * dy))
    return _rounded(left + right[::-1])


def put(
    x: float, y: float, *nodes: Node, scale: float = 1, turn: float = 0, mirror: bool = False
) -> Group:
    """Places a drawing as `at` does, but keeps the width of its lines."""
    return Group(tuple(_moved(nodes, at(x, y, scale, turn, mirror))))


def pair(*nodes: Node) -> Group:
    """These nodes and their reflection in x = 0."""
    return Group((*_moved(nodes, _MIRROR), *nodes))


def contoured(nodes: Iterable[Node]) -> Scene:
    """Adds a bolder line round the whole, which lifts it off any background."""
    drawing = tuple(nodes)
    return Shape(joined(_penned(drawing)), None, _CONTOUR), *drawing


def _moved(nodes: Iterable[Node], transform: Transform) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, Shape):
            yield node._replace(outline=node.outline.moved(transform))
        elif isinstance(node, Group):
            clip = node.clip and node.clip.moved(transform)
            yield node._replace(nodes=tuple(_moved(node.nodes, transform)), clip=clip)


def _penned(nodes: Iterable[Node]) -> Iterator[Outline]:
    for node in nodes:
        if isinstance(node, Shape) and node.stroke is _PEN:
            yield node.outline
        elif isinstance(node, Group) and not node.clip:
            yield from _penned(node.nodes)


def _along(spine: Outline) -> Iterator[Point]:
    points = spine.points
    here = next(points)
    yield here
    for verb in spine.verbs[1:]:
        if verb == "L":
            here = next(points)
            yield here
            continue
        a, b, c, here = here, next(points), next(points), next(points)
        for step in range(1, _SAMPLES_A_CURVE + 1):
            t = step / _SAMPLES_A_CURVE
            u = 1 - t
            x, y = (
                u * u * (u * a[n] + 3 * t * b[n]) + t * t * (3 * u * c[n] + t * here[n])
                for n in (0, 1)
            )
            yield x, y


def _between(values: tuple[float, ...], share: float) -> float:
    whole, rest = divmod(share * (len(values) - 1), 1)
    low, high = values[int(whole)], values[min(int(whole) + 1, len(values) - 1)]
    return low + (high - low) * rest


def _rounded(corners: list[Point]) -> Outline:
    """The smooth loop that touches the middle of each side of a polygon."""
    (x, y), (next_x, next_y) = corners[-1], corners[0]
    numbers = [(x + next_x) / 2, (y + next_y) / 2]
    for (next_x, next_y), (x, y) in zip(corners[1:] + corners[:1], corners, strict=True):
        start_x, start_y = numbers[-2:]
        end_x, end_y = (x + next_x) / 2, (y + next_y) / 2
        numbers += (start_x + 2 * x) / 3, (start_y + 2 * y) / 3
        numbers += (end_x + 2 * x) / 3, (end_y + 2 * y) / 3, end_x, end_y
    return Outline("M" + "C" * len(corners) + "Z", tuple(round(value, 3) for value in numbers))
