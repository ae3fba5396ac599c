"""The colours that the figures share, which make them look like one set."""

from authoring.drawing.colour import Colour

INK = Colour.parse("#2b1b22")
SHADOW = Colour.parse("#3d1f4a")
"""Mixed into a colour to shade it: livelier than black."""
GULLET = Colour.parse("#5a1a2a")
SNOW = Colour.parse("#fffdf6")
BONE = Colour.parse("#f5e9cc")
LINEN = Colour.parse("#e8cf9f")

STEEL = Colour.parse("#cfdbe3")
IRON = Colour.parse("#8794a6")
SLATE = Colour.parse("#565a74")
GOLD = Colour.parse("#f7bf3c")
GLOW = Colour.parse("#ffec8f")
WOOD = Colour.parse("#bd7d42")
LEATHER = Colour.parse("#8a5433")
UMBER = Colour.parse("#5c3a2c")

RED = Colour.parse("#d9433a")
ORANGE = Colour.parse("#f08a2e")
GINGER = Colour.parse("#d4622a")
LIME = Colour.parse("#9bcb4b")
GREEN = Colour.parse("#4a9450")
FOREST = Colour.parse("#36703f")
TEAL = Colour.parse("#2da39c")
ICE = Colour.parse("#aeeaf2")
BLUE = Colour.parse("#3f72c4")
VIOLET = Colour.parse("#8659b8")
PLUM = Colour.parse("#9c3a6c")
PINK = Colour.parse("#f29a9c")

FAIR = Colour.parse("#fbd2ae")
TAN = Colour.parse("#e5a872")
BROWN = Colour.parse("#bd7c50")
DEEP = Colour.parse("#935a3a")
