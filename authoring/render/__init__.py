"""Turns scenes into files. Each module knows one format, and none knows a game."""
