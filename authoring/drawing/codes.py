"""What can go wrong when content is drawn."""

from authoring.diagnostics import Code, Severity


class DrawingCode(Code):
    TEXT_OVERFLOW = "text-overflow", Severity.ERROR, "Text does not fit its place on the piece."
    MISSING_GLYPH = "missing-glyph", Severity.ERROR, "A character cannot be printed."
    UNKNOWN_ICON = "unknown-icon", Severity.WARNING, "Text names an icon that does not exist."
    ART_COARSE = "art-coarse", Severity.WARNING, "An image has too few pixels to print well."
