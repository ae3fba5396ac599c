"""Every choice that the rules leave to a player. Nothing here changes the game."""

from collections.abc import Sequence
from functools import lru_cache

from authoring.chance.dice import Dice
from authoring.games.dungeon.combat import Stats, exchanges
from authoring.games.dungeon.laying.board import Board, Move, Spot, coordinates, fitting
from authoring.games.dungeon.laying.habits import careful, careless
from authoring.games.dungeon.model import TileKind
from authoring.games.dungeon.openings import TileShape
from authoring.games.dungeon.play.box import TileCard
from authoring.games.dungeon.play.table import Held, Lair, Player, Strategy, Table
from authoring.games.dungeon.rules import PUBLISHED
from authoring.games.grading import Grade

STRATEGIES = (
    Strategy("bold", 0, "never flees, and joins every fight"),
    Strategy("steady", 1, "shuns a fight that it expects to cost more than its health"),
    Strategy("wary", 2, "shuns a fight that it expects to cost more than half its health"),
)

_FEW_CELLS = 3
_LOW_HEALTH = 10
_LOSS_WORTH_A_REROLL = 3


def choose_tile(
    table: Table, player: Player, hand: Sequence[TileCard]
) -> tuple[TileCard, Move] | None:
    """Builds beside itself, keeps the dungeon open, and holds the end back from its rivals."""
    board, random = table.board, table.random
    cramped = sum(map(len, board.frontier.values())) <= _FEW_CELLS
    rooms = {card.shape: card for card in reversed(hand) if card.kind is not TileKind.END}
    shapes = list(rooms)
    if cramped:
        move = careful(board, shapes, random)
    elif near := _beside(board, player.cell, shapes):
        move = random.choice(near)
    else:
        move = careless(board, shapes, random)
    for end in (card for card in hand if card.kind is TileKind.END):
        places = _beside(board, player.cell, [end.shape])
        if not places and (cramped or not move):
            places = list(board.moves(end.shape))
        if places:
            return end, min(places, key=lambda place: _distance(place.cell, player.cell))
    return (rooms[move.shape], move) if move else None


def choose_step(table: Table, player: Player) -> Spot:
    """Runs for the end once it is down. Until then, goes where there is most to gain."""
    exits = table.exits(player.cell)
    if table.steps_to_end:
        return min(exits, key=table.steps_to_end.__getitem__)

    def appeal(cell: Spot) -> float:
        if lair := table.lairs.get(cell):
            return 3 if dares(player, lair) else -1
        if table.is_crowded(cell, player):
            return 0
        return 1 + any(beside not in table.board.tiles for beside in table.board.beyond(cell))

    best = max(exits, key=lambda cell: appeal(cell) + table.random.random(), default=player.cell)
    return best if appeal(best) >= 0 else player.cell


def dares(player: Player, lair: Lair) -> bool:
    """Whether it would start or join this fight."""
    return _expected_cost(player, lair) * player.strategy.caution <= player.health


def flees(table: Table, player: Player, lair: Lair) -> bool:
    survives = player.health > PUBLISHED.flight_cost or choose_escape(table, player) is not None
    return survives and not dares(player, lair)


def choose_remedy(table: Table, player: Player) -> Held | None:
    """One that would not be wasted, or any when it is about to fall."""
    desperate = player.fighting and player.health <= _LOW_HEALTH and player.wounds
    for held in table.ready(player):
        heal = held.card.effect.heal
        if heal and (desperate or heal <= player.wounds or (player.wounds and not held.card.uses)):
            return held
    return None


def choose_weapon(table: Table, player: Player, lair: Lair) -> Held | None:
    """What can be used up is kept for hard monsters, close fights and the last stretch."""
    for held in table.ready(player):
        effect = held.card.effect
        if effect.strike or ((effect.attack or effect.defense) and held not in player.boosts):
            matters = lair.card.grade is Grade.HARD or table.steps_to_end
            if matters or not held.card.uses or 2 * _expected_cost(player, lair) > player.health:
                return held
    return None


def choose_reroll(table: Table, player: Player, dice: Dice, roll: int, loss: int) -> Held | None:
    if loss < min(_LOSS_WORTH_A_REROLL, player.health) or roll >= dice.mean:
        return None
    return next((held for held in table.ready(player) if held.card.effect.reroll), None)


def choose_escape(table: Table, player: Player) -> Held | None:
    return next((held for held in table.ready(player) if held.card.effect.escape), None)


def choose_haste(table: Table, player: Player) -> Held | None:
    if table.steps_to_end.get(player.cell, 0) <= 1:
        return None
    return next((held for held in table.ready(player) if held.card.effect.move), None)


def choose_coin(player: Player) -> Grade | None:
    """A coin scores as much as the health that it buys, so it trades whenever none is wasted."""
    for grade in (Grade.HARD, Grade.EASY):
        if player.coins[grade] and PUBLISHED.coin_health.of(grade) <= player.wounds:
            return grade
    return None


def _expected_cost(player: Player, lair: Lair) -> float:
    return _cost_of_a_wound(player.stats, lair.card.stats) * lair.health


@lru_cache(maxsize=4096)
def _cost_of_a_wound(hero: Stats, monster: Stats) -> float:
    """A rule of thumb: the health lost in an average turn for each point dealt."""
    taken, dealt = (
        sum(loss * odds for losses in side for loss, odds in enumerate(losses))
        for side in zip(*exchanges(hero, monster), strict=True)
    )
    return taken / max(dealt, 1e-9)


def _beside(board: Board, cell: Spot, shapes: Sequence[TileShape]) -> list[Move]:
    return [
        Move(shape, beside, way)
        for beside in board.beyond(cell)
        for shape in shapes
        for way in fitting(shape)[board.needs[beside]]
    ]


def _distance(one: Spot, other: Spot) -> int:
    return sum(map(abs, coordinates(one - other)))
