"""What can be wrong with dungeon content."""

from authoring.diagnostics import Code, Severity

_ERROR, _WARNING = Severity.ERROR, Severity.WARNING


class DungeonCode(Code):
    SETUP = "dungeon-setup", _ERROR, "The tiles lack what the set-up needs."
    IMPOSSIBLE = "dungeon-impossible", _ERROR, "No layout can use every tile."
    UNBEATABLE = "monster-unbeatable", _ERROR, "No hero can ever beat a monster."
    UNDECIDED = "dungeon-undecided", _WARNING, "The search for a layout ran out of steps."
    SEALS = "dungeon-seals", _WARNING, "The dungeon often closes before the end tile is down."
