"""The corn game's own colours, words and icons."""

from authoring.drawing.look import defaults

LOOK = defaults({"ink": "#33210f", "paper": "#fdf4dc", "accent": "#f2b722"}, {}, {})
