"""Holds the tiles to the rules, and each monster to its claim."""

from collections.abc import Iterator, Sequence

from authoring.chance.estimates import Mean
from authoring.diagnostics import Position, Problem, counted
from authoring.games.dungeon.advice import Change, is_beatable, to_be_sound, to_reach
from authoring.games.dungeon.codes import DungeonCode
from authoring.games.dungeon.danger import mean_damage
from authoring.games.dungeon.duels.odds import fights
from authoring.games.dungeon.duels.possibilities import (
    MOST_STEPS,
    OutOfStepsError,
    Stalemate,
    stalemate,
)
from authoring.games.dungeon.laying.review import review_tiles
from authoring.games.dungeon.model import Dungeon, Monster, Tile
from authoring.games.grading import Grade, GradingCode, claimed_grade
from authoring.reading.records import Item

MOST_ADVISED = 30
"""Advice takes a search. When more monsters than this fail, the cause is seldom in each one."""

_LOWER = "Lower the armour or the healing on one side, or give healing a `roll` or `uses`."
_SIMPLIFY = "Use less health, fewer `uses`, or less healing and armour."


def review(dungeon: Dungeon) -> Iterator[Problem]:
    if dungeon.tiles and "tiles" not in dungeon.damaged:
        yield from _review_pools(dungeon.pools or [dungeon.tiles])
    if "heroes" in dungeon.damaged:
        return
    failures = 0
    for monster in dungeon.monsters:
        inquest = _Inquest(monster, dungeon, advise=failures < MOST_ADVISED)
        problems = [] if monster.item.is_borrowed else list(inquest.problems())
        failures += any(problem.is_error for problem in problems)
        yield from problems or _endless_elsewhere(monster, dungeon)


def _review_pools(pools: Sequence[Sequence[Tile]]) -> Iterator[Problem]:
    """A set answers for a fault that its tiles bring to those that it requires."""
    broken: set[Item] = set()
    for pool in pools:
        if any(tile.item in broken for tile in pool):
            continue
        own = [tile for tile in pool if tile.item.card_set is pool[-1].item.card_set]
        theirs = {tile.item.owner for tile in pool[: -len(own)]}
        suspect = min(own, key=lambda tile: (tile.shape, -tile.item.count)).item
        for problem in review_tiles(pool):
            if problem.is_error and not problem.is_waived:
                broken.add(suspect)
            is_theirs = problem.position.owner in theirs
            yield problem._replace(position=suspect.at("openings")) if is_theirs else problem


def _endless_elsewhere(monster: Monster, dungeon: Dungeon) -> Iterator[Problem]:
    """It also meets the heroes of other sets, and by their rules, though they do not grade it."""
    if not monster.judges:
        return
    tried = monster.judges.challenge.duels(monster.stats)
    for hero, duel in zip(dungeon.heroes, dungeon.challenge.duels(monster.stats), strict=False):
        place = hero.item.at("abilities" if hero.stats.abilities else "defense")
        try:
            stuck = None if duel in tried else stalemate(duel)
        except OutOfStepsError:
            message = f"a search could not tell whether its fight with `{monster.item.id}` ends"
            yield DungeonCode.FIGHT_UNDECIDED.at(place, message, _SIMPLIFY)
            continue
        if stuck:
            message = f"its fight with `{monster.item.id}` may never end: {_stuck_at(stuck)}"
            yield DungeonCode.ENDLESS.at(place, message, _LOWER)


def _stuck_at(stuck: Stalemate) -> str:
    return (
        f"once the hero has {stuck.hero} health and the monster {stuck.monster}, no rolls can"
        " bring either to 0"
    )


