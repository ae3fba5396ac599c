"""Users' PNG, JPEG and SVG files, as pictures that PDF and SVG output show alike."""

from io import BytesIO
from pathlib import Path

from authoring.diagnostics import Position, ProblemError, shorten
from authoring.drawing.geometry import Size
from authoring.drawing.scene import Picture
from authoring.reading import limits
from authoring.reading.codes import ReadingCode

_VECTOR_PIXELS = 1200


def read_picture(name: str, position: Position, root: Path) -> Picture:
    """The image that the content names at this position. Raises `ProblemError` if it is unfit."""
    from PIL import Image, ImageOps

    path = named_file(name, position, root)
    data = path.read_bytes()
    scalable = path.suffix.lower() == ".svg"
    try:
        if scalable:
            import resvg_py

            data = bytes(resvg_py.svg_to_bytes(svg_string=data.decode(), width=_VECTOR_PIXELS))
        image = ImageOps.exif_transpose(Image.open(BytesIO(data), formats=["PNG", "JPEG"]))
        encoded = BytesIO()
        image.convert("RGBA").save(encoded, "PNG")
    except (OSError, ValueError):
        message = f"`{shorten(name)}` is not a whole PNG, JPEG or SVG image"
        raise ProblemError(
            ReadingCode.ART_UNUSABLE.at(position, message, "Export it again in one of these.")
        ) from None
    return Picture(encoded.getvalue(), "png", Size(*image.size), position, scalable)


def named_file(name: str, position: Position, root: Path) -> Path:
    """A file that the content names, relative to the content file and inside the project."""
    path = (position.source.path.parent / name).resolve()
    if not path.is_relative_to(root) or not path.is_file():
        message = f"there is no file `{shorten(name)}` in the project"
        hint = "Give its path from the folder of this file."
        raise ProblemError(ReadingCode.ART_UNUSABLE.at(position, message, hint))
    if path.stat().st_size > limits.IMAGE_BYTES:
        message = f"`{shorten(name)}` is larger than {limits.IMAGE_BYTES // 1_000_000} MB"
        raise ProblemError(ReadingCode.LIMIT.at(position, message, "Export it smaller."))
    return path
