"""What a game is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from authoring.charts import Chapter
from authoring.diagnostics import Code, Problem
from authoring.drawing.look import Look
from authoring.findings import Findings
from authoring.press.piece import Kit, Sizes
from authoring.reading.content import Content

Model = TypeVar("Model")


class Trials(NamedTuple):
    """How to estimate what cannot be computed. The same trials give the same result anywhere."""

    games: int = 1000
    seed: int = 0
    players: int = 4
    advance: Callable[[int], None] = lambda games: None
    """Told how many more games have been played."""
    replay: int | None = None
    """The game to tell turn by turn, counted from 1."""
    speeds: tuple[float, ...] = ()
    """For games played against the clock: how fast each player is, where 1 is average."""


@dataclass(frozen=True)
class Game(Generic[Model]):
    """A game is its names and a few pure functions over a frozen model of its own."""

    name: str
    """The top-level key of its settings, and its folder in the output."""
    kinds: tuple[str, ...]
    """The top-level keys of its lists of items. Each key has `schemas/<key>.schema.json`."""
    codes: type[Code]
    look: Look
    """Its own colours, words and icons, before any theme or language."""
    read: Callable[[Content], tuple[Model, Iterable[Problem]]]
    """Makes the model from the items that can be understood, and says why the others cannot."""
    review: Callable[[Model], Iterable[Problem]]
    """Holds the model to the rules."""
    solve: Callable[[Model, Trials], Findings]
    kit: Callable[[Model, Look, Sizes], Kit]
    """Draws every piece. Checking a project calls it too, so whatever passes also builds."""
    simulate: Callable[[Model, Trials], Findings] | None = None
    report: Callable[[Model, Look, Trials], Chapter] | None = None
