"""Hands, for the rounds that change how dice are held."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, degrees

from authoring.drawing.geometry import Point, at
from authoring.drawing.look import Look
from authoring.drawing.outlines import Outline, arc, ellipse, on_circle, polyline
from authoring.drawing.path_data import path
from authoring.drawing.scene import Group, Node, Scene, Shape
from authoring.games.corn.art.markers import die
from authoring.games.corn.art.pen import Pen, put, sketch

_STEPS = 14
_PALM = "M-13 32C-20 22-22 8-20-5Q0-17 19-6C21 6 22 20 13 32Z"


def _finger(look: Look, bone: str, width: float, nail: bool = False) -> Iterator[Shape]:
    """Tapers along one curve. Its root is left open, so that it grows out of the palm."""
    points = list(path(bone).points)
    left: list[Point] = []
    right: list[Point] = []
    for step in range(_STEPS + 1):
        centre, angle = _along(points, step / _STEPS)
        radius = width * (0.54 - 0.09 * step / _STEPS)
        left.append(on_circle(*centre, radius, angle - 90))
        right.append(on_circle(*centre, radius, angle + 90))
    tip = arc(*centre, radius, angle - 90, angle + 90)
    there, back = polyline(*left), polyline(*reversed(right))
    verbs = there.verbs + tip.verbs[1:] + back.verbs[1:]
    outline = Outline(verbs, there.numbers + tip.numbers[2:] + back.numbers[2:])
    yield Pen(look["ink"])(outline, look["skin"])
    if nail:
        shape = ellipse(-0.6, 0, 0.34 * width, 0.26 * width).moved(at(*centre, 1, angle))
        yield Pen(look["skin"].mix(look["ink"], 0.45), 0.6)(shape, look["skin"].lighter(0.55))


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


def _fist(look: Look, *raised: str) -> Group:
    """A palm with its first fingers raised along these curves, and the others curled."""
    pen = Pen(look["ink"])
    curled = ("M3-7L3 8", "M-6.5-6L-5.5 9", "M-16-2L-14 10")[len(raised) - 1 :]
    nodes = [pen(_PALM, look["skin"])]
    for bone in raised:
        nodes += _finger(look, bone, 10.5)
    for bone in reversed(curled):
        x, y = next(path(bone).points)
        nodes.append(pen(arc(x, y + 0.3, 5.1, 175, 365), look["skin"]))
        nodes += _finger(look, bone, 9.5, nail=True)
    nodes += _finger(look, "M13 23C21 9 14 6 2 13", 10.5, nail=True)
    return Group((*nodes, _cuff(look)))


@sketch
def open_hand(look: Look) -> Iterator[Node]:
    """Fumbling a die."""
    yield Pen(look["ink"])(_PALM, look["skin"])
    yield from _finger(look, "M-15.5 1Q-22-10-27-23", 8.5)
    yield from _finger(look, "M-7-5Q-11-20-13-37", 9.5)
    yield from _finger(look, "M3.5-6Q3-24 3-42", 10)
    yield from _finger(look, "M13.5-3Q17-18 19-36", 10)
    yield from _finger(look, "M12 21C26 16 26 6 35 0", 12)
    yield _cuff(look)
    yield put(die(look, 3), -1, 11, 21, -18)
    yield Pen(look["barn"], 1.6)(
        "M-32 0Q-33 8-30 15M-39 1Q-40 9-37 17M31-28Q33-21 31-14M38-26Q40-20 38-13"
    )


@sketch
def pinch(look: Look) -> Iterator[Node]:
    """Thumb and middle finger."""
    hand: Scene = (
        *_finger(look, "M12 2Q20-10 23-26", 8.5),
        *_finger(look, "M6-2Q11-20 8-38", 9.5),
        Pen(look["ink"])("M-13 32C-19 22-16 8-14-4Q0-12 15-2C19 8 18 22 13 32Z", look["skin"]),
        put(die(look, 5), -38, 1, 21, -6),
        *_finger(look, "M-5 0C-14-24-32-28-39-14", 10, nail=True),
        *_finger(look, "M-3 0Q-3-24-13-41", 10, nail=True),
        *_finger(look, "M-6 21C-18 25-28 23-36 16", 11.5, nail=True),
        _cuff(look),
    )
    yield Group(hand, at(11, 0))


@sketch
def two_fingers(look: Look) -> Iterator[Node]:
    """The index fingers of both hands."""
    yield put(die(look, 4), 0, -22, 23)
    for side in (-1, 1):
        hand = _fist(look, "M13.5-2Q14-22 14-42")
        yield Group((hand,), at(side * 32, 10, 0.76, -side * 14, side > 0))


@sketch
def scissors(look: Look) -> Iterator[Node]:
    """Index and middle finger."""
    hand = (put(die(look, 2), 8, -36, 19), _fist(look, "M13-2Q19-18 22.5-38", "M3-4Q-3-20-6.5-40"))
    yield Group(hand, at(-4, 1, 1, -8))
