"""Lays an order out on paper, once: checking reads the plan, and building draws it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from authoring.diagnostics import Phrase
from authoring.drawing.scene import Page
from authoring.press.imposition import Forme, TooLargeError, impose
from authoring.press.options import PrintOptions
from authoring.press.orders import Order
from authoring.press.pages.box import Carton, cartons
from authoring.press.pages.cover import ContentsLine, cover_pages
from authoring.press.pages.rulebook import Rulebook, rulebook_for
from authoring.press.piece import Deck


class Signature(NamedTuple):
    """Sheets that are bound as one: a deck's, the rulebook's or the boxes'."""

    kind: str
    title: Phrase
    pieces: int
    sheets: int
    ends_with_back: bool


class Plan:
    def __init__(self, order: Order, options: PrintOptions, whole: "Plan | None" = None) -> None:
        """What the `whole` game's plan has laid out already is taken from it."""
        self.order, self.options, self._whole = order, options, whole
        self.formes: dict[str, Sequence[Forme]] = {}
        """By deck."""
        self.misfits: dict[str, TooLargeError] = {}
        for deck in order.decks:
            try:
                self.formes[deck.kind] = self._imposed(deck)
            except TooLargeError as error:
                self.misfits[deck.kind] = error

    def narrowed(self, order: Order) -> "Plan":
        return self if order.whole else Plan(order, self.options, self)

    @cached_property
    def booklet(self) -> Rulebook:
        if "rulebook" not in self.order.extras:
            return Rulebook([], [])
        return self._whole.booklet if self._whole else rulebook_for(self.order.kit, self.options)

    @property
    def rulebook(self) -> Sequence[Page]:
        return self.booklet.pages

    @cached_property
    def cartons(self) -> Sequence[Carton]:
        is_wanted = "box" in self.order.extras
        return list(cartons(self.order.kit.decks, self.options)) if is_wanted else []

    @cached_property
    def signatures(self) -> Sequence[Signature]:
        """In the order in which they are printed."""
        say, boxes, pages = self.order.kit.look.say, len(self.cartons), len(self.rulebook)
        found = [
            Signature("rulebook", say("print.rulebook"), 1, self._sheets(pages), pages % 2 == 0),
            *(_signature(deck, self.formes) for deck in self.order.decks),
            Signature("box", say("print.box"), boxes, boxes, False),
        ]
        return [signature for signature in found if signature.sheets]

    @cached_property
    def cover(self) -> Sequence[Page]:
        """The contents give page numbers, which depend on the length of the cover itself."""
        if not self.order.whole:
            return []
        pages = self._cover(sheets=1)
        sheets = self._sheets(len(pages))
        return pages if sheets == 1 else self._cover(sheets)

    def _cover(self, sheets: int) -> list[Page]:
        lines, per_sheet = [], 2 if self.options.backs == "duplex" else 1
        for each in self.signatures:
            first, sheets = sheets * per_sheet + 1, sheets + each.sheets
            last = sheets * per_sheet - (per_sheet == 2 and not each.ends_with_back)
            lines.append(ContentsLine(each.title, each.pieces, first, last))
        return cover_pages(self.order.kit, lines, self.options)

    def _sheets(self, pages: int) -> int:
        return (pages + 1) // 2 if self.options.two_sided else pages

    def _imposed(self, deck: Deck) -> Sequence[Forme]:
        if self._whole and deck in self._whole.order.decks:
            return self._whole.formes[deck.kind]
        return impose(deck, self.options)


def _signature(deck: Deck, by_deck: Mapping[str, Sequence[Forme]]) -> Signature:
    formes = by_deck.get(deck.kind, ())
    parts = (placed.piece.part for forme in formes for placed in forme.fronts)
    pieces = sum(part.partition("/")[0] in ("", "1") for part in parts)
    ends_with_back = any(forme.backs and not forme.fold for forme in formes[-1:])
    return Signature(deck.kind, deck.title, pieces, len(formes), ends_with_back)
