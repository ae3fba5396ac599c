"""Holds any game to its targets, compares two versions of it, and finds edits that mend it."""
