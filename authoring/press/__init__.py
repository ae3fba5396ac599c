"""Lays pieces out on paper. Knows no game and no file format."""
