"""Whole games, played by bots."""
