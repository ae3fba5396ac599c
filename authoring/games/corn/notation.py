"""Mazes as designers type them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from authoring.games.corn.maze import CORN, DIRT, END, FACES, START, Cell, Grid, Link, Maze

ACROSS, DOWN = "-", "|"

_CELLS = START + END + DIRT + CORN + FACES
# What keyboards, word processors and spreadsheets make of the signs.
_AS_MEANT = {
    "s": START,
    "e": END,
    "·": CORN,
    "…": CORN * 3,
    "│": DOWN,
    "¦": DOWN,
    **dict.fromkeys("‐‑‒–—―−─", ACROSS),
}
_LEGEND = "Draw with S, E, the faces 1 to 6, + for dirt, . for corn, and - or | for links."
_SPACING = "With links, cells stand in every second column: `S-3 .` and `|` right below a cell."


class Slip(NamedTuple):
    """A mistake in a drawing, at an offset in its text."""

    offset: int
    message: str
    hint: str


class NotationError(ValueError):
    def __init__(self, slips: list[Slip]) -> None:
        super().__init__(slips[0].message)
        self.slips = slips


class Drawing(NamedTuple):
    maze: Maze
    offsets: Mapping[Cell, int]
    """Where each cell, corn too, stands in the text."""


class _Sign(NamedTuple):
    sign: str
    column: int
    offset: int


def parse(text: str, finished: bool = True) -> Drawing:
    """Raises `NotationError` with every mistake that can be told apart.

    A drawing that is not `finished` may have any number of starts and ends.
    """
    rows = list(_rows(text))
    signs = [sign for row in rows for sign in row]
    _refuse([
        Slip(offset, f"`{sign}` means nothing in a maze", _LEGEND)
        for sign, _, offset in signs
        if sign not in _CELLS + ACROSS + DOWN
    ])  # fmt: skip
    has_links = any(sign in (ACROSS, DOWN) for sign, _, _ in signs)
    cells, links, slips = _read_linked(rows) if has_links else _read_packed(rows, text)
    _refuse([*slips, *(_count_markers(signs) if finished else ())])
    grid = Grid.holding(cells)
    marks = {cell: found.sign for cell, found in cells.items() if found.sign != CORN}
    offsets = {cell: found.offset for cell, found in cells.items()}
    return Drawing(Maze(grid, marks, tuple(sorted(links))), offsets)


def write(maze: Maze) -> str:
    """The drawing with its links, which `parse` reads back as the same maze."""
    return "".join(f"{line}\n" for line in lay_out(maze) if line)


def lay_out(maze: Maze) -> list[str]:
    """One line for each row of cells, and one between rows."""
    canvas = [[" "] * (2 * maze.grid.columns - 1) for _ in range(2 * maze.grid.rows - 1)]
    for cell in maze.grid.cells:
        canvas[2 * cell.row][2 * cell.column] = maze.marks.get(cell, CORN)
    for one, other in maze.links:
        sign = ACROSS if one.row == other.row else DOWN
        canvas[one.row + other.row][one.column + other.column] = sign
    return ["".join(line).rstrip() for line in canvas]


def _rows(text: str) -> Iterator[list[_Sign]]:
    row: list[_Sign] = []
    column = 0
    for offset, typed in enumerate(text + "\n"):
        if typed in "\n/":
            if row:
                yield row
            row, column = [], 0
            continue
        for sign in _AS_MEANT.get(typed, typed):
            if not sign.isspace():
                row.append(_Sign(sign, column, offset))
            column += 1


_Reading = tuple[dict[Cell, _Sign], list[Link], list[Slip]]


def _read_packed(rows: list[list[_Sign]], text: str) -> _Reading:
    cells = {Cell(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    dirt = {cell for cell, found in cells.items() if found.sign != CORN}
    links = [(cell, other) for cell in dirt for other in cell.around[:2] if other in dirt]
    # Spaces do not count here, so a short row that was indented would slide left unseen.
    widest = max(rows, key=len, default=[])
    slips = [
        Slip(row[0].offset, "this row is indented and short", "Write `.` for each cell of corn.")
        for row in rows
        if len(row) < len(widest) and row[0].column > widest[0].column and "/" not in text
    ]
    return cells, links, slips


def _read_linked(rows: list[list[_Sign]]) -> _Reading:
    indent = min((s.column for row in rows for s in row if s.sign in _CELLS), default=0)
    cells: dict[Cell, _Sign] = {}
    drawn: list[tuple[Link, _Sign]] = []
    slips: list[Slip] = []
    y = -1
    for row in rows:
        holds_cells = any(found.sign in _CELLS for found in row)
        y += holds_cells
        for found in row:
            x, between = divmod(found.column - indent, 2)
            if found.sign in _CELLS and not between:
                cells[Cell(x, y)] = found
            elif found.sign == ACROSS and between and holds_cells:
                drawn.append(((Cell(x, y), Cell(x + 1, y)), found))
            elif found.sign == DOWN and not between and not holds_cells:
                drawn.append(((Cell(x, y), Cell(x, y + 1)), found))
            else:
                slips.append(Slip(found.offset, f"this `{found.sign}` is out of line", _SPACING))
                break
    loose = [
        Slip(
            found.offset,
            f"this `{found.sign}` does not join two cells of the path",
            "Remove it, or put dirt (+) or a die at both its ends.",
        )
        for ends, found in drawn
        if any(end not in cells or cells[end].sign == CORN for end in ends)
    ]
    return cells, list({ends for ends, _ in drawn}), slips or loose


def _count_markers(signs: list[_Sign]) -> Iterator[Slip]:
    for marker, name in ((START, "start"), (END, "end")):
        offsets = [found.offset for found in signs if found.sign == marker]
        if not offsets:
            first = signs[0].offset if signs else 0
            yield Slip(first, f"the maze has no {name}", f"Mark one cell with `{marker}`.")
        for offset in offsets[1:]:
            yield Slip(offset, f"the maze has a second {name}", f"Keep one `{marker}`.")


def _refuse(slips: list[Slip]) -> None:
    if slips:
        raise NotationError(slips)
