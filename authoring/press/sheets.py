"""Draws a deck's sheets."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from authoring.diagnostics import Phrase
from authoring.drawing.geometry import Size, at
from authoring.drawing.look import Look
from authoring.drawing.markup import escape, spans
from authoring.drawing.outlines import Outline
from authoring.drawing.scene import Group, Node, Page, Scene, Symbol, Use
from authoring.press.guides import guides_over
from authoring.press.imposition import Forme, Placement
from authoring.press.ink import inked
from authoring.press.marks import caption, cutting_marks, fold_line, footnote, trim_outline
from authoring.press.options import PrintOptions
from authoring.press.piece import Deck, Face, Kit, Piece


class Side(NamedTuple):
    """One printed side of a sheet, and the pieces on it."""

    page: Page
    kind: str
    placements: Sequence[Placement] = ()
    headings: Sequence[tuple[int, str]] = ()
    """What begins on it, each with its depth in the file's bookmarks."""


class Leaf(NamedTuple):
    """One sheet of paper."""

    front: Side
    back: Side | None = None


def deck_sheets(kit: Kit, deck: Deck, formes: Sequence[Forme], options: PrintOptions) -> list[Leaf]:
    scenes = _scenes(formes, options)
    sheets = []
    for number, forme in enumerate(formes, 1):
        names = {"title": quoted(kit.title), "deck": quoted(deck.title), "sheet": number}
        words = kit.look.say("print.caption", **names, sheets=len(formes))
        placed = forme.face_up
        nodes = (
            *_pieces(placed, scenes, forme.bleed),
            *_marks(kit.look, forme, options),
            *caption(kit.look, words, forme, options.margin),
        )
        back = None
        if forme.backs and not forme.fold:
            backs = tuple(_pieces(forme.backs, scenes, forme.bleed))
            back = Side(Page(forme.page, backs), deck.kind, forme.backs)
        sheets.append(Leaf(Side(Page(forme.page, nodes), deck.kind, placed), back))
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


def as_printed(piece: Piece, face: Face, ink: Literal["full", "low"], guides: bool) -> Scene:
    nodes = inked(face.nodes, ink)
    return (*nodes, *guides_over(piece, face)) if guides else nodes


def _scenes(formes: Iterable[Forme], options: PrintOptions) -> dict[Face, Scene]:
    """A face that is printed more than once becomes a symbol, which a file stores once."""
    placements = [placed for forme in formes for placed in (*forme.fronts, *forme.backs)]
    pieces = {placed.face: placed.piece for placed in placements}
    scenes = {}
    for face, count in Counter(placed.face for placed in placements).items():
        nodes = as_printed(pieces[face], face, options.ink, options.guides)
        scenes[face] = nodes if count == 1 else (Use(Symbol(nodes.__iter__)),)
    return scenes


def _pieces(
    placements: Iterable[Placement], scenes: dict[Face, Scene], bleed: float
) -> Iterator[Node]:
    for piece, face, box, _, upside_down in placements:
        place = at(box.right, box.bottom, turn=180) if upside_down else at(box.x, box.y)
        yield Group(scenes[face], place, window(piece.size, piece.round, bleed))


def _marks(look: Look, forme: Forme, options: PrintOptions) -> Iterator[Node]:
    printable = forme.page.box.inset(options.margin)
    room = printable
    if forme.fold:
        yield fold_line(printable, forme.fold)
        halves = room.split_across(room.width / 2), room.split_down(room.height / 2)
        room = halves[forme.fold == "level"][0]
    trims = tuple((placed.box, placed.piece.round) for placed in forme.fronts)
    yield Use(cutting_marks(look, trims, forme.bleed, options.gutter, room))
