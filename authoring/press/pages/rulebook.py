"""A game's rules, set in columns with their diagrams."""

from collections.abc import Iterator

from authoring.drawing.geometry import Box, Size, at
from authoring.drawing.look import Look
from authoring.drawing.outlines import rectangle
from authoring.drawing.scene import Group, Node, Page, Shape, Use, ornament
from authoring.drawing.text import Style, typeset
from authoring.press.options import PrintOptions
from authoring.press.pages.flow import Columns, Slab
from authoring.press.pages.furniture import banner, heading, paragraph
from authoring.press.piece import Figure, Kit, Section
from authoring.press.sheets import quoted

_FOOT = 6.0
_PADDING = 3.0
_CAPTION_ROOM = 16.0


def rulebook_pages(kit: Kit, options: PrintOptions) -> list[Page]:
    look, columns = kit.look, Columns.on(options)
    body, foot = columns.area.split_down(columns.area.height - _FOOT - 2, 2)
    top, rest = body.split_down(max(34, body.height * 0.17), 7)
    room = Size(columns.width, body.height)
    blocks = [block for section in kit.rules() for block in _section(look, section, room)]
    pages = list(columns.pour(blocks, rest, body))
    if pages:
        pages[0][:0] = banner(kit, top, look.say("print.rulebook"))
    return [
        Page(options.paper, (*nodes, *_folio(kit, foot, number, len(pages))))
        for number, nodes in enumerate(pages, 1)
    ]


def _section(look: Look, section: Section, room: Size) -> Iterator[Slab]:
    yield heading(look, section.heading, room.width)
    for part in section.body:
        if isinstance(part, Figure):
            yield _figure(look, part, room)
        else:
            yield paragraph(look, part, room.width)


def _figure(look: Look, figure: Figure, room: Size) -> Slab:
    """On a panel. It shrinks only if the paper is too small for it."""
    width, height = figure.size
    scale = min(1, room.width / width, (room.height * 0.8 - _CAPTION_ROOM) / height)
    nodes: list[Node] = [Group(figure.nodes, at((room.width - width * scale) / 2, _PADDING, scale))]
    bottom = _PADDING + height * scale
    if figure.caption:
        place = Box(_PADDING, bottom + 2, room.width - 2 * _PADDING, _CAPTION_ROOM)
        caption = typeset(
            look, figure.caption, place, Style("italic", 9, look["ink"], valign="top")
        )
        nodes.append(caption)
        bottom = caption.box.bottom
    panel = Box(0, 0, room.width, bottom + _PADDING)
    return Slab((ornament(Shape(rectangle(panel, 2.5), look["paper"])), *nodes), panel.height, 3)


def _folio(kit: Kit, box: Box, page: int, pages: int) -> Iterator[Node]:
    words = kit.look.say("print.page", title=quoted(kit.title), page=page, pages=pages)
    line = typeset(kit.look, words, box.inset(_FOOT + 2, 0), Style("italic", 8.5, kit.look["ink"]))
    if not line.problems:  # The banner answers for the title.
        yield line
        for x in (line.box.x - _FOOT * 0.8, line.box.right + _FOOT * 0.8):
            yield ornament(Use(kit.emblem, at(x, box.centre[1], _FOOT * 0.9)))
