"""TrueType fonts: which letters they have, how wide those are, and subsets to embed."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

Role = Literal["display", "text", "bold", "italic", "bold-italic"]


class Font:
    """A font file, which is opened only when it is first measured. Measures are in ems."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._advances: dict[str, float] = {}

    def __reduce__(self) -> tuple[type["Font"], tuple[Path]]:
        return Font, (self.path,)

    @cached_property
    def data(self) -> bytes:
        return self.path.read_bytes()

    @cached_property
    def digest(self) -> str:
        return sha256(self.data).hexdigest()[:16]

    @cached_property
    def _metrics(self) -> Any:
        import uharfbuzz

        return uharfbuzz.Font(uharfbuzz.Face(self.data))

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(map(chr, self._metrics.face.unicodes))

    @cached_property
    def family(self) -> str:
        return str(self._metrics.face.get_name(1) or self.path.stem)

    @cached_property
    def cap_height(self) -> float:
        capital = self._metrics.get_nominal_glyph(ord("H"))
        if not capital:
            return 0.7
        return float(self._metrics.get_glyph_extents(capital).y_bearing / self._metrics.face.upem)

    @property
    def allows_embedding(self) -> bool:
        """By its `fsType`: not restricted, and open to subsets of its outlines."""
        flags = int.from_bytes(self._metrics.face.reference_table("OS/2").data[8:10])
        return flags & 0xF != 0x2 and not flags & 0x300

    def width(self, text: str) -> float:
        """Without kerning, as both renderers set it."""
        try:
            return sum(map(self._advances.__getitem__, text))
        except KeyError:
            for letter in text:
                glyph = self._metrics.get_nominal_glyph(ord(letter)) or 0
                advance = self._metrics.get_glyph_h_advance(glyph)
                self._advances[letter] = advance / self._metrics.face.upem
            return self.width(text)

    def subset(self, letters: Iterable[str]) -> bytes:
        """A font file with these letters alone, and no kerning or ligatures."""
        import uharfbuzz

        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update([ord(letter) for letter in letters])
        wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS")])
        return bytes(uharfbuzz.subset(self._metrics.face, wanted).blob.data)


_TYPEFACES = Path(__file__).with_name("typefaces")

SHIPPED: dict[Role, Font] = {
    "display": Font(_TYPEFACES / "Vollkorn-Black.ttf"),
    "text": Font(_TYPEFACES / "AlegreyaSans-Medium.ttf"),
    "bold": Font(_TYPEFACES / "AlegreyaSans-ExtraBold.ttf"),
    "italic": Font(_TYPEFACES / "AlegreyaSans-MediumItalic.ttf"),
    "bold-italic": Font(_TYPEFACES / "AlegreyaSans-ExtraBoldItalic.ttf"),
}
