"""The games that mazepress knows. Each is imported only for a project that has it."""

from importlib import import_module
from typing import Any

from authoring.games.contract import Game
from authoring.reading.content import Content

GAMES = {
    "corn": ("maze-cards", "round-cards"),
    "dungeon": ("tiles", "heroes", "monsters", "treasures"),
}
"""A game's name, which is its folder and the key of its settings, and its kinds of item.

Each name and each kind has `schemas/<key>.schema.json`.
"""


def game_named(name: str) -> Game[Any]:
    game: Game[Any] = import_module(f"{__package__}.{name}.game").GAME
    return game


def games_in(content: Content) -> list[str]:
    """Those that the content has items for."""
    return [name for name, kinds in GAMES.items() if any(content.items[kind] for kind in kinds)]


def owner_of(kind: str) -> str:
    return next(name for name, kinds in GAMES.items() if kind in kinds)
