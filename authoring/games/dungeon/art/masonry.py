"""Stonework that fills an area: rock and flagged floors from above, and walls from the side."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil
from random import Random

from authoring.drawing.colour import Colour
from authoring.drawing.geometry import Box, Size
from authoring.drawing.look import Look
from authoring.drawing.outlines import Outline, joined, polyline, rectangle
from authoring.drawing.pen import line
from authoring.drawing.scene import Group, Node, covering, flat, ornament, symbol
from authoring.games.dungeon.art.stones import lump, mottled, worn
from authoring.press.piece import bled

FLAG = 100 / 6
"""A tile is 100 units across, so joints fall on its edges and its neighbours' floors carry on."""


@symbol
def rock(look: Look, reach: float) -> Iterator[Node]:
    """What a tile's rooms are hewn from, as far as `reach` from its centre."""
    area = Box.around((0, 0), 2 * reach, 2 * reach)
    if texture := look.art.get("wall"):
        yield ornament(covering(texture, area))
        return
    rng, colour = Random("rock"), look["wall"].darker(0.16)
    # Only the rim and the corners of a tile ever show.
    spots = [(x, y) for x, y in product(range(-55, 56, 10), repeat=2) if x * x + y * y > 1500]
    stones = [
        lump(rng, x + rng.uniform(-1, 1), y + rng.uniform(-1, 1), rng.uniform(4.4, 5.6), 1.6, 5)
        for x, y in spots
    ]
    yield ornament(
        flat(rectangle(area), colour.darker(0.13)), *mottled(rng, stones, colour, 0.04, None)
    )


@symbol
def flagstones(look: Look, reach: float) -> Iterator[Node]:
    area = Box.around((0, 0), 2 * reach, 2 * reach)
    if texture := look.art.get("floor"):
        yield ornament(covering(texture, area))
        return
    rng, colour = Random("flags"), look["floor"]
    joint = colour.mix(look["wood"], 0.4)
    cells = [
        Box(column * FLAG, row * FLAG, FLAG, FLAG)
        for column, row in product(range(-4, 4), repeat=2)
        if min(abs(column + 0.5), abs(row + 0.5)) < 1 or max(abs(column + 0.5), abs(row + 0.5)) < 3
    ]
    flags = [flag for cell in cells for flag in _broken(rng, cell)]
    cracks = [_crack(rng, flag) for flag in flags if rng.random() < 0.14]
    yield ornament(flat(rectangle(area), joint))
    stones = [_dressed(rng, flag.inset(0.3), 1.3) for flag in flags]
    yield from mottled(rng, stones, colour, 0.045, None)
    yield ornament(line(joined(cracks), joint, 0.4))


@symbol
def brickwork(look: Look, size: Size, colour: Colour, course: float) -> Iterator[Node]:
    """A wall that fills a piece and its bleed, in courses of about this height."""
    area = bled(size)
    course = max(course, max(area.size) / 40)
    rng = Random("bricks")
    bricks = []
    for row in range(ceil(area.height / course)):
        joints = [area.x - rng.uniform(0, course) - row % 2 * course]
        while joints[-1] < area.right:
            joints.append(joints[-1] + course * rng.uniform(1.5, 2.4))
        for left, right in pairwise(joints):
            brick = Box(left, area.y + row * course, right - left, course)
            bricks.append(_dressed(rng, brick.inset(course * 0.04), course * 0.14))
    wall = flat(rectangle(area), colour.darker(0.14)), *mottled(rng, bricks, colour, 0.04, None)
    yield ornament(Group(wall, clip=rectangle(area)))


def _broken(rng: Random, cell: Box) -> tuple[Box, ...]:
    """One flag, or two or three smaller ones in its place."""
    chance = rng.random()
    if chance < 0.3:
        return (cell,)
    cut = FLAG * rng.uniform(0.4, 0.6)
    if chance < 0.55:
        return cell.split_across(cut)
    top, bottom = cell.split_down(cut)
    return (top, bottom) if chance < 0.8 else (top, *bottom.split_across(cut))


def _dressed(rng: Random, box: Box, wear: float) -> Outline:
    slip = wear * 0.18
    corners = [(x + rng.uniform(-slip, slip), y + rng.uniform(-slip, slip)) for x, y in box.corners]
    return worn(corners, wear)


def _crack(rng: Random, flag: Box) -> Outline:
    x = flag.x + flag.width * rng.uniform(0.3, 0.7)
    return polyline(
        (x, flag.y), (x + 1.2, flag.y + 2), (x - 0.4, flag.y + 3.4), (x + 1, flag.y + 5.5)
    )
