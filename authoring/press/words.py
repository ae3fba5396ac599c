"""The words on the pages that the press makes itself, for any game."""

WORDS: dict[str, str] = {}
