"""What a game is."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from authoring.charts import Chapter
from authoring.diagnostics import Code, Problem, UsageError
from authoring.drawing.look import Look
from authoring.findings import Finding, Findings
from authoring.press.piece import Kit, Sizes
from authoring.reading.content import Content
from authoring.reading.records import Item

Model = TypeVar("Model")

MOST_GAMES = 1_000_000
FEWEST_BOTS, MOST_BOTS = 2, 6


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

    @classmethod
    def checked(cls, games: int, seed: int, players: int = 4) -> "Trials":
        if not (1 <= games <= MOST_GAMES and FEWEST_BOTS <= players <= MOST_BOTS):
            raise UsageError(
                f"Ask for 1 to {MOST_GAMES:,} games, of {FEWEST_BOTS} to {MOST_BOTS} players."
            )
        return cls(games, seed, players)


class Gauge(NamedTuple):
    """The measure that grades an item."""

    label: str
    value: float
    hard_from: float
    grade: str


class Focus(NamedTuple, Generic[Model]):
    """One item, as an editor shows it."""

    alone: Model
    """The model with no other item, so that it is quick to draw."""
    findings: Sequence[Finding]
    gauge: Gauge | None = None
    spots: Sequence[str] = ()
    """Places on the piece to pick out, in order, such as the cells of a route."""


class Tools(NamedTuple, Generic[Model]):
    """What a game tells its designer, beyond what is wrong."""

    solve: Callable[[Model, Trials], Findings]
    simulate: Callable[[Model, Trials], Findings]
    report: Callable[[Model, Look, Trials], Chapter]
    focus: Callable[[Model, Item], Focus[Model]]


class Game(NamedTuple, Generic[Model]):
    """A game is a few pure functions over a frozen model of its own. The catalog names it."""

    codes: type[Code]
    look: Look
    """Its own colours, words and icons, before any theme or language."""
    read: Callable[[Content], tuple[Model, Iterable[Problem]]]
    """Makes the model from the items that can be understood, and says why the others cannot."""
    review: Callable[[Model], Iterable[Problem]]
    """Holds the model to the rules."""
    kit: Callable[[Model, Look, Sizes], Kit]
    """Draws every piece. Checking a project calls it too, so whatever passes also builds."""
    tools: Callable[[], Tools[Model]]
    """Imports them when called, since checking and printing need none."""
