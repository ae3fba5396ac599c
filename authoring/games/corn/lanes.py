"""One player's board in one round, and what may be kept from a throw."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from authoring.games.corn.rules import SIDES, RoundRule


class Keep(NamedTuple):
    """A die that is kept goes down as soon as its space comes next, and is banked until then."""

    dice: tuple[int, ...] = ()
    """The faces taken from the throw."""
    scarecrows: tuple[int, ...] = ()
    """The faces of the spaces that scarecrows fill now."""


class Progress(NamedTuple):
    """Spaces and dice are told by their kind, as `RoundRule.kind_of` gives it."""

    open: list[int]
    """The empty spaces, in the order of play."""
    wanted: list[int]
    """Those of them that no banked die waits for."""
    bank: list[int]
    scarecrows: int


class Lane:
    """All that a racer has to go by."""

    def __init__(self, faces: Sequence[int], rule: RoundRule) -> None:
        self.faces, self.rule = faces, rule
        self.kinds = {face: rule.kind_of(face) for face in range(1, SIDES + 1)}
        spaces = [self.kinds[face] for face in faces]
        if rule.order == "backward":
            spaces.reverse()
        self.progress = Progress(spaces, spaces, [], rule.wilds)
        self.in_hand = len(faces) + rule.spare
        """How many dice the next throw has. A scarecrow frees none."""
        self.throw: list[int] = []

    def has_choice(self) -> bool:
        spaces, wanted, _, scarecrows = self.progress
        fits = wanted if self.rule.banking or self.rule.order == "any" else spaces[:1]
        return bool(scarecrows) or any(self.kinds[face] in fits for face in self.throw)

    def after(self, keep: Keep) -> Progress | None:
        """None if the rules forbid it."""
        spaces, wanted, bank, scarecrows = self.progress
        spaces, wanted, bank, throw = spaces[:], wanted[:], bank[:], self.throw[:]
        try:
            for face in keep.dice:
                throw.remove(face)
                wanted.remove(kind := self.kinds[face])
                bank.append(kind)
            standing_in = [self.kinds[face] for face in keep.scarecrows]
            for kind in standing_in:
                wanted.remove(kind)
        except (KeyError, ValueError):
            return None
        scarecrows -= len(standing_in)
        if self.rule.order == "any":
            return Progress(wanted, wanted, [], scarecrows) if scarecrows >= 0 else None
        while spaces and (spaces[0] in standing_in or spaces[0] in bank):
            (standing_in if spaces[0] in standing_in else bank).remove(spaces.pop(0))
        if scarecrows < 0 or standing_in or (bank and not self.rule.banking):
            return None
        return Progress(spaces, wanted, bank, scarecrows)

    def take(self, keep: Keep) -> int:
        """Gives how many spaces were filled. Once scarecrows can fill the rest, they do."""
        before, after = self.progress, self.after(keep)
        assert after
        self.progress = Progress([], [], [], 0) if len(after.wanted) <= after.scarecrows else after
        self.in_hand -= len(keep.dice)
        return len(before.open) - len(self.progress.open)


class Keeps(Collection[Keep]):
    """Every legal `Keep` from the throw that lies in a lane, down to keeping nothing."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane

    def __contains__(self, keep: object) -> bool:
        return isinstance(keep, Keep) and self._lane.after(keep) is not None

    def __iter__(self) -> Iterator[Keep]:
        lane = self._lane
        spaces = lane.faces if lane.progress.scarecrows else ()
        keeps = (Keep(*each) for each in product(_selections(lane.throw), _selections(spaces)))
        return filter(self.__contains__, keeps)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _selections(faces: Sequence[int]) -> Iterator[tuple[int, ...]]:
    counts = sorted(Counter(faces).items())
    for parts in product(*([(face,) * n for n in range(most + 1)] for face, most in counts)):
        yield sum(parts, ())
