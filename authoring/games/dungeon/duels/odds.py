"""The odds of duels, each by the quickest solver that can give them. Only solving loads numpy."""

from collections.abc import Iterable
from contextlib import suppress
from math import inf

from authoring.games.dungeon.combat import Stats
from authoring.games.dungeon.duels.duel import Duel, Fight
from authoring.games.dungeon.duels.possibilities import OutOfStepsError, stalemate

_MOST_REMEMBERED = 1 << 17
_remembered: dict[Duel, Fight] = {}
"""An editor reads the project again at every keystroke, and all but a few duels are as before."""


def fight(hero: Stats, monster: Stats, counter_blows: bool = True) -> Fight:
    return fights([Duel(hero, monster, counter_blows)])[0]


def fights(duels: Iterable[Duel]) -> list[Fight]:
    """Much quicker than one at a time. A fight that may never end counts as lost."""
    wanted = list(duels)
    found = {duel: odds for duel in wanted if (odds := _remembered.get(duel))}
    steady = []
    for duel in dict.fromkeys(duel for duel in wanted if duel not in found):
        if is_endless(duel):
            found[duel] = Fight(0.0, duel.hero.health, inf)
        elif duel.is_steady:
            steady.append(duel)
        else:
            found[duel] = _changeable(duel)
    if steady:
        from authoring.games.dungeon.duels.steady import steady_fights

        found.update(zip(steady, steady_fights(steady), strict=True))
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.clear()
    _remembered.update(found)
    return [found[duel] for duel in wanted]


def known(duel: Duel) -> Fight | None:
    """If it has been solved already."""
    return _remembered.get(duel)


def is_endless(duel: Duel) -> bool:
    """Whether it is proved that the fight may never end."""
    with suppress(OutOfStepsError):
        return stalemate(duel) is not None
    return False


def _changeable(duel: Duel) -> Fight:
    from authoring.games.dungeon.duels.flow import Flow

    flow = Flow(duel)
    if flow.is_within_reach and (exact := flow.odds()):
        return exact
    from authoring.games.dungeon.duels.sampling import estimate

    return estimate(duel)
