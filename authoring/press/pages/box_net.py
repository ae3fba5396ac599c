"""The flat shape that folds into a tuck box: tab, back, side, front and side, from the left."""

from dataclasses import dataclass
from typing import ClassVar

from authoring.drawing.geometry import Box, Point, Size
from authoring.drawing.outlines import Outline, joined, on_circle, polygon, polyline

_TAB = 9.0
_TUCK = 13.0
_TAPER = 2.0


@dataclass(frozen=True)
class Net:
    face: Size
    depth: float

    NOTCH: ClassVar[float] = 6.5
    """The radius of the thumb's notch in the front."""

    @staticmethod
    def deepest(face: Size, room: Size) -> float:
        """The greatest depth at which the net still fits."""
        return min(room.width - _TAB - 2 * face.width, room.height - face.height - 2 * _TUCK) / 2

    @property
    def size(self) -> Size:
        return Size(self.sides[1].right, self.base.bottom + _TUCK)

    @property
    def tab(self) -> Box:
        return Box(0, _TUCK + self.depth, _TAB, self.face.height)

    @property
    def back(self) -> Box:
        return Box(_TAB, self.tab.y, *self.face)

    @property
    def front(self) -> Box:
        return self.back._replace(x=self.back.right + self.depth)

    @property
    def sides(self) -> list[Box]:
        return [wall._replace(x=wall.right, width=self.depth) for wall in (self.back, self.front)]

    @property
    def lid(self) -> Box:
        return self.back._replace(y=_TUCK, height=self.depth)

    @property
    def base(self) -> Box:
        return self.back._replace(y=self.back.bottom, height=self.depth)

    def tab_outline(self) -> Outline:
        return polygon(*self._tab_edge(), self.back.corners[0], self.back.corners[3])

    def outline(self) -> Outline:
        """The one line to cut. The lower edge mirrors the upper, less the notch."""
        first, second = (self._dust_flap(side) for side in self.sides)
        x, y = self.front.centre[0], self.front.y
        radius = min(self.NOTCH, self.face.width / 4)
        notch = [on_circle(x, y, radius, angle) for angle in range(180, -1, -10)]
        lower = [(x, self.size.height - y) for x, y in (*self._lid_edge(), *first, *second)]
        upper = (*self._lid_edge(), *first, *notch, *second)
        return polygon(*upper, *reversed(lower), *self._tab_edge())

    def folds(self) -> Outline:
        walls = (self.back, self.front, *self.sides)
        lines = [polyline((wall.x, wall.y), (wall.x, wall.bottom)) for wall in walls]
        hinges = [(wall, y) for wall in (self.back, *self.sides) for y in (wall.y, wall.bottom)]
        hinges += [(self.lid, self.lid.y), (self.base, self.base.bottom)]
        return joined([*lines, *(polyline((box.x, y), (box.right, y)) for box, y in hinges)])

    def _tab_edge(self) -> list[Point]:
        return [(0, self.tab.bottom - 2 * _TAPER), (0, self.tab.y + 2 * _TAPER)]

    def _lid_edge(self) -> list[Point]:
        """The tuck is a little narrower than the box, and round at its corners, to slide in."""
        lid, radius = self.lid, min(9.0, self.face.width / 3)
        left, right = lid.x + 0.5 + radius, lid.right - 0.5 - radius
        return [
            (lid.x, lid.bottom),
            (lid.x, lid.y),
            (left - radius, lid.y),
            *(on_circle(left, radius, radius, angle) for angle in range(180, 271, 10)),
            *(on_circle(right, radius, radius, angle) for angle in range(270, 361, 10)),
            (right + radius, lid.y),
            (lid.right, lid.y),
            (lid.right, lid.bottom),
        ]

    def _dust_flap(self, side: Box) -> list[Point]:
        top = side.y - min(_TUCK, self.face.width / 2)
        return [
            (side.x, side.y),
            (side.x + _TAPER, top),
            (side.right - _TAPER, top),
            (side.right, side.y),
        ]
