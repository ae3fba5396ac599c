"""Users' font files."""

from pathlib import Path

from authoring.diagnostics import Position, ProblemError, shorten
from authoring.drawing.codes import DrawingCode
from authoring.drawing.fonts import Font
from authoring.reading.assets import Assets, find_asset


def read_font(name: str, position: Position, root: Path, assets: Assets) -> Font:
    path = find_asset(name, position, root, (".ttf",), DrawingCode.FONT_UNUSABLE)
    font, reason = assets.loaded(path, _embeddable)
    if reason:
        message = f"`{shorten(name)}` cannot be embedded: {reason}"
        hint = "Use a static TrueType font (`.ttf`) whose licence allows embedding."
        raise ProblemError(DrawingCode.FONT_UNUSABLE.at(position, message, hint))
    return font


def _embeddable(path: Path) -> tuple[Font, str | None]:
    from authoring.render.pdf import why_not_embeddable

    font = Font(path)
    return font, why_not_embeddable(font)
