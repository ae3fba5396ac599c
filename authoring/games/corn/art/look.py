"""The corn game's own colours and icons.

A theme's `art` may hold `corn` (one plant), `dirt` (a square texture), `logo` and `corn-back`.
"""

from authoring.drawing.look import defaults
from authoring.games.corn.art.birds import crow
from authoring.games.corn.art.markers import end, scarecrow, start
from authoring.games.corn.art.plants import cob
from authoring.games.corn.art.words import WORDS

_COLOURS = {
    "ink": "#33210f",
    "paper": "#fdf4dc",
    "accent": "#f2b722",
    "field": "#24501f",  # the shade between plants
    "leaf": "#4a8c2e",
    "shoot": "#9cc748",  # leaves in the sun, and far hills
    "outline": "#1a3514",  # round each plant
    "cob": "#f8cd3c",
    "dirt": "#ecc88a",
    "wood": "#8d5a2b",
    "barn": "#b5382a",
    "sky": "#a9dbe8",
    "dusk": "#33305f",  # the sky on hard cards
    "skin": "#e9ae7f",
    "start": "#1d9a4e",
    "end": "#c4231c",
    "easy": "#f8cd3c",
    "hard": "#8c1d4d",
    "die-light": "#ffffff",
    "die-dark": "#17130f",
}
_ICONS = {"start": start, "end": end, "scarecrow": scarecrow, "corn": cob, "crow": crow}

LOOK = defaults(_COLOURS, WORDS, _ICONS)
