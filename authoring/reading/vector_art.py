"""Users' SVG files as pixels, so that no script, link or markup of theirs reaches our output."""

import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from authoring.diagnostics import NOWHERE, ProblemError, shorten
from authoring.drawing.fonts import SHIPPED
from authoring.reading import limits
from authoring.reading.codes import ReadingCode

_PIXELS = 1200
_DEEPEST = 100
_SVG = "{http://www.w3.org/2000/svg}"
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL)
# Illustrator names its namespaces with entities. Only one that holds another can grow.
_NESTED_ENTITY = re.compile(r"<!ENTITY[^>]*[&%]|<!ENTITY[^>]{300}")


def rasterise(data: bytes) -> bytes:
    """A PNG. Raises `ProblemError`, `SyntaxError` or `ValueError`."""
    if len(data) > limits.SVG_BYTES:
        message = f"is larger than {limits.SVG_BYTES // 1_000_000} MB"
        raise limits.passed(NOWHERE, message, "Simplify it, or export it as PNG.")
    if _NESTED_ENTITY.search(data.replace(b"\0", b"").decode("latin-1")):
        raise ValueError("entities that expand")
    root = ElementTree.fromstring(data)
    _inspect(root, 0)
    if root.tag == "svg":
        root.set("xmlns", _SVG.strip("{}"))
    text = SHIPPED["text"].family
    # It is written out again, so that the renderer reads just what was inspected.
    png = resvg_py.svg_to_bytes(
        svg_string=ElementTree.tostring(root, encoding="unicode"),
        width=_PIXELS,
        height=_PIXELS,
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(font.path) for font in SHIPPED.values()],
        font_family=text,
        serif_family=text,
        sans_serif_family=text,
        monospace_family=text,
        cursive_family=text,
        fantasy_family=text,
    )
    return bytes(png)


def _inspect(element: ElementTree.Element, depth: int) -> None:
    if depth > _DEEPEST:
        raise limits.passed(NOWHERE, f"nests more than {_DEEPEST} deep", "Ungroup its shapes.")
    name = element.tag.rpartition("}")[2]
    for attribute, target in element.items():
        is_link = attribute.rpartition("}")[2] == "href" and name != "a"
        if is_link and _embedded_pixels(target) > limits.IMAGE_PIXELS:
            raise limits.passed(NOWHERE, "holds too large an image", "Export it as PNG.")
        is_own = target.startswith("#") and name != "image" and "/" not in target
        if is_link and not is_own and not _EMBEDDED.fullmatch(target):
            message = f"links to `{shorten(target)}`, and no link is followed"
            hint = "Embed that in the SVG as a PNG or JPEG, or export the whole as PNG."
            raise ProblemError(ReadingCode.ART_UNUSABLE.at(NOWHERE, message, hint))
    for child in element:
        _inspect(child, depth + 1)


def _embedded_pixels(target: str) -> int:
    if not (found := _EMBEDDED.fullmatch(target)):
        return 0
    try:
        width, height = Image.open(BytesIO(b64decode(found[1])), formats=["PNG", "JPEG"]).size
    except Image.DecompressionBombError:
        return limits.IMAGE_PIXELS + 1
    return width * height
