"""One game's way through the pipeline: translated, understood, reviewed, drawn and laid out."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from authoring.diagnostics import Owner, Problem
from authoring.findings import ResultTable
from authoring.games.contract import Focus, Game
from authoring.pipeline.unmodelled import caveat
from authoring.press.checks import check_plan
from authoring.press.options import PrintOptions
from authoring.press.orders import Order, whole_order
from authoring.press.piece import Kit
from authoring.press.planning import Plan
from authoring.reading.content import Content
from authoring.reading.records import Item
from authoring.style.styling import Styling


class Edition(NamedTuple):
    """One game as a project has it."""

    game: Game[Any]
    model: Any
    plan: Plan
    problems: Sequence[Problem]
    focus: Focus[Any] | None = None

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def kit(self) -> Kit:
        return self.plan.order.kit

    @property
    def unmodelled(self) -> Sequence[Item]:
        return self.game.maker().unmodelled(self.model)


def make_edition(
    game: Game[Any],
    content: Content,
    styling: Styling,
    options: PrintOptions,
    spotlight: Owner | None = None,
) -> Edition:
    """With a `spotlight` the whole game is still reviewed, but only that item is drawn."""
    maker, focus = game.maker(), None
    translated, untranslated = styling.language.translate(content, game)
    model, misread = maker.read(translated)
    problems = [*untranslated, *misread, *maker.review(model), *styling.check(game, model)]
    if spotlight:
        item = next(each for each in translated.items[spotlight.kind] if each.owner is spotlight)
        focus = game.tools().focus(model, item)
        has_figures = focus.gauge or any(isinstance(b, ResultTable) for b in focus.findings)
        left_out = [each for each in maker.unmodelled(model) if has_figures or each is item]
        focus = focus._replace(findings=[*caveat(left_out), *focus.findings])
    kit = styling.kit(game, focus.alone if focus else model, options.sizes)
    order = whole_order(game.name, kit)
    if spotlight:
        order = Order(game.name, kit, [deck for deck in order.decks if deck.kind == spotlight.kind])
    plan = Plan(order, options)
    problems += check_plan(plan, content.settings["print"])
    return Edition(game, model, plan, problems, focus)