class _Inquest:
    def __init__(self, monster: Monster, dungeon: Dungeon, advise: bool) -> None:
        self._monster, self._dungeon, self._advise = monster, dungeon, advise
        self._judges = judges = dungeon.judges_of(monster)
        self._item, self._stats, self._challenge = monster.item, monster.stats, judges.challenge

    def problems(self) -> Iterator[Problem]:
        stalemates = {}
        try:
            for hero, duel in zip(
                self._judges.challengers, self._challenge.duels(self._stats), strict=True
            ):
                if stuck := stalemate(duel):
                    stalemates[hero] = stuck
            if not is_beatable(self._stats, self._challenge):
                yield self._unbeatable()
        except OutOfStepsError:
            yield self._undecided()
        if stalemates:
            yield self._endless(stalemates)
            return
        if self._monster.estimate:
            yield self._estimated(self._monster.estimate)
        claim = claimed_grade(self._item)
        is_missed = claim is not self._monster.printed_grade
        if claim and is_missed and "dungeon" not in self._dungeon.damaged:
            yield self._mismatch(claim)

    def _unbeatable(self) -> Problem:
        changes = self._cures()
        return DungeonCode.UNBEATABLE.at(
            self._item.at(*changes[0].path) if changes else self._suspect(),
            "no hero can beat this monster, even with the luckiest rolls",
            f"Weaken it. A hero first has a chance at {self._either(changes)}."
            if changes
            else "Weaken it in more than one way, or strengthen a hero.",
        )

    def _endless(self, stalemates: dict[str, Stalemate]) -> Problem:
        (hero, stuck), *others = stalemates.items()
        who = f"`{hero}`" if self._judges.heroes else "the reference hero"
        also = f" (and {counted(len(others), 'other hero', 'other heroes')})" if others else ""
        changes = self._cures()
        return DungeonCode.ENDLESS.at(
            self._suspect(),
            f"its fight with {who}{also} may never end: {_stuck_at(stuck)}",
            f"Every fight ends with {self._either(changes)}. Or give healing a `roll` or `uses`."
            if changes
            else _LOWER,
        )

    def _undecided(self) -> Problem:
        return DungeonCode.FIGHT_UNDECIDED.at(
            self._suspect(),
            f"a search of {MOST_STEPS:,} steps could not tell whether its fights always end, and"
            " whether a hero can win",
            _SIMPLIFY,
        )

    def _estimated(self, damage: Mean) -> Problem:
        message = f"its fights have too many states to solve exactly: its damage is about {damage}"
        if damage.low < self._challenge.hard_from <= damage.high:
            message += ", which may be easy or hard, so a claimed grade is taken on trust"
        hint = "For exact odds use less health, or fewer abilities with `uses` or `poison`."
        return DungeonCode.ESTIMATED.at(self._item.at("health"), message, hint)

    def _mismatch(self, claim: Grade) -> Problem:
        challenge, grade = self._challenge, self._monster.grade
        odds = fights(challenge.duels(self._stats))
        is_exact = not any(each.doubt for each in odds)
        who = "the average hero" if self._judges.heroes else "the reference hero"
        message = (
            f"it claims to be {claim}, but it costs {who} {'' if is_exact else 'about '}"
            f"{mean_damage(odds):.2f} health, which makes it {grade}"
            f" (hard from {challenge.hard_from:g})"
        )
        hint = f"Write `grade: {grade}`."
        if self._advise and is_exact and (changes := to_reach(claim, self._stats, challenge)):
            damage = mean_damage(fights(challenge.duels(changes[0].applied(self._stats))))
            others = f", or else {self._either(changes[1:])}" if changes[1:] else ""
            hint = (
                f"To make it {claim}, write {self._either(changes[:1])} (damage {damage:.2f})"
                f"{others}. Or write `grade: {grade}`."
            )
        return GradingCode.MISMATCH.at(self._item.at("grade"), message, hint)

    def _cures(self) -> list[Change]:
        return to_be_sound(self._stats, self._challenge) if self._advise else []

    def _suspect(self) -> Position:
        return self._item.at("abilities" if self._stats.abilities else "defense")

    def _either(self, changes: Sequence[Change]) -> str:
        return " or ".join(change.told(self._stats) for change in changes)
