"""Users' PNG, JPEG and SVG files, as pictures that PDF and SVG output show alike."""

import warnings
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from authoring.diagnostics import NOWHERE, Position, ProblemError, shorten
from authoring.drawing.geometry import Size
from authoring.drawing.scene import Picture
from authoring.reading import limits
from authoring.reading.assets import Assets, find_asset
from authoring.reading.codes import ReadingCode

_ENDINGS = (".png", ".svg", ".jpg", ".jpeg", ".PNG", ".JPG")
_LONGEST_SIDE = 3000
"""Enough for a board at 300 dpi. More would only swell every file that holds the picture."""
_ORIENTATION = 0x0112


def read_picture(name: str, position: Position, root: Path, assets: Assets) -> Picture:
    """The image that the content names at this position. Raises `ProblemError` if it is unfit."""
    path = find_asset(name, position, root, _ENDINGS, ReadingCode.ART_UNUSABLE)
    try:
        return replace(assets.loaded(path, _load), position=position)
    except ProblemError as error:
        message = f"`{shorten(name)}` {error.problem.message}"
        raise ProblemError(error.problem._replace(position=position, message=message)) from None
    except (OSError, ValueError, SyntaxError, LookupError):
        message = f"`{shorten(name)}` is not a whole PNG, JPEG or SVG image"
        hint = "Export it again in one of these."
        raise ProblemError(ReadingCode.ART_UNUSABLE.at(position, message, hint)) from None


def _load(path: Path) -> Picture:
    if path.suffix.lower() != ".svg":
        return _bitmap(path.read_bytes())
    from authoring.reading.vector_art import rasterise

    return replace(_bitmap(rasterise(path.read_bytes())), scalable=True)


def _bitmap(data: bytes) -> Picture:
    from PIL import Image, ImageOps

    message = f"has more than {limits.IMAGE_PIXELS // 1_000_000} million pixels"
    too_large = limits.passed(NOWHERE, message, "Export it smaller: 1000 pixels fill a card.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(BytesIO(data), formats=["PNG", "JPEG"])
    except Image.DecompressionBombError:
        raise too_large from None
    if image.width * image.height > limits.IMAGE_PIXELS:
        raise too_large
    is_photo = image.format != "PNG"
    image.load()
    is_ready = (
        image.format != "MPO"
        and image.mode in ("RGB", "RGBA")
        and image.getexif().get(_ORIENTATION, 1) == 1
        and image.info.keys().isdisjoint(("transparency", "exif"))
        and max(image.size) <= _LONGEST_SIDE
    )
    if not is_ready:
        if image.mode.startswith("I"):
            image = image.point(lambda value: value / 256)  # 16 bits would be clipped to white.
        image = ImageOps.exif_transpose(image.convert("RGB" if is_photo else "RGBA"))
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        encoded = BytesIO()
        image.save(encoded, "JPEG" if is_photo else "PNG", quality=92, compress_level=3)
        data = encoded.getvalue()
    return Picture(data, "jpeg" if is_photo else "png", Size(*image.size), NOWHERE)
