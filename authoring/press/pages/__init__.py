"""The pages that the press makes itself, in the look of any game."""
