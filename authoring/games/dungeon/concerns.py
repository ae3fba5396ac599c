"""What in a dungeon's balance needs its designer's attention, in plain words."""

from collections.abc import Iterator, Sequence

from authoring.games.dungeon.model import Dungeon
from authoring.games.dungeon.play.balance import Balance
from authoring.games.dungeon.solve import Threat
from authoring.games.grading import Grade

_UNFAIR = 0.2
"""A win rate is unfair once its whole interval is this share above or below an even one."""
_EDGE = 0.05
"""Damage within this share of the threshold is at the edge of its grade."""
_NEARLY_ALWAYS = 0.9
_HOPELESS = 0.05


def unfair_shares(dungeon: Dungeon, balance: Balance) -> Iterator[str]:
    even = 1 / balance.players
    names = {hero.item.id: hero.item.name for hero in dungeon.heroes}
    for hero, (games, win, _, _) in balance.heroes.items():
        share = f"wins {win.rate:.0%} of its games, where {even:.0%} is fair"
        if win.low > even * (1 + _UNFAIR):
            yield f"{names.get(hero, hero)} is dominant: it {share}. Lower its health or a die."
        elif games and win.high < even * (1 - _UNFAIR):
            yield f"{names.get(hero, hero)} is too weak: it {share}. Raise its health or a die."
    for number, seat in enumerate(balance.seats, start=1):
        if seat.win.low > even * (1 + _UNFAIR):
            yield f"Seat {number} has an edge: it wins {seat.win.rate:.0%} of games."
    if balance.abandoned.rate:
        yield f"{balance.abandoned.rate:.0%} of games dragged on so long that they were abandoned."


def odd_monsters(found: Sequence[Threat], hard_from: float) -> Iterator[str]:
    for monster, damage, fights in found:
        name, wins = monster.item.name, [odds.win for odds in fights.values()]
        if abs(damage - hard_from) < _EDGE * hard_from:
            yield (
                f"{name} is at the edge of its grade: it costs {damage:.1f} health, and hard"
                f" begins at {hard_from:g}. A change to any hero could move it to the other deck."
            )
        if monster.printed_grade is Grade.EASY and min(wins) < _NEARLY_ALWAYS:
            yield f"{name} counts as easy, but one hero beats it in only {min(wins):.0%} of fights."
        if max(wins) < _HOPELESS:
            yield f"{name} is all but hopeless alone: the best hero wins {max(wins):.1%} of fights."
