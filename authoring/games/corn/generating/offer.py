"""The maze generator, as the command line and the studio meet it."""

import sys
from collections.abc import Iterator
from typing import Any

from authoring.games.contract import Commission, Generator, Wish
from authoring.games.corn.generating.generate import generate
from authoring.games.corn.generating.request import Request
from authoring.games.corn.maze import Grid
from authoring.games.corn.model import LONGEST_SIDE, MOST_DICE
from authoring.games.corn.notation import write
from authoring.games.corn.read import board_in, read
from authoring.reading.content import Content
from authoring.reading.ids import id_key

_KIND = "maze-cards"


def _make(content: Content, commission: Commission) -> Iterator[dict[str, Any]]:
    request = Request(commission.items, commission.grade, seed=commission.seed, **commission.wishes)
    model, _ = read(content)
    for card in generate(request, model, {id_key(item.id) for item in content.every(_KIND)}):
        yield {
            "id": card.id,
            "name": card.name,
            "grade": card.grade.value,
            "dice": len(card.route.faces),
            "maze": write(card.maze),
        }


def _caveats(content: Content, commission: Commission) -> Iterator[str]:
    own, board = board_in(content.settings["corn"]), commission.wishes.get("board")
    if board and (board.columns > own.columns or board.rows > own.rows):
        yield f"These need `board: {board}` under `corn:`; the project's board is {own}."


def _board(text: str) -> Grid:
    try:
        board = Grid.parse(text)
    except ValueError:
        raise ValueError("write it as columns x rows, such as 5x4") from None
    if not 1 <= min(board) <= max(board) <= LONGEST_SIDE:
        raise ValueError(f"a board has 1 to {LONGEST_SIDE} cells a side")
    return board


_WISHES = (
    Wish("dice", "Dice on the route. Default: 3 up.", range(1, MOST_DICE + 1)),
    Wish("forks", "Dead ends. Default: a few or none.", range(sys.maxsize)),
    Wish("board", "Default: the project's.", _board, "COLUMNSxROWS"),
)
GENERATOR = Generator(_KIND, _make, _WISHES, ("grade", "dice"), _caveats)
