"""What happens in a game, for whoever is watching."""

from enum import Enum
from typing import NamedTuple


class Deed(Enum):
    """Each value tells the deed, given its details."""

    JOINS = "plays {} with {} health, as a {} bot"
    LAYS = "lays {} at {} open to {}"
    DISCARDS = "cannot lay either tile, and discards {}"
    SEALS = "finds the dungeon sealed"
    MOVES = "moves to {}"
    SLIPS = "slips past {}"
    ROLLS = "rolls {}"
    MEETS = "fights {} ({}, {} health)"
    HELPS = "helps against {}"
    DEFENDS = "defends {} to {}, leaving health at {} to {}"
    ATTACKS = "attacks {} to {}, leaving health at {} to {}"
    WINS = "beats {} and takes a {} coin"
    FLEES = "flees from {} with {} health"
    FALLS = "is knocked out, and wakes at the start"
    FINDS = "finds {}"
    USES = "uses {}"
    TRADES = "trades a {} coin, and has {} health"
    ARRIVES = "reaches the end first"
    RESTARTS = "restarts the turn order"
    SCORES = "scores {}: {} for treasure, {} for coins, {} for health and {} for the end"


class Event(NamedTuple):
    turn: int
    """0 during the set-up."""
    seat: int
    deed: Deed
    details: tuple[object, ...]

    def __str__(self) -> str:
        return self.deed.value.format(*self.details)
