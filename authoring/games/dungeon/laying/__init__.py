"""Laying tiles: the table, the proof that a set fits on it, and how often it seals."""
