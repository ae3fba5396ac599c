"""Any outline font, through fontTools. Print and preview both take their glyphs from here."""

import logging
import re
from collections.abc import Sequence
from functools import cached_property
from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

# Otherwise its remarks on harmless oddities in a font go to stderr.
logging.getLogger("fontTools").addHandler(logging.NullHandler())

_REGULAR = {"wght": 400, "wdth": 100}


class Glyph:
    """In its font's units, with y upwards."""

    def __init__(self, glyphs: Any, name: str) -> None:
        self._steps = DecomposingRecordingPen(glyphs, skipMissingComponents=False)
        self.advance, self.is_damaged = 0, False
        try:
            glyph = glyphs[name]
            glyph.draw(self._steps)
            self.advance = round(glyph.width)  # A variable glyph knows it only once it is drawn.
        except Exception:  # fontTools meets a damaged outline with all manner of errors.
            self._steps.value, self.is_damaged = [], True

    @cached_property
    def path_data(self) -> str:
        """For SVG, with y downwards."""
        pen = SVGPathPen(None, lambda number: f"{round(number, 1):zg}")
        self._steps.replay(TransformPen(pen, (1, 0, 0, -1, 0, 0)))
        return str(pen.getCommands())

    @property
    def top(self) -> float:
        pen = BoundsPen(None)
        self._steps.replay(pen)
        return float(pen.bounds[3]) if pen.bounds else 0

    @cached_property
    def truetype(self) -> Any:
        pen = target = TTGlyphPen(None)
        if any(verb == "curveTo" for verb, _ in self._steps.value):
            from fontTools.pens.cu2quPen import Cu2QuPen

            target = Cu2QuPen(pen, max_err=0.5)
        self._steps.replay(target)
        return pen.glyph()


class FontFile:
    """TrueType or CFF outlines. A variable font is set to Regular, and a collection to its first.

    Raises all manner of errors if the file is not a whole font.
    """

    def __init__(self, data: bytes) -> None:
        self._font = font = TTFont(BytesIO(data), fontNumber=0, lazy=True)
        if "glyf" in font:  # Its own names for them are slow to work out, and of no use.
            font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        axes = font["fvar"].axes if "fvar" in font else ()
        self._location = {
            axis.axisTag: value
            for axis in axes
            if axis.axisTag in _REGULAR
            and (value := min(max(_REGULAR[axis.axisTag], axis.minValue), axis.maxValue))
            != axis.defaultValue
        }
        self._outlines = font.getGlyphSet(location=self._location or None)
        self._missing = font.getGlyphOrder()[0]
        symbols = font["cmap"].getcmap(3, 0)
        names = font.getBestCmap() or (symbols.cmap if symbols else {})
        self._names = {chr(code): name for code, name in names.items() if name != self._missing}
        self._glyphs: dict[str, Glyph] = {}
        self.letters = frozenset(self._names)
        self.em: int = font["head"].unitsPerEm

    @property
    def instance(self) -> str:
        """How a variable font is set, if not as by default."""
        return ",".join(f"{axis}={value:g}" for axis, value in self._location.items())

    @property
    def family(self) -> str:
        names = self._font.get("name")
        # A variable font's plain name may be that of its default weight.
        return str(
            (names and ((self._location and names.getDebugName(16)) or names.getDebugName(1))) or ""
        )

    @property
    def allows_embedding(self) -> bool:
        """By its `fsType`: not restricted, and open to subsets of its outlines."""
        flags = int.from_bytes(self._font.reader["OS/2"][8:10]) if "OS/2" in self._font else 0
        return flags & 0xF != 0x2 and not flags & 0x300

    def glyph(self, letter: str) -> Glyph:
        name = self._names.get(letter, self._missing)
        if name not in self._glyphs:
            self._glyphs[name] = Glyph(self._outlines, name)
        return self._glyphs[name]

    def top(self, letter: str) -> float:
        if "glyf" in self._font and not self._location:
            return float(getattr(self._font["glyf"][self._names[letter]], "yMax", 0))
        return self.glyph(letter).top

    def truetype(self, letters: Sequence[str], family: str) -> bytes:
        names = {ord(letter): f"u{ord(letter):04X}" for letter in letters}
        glyphs = {".notdef": self.glyph("")} | {names[ord(c)]: self.glyph(c) for c in letters}
        builder = FontBuilder(self.em)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(names)
        builder.setupGlyf({name: glyph.truetype for name, glyph in glyphs.items()})
        builder.setupHorizontalMetrics(
            {name: (glyph.advance, glyph.truetype.xMin) for name, glyph in glyphs.items()}
        )
        ascent, descent = self._font["hhea"].ascent, self._font["hhea"].descent
        builder.setupHorizontalHeader(ascent=ascent, descent=descent)
        notice = self._font["name"].getDebugName(0) if "name" in self._font else None
        postscript = re.sub(r"[^A-Za-z0-9]", "", family)[:50] or "Font"
        builder.setupNameTable(
            {"familyName": family, "styleName": "Regular", "psName": postscript}
            | ({"copyright": notice} if notice else {}),
            mac=False,
        )
        builder.setupOS2(
            fsType=0,
            sTypoAscender=ascent,
            sTypoDescender=descent,
            usWinAscent=abs(ascent),
            usWinDescent=abs(descent),
        )
        builder.setupPost(keepGlyphNames=False)
        file = BytesIO()
        builder.save(file)
        return file.getvalue()
