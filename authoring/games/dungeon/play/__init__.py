"""Whole games: an engine that asks, bots that answer, and the sum of many games."""
