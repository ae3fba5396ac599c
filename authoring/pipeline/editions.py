"""One game's way through the pipeline: translated, understood, reviewed, drawn and laid out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from authoring.diagnostics import Owner, Problem
from authoring.findings import ResultTable
from authoring.games.contract import Focus, Game, PrintedSides, Tools
from authoring.pipeline.packs import as_played, base_of, branded, odd_backs, taken_ids
from authoring.pipeline.unmodelled import caveat
from authoring.press.checks import check_plan
from authoring.press.options import PrintOptions
from authoring.press.orders import Order, whole_order
from authoring.press.piece import Kit
from authoring.press.planning import Plan
from authoring.reading.content import Content
from authoring.reading.keys import DECKS
from authoring.reading.records import Item
from authoring.style.styling import Styling

_Toolbox = Callable[[], Tools[Any]]


class Edition(NamedTuple):
    """One kit as a project has it: a game and the decks that join it, or the loose decks."""

    game: Game[Any]
    model: Any
    cards: Mapping[str, Sequence[Item]]
    """By kind, with the project's own decks and any cards that it is only played with."""
    plan: Plan
    problems: Sequence[Problem]
    draw: Callable[[Any], Kit]
    """Makes the kit of another model of the same content."""
    focus: Focus[Any] | None = None

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def kit(self) -> Kit:
        return self.plan.order.kit

    @property
    def tools(self) -> _Toolbox | None:
        """None if it holds only the project's own decks, which no solver or bot can play."""
        return _tools(self.game, self.cards)

    @property
    def is_playable_alone(self) -> bool:
        """Its kit is a whole game, and no expansion."""
        is_expansion = any(card.is_borrowed for cards in self.cards.values() for card in cards)
        return bool(self.tools) and not is_expansion

    @property
    def unmodelled(self) -> Sequence[Item]:
        return _unmodelled(self.game, self.model, self.cards)

    def paired_as(self, printed: PrintedSides) -> "Edition":
        """With the items that share a printed card still on one card."""
        model = self.game.maker().paired(self.model, printed)
        if model is self.model:
            return self
        plan = Plan(whole_order(self.name, self.draw(model)), self.plan.options)
        return self._replace(model=model, plan=plan)


def make_edition(
    game: Game[Any],
    content: Content,
    styling: Styling,
    options: PrintOptions,
    spotlight: Owner | None = None,
) -> Edition:
    """With a `spotlight` the whole game is still reviewed, but only that item is drawn."""
    maker, focus, kinds = game.maker(), None, styling.catalog.kinds_of(game)
    decks = [deck for deck in content.items[DECKS] if deck.id in kinds]
    clashes = list(taken_ids(content, kinds))
    content = as_played(replace(content, items={**content.items, DECKS: decks}), game.name, kinds)
    if spotlight and spotlight.kind not in game.kinds:
        content = _with_only(content, spotlight, kinds)
    translated, untranslated = styling.language.translate(content, game, kinds)
    cards = {kind: translated.items[kind] for kind in kinds}
    model, misread = maker.read(translated)
    tools = _tools(game, cards)
    reviewed = maker.review(model) if tools else ()
    problems = [*clashes, *untranslated, *misread, *reviewed, *styling.check(game, model)]
    if spotlight:
        item = next(each for each in cards[spotlight.kind] if each.owner is spotlight)
        focus = tools().focus(model, item) if tools else Focus(model, [])
        has_figures = focus.gauge or any(isinstance(b, ResultTable) for b in focus.findings)
        left_out = [each for each in _unmodelled(game, model, cards) if has_figures or each is item]
        focus = focus._replace(findings=[*caveat(left_out), *focus.findings])
        translated = _with_only(translated, spotlight, kinds)
    base = None
    if not spotlight and (borrowed := base_of(content, game.name, kinds)):
        borrowed, _ = styling.language.translate(borrowed, game, kinds)
        base = styling.kit(game, maker.read(borrowed)[0], options.sizes, borrowed)

    def draw(drawn: Any) -> Kit:
        whole = styling.kit(game, drawn, options.sizes, translated)
        return branded(whole, base, translated, game.name, kinds, styling.layouts.imprints)

    kit = draw(focus.alone if focus else model)
    problems += odd_backs([kit, base], translated, kinds)
    order = whole_order(game.name, kit)
    if spotlight:
        order = Order(game.name, kit, [deck for deck in order.decks if deck.kind == spotlight.kind])
    plan = Plan(order, options)
    problems += check_plan(plan, content.settings["print"])
    return Edition(game, model, cards, plan, problems, draw, focus)


def _tools(game: Game[Any], cards: Mapping[str, Sequence[Item]]) -> _Toolbox | None:
    return game.tools if any(cards[kind] for kind in game.kinds) else None


def _unmodelled(game: Game[Any], model: Any, cards: Mapping[str, Sequence[Item]]) -> list[Item]:
    """No field of an own deck says anything to a solver, so all its rule text is left out."""
    own = (card for kind in cards if kind not in game.kinds and game.tools for card in cards[kind])
    return [
        *game.maker().unmodelled(model),
        *(card for card in own if card.get("text", "").strip()),
    ]


def _with_only(content: Content, spotlight: Owner, kinds: Sequence[str]) -> Content:
    kept = {
        kind: [each for each in content.items[kind] if each.owner is spotlight] for kind in kinds
    }
    return replace(content, items={**content.items, **kept})
