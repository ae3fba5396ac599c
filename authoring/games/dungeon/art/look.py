"""The dungeon game's own colours, words and icons."""

from authoring.drawing.look import defaults

LOOK = defaults({"ink": "#241f2b", "paper": "#f6efdf", "accent": "#d9822b"}, {}, {})
