"""The layout language: where a card's words and pictures go, as data."""
