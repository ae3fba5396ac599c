"""Fonts: which letters they have, how wide those are, and the ones that are shipped."""

import json
from collections.abc import Iterable
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from authoring.drawing.font_files import FontFile

Role = Literal["display", "text", "bold", "italic", "bold-italic"]

TYPEFACES = Path(__file__).with_name("typefaces")


class Font:
    """A font file, which is opened only when it is first measured. Measures are in ems."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._advances: dict[str, float] = {}
        self.damaged: set[str] = set()
        """Of the letters that have been measured, those whose outlines cannot be read."""

    def __reduce__(self) -> tuple[type["Font"], tuple[Path]]:
        return type(self), (self.path,)

    @cached_property
    def data(self) -> bytes:
        return self.path.read_bytes()

    @cached_property
    def file(self) -> "FontFile":
        from authoring.drawing.font_files import FontFile

        return FontFile(self.data)

    @cached_property
    def digest(self) -> str:
        return sha256(self.data + self.file.instance.encode()).hexdigest()[:16]

    @cached_property
    def letters(self) -> frozenset[str]:
        return self.file.letters

    @cached_property
    def family(self) -> str:
        return self.file.family or self.path.stem

    @cached_property
    def cap_height(self) -> float:
        return self.file.top("H") / self.file.em if "H" in self.letters else 0.7

    def width(self, text: str) -> float:
        """Without kerning, as both renderers set it."""
        try:
            return sum(map(self._advances.__getitem__, text))
        except KeyError:
            self._advances |= {letter: self._advance(letter) for letter in text}
            return self.width(text)

    def subset(self, letters: Iterable[str]) -> bytes:
        """A static TrueType font with these letters alone, and no kerning or ligatures."""
        return self.file.truetype(sorted(self.letters.intersection(letters)), self.family)

    def _advance(self, letter: str) -> float:
        glyph = self.file.glyph(letter)
        if glyph.is_damaged:
            self.damaged.add(letter)
        return glyph.advance / self.file.em


class ShippedFont(Font):
    """Static TrueType, measured beforehand, so that checking a project never parses it."""

    @cached_property
    def digest(self) -> str:
        return sha256(self.data).hexdigest()[:16]

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(self._units)

    @cached_property
    def family(self) -> str:
        return str(self._measures["family"])

    @cached_property
    def cap_height(self) -> float:
        return float(self._measures["cap-height"])

    @property
    def _measures(self) -> Any:
        return _shipped_measures()[self.path.name]

    @cached_property
    def _units(self) -> dict[str, int]:
        return dict(zip(self._measures["letters"], self._measures["advances"], strict=True))

    def _advance(self, letter: str) -> float:
        return float(self._units.get(letter, self._measures["missing"]) / self._measures["em"])


@cache
def _shipped_measures() -> Any:
    return json.loads((TYPEFACES / "measures.json").read_bytes())


SHIPPED: dict[Role, Font] = {
    "display": ShippedFont(TYPEFACES / "Vollkorn-Black.ttf"),
    "text": ShippedFont(TYPEFACES / "AlegreyaSans-Medium.ttf"),
    "bold": ShippedFont(TYPEFACES / "AlegreyaSans-ExtraBold.ttf"),
    "italic": ShippedFont(TYPEFACES / "AlegreyaSans-MediumItalic.ttf"),
    "bold-italic": ShippedFont(TYPEFACES / "AlegreyaSans-ExtraBoldItalic.ttf"),
}
SYMBOLS = ShippedFont(TYPEFACES / "MazepressSymbols.ttf")
"""Suits, stars, ticks, arrows and the like, for when no other font has them."""
