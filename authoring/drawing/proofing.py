"""Finds what would print badly in a scene."""

from collections.abc import Iterable, Iterator
from math import ceil

from authoring.diagnostics import Problem
from authoring.drawing.codes import DrawingCode
from authoring.drawing.geometry import INCH
from authoring.drawing.scene import Group, Image, Node, Paragraph, Picture, Use

COARSE_DPI = 150
GOOD_DPI = 300


def proof(nodes: Iterable[Node], scale: float = 1) -> Iterator[Problem]:
    for node in nodes:
        if type(node) is Use:  # Most nodes are, and none holds anything to check.
            continue
        if isinstance(node, Paragraph):
            yield from node.problems
        elif isinstance(node, Group):
            yield from proof(node.nodes, scale * node.transform.scale)
        elif isinstance(node, Image):
            yield from _picture(node.picture, node.box.width * scale)


def _picture(picture: Picture, width: float) -> Iterator[Problem]:
    for message, hint in picture.bitmap.flaws:
        yield DrawingCode.ART_INCOMPLETE.at(picture.position, message, hint)
    dpi = picture.bitmap.pixels.width / (width / INCH) if width > 0 else GOOD_DPI
    if dpi < COARSE_DPI and not picture.bitmap.scalable:
        wanted = (ceil(side * GOOD_DPI / dpi) for side in picture.bitmap.pixels)
        yield DrawingCode.ART_COARSE.at(
            picture.position,
            f"this image prints at {dpi:.0f} dpi, and looks blurred below {COARSE_DPI}"
            + picture.signpost,
            "Use one of {} × {} pixels or more, or an SVG.".format(*wanted),
        )
