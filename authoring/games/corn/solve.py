"""Each maze's route, odds and grade, and what makes it so."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from authoring.diagnostics import counted
from authoring.findings import Diagram, Finding, Findings, Heading, Note, ResultTable
from authoring.games.contract import Trials
from authoring.games.corn.diagrams import diagram
from authoring.games.corn.model import Corn, MazeCard, RoundCard
from authoring.games.corn.odds import Rolls, banking_rolls, expected_rolls, most_varied
from authoring.games.corn.rules import STANDARD, RoundRule
from authoring.games.grading import Grade

_STRATEGIES = (
    "Expected rolls are exact. plain: place what fits next and never bank."
    " banking: keep every die that is needed. best: keep what leaves the fewest rolls."
)


def solve(corn: Corn, trials: Trials) -> Findings:
    if not corn.mazes:
        return Findings({}, [Note("There are no maze cards to solve.")])
    blocks = [block for card in corn.mazes for block in _explain(card, corn)]
    data = [_data(card, corn.rounds) for card in corn.mazes]
    return Findings({"mazes": data}, [*blocks, Note(_STRATEGIES)])


def reasons(card: MazeCard, hard_from: float) -> str:
    """What makes the card easy or hard, in words."""
    route, effort = card.route, card.effort
    margin = abs(effort.total - hard_from)
    side = "above" if card.grade is Grade.HARD else "below"
    text = (
        f"Effort {effort.total:.2f} = {effort.rolling:.2f} rolls with banking"
        f" + {effort.dice:g} for {counted(card.dice, 'die', 'dice')}"
        f" + {effort.turns:g} for {counted(route.turns, 'turn')}"
        f" + {effort.forks:g} for {counted(route.forks, 'fork')}."
        f" That is {margin:.2f} {side} {hard_from:g}, so it is {card.grade}."
    )
    face, times = Counter(route.faces).most_common(1)[0]
    if times > 1:
        varied = banking_rolls(most_varied(card.dice))
        if (cost := effort.rolling - varied) >= 0.005:
            text += f" Repeated faces, such as {times} of {face}, add {cost:.2f} rolls."
    if card.printed_grade is not card.grade:
        text += f" It prints as {card.printed_grade}, because it waives the mismatch."
    return text


def _data(card: MazeCard, rounds: Sequence[RoundCard]) -> dict[str, Any]:
    faces = card.route.faces
    return {
        "id": card.item.id,
        "route": [str(cell) for cell in card.route.cells],
        "faces": list(faces),
        "turns": card.route.turns,
        "forks": card.route.forks,
        "rolls": expected_rolls(faces)._asdict(),
        "effort": card.effort.total,
        "grade": card.grade,
        "rounds": {
            played.item.id: {
                "rolls": expected_rolls(faces, played.rule)._asdict(),
                "playable": not played.obstacle(card.dice),
            }
            for played in rounds
        },
    }


def _explain(card: MazeCard, corn: Corn) -> Iterator[Finding]:
    yield Heading(f"{card.item.name} ({card.item.id}): {card.grade}")
    yield Diagram(diagram(card.maze, card.route.cells))
    yield route_note(card, corn)
    yield odds_table(card, corn)


def route_note(card: MazeCard, corn: Corn) -> Note:
    route = card.route
    return Note(
        f"Route {' '.join(map(str, route.cells))}, with faces {' '.join(map(str, route.faces))}.\n"
        + reasons(card, corn.settings.hard_from)
    )


def odds_table(card: MazeCard, corn: Corn) -> ResultTable:
    route = card.route
    by_rule: dict[RoundRule, list[str]] = defaultdict(list, {STANDARD: []})
    unplayable = []
    for played in corn.rounds:
        if played.obstacle(card.dice):
            unplayable.append([f"{played.item.id} (cannot be played)", "-", "-", "-"])
        else:
            by_rule[played.rule].append(played.item.id)
    rows = [
        [_label(rule, ids), *(f"{rolls:.2f}" for rolls in expected_rolls(route.faces, rule))]
        for rule, ids in by_rule.items()
    ]
    return ResultTable(["Expected rolls", *Rolls._fields], rows + unplayable)


def _label(rule: RoundRule, ids: list[str]) -> str:
    if rule != STANDARD:
        return ", ".join(ids)
    return f"standard odds ({counted(len(ids), 'round card')})" if ids else "standard odds"
