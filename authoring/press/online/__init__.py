"""A game on a screen: how it is set out, and the files that tabletop programs open."""
