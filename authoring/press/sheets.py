"""Draws a deck's sheets."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from authoring.diagnostics import Phrase
from authoring.drawing.geometry import Size, at
from authoring.drawing.look import Look
from authoring.drawing.markup import escape, spans
from authoring.drawing.outlines import Outline
from authoring.drawing.scene import Group, Node, Page, Scene, Symbol, Use
from authoring.press.imposition import Layout, Placement, impose
from authoring.press.ink import inked
from authoring.press.marks import caption, cutting_marks, fold_line, footnote, trim_outline
from authoring.press.options import PrintOptions
from authoring.press.piece import Deck, Face, Kit


class Side(NamedTuple):
    """One printed side of a sheet, and the pieces on it."""

    page: Page
    kind: str
    placements: Sequence[Placement] = ()


class Sheet(NamedTuple):
    front: Side
    back: Side | None = None


def deck_sheets(kit: Kit, deck: Deck, options: PrintOptions) -> list[Sheet]:
    layouts = impose(deck, options)
    scenes = _scenes(layouts, options)
    sheets = []
    for number, layout in enumerate(layouts, 1):
        names = {"title": quoted(kit.title), "deck": quoted(deck.title), "sheet": number}
        words = kit.look.say("print.caption", **names, sheets=len(layouts))
        placed = layout.face_up
        nodes = (
            *_pieces(placed, scenes, layout.bleed),
            *_marks(kit.look, layout, options),
            *caption(kit.look, words, layout, options.margin),
        )
        back = None
        if layout.backs and not layout.fold:
            backs = tuple(_pieces(layout.backs, scenes, layout.bleed))
            back = Side(Page(layout.page, backs), deck.kind, layout.backs)
        sheets.append(Sheet(Side(Page(layout.page, nodes), deck.kind, placed), back))
    return sheets


def blank_back(kit: Kit, front: Side, options: PrintOptions) -> Side:
    """It bears a line of text, because a printer that skips empty pages would lose the pairing."""
    size = front.page.size
    note = footnote(kit.look, kit.look.say("print.blank"), size, options.margin)
    return Side(Page(size, tuple(note)), front.kind)


def quoted(phrase: Phrase) -> str:
    """A phrase as it can stand in a placeholder of another."""
    return phrase.text if phrase.styled else escape(phrase.text)


def plain(phrase: Phrase) -> str:
    """A phrase without its markup, for a file's title."""
    return "".join(span.text for span in spans(quoted(phrase)))


@lru_cache(maxsize=256)
def window(size: Size, is_round: bool, bleed: float) -> Outline:
    """As much of a face as is printed."""
    return trim_outline(size.box.inset(-bleed), is_round)


def _scenes(layouts: Iterable[Layout], options: PrintOptions) -> dict[Face, Scene]:
    """A face that is printed more than once becomes a symbol, which a file stores once."""
    uses = Counter(placed.face for layout in layouts for placed in (*layout.fronts, *layout.backs))
    scenes = {}
    for face, count in uses.items():
        nodes = inked(face.nodes, options.ink)
        scenes[face] = nodes if count == 1 else (Use(Symbol(nodes.__iter__)),)
    return scenes


def _pieces(
    placements: Iterable[Placement], scenes: dict[Face, Scene], bleed: float
) -> Iterator[Node]:
    for piece, face, box, _, upside_down in placements:
        place = at(box.right, box.bottom, turn=180) if upside_down else at(box.x, box.y)
        yield Group(scenes[face], place, window(piece.size, piece.round, bleed))


def _marks(look: Look, layout: Layout, options: PrintOptions) -> Iterator[Node]:
    printable = layout.page.box.inset(options.margin)
    room = printable
    if layout.fold:
        yield fold_line(printable, layout.fold)
        halves = room.split_across(room.width / 2), room.split_down(room.height / 2)
        room = halves[layout.fold == "level"][0]
    trims = tuple((placed.box, placed.piece.round) for placed in layout.fronts)
    yield Use(cutting_marks(look, trims, layout.bleed, options.gutter, room))
