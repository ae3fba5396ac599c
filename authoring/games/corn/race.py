"""Bots play the race. Their dice are real; their timing is a model, not measured on people.

A throw, putting a die down, and each point of effort that reading the path costs all take one
beat. So a maze takes a lone player as many beats, on average, as its effort.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from authoring.games.corn.model import Corn, MazeCard, RoundCard
from authoring.games.corn.odds import wanted_kinds
from authoring.games.corn.rules import PUBLISHED, SIDES, STANDARD, RoundRule

BEAT = 1.5
"""Seconds, at speed 1."""
FORM = 0.15
"""A player's speed in one round is off by up to this share, either way."""


class Run(NamedTuple):
    """One player's way through a maze, were nobody to stop them. Times are in beats."""

    throws: int
    placed_at: list[float]
    """When each space was filled."""


class Round(NamedTuple):
    maze: MazeCard
    card: RoundCard | None
    seconds: float
    finisher: int
    scores: list[int]


class Race(NamedTuple):
    rounds: list[Round]

    @property
    def totals(self) -> list[int]:
        return [sum(scores) for scores in zip(*(r.scores for r in self.rounds), strict=True)]

    @property
    def winners(self) -> list[int]:
        """The highest total, then the most rounds finished first; after that a tie stands."""
        finishes = Counter(played.finisher for played in self.rounds)
        ranks = [(total, finishes[seat]) for seat, total in enumerate(self.totals)]
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def score(placed: int, finished: bool) -> int:
    return placed + PUBLISHED.finish_points * finished


def play_race(corn: Corn, speeds: Sequence[float], luck: Random) -> Race:
    mazes = luck.sample(corn.mazes, min(PUBLISHED.rounds, len(corn.mazes)))
    unused: list[RoundCard] = []
    rounds = []
    for number in range(PUBLISHED.rounds):
        maze = mazes[number % len(mazes)]
        unused = unused or luck.sample(corn.rounds, len(corn.rounds))
        card = next((card for card in unused if not card.obstacle(maze.dice)), None)
        if card:
            unused.remove(card)
        rounds.append(_play_round(maze, card, speeds, luck))
    return Race(rounds)


def run_maze(maze: MazeCard, rule: RoundRule, luck: Random) -> Run:
    """By the `banking` strategy. Scarecrows go down last, on the spaces still open."""
    spaces = wanted_kinds(maze.route.faces, rule)
    wanted = list(spaces)
    in_hand: list[int] = []
    clock, throws = maze.effort.turns + maze.effort.forks, 0
    placed_at: list[float] = []
    while len(wanted) > rule.wilds:
        clock, throws = clock + 1, throws + 1
        for _ in range(len(wanted)):
            kind = rule.kind_of(int(luck.random() * SIDES) + 1)
            if kind in wanted:
                wanted.remove(kind)
                in_hand.append(kind)
        while in_hand and (rule.order == "any" or spaces[len(placed_at)] in in_hand):
            in_hand.remove(in_hand[0] if rule.order == "any" else spaces[len(placed_at)])
            clock += 1
            placed_at.append(clock)
    placed_at += [clock + step + 1 for step in range(len(spaces) - len(placed_at))]
    return Run(throws, placed_at)


def _play_round(
    maze: MazeCard, card: RoundCard | None, speeds: Sequence[float], luck: Random
) -> Round:
    timelines = []
    for speed in speeds:
        beat = BEAT / (speed * luck.uniform(1 - FORM, 1 + FORM))
        run = run_maze(maze, card.rule if card else STANDARD, luck)
        timelines.append([beats * beat for beats in run.placed_at])
    seconds, finisher = min((timeline[-1], seat) for seat, timeline in enumerate(timelines))
    scores = [
        score(sum(moment <= seconds for moment in timeline), seat == finisher)
        for seat, timeline in enumerate(timelines)
    ]
    return Round(maze, card, seconds, finisher, scores)
