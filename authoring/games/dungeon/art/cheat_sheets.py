"""The rules in brief: a turn on one side, fights and scoring on the other."""

from collections.abc import Sequence

from authoring.diagnostics import Phrase
from authoring.drawing.geometry import POINT, Box, Size
from authoring.drawing.look import Look
from authoring.drawing.outlines import rectangle
from authoring.drawing.runs import ICON_WIDTH
from authoring.drawing.scene import Node, flat, ornament
from authoring.drawing.text import SMALLEST, Style, typeset
from authoring.games.dungeon.art.frame import border, parchment, zoom
from authoring.games.dungeon.art.words import NUMBERS
from authoring.press.piece import Face, Piece, safe_area

# A row is its icons and the key of its words. A heading has no icons.
_Rows = Sequence[tuple[str, str]]

_FRONT: _Rows = (
    ("", "cheat-turn"),
    (":tile:", "cheat-place"),
    (":move:", "cheat-move"),
    ("", "cheat-roll"),
    (":die-1:", "cheat-roll-tile"),
    (":die-2::die-3:", "cheat-roll-easy"),
    (":die-4:", "cheat-roll-hard"),
    (":die-5:", "cheat-roll-treasure"),
    (":die-6:", "cheat-roll-heal"),
)
_BACK: _Rows = (
    ("", "cheat-fight"),
    (":attack:", "cheat-exchanges"),
    (":health:", "cheat-damage"),
    (":move:", "cheat-flee"),
    ("", "cheat-score"),
    (":treasure:", "cheat-score-treasure"),
    (":coin:", "cheat-score-coins"),
    (":health:", "cheat-score-health"),
    (":end:", "cheat-score-end"),
)
_LEADING = 1.08
_ICON = 1.3
"""An icon's size, in ems of the text beside it."""


def cheat_sheet(look: Look, size: Size, copies: int) -> Piece:
    front, back = _face(look, size, "turn", _FRONT), _face(look, size, "fights", _BACK)
    return Piece(size, front, back, copies, reversible=True)


def _face(look: Look, size: Size, name: str, rows: _Rows) -> Face:
    panel = safe_area(size)
    room = panel.inset(0.9 * zoom(size))
    points = max(SMALLEST, round(9.5 * zoom(size)))
    while True:
        heights = [_row(look, row, room, points, rows)[1] for row in rows]
        spare = (room.height - sum(heights)) / len(rows)
        if spare >= 0.4 or points <= SMALLEST:
            break
        points = max(SMALLEST, points * 0.92)
    nodes = [border(look, size, look["wood"]), parchment(look, panel)]
    for index, (row, height) in enumerate(zip(rows, heights, strict=True)):
        box, room = room.split_down(height + spare)
        if not row[0] or index % 2 == 0:
            tint = look["paper"].mix(look["floor"], 0.55) if row[0] else look["accent"].lighter(0.2)
            nodes.append(ornament(flat(rectangle(box.inset(0, spare * 0.06), 1), tint)))
        nodes += _row(look, row, box, points, rows)[0]
    return Face(name, tuple(nodes))


def _row(
    look: Look, row: tuple[str, str], box: Box, points: float, rows: _Rows
) -> tuple[list[Node], float]:
    """The row set in this box, and the height that it needs."""
    icons, key = row
    ink = look["ink"]
    if not icons:
        heading = typeset(
            look, look.say(key, **NUMBERS), box, Style("display", points * 1.15, ink, leading=1)
        )
        return [heading], heading.box.height
    most = max(other.count(":") // 2 for other, _ in rows)
    left, right = box.split_across(most * ICON_WIDTH * _ICON * points * POINT + 0.6, 0.4)
    signs = typeset(look, Phrase(icons, styled=True), left, Style("text", points * _ICON, ink))
    words = typeset(
        look, look.say(key, **NUMBERS), right, Style("text", points, ink, "left", leading=_LEADING)
    )
    return [signs, words], max(words.box.height, signs.box.height * 0.9)
