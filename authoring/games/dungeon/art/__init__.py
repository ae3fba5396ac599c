"""The dungeon game's pieces, one file each, and the art that they share."""
