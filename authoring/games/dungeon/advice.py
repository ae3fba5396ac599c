"""The smallest changes to a monster that the solver confirms would do what a designer wants."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from authoring.chance.dice import COMMON_SIDES, MOST_BONUS, Dice
from authoring.games.dungeon.combat import Stats, can_win
from authoring.games.dungeon.danger import grade
from authoring.games.grading import Grade

MOST_HEALTH = 1000


class Change(NamedTuple):
    field: str
    value: int | Dice
    size: float
    """As a share of the present health, or of the present average roll without its bonus."""

    def __str__(self) -> str:
        return f"`{self.field}: {self.value}`"

    def applied(self, monster: Stats) -> Stats:
        return monster._replace(**{self.field: self.value})  # type: ignore[arg-type]


@lru_cache(maxsize=1024)
def to_reach(
    wanted: Grade, monster: Stats, heroes: tuple[Stats, ...], hard_from: float
) -> list[Change]:
    def reaches(changed: Stats) -> bool:
        return is_beatable(changed, heroes) and grade(heroes, changed, hard_from) is wanted

    if wanted is Grade.EASY:
        return _smallest(monster, -1, reaches)
    # Past some strength a monster is unbeatable, which a bisection must not take for too weak.
    harder = _smallest(monster, 1, lambda changed: grade(heroes, changed, hard_from) is wanted)
    return [change for change in harder if reaches(change.applied(monster))]


def to_be_beatable(monster: Stats, heroes: Sequence[Stats]) -> list[Change]:
    return _smallest(monster, -1, lambda changed: is_beatable(changed, heroes))


def is_beatable(monster: Stats, heroes: Sequence[Stats]) -> bool:
    return any(can_win(hero, monster) for hero in heroes)


def _smallest(monster: Stats, direction: int, works: Callable[[Stats], bool]) -> list[Change]:
    """For each field that can do it alone, the least change. The least of all comes first."""
    found: dict[str, Change] = {}
    firsts = (
        _first(ladder, lambda change: works(change.applied(monster)))
        for ladder in _ladders(monster, direction)
    )
    for change in sorted(filter(None, firsts), key=lambda change: change.size):
        found.setdefault(change.field, change)
    return list(found.values())


def _ladders(monster: Stats, direction: int) -> Iterator[list[Change]]:
    """Series of ever larger changes to one field."""
    health = monster.health
    healths = range(health + direction, MOST_HEALTH + 1 if direction > 0 else 0, direction)
    yield [Change("health", new, abs(new - health) / health) for new in healths]
    for field, dice in (("attack", monster.attack), ("defense", monster.defense)):
        sides = [new for new in COMMON_SIDES[::direction] if (new - dice.sides) * direction > 0]
        bonuses = range(dice.bonus + direction, (MOST_BONUS + 1) * direction, direction)
        for series in (
            [dice._replace(sides=new) for new in sides],
            [dice._replace(bonus=new) for new in bonuses],
        ):
            scale = dice.mean - dice.bonus
            yield [Change(field, new, abs(new.mean - dice.mean) / scale) for new in series]


def _first(ladder: Sequence[Change], works: Callable[[Change], bool]) -> Change | None:
    """Doubles its reach and then bisects, since the answer is usually near and far ones cost."""
    low, high = 0, 1
    while low < len(ladder):
        if works(ladder[high - 1]):
            return ladder[bisect_left(ladder, True, low, high - 1, key=works)]
        low, high = high, min(2 * high, len(ladder))
    return None
