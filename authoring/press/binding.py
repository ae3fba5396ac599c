"""Gathers sheets into the documents that are printed."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from authoring.diagnostics import Phrase
from authoring.drawing.scene import Page
from authoring.press.ink import inked
from authoring.press.options import PrintOptions
from authoring.press.orders import Order
from authoring.press.pages.box import box_pages
from authoring.press.pages.cover import Entry, cover_pages
from authoring.press.pages.rulebook import rulebook_pages
from authoring.press.piece import Kit
from authoring.press.sheets import Sheet, Side, blank_back, deck_sheets, plain


class Document(NamedTuple):
    path: str
    title: str
    sides: Sequence[Side]
    flip: Literal["long", "short"] | None = None
    """The edge on which the printer is asked to turn each sheet, if it is to print both sides."""


class Part(NamedTuple):
    """A deck, the rulebook or the boxes."""

    kind: str
    title: Phrase
    pieces: int
    sheets: Sequence[Sheet]


class PrintRun(NamedTuple):
    documents: Sequence[Document]
    sheets: int
    """How much paper one copy of everything takes."""


def print_run(order: Order, options: PrintOptions) -> PrintRun:
    kit, parts = order.kit, parts_of(order, options)
    documents = [
        document
        for kind, title, _, sheets in parts
        for document in bind(f"{order.game}/{kind}", (kit.title, title), kit, sheets, options)
    ]
    everything = stack(order, parts, options)
    if order.whole:
        documents += bind(order.game, (kit.title,), kit, everything, options)
    return PrintRun(documents, len(everything))


def stack(order: Order, parts: Sequence[Part], options: PrintOptions) -> list[Sheet]:
    cover = _cover(order.kit, parts, options) if order.whole else []
    return [*cover, *(sheet for part in parts for sheet in part.sheets)]


def parts_of(order: Order, options: PrintOptions) -> list[Part]:
    kit, parts = order.kit, []
    if "rulebook" in order.extras:
        sheets = _booklet(rulebook_pages(kit, options), "rulebook", options)
        parts.append(Part("rulebook", kit.look.say("print.rulebook"), 1, sheets))
    for deck in order.decks:
        sheets = deck_sheets(kit, deck, options)
        fronts = [p for sheet in sheets for p in sheet.front.placements if p.side == "front"]
        count = sum(placed.piece.part.partition("/")[0] in ("", "1") for placed in fronts)
        parts.append(Part(deck.kind, deck.title, count, sheets))
    if "box" in order.extras:
        sheets = [Sheet(_side(page, "box", options)) for page in box_pages(kit, options)]
        parts.append(Part("box", kit.look.say("print.box"), len(sheets), sheets))
    return [part for part in parts if part.sheets]


def bind(
    name: str, titles: Sequence[Phrase], kit: Kit, sheets: Sequence[Sheet], options: PrintOptions
) -> Iterator[Document]:
    """One document, or one of fronts and one of backs if those are fed by hand."""
    title = ": ".join(map(plain, titles))
    fronts = [sheet.front for sheet in sheets]
    if not any(sheet.back for sheet in sheets):
        yield Document(f"{name}.pdf", title, fronts)
        return
    backs = [sheet.back or blank_back(kit, sheet.front, options) for sheet in sheets]
    if options.backs == "separate":
        yield Document(f"{name}-fronts.pdf", title, fronts)
        step = -1 if options.back_order == "reversed" else 1
        yield Document(f"{name}-backs.pdf", title, backs[::step])
    else:
        sides = [side for pair in zip(fronts, backs, strict=True) for side in pair]
        yield Document(f"{name}.pdf", title, sides if sheets[-1].back else sides[:-1], options.flip)


def _cover(kit: Kit, parts: Sequence[Part], options: PrintOptions) -> list[Sheet]:
    """The contents give page numbers, which depend on the length of the cover itself."""
    unnumbered = [Entry(part.title, part.pieces, 0, 0) for part in parts]
    done = len(_booklet(cover_pages(kit, unnumbered, options), "cover", options))
    per_sheet = 2 if options.backs == "duplex" else 1
    entries = []
    for _, title, pieces, sheets in parts:
        first = done * per_sheet + 1
        done += len(sheets)
        last = done * per_sheet - (per_sheet == 2 and not sheets[-1].back)
        entries.append(Entry(title, pieces, first, last))
    return _booklet(cover_pages(kit, entries, options), "cover", options)


def _booklet(pages: Sequence[Page], kind: str, options: PrintOptions) -> list[Sheet]:
    sides = [_side(page, kind, options) for page in pages]
    step = 2 if options.two_sided else 1
    return [Sheet(*sides[start : start + step]) for start in range(0, len(sides), step)]


def _side(page: Page, kind: str, options: PrintOptions) -> Side:
    return Side(Page(page.size, inked(page.nodes, options.ink)), kind)
