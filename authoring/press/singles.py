"""One face to a page, for image files and print-on-demand services."""

from collections.abc import Iterator
from typing import NamedTuple

from authoring.drawing.geometry import INCH, Size, at
from authoring.drawing.scene import Group, Page
from authoring.press.options import PrintOptions
from authoring.press.orders import Order
from authoring.press.piece import Face, Piece, Stock
from authoring.press.sheets import as_printed, window

VENDOR_DPI = 300
VENDOR_BLEEDS = {"thegamecrafter": INCH / 8, "makeplayingcards": 36 * INCH / VENDOR_DPI}

_MOST_PIXELS = 150_000_000


class Single(NamedTuple):
    kind: str
    face: Face
    page: Page


def singles(order: Order, options: PrintOptions) -> Iterator[Single]:
    for kind, piece, face in _faces(order):
        printed = Face(face.id, as_printed(piece, face, options.ink, options.guides))
        yield Single(kind, face, alone(piece, printed, options.bleed))


def vendor_singles(order: Order, vendor: str, guides: bool = False) -> Iterator[Single]:
    """The cards in full ink, with the vendor's bleed, and upright as its templates are."""
    cards = order._replace(decks=[deck for deck in order.decks if deck.stock is Stock.CARD])
    for kind, piece, face in _faces(cards):
        printed = Face(face.id, as_printed(piece, face, "full", guides))
        page = alone(piece._replace(round=False), printed, VENDOR_BLEEDS[vendor])
        if page.size.width > page.size.height:
            page = Page(page.size.turned(), (Group(page.nodes, at(page.size.height, 0, turn=90)),))
        yield Single(kind, face, page)


def alone(piece: Piece, face: Face, bleed: float = 0) -> Page:
    shown = Group(face.nodes, at(bleed, bleed), window(piece.size, piece.round, bleed))
    return Page(piece.size.box.inset(-bleed).size, (shown,))


def most_dpi(size: Size) -> int:
    """The finest resolution at which an image of this size can still be held in memory."""
    return int(INCH * (_MOST_PIXELS / (size.width * size.height)) ** 0.5)


def _faces(order: Order) -> Iterator[tuple[str, Piece, Face]]:
    for deck in order.decks:
        by_id = {face.id: (piece, face) for piece in deck.pieces for face in piece.faces}
        yield from ((deck.kind, piece, face) for piece, face in by_id.values())
