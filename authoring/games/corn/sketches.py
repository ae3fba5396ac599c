"""Mazes as an editor holds them: marks and links by cell name, finished or not."""

from collections.abc import Mapping
from typing import Any

from authoring.diagnostics import UsageError
from authoring.games.contract import Sketcher
from authoring.games.corn.maze import DIRT, END, FACES, START, Grid, Maze, link
from authoring.games.corn.model import LONGEST_SIDE
from authoring.games.corn.notation import NotationError, parse, write
from authoring.games.corn.read import board_in
from authoring.reading.content import Content

_LARGEST = Grid(LONGEST_SIDE, LONGEST_SIDE)
_CELLS = {str(cell): cell for cell in _LARGEST.cells}
_MARKS = {*FACES, DIRT, START, END}


def sketch_of(drawing: str) -> dict[str, Any] | None:
    """None if the text cannot be shown on a grid."""
    try:
        maze = parse(drawing, finished=False).maze
    except NotationError:
        return None
    if max(maze.grid) > LONGEST_SIDE:
        return None
    return {
        "marks": {str(cell): mark for cell, mark in maze.marks.items()},
        "links": [list(map(str, ends)) for ends in maze.links],
    }


def drawing_of(sketch: Mapping[str, Any], content: Content) -> str:
    board = board_in(content.settings["corn"])
    try:
        marks = {_CELLS[name]: mark for name, mark in sketch["marks"].items()}
        links = {link(_CELLS[one], _CELLS[other]) for one, other in sketch["links"]}
        if _MARKS.issuperset(marks.values()) and all(b in a.around for a, b in links):
            return write(Maze(Grid.holding([*board.cells, *marks]), marks, tuple(sorted(links))))
    except (LookupError, TypeError, ValueError, AttributeError):
        pass
    raise UsageError("That is not a sketch of a maze.")


def _surroundings(content: Content) -> dict[str, Any]:
    return {"board": board_in(content.settings["corn"])}


SKETCHER = Sketcher(sketch_of, drawing_of, _surroundings)
