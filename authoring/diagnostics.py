"""What is wrong with a project, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from pathlib import Path
from typing import NamedTuple


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True, eq=False)
class Source:
    """A text file, or one sheet of a table, with the lines that a report quotes."""

    path: Path
    lines: Sequence[str] = field(default=(), repr=False)
    sheet: str | None = None

    @property
    def name(self) -> str:
        return self.path.as_posix()

    def place(self, line: int, column: int) -> str:
        return f"{self.name}:{line}:{column}"


class Owner(NamedTuple):
    """The item that a position lies in, and the problem codes which that item waives."""

    kind: str
    id: str
    waived: frozenset[str] = frozenset()


class Position(NamedTuple):
    """A place in a source. Lines and columns count from 1."""

    source: Source
    line: int = 1
    column: int = 1
    owner: Owner | None = None

    def __str__(self) -> str:
        return self.source.place(self.line, self.column)


NOWHERE = Position(Source(Path()))
"""Stands for a built-in value. The pipeline moves such a problem to the place that caused it."""


class Phrase(NamedTuple):
    """Words to print, with the place to blame if they cannot be printed."""

    text: str
    position: Position = NOWHERE
    styled: bool = False
    """Whether `**bold**`, `*italic*` and `:icon:` are markup here, rather than plain text."""


class Code(Enum):
    """A kind of problem. Each layer and each game lists its own in a subclass."""

    def __init__(self, label: str, severity: Severity, summary: str, waivable: bool = True) -> None:
        self.label = label
        self.severity = severity
        self.summary = summary
        self.waivable = waivable

    def at(
        self,
        position: Position,
        message: str,
        hint: str,
        diagram: str = "",
        spots: Iterable[object] = (),
    ) -> "Problem":
        return Problem(self, position, message, hint, diagram, tuple(map(str, spots)))


class Problem(NamedTuple):
    code: Code
    position: Position
    message: str
    hint: str
    diagram: str = ""
    """A picture in fixed-width text, where one explains more than words."""
    spots: tuple[str, ...] = ()
    """The places on the piece that it concerns, such as a maze's cells, for an editor to mark."""

    @property
    def is_error(self) -> bool:
        return self.code.severity is Severity.ERROR

    @property
    def is_waived(self) -> bool:
        owner = self.position.owner
        return self.code.waivable and owner is not None and self.code.label in owner.waived


class ProblemError(Exception):
    """Ends the reading of one file or value. The caller reports the problem and goes on."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(f"{problem.position}: {problem.message}")
        self.problem = problem


class UsageError(Exception):
    """A request that cannot be met, whatever the content says. The message names the way out."""


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for."""
    from difflib import get_close_matches

    folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold()[:100], folded, n=1)
    return folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint for a word that is not among the choices."""
    known = list(choices)
    if match := closest(word, known):
        return f"`{shorten(word)}`: did you mean `{match}`?"
    listed = ", ".join(f"`{choice}`" for choice in known[:20])
    return f"Use one of {listed}{', …' if len(known) > 20 else '.'}"


def shorten(text: str, most: int = 60) -> str:
    """Users' text, cut to a length that a one-line message can quote."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def counted(number: int, one: str, many: str = "") -> str:
    """`1 die`, `3 dice`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"
