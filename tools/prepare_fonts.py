"""Make the shipped fonts from their upstream files, and measure them.

Usage: python -m tools.prepare_fonts [UPSTREAM.ttf...]

Alegreya Sans and Vollkorn default to old-style figures, in which a 1 reads as an I. The renderers
apply no OpenType features, so the lining figures are mapped onto the digits here. The layout tables
are dropped, so that a browser sets live text exactly as the PDF does.

The symbol font is gathered from the three files in `SYMBOL_SOURCES`, as Debian 12's
`fonts-noto-core` (20201225-1) has them. With no arguments, only `measures.json` is written.
"""

import json
import sys
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger
from fontTools.ttLib import TTFont

from authoring.drawing.fonts import SYMBOLS, TYPEFACES, Font

SYMBOL_SOURCES = (
    "NotoSansSymbols2-Regular.ttf",
    "NotoSansSymbols-Bold.ttf",
    "NotoSansMath-Regular.ttf",
)
"""The first that has a symbol gives it."""
SYMBOL_RANGES = (
    "←↙ ↩↪ ↰↳ ↶↷ ↺↻ ⇄⇆ ⇐⇕ ⇦⇩"  # arrows
    " ⊕⊗ ⊙⊙ ⌂⌂ ⌖⌖ ⌚⌛ ⏩⏪ ⏱⏳ ①⑳ ⓪⓪"
    " ■◿"  # shapes
    " ☀☯ ☸⚉ ⚐⚡ ⚪⚫ ⚰⚱ ⛏⛏ ⛓⛔ ⛨⛨ ⛰⛰ ⛵⛵ ⛺⛺"  # weather, stars, chess, suits, dice, swords
    " ✂✂ ✈✘ ✚✚ ✝✝ ✠✰ ✳✹ ✿❀ ❄❆ ❌❌ ❓❓ ❖❖ ❗❗ ❤❧ ❶❿ ➔➔ ➜➤"  # ticks, crosses, more stars
    " ⬅⬇ ⬛⬜ ⬟⬤ ⭐⭐ ⭕⭕ 🏆🏆 👁👁 💣💣 💰💰 🔒🔓 🕯🕯 🕷🕸 🗝🗝 🗡🗡 🗺🗺 🛡🛡"
)


def lining_figures(font: TTFont) -> dict[str, str]:
    """The glyph that the `lnum` feature puts in place of each old-style one."""
    table = font["GSUB"].table
    swaps: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                for lookup in table.LookupList.Lookup[index].SubTable:
                    swaps |= getattr(lookup, "ExtSubTable", lookup).mapping
    return swaps


def reduce(font: TTFont, codes: Iterable[int], *dropped: str) -> None:
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "FFTM", *dropped]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)


def prepare(source: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    swaps = lining_figures(font)
    for table in font["cmap"].tables:
        table.cmap = {code: swaps.get(glyph, glyph) for code, glyph in table.cmap.items()}
    reduce(font, font.getBestCmap())
    font.save(TYPEFACES / source.name)


def gather_symbols(sources: Sequence[Path]) -> None:
    ranges = (range(ord(first), ord(last) + 1) for first, last in SYMBOL_RANGES.split())
    wanted, parts, notices = set[int]().union(*ranges), [], []
    for source in sources:
        font = TTFont(source, recalcTimestamp=False)
        found = wanted & font.getBestCmap().keys()
        wanted -= found
        notices.append(font["name"].getDebugName(0))
        reduce(font, found, "MATH", "vhea", "vmtx")
        parts.append(BytesIO())
        font.save(parts[-1])
    merged = Merger().merge(parts)
    merged.recalcTimestamp = False
    merged["head"].created = merged["head"].modified = font["head"].modified
    merged["post"].formatType = 3
    names = merged["name"]
    licence = {number: names.getDebugName(number) for number in (13, 14)}
    own = {1: "Mazepress Symbols", 2: "Regular", 4: "Mazepress Symbols", 6: SYMBOLS.path.stem}
    names.names = []
    for number, text in {0: " ".join(notices), **own, **licence}.items():
        names.setName(text, number, 3, 1, 0x409)
    merged.save(SYMBOLS.path)


def measures() -> str:
    lines = []
    for path in sorted(TYPEFACES.glob("*.ttf")):
        font = Font(path)
        letters = "".join(sorted(font.letters))
        measured = {
            "family": font.family,
            "em": font.file.em,
            "cap-height": font.cap_height,
            "missing": font.file.glyph("").advance,
            "letters": letters,
            "advances": [font.file.glyph(letter).advance for letter in letters],
        }
        lines.append(f'"{path.name}":{json.dumps(measured, separators=(",", ":"))}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    upstream = {Path(name).name: Path(name) for name in sys.argv[1:]}
    if upstream.keys() & set(SYMBOL_SOURCES):
        gather_symbols([upstream.pop(name) for name in SYMBOL_SOURCES])
    for each in upstream.values():
        prepare(each)
    (TYPEFACES / "measures.json").write_text(measures(), "utf-8", newline="\n")
