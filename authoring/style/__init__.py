"""Themes and languages: all that changes how a game looks and speaks."""
