"""The score pad: a column for each player, and a running total after each round but the first."""

from collections.abc import Iterator

from authoring.diagnostics import Phrase
from authoring.drawing.geometry import Box, Size, at
from authoring.drawing.look import Look
from authoring.drawing.outlines import circle, joined, polyline, rectangle
from authoring.drawing.scene import Group, Node, Use, flat, ornament
from authoring.drawing.text import Style, typeset
from authoring.games.corn.art.farm import backdrop, emblem
from authoring.games.corn.art.lettering import heading, legible_on
from authoring.games.corn.art.pen import Pen, put
from authoring.games.corn.model import CornSettings
from authoring.games.corn.rules import PUBLISHED
from authoring.press.piece import SAFE_MARGIN, Face, Piece

SCORE_PAD = Size(182, 120)
_COPIES = 2
"""As many as share a sheet."""


def score_pad(settings: CornSettings, look: Look, size: Size) -> Piece:
    inside = size.box.inset(SAFE_MARGIN + 0.8)
    banner, rest = inside.split_down(0.17 * inside.height, 1.5)
    table, key = rest.split_down(rest.height - 6.5, 1)
    logo, title = banner.inset(1.5).split_across(banner.height - 3, 2.5)
    title = title.split_across(0.5 * title.width)[0].split_down(0.62 * title.height)[0]
    view = Group(
        (Use(backdrop(look, banner.size)),), at(banner.x, banner.y), rectangle(banner.size.box, 2)
    )
    name = heading(22, legible_on(look, look["sky"]))._replace(align="left")
    scoring = look.say("score-key", bonus=PUBLISHED.finish_points)
    nodes = (
        ornament(view),
        put(emblem(look), *logo.centre, logo.width),
        typeset(look, settings.title, title, name),
        typeset(look, scoring, key, Style("text", 9, look["ink"])),
        *_table(look, table, settings.players),
    )
    return Piece(size, Face("score-pad", nodes), copies=_COPIES)


def _rows(look: Look) -> Iterator[tuple[Phrase, str | None]]:
    """Each row's label, and the colour role that tints it. A round's row is left white."""
    yield look.say("score-name"), "shoot"
    for number in range(1, PUBLISHED.rounds + 1):
        yield look.say("score-round", number=number), None
        if 1 < number < PUBLISHED.rounds:
            yield look.say("score-total"), "dirt"
    yield look.say("score-final"), "accent"


def _table(look: Look, box: Box, players: int) -> Iterator[Node]:
    rows = list(_rows(look))
    labels, scores = box.split_across(min(27, 0.3 * box.width))
    height, width = box.height / len(rows), scores.width / players
    lefts = [scores.x + width * column for column in range(players)]
    rule = Pen(look["wood"], 0.2)
    for index, (label, tint) in enumerate(rows):
        row = Box(box.x, box.y + index * height, box.width, height)
        if tint:
            yield ornament(flat(rectangle(row), look[tint].lighter(0.6)))
        else:
            radius = min(0.2 * height, 0.12 * width)
            yield rule(
                joined(circle(x + width - 1.7 * radius, row.centre[1], radius) for x in lefts)
            )
        if index:
            yield rule(polyline(*row.corners[:2]))
        style = Style("bold" if tint else "text", 11, look["ink"], "left")
        yield typeset(look, label, row.split_across(labels.width)[0].inset(1.5, 0), style)
    yield Pen(look["wood"], 0.35)(joined(polyline((x, box.y), (x, box.bottom)) for x in lefts))
    yield Pen(look["ink"], 0.5)(rectangle(box, 0.6))
