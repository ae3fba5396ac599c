"""Hands, for the rounds that change how dice are held."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import atan2, degrees

from authoring.drawing.geometry import Box, Point, at
from authoring.drawing.look import Look
from authoring.drawing.outlines import Outline, arc, ellipse, joined, on_circle, polyline, rectangle
from authoring.drawing.path_data import path
from authoring.drawing.pen import Pen, bold_line, put, sketch
from authoring.drawing.scene import Group, Node, Scene, Shape, flat
from authoring.games.corn.art.markers import die

_STEPS = 14
_PALM = "M-13 32C-20 22-22 8-20-5Q0-19 19-6C21 6 22 20 13 32Z"


def _finger(bone: str, width: float) -> Outline:
    """Tapers along one curve to a round tip. Its root is left open."""
    points = list(path(bone).points)
    left: list[Point] = []
    right: list[Point] = []
    for step in range(_STEPS + 1):
        centre, angle = _along(points, step / _STEPS)
        radius = width * (0.56 - 0.1 * step / _STEPS)
        left.append(on_circle(*centre, radius, angle - 90))
        right.append(on_circle(*centre, radius, angle + 90))
    tip = arc(*centre, radius, angle - 90, angle + 90)
    there, back = polyline(*left), polyline(*reversed(right))
    verbs = there.verbs + tip.verbs[1:] + back.verbs[1:]
    return Outline(verbs, there.numbers + tip.numbers[2:] + back.numbers[2:])


def _nail(look: Look, bone: str) -> Shape:
    tip, angle = _along(list(path(bone).points), 1)
    pen = Pen(look["skin"].mix(look["ink"], 0.45), 0.6)
    return pen(ellipse(-0.4, 0, 3.3, 2.6).moved(at(*tip, 1, angle)), look["skin"].lighter(0.55))


def _flesh(look: Look, palm: str, fingers: Mapping[str, float]) -> Iterator[Node]:
    """A palm and its fingers, by curve and width, inside one outline."""
    parts = [path(palm), *(_finger(bone, width) for bone, width in fingers.items())]
    yield bold_line(joined(parts), look["ink"], 2)
    for part in parts:
        yield flat(part, look["skin"])


def _along(curve: list[Point], share: float) -> tuple[Point, float]:
    """The place and heading at this share of a Bézier curve, by de Casteljau's method."""
    while len(curve) > 1:
        (x, y), (next_x, next_y) = curve[:2]
        curve = [
            (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share) for a, b in pairwise(curve)
        ]
    return curve[0], round(degrees(atan2(next_y - y, next_x - x)), 3)


def _cuff(look: Look) -> Group:
    pen, denim = Pen(look["ink"]), look["sky"].mix(look["dusk"], 0.55)
    return Group((
        pen("M-15 36H15L17 47Q0 52-17 47Z", denim),
        pen("M-16 30Q0 33 16 30L17 38Q0 41-17 38Z", denim.lighter(0.45)),
        pen(ellipse(9, 35.2, 1.6, 1.6), look["accent"]),
    ))  # fmt: skip


def _fist(look: Look, *raised: str) -> Iterator[Node]:
    """A palm with its first fingers raised along these curves, and the others curled."""
    pen = Pen(look["ink"])
    yield from _flesh(look, _PALM, dict.fromkeys(raised, 11))
    for x, y in ((-16, -3), (-6.5, -7), (3, -9))[: 4 - len(raised)]:
        yield pen(rectangle(Box(x - 5, y - 5, 10, 23), 5), look["skin"])
        yield _nail(look, f"M{x} {y}V{y + 13}")
    thumb = "M14.5 17Q15 6 1 8"
    yield pen(_finger(thumb, 10.5), look["skin"])
    yield _nail(look, thumb)
    yield _cuff(look)


@sketch
def open_hand(look: Look) -> Iterator[Node]:
    """Fumbling a die."""
    fingers = {
        "M-15.5 3Q-21-10-27-22": 9,
        "M-7-3Q-11-20-14-35": 10,
        "M3-4Q3-24 2-40": 10.5,
        "M13.5-1Q16-18 18.5-34": 10.5,
        "M10 21C24 17 26 7 34 1": 12.5,
    }
    yield from _flesh(look, _PALM, fingers)
    yield _cuff(look)
    yield put(die(look, 3), -1, 9, 22, -18)
    wobble = "M-32 0Q-33 8-30 15M-39 1Q-40 9-37 17M31-28Q33-21 31-14M38-26Q40-20 38-13"
    yield bold_line(wobble, look["barn"], 1.6)


@sketch
def pinch(look: Look) -> Iterator[Node]:
    """Thumb and middle finger."""
    palm = "M-13 32C-19 22-14 10-14-4Q0-18 16-4C19 8 18 22 13 32Z"
    thumb, index, middle = (
        "M-4 23C-16 26-27 23-35 15.5",
        "M-6-3Q-4-24-12-40",
        "M-6 2C-14-22-30-27-37-13",
    )
    others = {"M3-2Q9-20 7-38": 10, "M11.5 2Q19-10 22-26": 9}
    hand: Scene = (
        put(die(look, 5), -36, 1, 22, -4),
        *_flesh(look, palm, {thumb: 12.5, middle: 10.5, **others}),
        Pen(look["ink"])(_finger(index, 10.5), look["skin"]),
        *(_nail(look, bone) for bone in (thumb, index, middle)),
        _cuff(look),
    )
    yield Group(hand, at(11, 0))


@sketch
def two_fingers(look: Look) -> Iterator[Node]:
    """The index fingers of both hands."""
    yield put(die(look, 4), 0, -24, 23)
    for side in (-1, 1):
        hand = tuple(_fist(look, "M13.5 0Q14-22 15-40"))
        yield Group(hand, at(side * 27, 6, 0.72, -side * 3, side > 0))


@sketch
def scissors(look: Look) -> Iterator[Node]:
    """Index and middle finger."""
    fist = _fist(look, "M13 0Q19-18 23-37", "M3-2Q-3-20-7-39")
    yield Group((put(die(look, 2), 8, -37, 20), *fist), at(-3, 1, 1, -8))
