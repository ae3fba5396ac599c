"""The layout of a hero, monster or treasure card, at any size."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from authoring.drawing.geometry import Box, Size, at
from authoring.drawing.look import Look
from authoring.drawing.pen import centred
from authoring.drawing.prose import Passage, Prose, typeset_prose
from authoring.drawing.scene import Node, Symbol, Use, fitted
from authoring.drawing.text import SMALLEST, Style, typeset
from authoring.games.dungeon.art.badges import Badge, badge_row
from authoring.games.dungeon.art.frame import alcove, border, niche, parchment, ribbon, zoom
from authoring.games.grading import Grade
from authoring.press.piece import Face, Piece, safe_area
from authoring.reading.records import Item

_LANDSCAPE = 1.2
"""A card this much wider than it is tall has its picture beside its words."""
_PADDING = 1.2


class Portrait(NamedTuple):
    item: Item
    role: str
    """`hero`, `easy`, `hard` or `treasure`: names its colour, and the word at its foot."""
    figure: Symbol
    """From -50 to 50. The item's own `art` takes its place."""
    badges: Sequence[Badge]
    prose: Prose
    prize: Symbol | None = None
    """Hung on the arch."""


def pictured(item: Item, figures: Container[str]) -> str | None:
    """The figure that a word of the item's id names, if one does."""
    words = re.findall("[a-z]+", item.id.lower())
    return next((word for word in reversed(words) if word in figures), None)


def card_piece(look: Look, size: Size, card: Portrait, back: Face) -> Piece:
    scale, item = zoom(size), card.item
    title, body = safe_area(size).split_down(max(6.2, 9.6 * scale), 0.5 * scale)
    badges_height = max(11.5, 17 * scale)
    if size.width > size.height * _LANDSCAPE:
        stage, panel = body.split_across(body.width * 0.4, 0.8)
        foot, above = _foot(look, card, panel.inset(_PADDING, 0.7))
        badges, room = above.split_down(badges_height, 0.5)
        text, hidden = typeset_prose(look, card.prose, room, _text_style(look, scale)), 0.0
    else:
        foot, above = _foot(look, card, body.inset(_PADDING, 0.7))
        text, upper = _text_below(look, card.prose, above, badges_height, scale)
        badges = upper.split_down(upper.height - badges_height)[1]
        stage, panel = body.split_down(badges.y + badges_height * 0.38 - body.y)
        hidden = badges_height * 0.3
    nodes = (
        border(look, size, look[card.role]),
        *staged(look, card, stage, hidden),
        parchment(look, panel),
        *ribbon(look, item.phrase("name"), title, 15 * scale),
        *badge_row(look, card.badges, badges),
        *text.paragraphs,
        *foot,
    )
    grade = card.role if card.role in list(Grade) else None
    return Piece(size, Face(item.id, nodes, item.name, grade), back, item.count, item.at())


def staged(look: Look, card: Portrait, stage: Box, hidden: float) -> Iterator[Node]:
    """The card's picture in its alcove, above the height at the foot that badges will hide."""
    yield Use(alcove(look, stage.size, look[card.role]), at(stage.x, stage.y))
    room = niche(stage)
    room = room._replace(height=room.height - hidden)
    if picture := card.item.art:
        yield fitted(picture, room.inset(room.width * 0.08, room.height * 0.06))
    else:
        side = min(room.width * 1.05, room.height)
        top = room.y + (room.height - side) * 0.8
        yield centred(card.figure, Box.around((room.centre[0], top + side / 2), side, side), 100)
    if card.prize:
        side = min(stage.size) * 0.23
        yield centred(card.prize, Box(stage.right - side, stage.y + side * 0.1, side, side))


def _text_below(
    look: Look, prose: Prose, box: Box, badges_height: float, scale: float
) -> tuple[Passage, Box]:
    """The text at the foot of the box, and the room that is left above it.

    Short texts all get the same room, so that a deck looks even. A long one shrinks the picture.
    """
    style = _text_style(look, scale)
    share = 0.97 if prose.is_empty else 0.755 if prose.is_stacked else 0.815
    upper, room = box.split_down(box.height * share, 0.6 * scale)
    room = room.inset(1.6 * scale, 0.4 * scale * prose.is_stacked)
    short = typeset_prose(look, prose, room, style._replace(smallest=style.size - 1))
    if short.is_sound:
        return short, upper
    room = box.split_down(box.height * 0.28 + badges_height)[1]
    long = typeset_prose(look, prose, room, style._replace(size=style.size - 1, valign="bottom"))
    return long, box._replace(height=min(upper.height, max(long.box.y, room.y) - box.y - 0.6))


def _text_style(look: Look, scale: float) -> Style:
    return Style("text", 9.5 * scale, look["ink"], leading=1.12)


def _foot(look: Look, card: Portrait, box: Box) -> tuple[list[Node], Box]:
    """The kind and the id at the foot of the box, and the room that is left above them."""
    style = Style("bold", SMALLEST, look[card.role].darker(0.4), "left", "bottom", 1)
    kind = typeset(look, look.say(f"{card.role}-foot"), box, style)
    style = Style("text", SMALLEST, look["ink"].lighter(0.25), "right", "bottom", 1)
    name = card.item.phrase("id")
    label = typeset(look, name, box.split_across(kind.box.width, 1.5)[1], style)
    if label.problems:
        label = typeset(look, name, box._replace(height=kind.box.y - box.y), style)
    return [kind, label], box._replace(height=min(kind.box.y, label.box.y) - box.y - 0.3)
