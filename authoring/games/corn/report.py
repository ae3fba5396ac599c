"""The corn game's chapter of the balance report."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from authoring.charts import Bars, Chapter, Curve, Datum, Exhibit, Gallery, Plate, Threshold
from authoring.diagnostics import counted
from authoring.drawing.geometry import Box
from authoring.drawing.look import Look
from authoring.drawing.scene import Page
from authoring.findings import Heading, Note
from authoring.games.contract import Trials
from authoring.games.corn import playtests
from authoring.games.corn.art.rulebook import in_its_field
from authoring.games.corn.art.trail import Plot
from authoring.games.corn.effort import PER_DIE, PER_FORK, PER_TURN
from authoring.games.corn.model import Corn, MazeCard, RoundCard
from authoring.games.corn.odds import banking_rolls
from authoring.games.corn.rules import STANDARD
from authoring.games.corn.simulate import describe, run_races
from authoring.games.grading import Grade

_EDGE = 0.2
"""A card whose effort is this near the threshold is at the edge of its grade."""
_GAP = 1.5
_USUAL_GAPS = 3
"""A step in the curve is a gap from `_GAP` up, if it is also this many times the average step."""


def report(corn: Corn, look: Look, trials: Trials) -> Chapter:
    title = corn.settings.title.text
    if not corn.mazes:
        trials.advance(trials.games)
        return Chapter(title, ["There are no maze cards, so the game cannot be played."], [])
    cards = sorted(corn.mazes, key=lambda card: card.effort.total)
    exhibits, concerns = list(_difficulty(corn, cards)), list(_concerns(cards, corn))
    if timed := playtests.fit(corn):
        exhibits += playtests.explain(timed, corn)
        concerns = [*playtests.wrong_cards(timed), *concerns]
    exhibits += [*_rounds(corn), *_races(corn, trials)]
    exhibits += [Heading("Every maze, with its route"), _gallery(corn, cards, look)]
    return Chapter(title, concerns, exhibits)


def rolls_under(played: RoundCard, corn: Corn) -> float | None:
    """With banking, averaged over the mazes that can be played under this card."""
    rules = {dice: corn.rule_in_play(played, dice) for dice in {card.dice for card in corn.mazes}}
    rolls = [
        banking_rolls(card.route.faces, rule) for card in corn.mazes if (rule := rules[card.dice])
    ]
    return fmean(rolls) if rolls else None


def _concerns(cards: Sequence[MazeCard], corn: Corn) -> Iterator[str]:
    rounds, own = corn.settings.rules.rounds, (card for card in cards if not card.item.is_borrowed)
    edges: dict[float, list[MazeCard]] = {}
    for card in own:
        if abs(card.effort.total - (hard_from := corn.settings_of(card).hard_from)) < _EDGE:
            edges.setdefault(hard_from, []).append(card)
    for hard_from, edgy in edges.items():
        named = ", ".join(f"{card.item.name} ({card.effort.total:.2f})" for card in edgy[:8])
        yield (
            f"At the edge of its grade, where hard begins at {hard_from:g}: {named}"
            f"{f' and {len(edgy) - 8} more' if len(edgy) > 8 else ''}. Players may not feel which"
            " side it is on. One turn or die more or less would settle it."
        )
    average = (cards[-1].effort.total - cards[0].effort.total) / len(cards)
    for easier, harder in pairwise(cards):
        low, high = easier.effort.total, harder.effort.total
        if high - low >= max(_GAP, _USUAL_GAPS * average):
            yield (
                f"There is a gap in the difficulty curve: nothing lies between {easier.item.name}"
                f" (effort {low:.1f}) and {harder.item.name} ({high:.1f}). Add a maze between them."
            )
    if (easy := sum(card.printed_grade is Grade.EASY for card in cards)) < rounds:
        yield f"A first game takes {rounds} easy mazes, and this deck has {easy}."


def _difficulty(corn: Corn, cards: Sequence[MazeCard]) -> Iterator[Exhibit]:
    hard_from = corn.settings.hard_from
    tried = "your playtests test it below" if corn.playtests else "has not been measured on people"
    yield Heading("The difficulty curve")
    yield Curve(
        "Each maze's effort, from the easiest to the hardest. Dark dots print as hard cards.",
        [
            Datum(card.item.name, total, f"{total:.2f}", dark=card.printed_grade is Grade.HARD)
            for card in cards
            for total in [card.effort.total]
        ],
        Threshold(hard_from, f"hard from {hard_from:g}"),
    )
    yield Note(
        f"Effort is the expected rolls with banking, plus {PER_DIE:g} a die, {PER_TURN:g} a turn"
        f" and {PER_FORK:g} a fork. It is a model, and {tried}."
    )


def _rounds(corn: Corn) -> Iterator[Exhibit]:
    standard = fmean(card.effort.rolling for card in corn.mazes)
    unlike = {(played.rule, played.stack): played for played in corn.rounds}
    averages = {terms: rolls_under(played, corn) for terms, played in unlike.items()}
    data = [
        Datum(played.item.name, rolls, f"{rolls:.1f} rolls", dark=played.rule != STANDARD)
        for played in corn.rounds
        if (rolls := averages[played.rule, played.stack])
    ]
    if data:
        yield Heading("What each round card does")
        yield Bars(
            "Expected rolls for the average maze, with banking where it is allowed. Dark bars have"
            " fields that change the odds; the others are given those of the standard round.",
            sorted(data, key=lambda datum: datum.value),
            Threshold(standard, "the standard round"),
        )


def _races(corn: Corn, trials: Trials) -> Iterator[Exhibit]:
    races = run_races(corn, trials)
    yield Heading("Races between bots")
    yield Bars(
        "How often each player wins.",
        [Datum.of_rate(f"Speed {racer.speed:g}", racer.win) for racer in races.players],
        Threshold(1 / len(races.players), "an even share"),
    )
    yield from describe(races)


def _gallery(corn: Corn, cards: Sequence[MazeCard], look: Look) -> Gallery:
    plot = Plot.within(Box(0, 0, 57, 57), corn.settings.board)
    plot = plot._replace(box=plot.box.size.box)
    return Gallery(
        [
            Plate(
                Page(plot.box.size, (in_its_field(card, plot, look, card.route.cells),)),
                card.item.name,
                f"Effort {card.effort.total:.1f}: {counted(card.dice, 'die', 'dice')},"
                f" {counted(card.route.turns, 'turn')}, {counted(card.route.forks, 'fork')}",
            )
            for card in cards
        ]
    )
