"""Gathers sheets into the documents that are printed."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from authoring.diagnostics import Phrase
from authoring.drawing.scene import Page
from authoring.press.ink import inked
from authoring.press.options import PrintOptions
from authoring.press.pages.box import box_page
from authoring.press.piece import Kit
from authoring.press.planning import Plan, Signature
from authoring.press.sheets import Leaf, Side, blank_back, deck_sheets, plain


class Document(NamedTuple):
    path: str
    title: str
    sides: Sequence[Side]
    flip: Literal["long", "short"] | None = None
    """The edge on which the printer is asked to turn each sheet, if it is to print both sides."""
    language: str = "en"


class PrintRun(NamedTuple):
    documents: Sequence[Document]
    sheets: int
    """How much paper one copy of everything takes."""


def print_run(plan: Plan) -> PrintRun:
    """A document for each deck, and one of everything if the whole game is ordered."""
    order, options, kit = plan.order, plan.options, plan.order.kit
    documents: list[Document] = []
    everything = _cover(plan)
    for signature, sheets in _drawn(plan):
        name = f"{order.game}/{signature.kind}"
        documents += bind(name, (kit.title, signature.title), kit, sheets, options)
        everything += sheets
    if order.whole:
        documents += bind(order.game, (kit.title,), kit, everything, options)
    return PrintRun(documents, len(everything))


def stack(plan: Plan) -> list[Leaf]:
    return [*_cover(plan), *(sheet for _, sheets in _drawn(plan) for sheet in sheets)]


def bind(
    name: str, titles: Sequence[Phrase], kit: Kit, sheets: Sequence[Leaf], options: PrintOptions
) -> Iterator[Document]:
    """One document, or one of fronts and one of backs if those are fed by hand."""
    title, language = ": ".join(map(plain, titles)), kit.look.language
    fronts = [sheet.front for sheet in sheets]
    if not any(sheet.back for sheet in sheets):
        yield Document(f"{name}.pdf", title, fronts, None, language)
        return
    backs = [sheet.back or blank_back(kit, sheet.front, options) for sheet in sheets]
    if options.backs == "separate":
        yield Document(f"{name}-fronts.pdf", title, fronts, None, language)
        step = -1 if options.back_order == "reversed" else 1
        yield Document(f"{name}-backs.pdf", title, backs[::step], None, language)
    else:
        sides = [side for pair in zip(fronts, backs, strict=True) for side in pair]
        sides = sides if sheets[-1].back else sides[:-1]
        yield Document(f"{name}.pdf", title, sides, options.flip, language)


def _drawn(plan: Plan) -> Iterator[tuple[Signature, list[Leaf]]]:
    kit, options = plan.order.kit, plan.options
    sheets = {
        "rulebook": _booklet(plan.rulebook, "rulebook", options, plan.booklet.headings),
        **{d.kind: deck_sheets(kit, d, plan.formes[d.kind], options) for d in plan.order.decks},
        "box": [Leaf(_side(box_page(kit, each, options), "box", options)) for each in plan.cartons],
    }
    return ((each, _headed(sheets[each.kind], each.title)) for each in plan.signatures)


def _cover(plan: Plan) -> list[Leaf]:
    sheets = _booklet(plan.cover, "cover", plan.options)
    return _headed(sheets, plan.order.kit.look.say("print.how"))


def _headed(sheets: list[Leaf], title: Phrase) -> list[Leaf]:
    if not sheets:
        return []
    first = sheets[0].front
    first = first._replace(headings=[(0, plain(title)), *first.headings])
    return [sheets[0]._replace(front=first), *sheets[1:]]


def _booklet(
    pages: Sequence[Page],
    kind: str,
    options: PrintOptions,
    headings: Sequence[Sequence[Phrase]] = (),
) -> list[Leaf]:
    sides = [_side(page, kind, options) for page in pages]
    for number, titles in enumerate(headings):
        sides[number] = sides[number]._replace(headings=[(1, plain(each)) for each in titles])
    step = 2 if options.two_sided else 1
    return [Leaf(*sides[start : start + step]) for start in range(0, len(sides), step)]


def _side(page: Page, kind: str, options: PrintOptions) -> Side:
    return Side(Page(page.size, inked(page.nodes, options.ink)), kind)
