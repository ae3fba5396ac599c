"""The player board: a plot for each cell of the cards' grid, and a crate for banked dice."""

from collections.abc import Iterator

from authoring.drawing.geometry import Box, Size
from authoring.drawing.look import Look
from authoring.drawing.outlines import circle, joined, polyline, rectangle
from authoring.drawing.scene import Group, Image, Node, Use, ornament, symbol
from authoring.drawing.text import Style, typeset
from authoring.games.corn.art.farm import bled, emblem
from authoring.games.corn.art.lettering import heading, signboard
from authoring.games.corn.art.pen import Pen, flat, put, sketch
from authoring.games.corn.art.plants import field
from authoring.games.corn.art.trail import Plot
from authoring.games.corn.maze import Grid
from authoring.games.corn.model import Settings
from authoring.press.piece import Face, Piece

LEAST_CELL = 20.0
"""A 16 mm die fits with room for fingers."""
_HALF_SHEET = Size(184, 120)
"""Two of these fit on A4 and on Letter, with bleed."""
_MARGIN = 7.0
_PANEL = 57.0
"""The crate is three dice wide."""
_WIDEST_BESIDE = 5
"""A grid with more columns has the crate below it."""


def board(settings: Settings, look: Look, size: Size | None) -> Piece:
    size = size or _natural_size(settings.board)
    plot, sign, crate = layout(size, settings.board)
    logo, title = sign.inset(2.5).split_across(min(sign.height - 5, 0.3 * sign.width), 1.5)
    label = crate.inset(4, 2).split_down(9)[0]
    hint = Box(label.x, crate.bottom - 10, label.width, 8)
    nodes = (
        Use(_ground(look, size, settings.board, plot)),
        Use(_crate(look, crate)),
        *signboard(look, sign, 1.3),
        put(emblem(look), *logo.centre, logo.width),
        typeset(look, settings.title, title, heading(16, look["ink"])),
        typeset(look, look.say("bank"), label, heading(15, look["ink"])),
        typeset(look, look.say("bank-hint"), hint, Style("text", 9, look["ink"], leading=1.05)),
    )
    return Piece(size, Face("board", nodes), copies=settings.players)


def layout(size: Size, grid: Grid) -> tuple[Plot, Box, Box]:
    """The grid, the title's sign and the crate."""
    inside = size.box.inset(_MARGIN)
    if grid.columns <= _WIDEST_BESIDE and size.width > 0.8 * size.height:
        panel = min(_PANEL, 0.36 * inside.width)
        room, side = inside.split_across(inside.width - panel - _MARGIN, _MARGIN)
        sign, crate = side.split_down(min(23, 0.3 * side.height), 3)
    else:
        panel = min(_PANEL, 0.36 * inside.height)
        room, side = inside.split_down(inside.height - panel - _MARGIN, _MARGIN)
        sign, crate = side.split_across(min(_PANEL, 0.4 * side.width), 3)
        sign = Box.around(sign.centre, sign.width, min(23, sign.height))
    return Plot.within(room, grid), sign, crate


def _natural_size(grid: Grid) -> Size:
    around = 3 * _MARGIN + _PANEL
    if grid.columns <= _WIDEST_BESIDE and grid.rows <= 10:
        return Size(
            _HALF_SHEET.width, max(_HALF_SHEET.height, LEAST_CELL * grid.rows + 2 * _MARGIN)
        )
    width = max(_HALF_SHEET.width, LEAST_CELL * grid.columns + 2 * _MARGIN)
    return Size(width, LEAST_CELL * grid.rows + around)


@symbol
def _ground(look: Look, size: Size, grid: Grid, plot: Plot) -> Iterator[Node]:
    yield Use(field(look, bled(size), 19))
    yield Pen(look["ink"], 0.3)(rectangle(plot.box.inset(-1.8), 3), look["wood"])
    yield from plots(look, grid, plot)


def plots(look: Look, grid: Grid, plot: Plot) -> Iterator[Node]:
    """Each cell as a square of dirt."""
    for cell in grid.cells:
        yield put(_plot(look, sum(cell) % 2), *plot.centre(cell), plot.cell)


@sketch
def _plot(look: Look, shade: int) -> Iterator[Node]:
    square = rectangle(Box(-48, -48, 96, 96), 7)
    dirt = look["dirt"].mix(look["paper"], 0.3 * shade)
    yield flat(square, dirt)
    if picture := look.art.get("dirt"):
        yield ornament(Group((Image(picture, Box(-48, -48, 96, 96)),), clip=square))
    else:
        furrows = "".join(f"M-37 {y}q18-4 37 0q19 4 37 0" for y in (-30, -10, 10, 30))
        yield ornament(Pen(dirt.mix(look["wood"], 0.14), 3)(furrows))
    yield Pen(look["ink"], 1)(square)


@symbol
def _crate(look: Look, box: Box) -> Iterator[Node]:
    pen, pale = Pen(look["ink"], 0.3), look["dirt"].mix(look["paper"], 0.6)
    floor = box.inset(2.5, 12)
    yield pen(rectangle(box, 2.5), pale)
    yield pen(rectangle(floor, 1), look["wood"].mix(look["dirt"], 0.45))
    seams = (floor.y + floor.height * plank / 5 for plank in range(1, 5))
    yield Pen(look["wood"], 0.4)(
        joined(polyline((floor.x + 0.3, y), (floor.right - 0.3, y)) for y in seams)
    )
    nails = (
        circle(x, floor.y + floor.height * (plank + 0.5) / 5, 0.5)
        for plank in range(5)
        for x in (floor.x + 2.5, floor.right - 2.5)
    )
    yield flat(joined(nails), look["wood"].mix(look["ink"], 0.5))
