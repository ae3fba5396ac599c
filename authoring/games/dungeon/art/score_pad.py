"""The score pad: a column for each player, and a row for each way to score."""

from collections.abc import Iterator

from authoring.diagnostics import Phrase
from authoring.drawing.colour import WHITE
from authoring.drawing.geometry import POINT, Box, Size
from authoring.drawing.look import Look
from authoring.drawing.outlines import joined, polyline, rectangle
from authoring.drawing.scene import Node, flat, ornament
from authoring.drawing.text import Style, typeset
from authoring.games.dungeon.art.frame import border, ribbon
from authoring.games.dungeon.art.pen import FINE, centred, inked, line
from authoring.games.dungeon.art.tokens import pawn_sign
from authoring.games.dungeon.model import MOST_PLAYERS
from authoring.games.dungeon.rules import PUBLISHED
from authoring.press.piece import Face, Piece, safe_area

SCORE_PAD = Size(180, 120)

_RULES = {
    "treasure": ":treasure: :points:",
    "red": f":red-coin: × {PUBLISHED.coin_points.red}",
    "green": f":green-coin: × {PUBLISHED.coin_points.green}",
    "health": f":health: ÷ {PUBLISHED.health_a_point}",
    "end": f":end: + {PUBLISHED.end_points}",
}
_ROWS = "name", *_RULES, "total"
_WORDY = 40
"""From this width in mm a row's label has its name as well as its rule."""


def score_pad(look: Look, size: Size, title: Phrase) -> Piece:
    area = safe_area(size).inset(min(size) * 0.01)
    head, table = area.split_down(max(6, min(area.height * 0.13, area.width * 0.12)), 1)
    nodes = (
        border(look, size, look["wall"]),
        *ribbon(
            look,
            title,
            head.inset(head.width * 0.18 if head.width > 100 else 0, 0),
            head.height * 1.6,
        ),
        *_table(look, table),
    )
    return Piece(size, Face("score-pad", nodes), copies=2)


def _table(look: Look, box: Box) -> Iterator[Node]:
    labels, columns = box.split_across(box.width * 0.34)
    width, height = columns.width / MOST_PLAYERS, box.height / len(_ROWS)
    rows = [Box(box.x, box.y + row * height, box.width, height) for row in range(len(_ROWS))]
    lefts = [columns.x + player * width for player in range(MOST_PLAYERS)]
    yield ornament(
        flat(rectangle(box), WHITE),
        flat(rectangle(labels), look["paper"].mix(look["floor"], 0.5)),
        flat(rectangle(rows[-1]), look["accent"].lighter(0.6)),
    )
    rules = (
        *(polyline((box.x, row.y), (box.right, row.y)) for row in rows[1:]),
        *(polyline((x, box.y), (x, box.bottom)) for x in lefts),
    )
    yield line(joined(rules), look["wall"].darker(0.2), 0.2)
    yield inked(look, joined(map(rectangle, (box, rows[0], rows[-1]))), None, FINE)
    sign = min(width, height) * 0.36
    for player, x in enumerate(lefts):
        yield centred(pawn_sign(look, player), Box(x + sign * 0.2, box.y + sign * 0.2, sign, sign))
    for key, row in zip(_ROWS, rows, strict=True):
        yield from _label(look, key, row._replace(width=labels.width))


def _label(look: Look, key: str, box: Box) -> Iterator[Node]:
    ink, name = look["ink"], look.say(f"score-{key}")
    points = min(box.height * 0.36, box.width * 0.085) / POINT
    box = box.inset(box.width * 0.05, 0)
    if key not in _RULES:
        yield typeset(look, name, box, Style("display", points, ink, "left", leading=1))
        return
    rule = Phrase(_RULES[key], styled=True)
    if box.width < _WORDY:
        yield typeset(look, rule, box, Style("bold", points, ink, "left"))
        return
    left, right = box.split_across(box.width * 0.66)
    yield typeset(look, name, left, Style("bold", points * 0.9, ink, "left", leading=1))
    yield typeset(look, rule, right, Style("bold", points, ink, "right"))
