"""Make the shipped fonts from the upstream Alegreya Sans and Vollkorn files.

Usage: python tools/prepare_fonts.py UPSTREAM.ttf...   (needs fonttools)

Both families default to old-style figures, in which a 1 reads as an I. reportlab applies no
OpenType features, so the lining figures are mapped onto the digits here. The layout tables are
dropped, so that a browser sets an SVG's text exactly as the PDF does.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

TYPEFACES = Path(__file__).parent.parent / "authoring" / "drawing" / "typefaces"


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


def prepare(source: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    swaps = lining_figures(font)
    for table in font["cmap"].tables:
        table.cmap = {code: swaps.get(glyph, glyph) for code, glyph in table.cmap.items()}
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "FFTM"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=font.getBestCmap())
    subsetter.subset(font)
    font.save(TYPEFACES / source.name)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        prepare(Path(name))
