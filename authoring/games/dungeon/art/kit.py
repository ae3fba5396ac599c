"""Everything that is printed for the dungeon game."""

from collections.abc import Iterable, Iterator
from functools import partial

from authoring.chance.dice import Dice
from authoring.diagnostics import Phrase
from authoring.drawing.look import Look
from authoring.games.dungeon.art.battle_cards import battle_card, tracks
from authoring.games.dungeon.art.cheat_sheets import cheat_sheet
from authoring.games.dungeon.art.dice import SHAPED_SIDES
from authoring.games.dungeon.art.fighters import hero_cards, monster_cards
from authoring.games.dungeon.art.rulebook import rulebook
from authoring.games.dungeon.art.scenery import backdrop, emblem
from authoring.games.dungeon.art.score_pad import SCORE_PAD, dungeon_pad
from authoring.games.dungeon.art.tiles import TILE, tile_pieces
from authoring.games.dungeon.art.tokens import COIN, coins, markers, pawns
from authoring.games.dungeon.art.treasures import treasure_cards
from authoring.games.dungeon.art.words import NUMBERS
from authoring.games.dungeon.combat import Stats
from authoring.games.dungeon.model import MOST_PLAYERS, Dungeon
from authoring.press.piece import POKER, Deck, Kit, Piece, Sizes, Stock


def kit(dungeon: Dungeon, look: Look, sizes: Sizes) -> Kit:
    decks = (
        Deck(kind, look.say(f"deck-{kind}"), stock, list(pieces), square=kind == "tiles")
        for kind, stock, pieces in _decks(dungeon, look, sizes)
    )
    return Kit(
        dungeon.settings.title,
        look,
        [deck for deck in decks if deck.pieces],
        look.say("tagline", **NUMBERS),
        list(_bring(dungeon, look)),
        emblem(look),
        partial(backdrop, look),
        partial(rulebook, dungeon, look),
    )


def _decks(
    dungeon: Dungeon, look: Look, sizes: Sizes
) -> Iterator[tuple[str, Stock, Iterable[Piece]]]:
    """Fights need battle cards, and only a project with tiles is a game to be played and scored."""
    yield "tiles", Stock.CARD, tile_pieces(look, sizes.get("tiles", TILE), dungeon.tiles)
    yield "heroes", Stock.CARD, hero_cards(look, sizes.get("heroes", POKER), dungeon.heroes)
    yield (
        "monsters",
        Stock.CARD,
        monster_cards(look, sizes.get("monsters", POKER), dungeon.monsters),
    )
    size = sizes.get("treasures", POKER)
    yield "treasures", Stock.CARD, treasure_cards(look, size, dungeon.treasures)
    size = sizes.get("tokens", COIN)
    tokens = [*coins(look, size)] if dungeon.monsters else []
    tokens += pawns(look, size) if dungeon.tiles else ()
    if dungeon.tiles:
        size = sizes.get("cheat-sheets", POKER)
        yield "cheat-sheets", Stock.CARD, [cheat_sheet(look, size, MOST_PLAYERS)]
    if fighters := _fighters(dungeon):
        size, highest = sizes.get("battle-cards", POKER), max(stats.health for stats in fighters)
        yield "battle-cards", Stock.CARD, [battle_card(look, size, highest, MOST_PLAYERS)]
        tokens.append(markers(look, MOST_PLAYERS * 2 * len(tracks(highest))))
    yield "tokens", Stock.TOKEN, tokens
    if dungeon.tiles:
        size = sizes.get("score-pad", SCORE_PAD)
        yield "score-pad", Stock.PAPER, [dungeon_pad(look, size, dungeon)]


def _bring(dungeon: Dungeon, look: Look) -> Iterator[Phrase]:
    most: dict[int, int] = {}
    for stats in _fighters(dungeon):
        for dice in (stats.attack, stats.defense):
            most[dice.sides] = max(most.get(dice.sides, 0), dice.count)
    if dungeon.tiles:
        yield look.say("bring-room-die")
    if most:
        names = (
            f":d{sides}:\u00a0" * (sides in SHAPED_SIDES) + f"**{Dice(count, sides)}**"
            for sides, count in sorted(most.items())
        )
        yield look.say("bring-fight-dice", dice=", ".join(names))
    if dungeon.tiles:
        yield look.say("bring-pencil")


def _fighters(dungeon: Dungeon) -> list[Stats]:
    return [hero.stats for hero in dungeon.heroes] + [monster.stats for monster in dungeon.monsters]
