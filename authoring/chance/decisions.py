"""An engine asks, and is answered: by a bot, a script or a person alike.

An engine is a generator. It yields a `Decision`, is sent one option, and returns the result.
"""

from collections.abc import Callable, Collection, Generator, Sequence
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar, cast

Choice = TypeVar("Choice")
Upshot = TypeVar("Upshot")


class Decision(NamedTuple):
    seat: int
    question: Enum
    options: Collection[Any]
    """Every legal answer, as a plain value. Where they are many, they are listed only on demand."""
    view: Any
    """All that the seat can see, and nothing more. It is for reading, until the answer is given."""


Asking = Generator[Decision, Any, Upshot]
Answerer = Callable[[Decision], Any]


class IllegalAnswerError(ValueError):
    """The answer is not among the options."""


def ask(seat: int, question: Enum, options: Collection[Choice], view: object) -> Asking[Choice]:
    """A lone option is taken without asking."""
    if len(options) == 1:
        return next(iter(options))
    return cast(Choice, (yield Decision(seat, question, options, view)))


class Playthrough(Generic[Upshot]):
    """A game under way. Its luck and its `answers` are all that it takes to play it again."""

    result: Upshot
    """Set once there is no `decision` left."""

    def __init__(self, engine: Asking[Upshot]) -> None:
        self._engine = engine
        self.answers: list[Any] = []
        self.decision = self._resume(None)

    def answer(self, option: object) -> None:
        """Plays on to the next decision. A refused answer leaves the game as it was."""
        if not (decision := self.decision):
            raise IllegalAnswerError("The game is over.")
        if option not in decision.options:
            raise IllegalAnswerError(
                f"Seat {decision.seat + 1} cannot answer {decision.question.name} with {option!r}."
            )
        self.answers.append(option)
        self.decision = self._resume(option)

    def finish(self, seats: Sequence[Answerer]) -> Upshot:
        while decision := self.decision:
            self.answer(seats[decision.seat](decision))
        return self.result

    def _resume(self, option: object) -> Decision | None:
        try:
            return self._engine.send(option)
        except StopIteration as end:
            self.result = end.value
            return None
