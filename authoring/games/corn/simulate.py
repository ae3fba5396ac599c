"""Many races, summed up."""

from array import array
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from authoring.chance.batches import luck_of
from authoring.chance.estimates import Mean, Rate, mean_of, rate_of
from authoring.diagnostics import counted
from authoring.findings import Finding, Findings, Heading, Note, ResultTable
from authoring.games.contract import Trials
from authoring.games.corn.model import Corn
from authoring.games.corn.race import BEAT, FORM, Race, play_race
from authoring.games.corn.rules import PUBLISHED
from authoring.games.grading import Grade

_FASTEST, _SLOWEST = 1.15, 0.85

TIMING_MODEL = (
    "Bots use the banking strategy and make no mistakes. Timing is a model, not measured on"
    " people: a throw, putting a die down, and each point of effort for turns and forks take"
    f" {BEAT:g} s at speed 1; a player's speed varies by up to {FORM:.0%} from round to round;"
    " round cards that change only the handling cost no time. Intervals are 95%."
)


class Racer(NamedTuple):
    speed: float
    win: Rate
    score: Mean


class Races(NamedTuple):
    games: int
    players: list[Racer]
    round_seconds: dict[str, Mean]
    """By the maze's printed grade."""
    spread: Mean
    """Points between first and last."""
    slower_wins: Rate
    """How often the winner is slower than the fastest player."""
    tie_breaks: Rate


def run_races(corn: Corn, trials: Trials) -> Races:
    speeds = _speeds(trials)
    wins = [0.0] * len(speeds)
    totals = [array("d") for _ in speeds]
    seconds = {grade: array("d") for grade in Grade}
    spreads, level = array("d"), 0
    for number in range(1, trials.games + 1):
        race = play_race(corn, speeds, luck_of(trials.seed, number))
        points, winners = race.totals, race.winners
        for seat, total in enumerate(points):
            totals[seat].append(total)
            wins[seat] += (seat in winners) / len(winners)
        for played in race.rounds:
            seconds[played.maze.printed_grade].append(played.seconds)
        spreads.append(max(points) - min(points))
        level += points.count(max(points)) > 1
        trials.advance(1)
    players = [
        Racer(speed, rate_of(won, trials.games), mean_of(scores))
        for speed, won, scores in zip(speeds, wins, totals, strict=True)
    ]
    upsets = sum(won for speed, won in zip(speeds, wins, strict=True) if speed < max(speeds))
    return Races(
        trials.games,
        players,
        {grade: mean_of(lengths) for grade, lengths in seconds.items() if lengths},
        mean_of(spreads),
        rate_of(upsets, trials.games),
        rate_of(level, trials.games),
    )


def simulate(corn: Corn, trials: Trials) -> Findings:
    heading = Heading(corn.settings.title.text)
    if not corn.mazes:
        return Findings({}, [heading, Note("There are no maze cards to race through.")])
    races = run_races(corn, trials)
    blocks = [heading, *describe(races)]
    if trials.replay:
        race = play_race(corn, _speeds(trials), luck_of(trials.seed, trials.replay))
        blocks += _retell(race, trials.replay)
    return Findings({"corn": _data(races)}, blocks)


def describe(races: Races) -> Iterator[Finding]:
    yield Note(f"{counted(races.games, 'race')} of {PUBLISHED.rounds} rounds. {TIMING_MODEL}")
    yield ResultTable(
        ["Player", "speed", "wins", "points"],
        [
            [f"player {seat}", f"{racer.speed:g}", str(racer.win), str(racer.score)]
            for seat, racer in enumerate(races.players, start=1)
        ],
    )
    yield ResultTable(
        ["The race", "estimate"],
        [
            *([f"Seconds a round, {g} mazes", str(s)] for g, s in races.round_seconds.items()),
            ["Points between first and last", str(races.spread)],
            ["A slower player wins", str(races.slower_wins)],
            ["The tie-break is needed", str(races.tie_breaks)],
        ],
    )


def _speeds(trials: Trials) -> Sequence[float]:
    step = (_FASTEST - _SLOWEST) / max(trials.players - 1, 1)
    return trials.speeds or [round(_FASTEST - seat * step, 3) for seat in range(trials.players)]


def _data(races: Races) -> dict[str, Any]:
    return {
        "games": races.games,
        "strategy": "banking",
        "players": [
            {"speed": speed, "win": win._asdict(), "score": score._asdict()}
            for speed, win, score in races.players
        ],
        "round-seconds": {grade: mean._asdict() for grade, mean in races.round_seconds.items()},
        "spread": races.spread._asdict(),
        "slower-wins": races.slower_wins._asdict(),
        "tie-breaks": races.tie_breaks._asdict(),
    }


def _retell(race: Race, number: int) -> Iterator[Finding]:
    seats = [f"player {seat + 1}" for seat in range(len(race.totals))]
    rows = [
        [
            f"{played.maze.item.id}, {played.card.item.id if played.card else 'standard'}",
            f"{played.seconds:.1f}",
            *(f"{'* ' * (n == played.finisher)}{points}" for n, points in enumerate(played.scores)),
        ]
        for played in race.rounds
    ]
    yield ResultTable(
        [f"Race {number}", "seconds", *seats], [*rows, ["Total", "", *map(str, race.totals)]]
    )
    yield Note(f"* finished first. Won by {' and '.join(seats[seat] for seat in race.winners)}.")
