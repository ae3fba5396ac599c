"""Scenes of plain values, in mm from the top left. Knows no game and no file format."""
