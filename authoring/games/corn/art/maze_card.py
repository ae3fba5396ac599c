"""Maze cards. All that cards have in common is laid out once, so that each costs little."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from authoring.diagnostics import Phrase
from authoring.drawing.geometry import Box, Size
from authoring.drawing.look import Look
from authoring.drawing.outlines import circle, joined, on_circle, polyline, rectangle, star
from authoring.drawing.pen import Pen, put, sketch
from authoring.drawing.prose import Prose, typeset_prose
from authoring.drawing.scene import Node, Page, Scene, Use, essential, fitted, flat, symbol
from authoring.drawing.text import Style, typeset
from authoring.games.corn.art.card_back import card_back
from authoring.games.corn.art.farm import below, skyline
from authoring.games.corn.art.lettering import (
    card_scale,
    heading,
    id_height,
    legible_on,
    small_print,
)
from authoring.games.corn.art.plants import field
from authoring.games.corn.art.trail import Plot, Trail, stakes
from authoring.games.corn.maze import Grid
from authoring.games.corn.model import CornSettings, MazeCard, Pairing
from authoring.games.grading import Grade
from authoring.press.piece import POKER, Face, Piece, safe_area
from authoring.reading.records import Item

_GRADE_WIDTH = 12.0


class _Boxes(NamedTuple):
    size: Size
    horizon: float
    badge: Box
    name: Box
    plot: Plot
    note: Box
    """For the card's own text and art. It has no height on a card with neither."""
    grade: Box
    id: Box


def layout(size: Size, grid: Grid, noted: bool = False, footer: float = 3) -> _Boxes:
    scale, safe = card_scale(size), safe_area(size)
    header, rest = safe.split_down(max(12.5 * scale, 8.5))
    badge, name = header.split_across(header.height * 1.1, 1.5 * scale)
    rest, foot = rest.split_down(rest.height - footer)
    rest, note = rest.split_down(rest.height - (max(13 * scale, 11) if noted else 0))
    rest = rest.split_down(rest.height - 2.5)[0]
    # The view of the farm takes the height that the grid has no use for.
    spare = rest.height - rest.width * grid.rows / grid.columns
    view, room = rest.split_down(min(max(spare - 1, 2 * scale), 12 * scale), 0.5)
    return _Boxes(
        size,
        view.bottom,
        Box(badge.x, badge.y, badge.width, badge.width),
        name.split_down(max(9 * scale, 6.5))[0],
        Plot.within(room, grid),
        note,
        *foot.split_across(_GRADE_WIDTH, 1),
    )


def maze_cards(
    pairings: Sequence[Pairing], settings: CornSettings, look: Look, size: Size
) -> list[Piece]:
    template = _templates(look, size, settings.board)

    def face(card: MazeCard) -> Face:
        return template(card).face(card)

    def piece(pairing: Pairing) -> Piece:
        front, back = pairing
        other = face(back) if back else Face("_emblem", card_back(look, size, settings.title))
        return Piece(
            size, face(front), other, pairing.copies, front.item.at(), reversible=bool(back)
        )

    return [piece(pairing) for pairing in pairings]


def with_routes(cards: Sequence[MazeCard], settings: CornSettings, look: Look) -> list[Page]:
    """Each card with a line along its route, for designers' eyes."""
    template = _templates(look, POKER, settings.board)
    return [Page(POKER, template(card).face(card, show_route=True).nodes) for card in cards]


def _templates(look: Look, size: Size, grid: Grid) -> Callable[[MazeCard], "_Template"]:
    template = cache(partial(_Template, look, size, grid))
    id_width = layout(size, grid).id.width

    def template_for(card: MazeCard) -> _Template:
        item = card.item
        noted = bool(item.art or item.get("text") or item.get("flavour"))
        return template(card.printed_grade, noted, id_height(look, item.id, id_width))

    return template_for


class _Template:
    """Draws the cards of one grade and layout."""

    def __init__(
        self, look: Look, size: Size, grid: Grid, grade: Grade, noted: bool, footer: float
    ) -> None:
        self._look, self._grade, self._noted = look, grade, noted
        self._layout = layout(size, grid, noted, footer)
        self._trail = Trail(look, self._layout.plot, grade)
        self._common = cache(self._draw_common)
        sky = look["dusk" if grade is Grade.HARD else "sky"]
        self._name_style = heading(14 * card_scale(size), legible_on(look, sky))
        self._id_style = small_print(look)._replace(align="right")

    def face(self, card: MazeCard, show_route: bool = False) -> Face:
        look, item, boxes = self._look, card.item, self._layout
        nodes = (
            *self._common(card.dice),
            *self._trail(card.maze, card.route.cells if show_route else ()),
            typeset(look, item.phrase("name"), boxes.name, self._name_style),
            typeset(look, item.phrase("id"), boxes.id, self._id_style),
            *(_note(look, item, boxes.note) if self._noted else ()),
        )
        return Face(item.id, nodes, item.name, self._grade)

    def _draw_common(self, dice: int) -> Scene:
        look, grade, boxes = self._look, self._grade, self._layout
        number = heading(1.9 * boxes.badge.height, legible_on(look, look[grade]))
        digits = boxes.badge.inset(0.17 * boxes.badge.width, 0)
        return (
            Use(_scenery(look, boxes, grade)),
            essential(typeset(look, Phrase(str(dice)), digits, number)),
            typeset(look, look.say(grade), boxes.grade, Style("bold", 8, look["ink"], "left")),
        )


def _note(look: Look, item: Item, box: Box) -> Iterator[Node]:
    box, prose = box.inset(0, 0.3), Prose.of([item.phrase("text")], item.phrase("flavour"))
    if item.art:
        frame, box = box.split_across(box.width if prose.is_empty else 1.2 * box.height, 1.5)
        yield fitted(item.art, frame)
    if not prose.is_empty:
        style = Style("text", max(0.7 * box.height, 8), look["ink"], leading=1.1)
        yield from typeset_prose(look, prose, box, style).paragraphs


@symbol
def _scenery(look: Look, boxes: _Boxes, grade: Grade) -> Iterator[Node]:
    size, scale = boxes.size, card_scale(boxes.size)
    tall = min(13 * scale, boxes.horizon - boxes.name.bottom - 0.5)
    yield Use(skyline(look, size, boxes.horizon, max(tall, 1), grade is Grade.HARD))
    land, foot = below(size, boxes.horizon + 1.5 * scale), below(size, boxes.note.y - 1.2)
    yield Use(field(look, land.split_down(foot.y - land.y)[0], 12.5 * scale))
    yield Use(stakes(look, boxes.plot))
    yield flat(rectangle(foot), look["paper"])
    yield Pen(look[grade], 0.9)(polyline(*foot.corners[:2]))
    yield put(_badge(look, grade), *boxes.badge.centre, boxes.badge.width)


@sketch
def _badge(look: Look, grade: Grade) -> Iterator[Node]:
    """Petals on easy cards, and spikes on hard ones."""
    pen = Pen(look["ink"], 2)
    if grade is Grade.EASY:
        petals = joined(circle(*on_circle(0, 0, 39, angle), 11) for angle in range(0, 360, 30))
        yield pen(petals, look["paper"])
    else:
        yield pen(star(0, 0, 54, 41, 12), look["paper"])
    yield essential(pen(circle(0, 0, 37), look[grade]))
