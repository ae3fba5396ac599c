"""The exact expected number of rolls to finish a route, under three strategies.

Dice are alike, so all that matters of the open spaces is how many want each kind of die. A state
is those counts, sorted: there are 227 for twelve dice, and all cards share their results.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from math import comb, inf
from typing import NamedTuple

from authoring.games.corn.rules import SIDES, STANDARD, RoundRule

Needs = tuple[int, ...]


class Rolls(NamedTuple):
    plain: float
    """Place what fits next, and never bank."""
    banking: float
    """Keep every die that an open space needs."""
    best: float
    """Keep whichever dice leave the fewest rolls."""


def expected_rolls(faces: tuple[int, ...], rule: RoundRule = STANDARD) -> Rolls:
    banking = banking_rolls(faces, rule)
    kinds = wanted_kinds(faces, rule)
    plain = banking if rule.order == "any" else _plain(kinds, rule.fitting_sides, rule.wilds)
    best = _best(_needs(kinds), rule.fitting_sides, rule.wilds)
    # Where two strategies agree, their sums may still differ in the last digit.
    return Rolls(plain, banking, min(best, plain, banking))


@lru_cache(maxsize=4096)
def banking_rolls(faces: tuple[int, ...], rule: RoundRule = STANDARD) -> float:
    return _banking(_needs(wanted_kinds(faces, rule)), rule.fitting_sides, rule.wilds)


def most_varied(dice: int) -> tuple[int, ...]:
    """Faces with as few repeats as so many dice allow."""
    return tuple(n % SIDES + 1 for n in range(dice))


def wanted_kinds(faces: Sequence[int], rule: RoundRule) -> tuple[int, ...]:
    """The kind of die that each space wants, in the order of play."""
    ordered = faces[::-1] if rule.order == "backward" else faces
    return tuple(0 if rule.match == "same" else rule.kind_of(face) for face in ordered)


def _needs(kinds: Iterable[int]) -> Needs:
    return _state(Counter(kinds).values())


def _state(counts: Iterable[int]) -> Needs:
    return tuple(sorted(filter(None, counts)))


@lru_cache(maxsize=50_000)
def _plain(kinds: tuple[int, ...], sides: int, wilds: int) -> float:
    dice = len(kinds)
    if dice <= wilds:
        return 0.0
    # reach[n] counts the throws that fill at least the next n + 1 spaces.
    prefixes = (_needs(kinds[: n + 1]) for n in range(dice))
    reach = [_covering(dice, needs, sides, SIDES - sides * len(needs)) for needs in prefixes]
    onward = sum(
        (reach[n] - reach[n + 1]) * _plain(kinds[n + 1 :], sides, wilds) for n in range(dice - 1)
    )
    return float(SIDES**dice + onward) / reach[0]


@cache
def _banking(needs: Needs, sides: int, wilds: int) -> float:
    if sum(needs) <= wilds:
        return 0.0
    throws = _useful_throws(needs, sides)
    onward = sum(ways * _banking(_state(left), sides, wilds) for left, ways in throws.items())
    return float(SIDES ** sum(needs) + onward) / sum(throws.values())


@cache
def _best(needs: Needs, sides: int, wilds: int) -> float:
    if sum(needs) <= wilds:
        return 0.0
    # The best that a throw offers: keep all of it, or the best of the throws one die poorer.
    offers = {needs: inf}
    ways_by_offer: dict[float, int] = defaultdict(int)
    for left, ways in sorted(_useful_throws(needs, sides).items(), reverse=True):
        poorer = (
            (*left[:kind], count + 1, *left[kind + 1 :])
            for kind, count in enumerate(left)
            if count < needs[kind]
        )
        offers[left] = min(_best(_state(left), sides, wilds), *map(offers.__getitem__, poorer))
        ways_by_offer[offers[left]] += ways
    # Keeping nothing is allowed too, so take offers only while they beat throwing again.
    rolls, total, accepted = inf, float(SIDES ** sum(needs)), 0
    for offer, ways in sorted(ways_by_offer.items()):
        if offer < rolls:
            total += offer * ways
            accepted += ways
            rolls = total / accepted
    return rolls


@cache
def _useful_throws(needs: Needs, sides: int) -> dict[Needs, int]:
    """How many throws leave each count of open spaces, if every useful die is kept."""
    useless_sides = SIDES - sides * len(needs)
    throws = {}
    for left in product(*(range(count + 1) for count in needs)):
        dice, ways, filled = sum(needs), 1, []
        for wanted, short in zip(needs, left, strict=True):
            if short:
                ways *= comb(dice, wanted - short) * sides ** (wanted - short)
                dice -= wanted - short
            else:
                filled.append(wanted)
        throws[left] = ways * _covering(dice, tuple(filled), sides, useless_sides)
    del throws[needs]
    return throws


@cache
def _covering(dice: int, needs: Needs, sides: int, other_sides: int) -> int:
    """How many throws show at least each needed count, the rest showing those or other sides."""
    if not needs:
        return int(other_sides**dice)
    return sum(
        comb(dice, shown) * sides**shown * _covering(dice - shown, needs[1:], sides, other_sides)
        for shown in range(needs[0], dice + 1)
    )
