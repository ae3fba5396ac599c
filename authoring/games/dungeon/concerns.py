"""What in a dungeon's balance needs its designer's attention, in plain words."""

from collections.abc import Iterator, Sequence

from authoring.diagnostics import counted
from authoring.games.dungeon.model import Dungeon
from authoring.games.dungeon.play.balance import Balance
from authoring.games.dungeon.threats import Threat
from authoring.games.dungeon.unmodelled import has_unmodelled_text
from authoring.games.grading import Grade

_UNFAIR = 0.2
"""A win rate is unfair once its whole interval is this share above or below an even one."""
_EDGE = 0.05
"""Damage within this share of the threshold is at the edge of its grade."""
_NEARLY_ALWAYS = 0.9
_HOPELESS = 0.05
_DRAWN_OUT = 50


def unfair_shares(dungeon: Dungeon, balance: Balance) -> Iterator[str]:
    even = 1 / balance.players
    for hero in dungeon.heroes:
        games, win, _, _ = balance.heroes[hero.item.id]
        share = f"it wins {win.rate:.0%} of its games, where {even:.0%} is fair"
        levers = "its health" + (", a die or an ability" if hero.stats.abilities else " or a die")
        doubt = " The bots did not follow its text." if has_unmodelled_text(hero) else ""
        if win.low > even * (1 + _UNFAIR):
            yield f"{hero.item.name} is dominant: {share}. Lower {levers}.{doubt}"
        elif games and win.high < even * (1 - _UNFAIR):
            yield f"{hero.item.name} is too weak: {share}. Raise {levers}.{doubt}"
    for number, (_, win, _, _) in enumerate(balance.seats, start=1):
        if win.low > even * (1 + _UNFAIR):
            yield f"Seat {number} has an edge: it wins {win.rate:.0%} of games."
        elif win.high < even * (1 - _UNFAIR):
            yield f"Seat {number} is at a disadvantage: it wins {win.rate:.0%} of games."
    if abandoned := round(balance.abandoned.rate * balance.games):
        yield (
            f"{abandoned:,} of {counted(balance.games, 'game')} dragged on so long as to be"
            f" abandoned.{_barriers(dungeon)}"
        )


def _barriers(dungeon: Dungeon) -> str:
    revived = dungeon.settings.rules.revive_health
    if not (harmful := [tile.item.name for tile in dungeon.tiles if tile.effect.harm]):
        return ""
    return (
        f" A hero who is knocked out has {revived} health, so harm from {', '.join(harmful)} can"
        " bar its only way to the end."
    )


def odd_monsters(found: Sequence[Threat], dungeon: Dungeon) -> Iterator[str]:
    for monster, damage, fights in found:
        hard_from = dungeon.judges_of(monster).settings.hard_from
        name, wins = monster.item.name, [odds.win for odds in fights.values()]
        if abs(damage - hard_from) < _EDGE * hard_from:
            yield (
                f"{name} is at the edge of its grade: it costs {damage:.1f} health, and hard"
                f" begins at {hard_from:g}. A change to any hero could move it to the other deck."
            )
        if monster.printed_grade is Grade.EASY and min(wins) < _NEARLY_ALWAYS:
            yield f"{name} counts as easy, but one hero beats it in only {min(wins):.0%} of fights."
        if (turns := max(odds.turns for odds in fights.values())) > _DRAWN_OUT:
            yield f"{name} is slow to fight: one hero expects to need {turns:,.3g} turns."
        if max(wins) < _HOPELESS:
            yield f"{name} is all but hopeless alone: the best hero wins {max(wins):.1%} of fights."
