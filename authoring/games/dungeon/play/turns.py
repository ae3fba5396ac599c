"""The rules of a game, from the set-up to the scoring."""

from collections.abc import Sequence

from authoring.chance.batches import luck_of
from authoring.games.dungeon.laying.board import Move, Spot, coordinates
from authoring.games.dungeon.laying.habits import careless
from authoring.games.dungeon.model import TileKind
from authoring.games.dungeon.openings import letters
from authoring.games.dungeon.play import bots, fights
from authoring.games.dungeon.play.box import Box, Deck, TileCard
from authoring.games.dungeon.play.events import Deed
from authoring.games.dungeon.play.table import COIN_COLOURS, Ending, Held, Player, Table, Watcher
from authoring.games.dungeon.rules import PUBLISHED
from authoring.games.grading import Grade

_SPARE_TURNS, _TURNS_A_TILE = 1000, 20


def play(box: Box, players: int, seed: int, number: int, watcher: Watcher | None = None) -> Table:
    """One whole game. One that drags on far past any real length is abandoned and scored."""
    table = Table(box, luck_of(seed, number), watcher)
    _set_up(table, box, players)
    most_turns = _SPARE_TURNS + _TURNS_A_TILE * len(box.pile)
    seat = 0
    while not table.ending or any(player.fighting for player in table.players):
        if table.turn >= most_turns:
            table.ending = Ending.ABANDONED
            break
        if not table.ending and all(player.fighting for player in table.players):
            seat = _fight_together(table, seat)
        else:
            _take_turn(table, table.players[seat])
            seat = (seat + 1) % players
    for player in table.players:
        table.tell(player, Deed.SCORES, sum(player.score), *player.score)
    return table


def _set_up(table: Table, box: Box, players: int) -> None:
    # A bot has no favourite, so keeping one hero of two is the same as being dealt one.
    heroes = Deck(box.heroes, table.random)
    while len(table.players) < players:
        if hero := heroes.draw():
            strategy = table.random.choice(bots.STRATEGIES)
            player = Player(len(table.players), hero, strategy, hero.stats.health)
            table.players.append(player)
            table.tell(player, Deed.JOINS, hero.id, player.health, strategy.name)
        else:
            heroes = Deck(box.heroes, table.random)
    for card in box.set_up:
        if move := careless(table.board, [card.shape], table.random):
            _lay(table, table.players[0], card, move)


def _fight_together(table: Table, seat: int) -> int:
    """Everyone takes a turn of their fight. Gives the seat that plays next."""
    order = table.players[seat:] + table.players[:seat]
    winners = [player for player in order if player.fighting and _take_turn(table, player)]
    if not winners:
        return seat
    table.tell(winners[0], Deed.RESTARTS)
    return winners[0].seat


def _take_turn(table: Table, player: Player) -> bool:
    """Says whether the player won a fight that began on an earlier turn."""
    lair = player.fighting
    if table.ending and not lair:
        return False
    table.turn += 1
    while held := bots.choose_remedy(table, player):
        fights.use(table, player, held)
    if lair:
        return fights.fight_or_flee(table, player, lair)
    _draw_tiles(table, player)
    if not table.ending:
        _move(table, player)
    return False


def _draw_tiles(table: Table, player: Player) -> None:
    if table.steps_to_end:
        return
    hand: Sequence[TileCard] = table.pile[:-3:-1]
    card: TileCard | None
    if choice := bots.choose_tile(table, player, hand):
        card, move = choice
        _lay(table, player, card, move)
    elif card := next((card for card in hand if card.kind is not TileKind.END), None):
        table.tell(player, Deed.DISCARDS, card.id)
    if card:
        del table.pile[-1 - hand.index(card)]
    if not table.steps_to_end and not (card and table.board.frontier):
        table.ending = Ending.SEALED
        table.tell(player, Deed.SEALS)


def _lay(table: Table, player: Player, card: TileCard, move: Move) -> None:
    table.board.place(move.cell, move.openings)
    if card.kind is TileKind.PORTAL:
        table.portals.append(move.cell)
    elif card.kind is TileKind.END:
        table.mark_end(move.cell)
    table.tell(player, Deed.LAYS, card.id, coordinates(move.cell), letters(move.openings))


def _move(table: Table, player: Player) -> None:
    steps = 1
    if held := bots.choose_haste(table, player):
        fights.use(table, player, held)
        steps = min(1 + held.card.effect.move, table.steps_to_end[player.cell])
    for _ in range(steps):
        cell = bots.choose_step(table, player)
        if cell == player.cell:
            return
        _step(table, player, cell)
    lair = table.lairs.get(player.cell)
    # Passing a coin is a free step, which only a race for the end makes worth more than the coin.
    if lair and not table.is_fought(lair) and table.steps_to_end:
        table.tell(player, Deed.SLIPS, lair.card.id)
        _step(table, player, bots.choose_step(table, player))
    _enter(table, player)


def _step(table: Table, player: Player, cell: Spot) -> None:
    player.came_from, player.cell = player.cell, cell
    table.tell(player, Deed.MOVES, coordinates(cell))


def _enter(table: Table, player: Player) -> None:
    if table.steps_to_end.get(player.cell) == 0:
        player.arrived, table.ending = True, Ending.REACHED
        table.tell(player, Deed.ARRIVES)
        fights.wake_monster(table, player, Grade.EASY if _roll(table, player) % 2 else Grade.HARD)
    elif lair := table.lairs.get(player.cell):
        if not table.is_fought(lair) or (bots.dares(player, lair) and not table.steps_to_end):
            fights.join(table, player, lair)
    elif not table.is_crowded(player.cell, player):
        _explore(table, player)


def _explore(table: Table, player: Player) -> None:
    match _roll(table, player):
        case 1:
            _draw_tiles(table, player)
        case 2 | 3:
            fights.wake_monster(table, player, Grade.EASY)
        case 4:
            fights.wake_monster(table, player, Grade.HARD)
        case 5:
            if card := table.treasures.draw():
                player.treasures.append(Held(card, sum(player.score)))
                table.tell(player, Deed.FINDS, card.id)
        case 6:
            while grade := bots.choose_coin(player):
                player.coins[grade] -= 1
                player.heal(PUBLISHED.coin_health.of(grade))
                table.tell(player, Deed.TRADES, COIN_COLOURS[grade], player.health)


def _roll(table: Table, player: Player) -> int:
    roll = table.random.randint(1, 6)
    table.tell(player, Deed.ROLLS, roll)
    return roll
