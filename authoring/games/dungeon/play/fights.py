"""The rules of fighting, and of using treasure."""

from authoring.chance.dice import Dice
from authoring.games.dungeon.play import bots
from authoring.games.dungeon.play.events import Deed
from authoring.games.dungeon.play.table import COIN_COLOURS, Held, Lair, Player, Table
from authoring.games.dungeon.rules import PUBLISHED
from authoring.games.grading import Grade


def wake_monster(table: Table, player: Player, grade: Grade) -> None:
    if card := table.monsters[grade].draw():
        lair = table.lairs[player.cell] = Lair(card, card.stats.health)
        join(table, player, lair)


def join(table: Table, player: Player, lair: Lair) -> None:
    """Whoever comes in is struck at once, so a helper is struck before those already there."""
    helping, player.fighting = table.is_fought(lair), lair
    if helping:
        table.tell(player, Deed.HELPS, lair.card.id)
    else:
        table.tell(player, Deed.MEETS, lair.card.id, lair.card.grade, lair.health)
    _fight(table, player, lair)


def fight_or_flee(table: Table, player: Player, lair: Lair) -> bool:
    """A fighting player's turn. Says whether it won the fight."""
    if bots.flees(table, player, lair):
        _flee(table, player, lair)
        return False
    return _fight(table, player, lair)


def use(table: Table, player: Player, held: Held) -> None:
    """Spends one use. Moving, fleeing and rolling again are for the caller to do."""
    effect = held.card.effect
    held.used, held.last_turn = held.used + 1, table.turn
    player.heal(effect.heal)
    if lair := player.fighting:
        lair.health = max(0, lair.health - effect.strike)
        if (effect.attack or effect.defense) and held not in player.boosts:
            player.boosts.append(held)
    table.tell(player, Deed.USES, held.card.id)


def _fight(table: Table, player: Player, lair: Lair) -> bool:
    while lair.health and (held := bots.choose_weapon(table, player, lair)):
        use(table, player, held)
    monster = lair.card.stats
    if lair.health:
        _exchange(table, player, lair, Deed.DEFENDS, player.stats.defense, monster.attack)
    if lair.health and player.health:
        _exchange(table, player, lair, Deed.ATTACKS, player.stats.attack, monster.defense)
    if not lair.health:
        _win(table, player, lair)
    elif not player.health:
        _leave(table, player, lair)
        _revive(table, player)
    return not lair.health


def _exchange(
    table: Table, player: Player, lair: Lair, deed: Deed, ours: Dice, theirs: Dice
) -> None:
    random = table.random.random
    roll = against = 0
    while roll == against:
        roll, against = ours.roll(random), theirs.roll(random)
        if held := bots.choose_reroll(table, player, ours, roll, against - roll):
            use(table, player, held)
            if not lair.health:
                return
            roll = ours.roll(random)
    if roll > against:
        lair.health = max(0, lair.health - (roll - against))
    else:
        player.health = max(0, player.health - (against - roll))
    table.tell(player, deed, roll, against, player.health, lair.health)


def _win(table: Table, player: Player, lair: Lair) -> None:
    card = lair.card
    del table.lairs[player.cell]
    table.monsters[card.grade].discard(card)
    player.coins[card.grade] += 1
    for fighter in table.players:
        if fighter.fighting is lair:
            fighter.fighting, fighter.boosts = None, []
    table.tell(player, Deed.WINS, card.id, COIN_COLOURS[card.grade])


def _flee(table: Table, player: Player, lair: Lair) -> None:
    _leave(table, player, lair)
    if not table.is_fought(lair):
        if held := bots.choose_escape(table, player):
            use(table, player, held)
        else:
            player.health -= PUBLISHED.flight_cost  # No bot flees unless it can pay.
    player.cell, player.came_from = player.came_from, player.cell
    table.tell(player, Deed.FLEES, lair.card.id, player.health)


def _leave(table: Table, player: Player, lair: Lair) -> None:
    player.fighting, player.boosts = None, []
    if not table.is_fought(lair):
        lair.health = lair.card.stats.health


def _revive(table: Table, player: Player) -> None:
    player.cell = player.came_from = 0
    player.knock_outs += 1
    player.heal(PUBLISHED.revive_health)
    table.tell(player, Deed.FALLS)
