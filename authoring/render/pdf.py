"""Scenes as PDF, on reportlab: symbols become Form XObjects, and fonts are embedded subsets."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from authoring.drawing.colour import Colour
from authoring.drawing.fonts import SHIPPED, Font
from authoring.drawing.geometry import IDENTITY, POINT, Box, Transform
from authoring.drawing.outlines import Outline
from authoring.drawing.scene import (
    Group,
    Node,
    Page,
    Paragraph,
    Picture,
    Shape,
    Stroke,
    Symbol,
    Text,
    Use,
)

Duplex = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]

rl_config.useA85 = 0  # ASCII armour makes every stream a quarter larger, and slower to write.

_POINT = "%.3f %.3f "
_STEPS = {"M": _POINT + "m ", "L": _POINT + "l ", "C": _POINT * 3 + "c ", "Z": "h "}


class Bookmark(NamedTuple):
    title: str
    page: int
    """Counted from 0."""
    depth: int = 0
    """It lies under the last bookmark before it that is less deep."""


def to_pdf(
    pages: Iterable[Page],
    title: str = "",
    duplex: Duplex = "Simplex",
    language: str = "en",
    bookmarks: Sequence[Bookmark] = (),
) -> bytes:
    """The same pages always give the same bytes."""
    # Without a first font of our own, reportlab names an unembedded Helvetica on every page.
    first_font = _embeddable(SHIPPED["text"]).fontName
    canvas = Canvas(
        BytesIO(), invariant=True, pageCompression=1, initialFontName=first_font, lang=language
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("mazepress")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", duplex)
    painter = _Painter(canvas)
    for index, page in enumerate(pages):
        for number, mark in enumerate(bookmarks):
            if mark.page == index:
                canvas.bookmarkPage(str(number))
                canvas.addOutlineEntry(mark.title, str(number), mark.depth)
        painter.add_page(page)
    painter.define_forms()
    return bytes(canvas.getpdfdata())


def why_not_embeddable(font: Font) -> str | None:
    if font.data.startswith(b"OTTO"):
        return "it has PostScript outlines"
    try:
        _embeddable(font).face.makeSubset(sorted(map(ord, font.letters))[:200])
    except Exception:  # reportlab meets a damaged font with all manner of errors.
        return "it is not a whole TrueType font"
    if not font.allows_embedding:
        return "its licence flags forbid that"
    return None if font.letters else "it has no letters"


class _Painter:
    """Writes operators itself, because the canvas's own calls cost several times as much."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._document = canvas._doc
        self._names: dict[str, str] = {}
        self._undefined: list[Symbol | Picture] = []

    def add_page(self, page: Page) -> None:
        width, height = (side / POINT for side in page.size)
        self._canvas.setPageSize((width, height))
        self._write(f"{1 / POINT:.7f} 0 0 {-1 / POINT:.7f} 0 {height:.4f} cm")
        self._paint(page.nodes)
        self._canvas.showPage()

    def define_forms(self) -> None:
        while self._undefined:
            form = self._undefined.pop()
            box = form.bounds.inset(-0.01) if isinstance(form, Symbol) else Box(0, 0, 1, 1)
            self._canvas.beginForm(form.digest, box.x, box.y, box.right, box.bottom)
            if isinstance(form, Symbol):
                self._paint(form.nodes)
            else:
                self._canvas.drawImage(ImageReader(BytesIO(form.data)), 0, 0, 1, 1, mask="auto")
            self._canvas.endForm()

    def _paint(self, nodes: Iterable[Node]) -> None:
        forms: dict[str, None] = {}
        self._write(self._operators(nodes, forms))
        # The canvas lists these among the resources of the page or form that it is drawing.
        self._canvas._formsinuse += forms

    def _operators(self, nodes: Iterable[Node], forms: dict[str, None]) -> str:
        parts = []
        for node in nodes:
            if isinstance(node, Use):
                parts.append(self._use(node.symbol, node.transform, forms))
            elif isinstance(node, Shape):
                parts.append(_shape(node))
            elif isinstance(node, Text):
                parts.append(self._text(node))
            elif isinstance(node, Paragraph):
                parts.append(self._operators(node.nodes, forms))
            elif isinstance(node, Group):
                start = f"q {_transform(node.transform)}{_clip(node.clip)}"
                parts += start, self._operators(node.nodes, forms), "Q"
            else:
                x, y, width, height = node.box
                place = Transform(width, 0, 0, -height, x, y + height)
                parts.append(self._use(node.picture, place, forms))
        return "\n".join(parts)

    def _use(self, form: Symbol | Picture, transform: Transform, forms: dict[str, None]) -> str:
        digest = form.digest
        forms[digest] = None
        if digest not in self._names:
            self._names[digest] = self._document.getXObjectName(digest)
            self._undefined.append(form)
        return f"q {_transform(transform)}/{self._names[digest]} Do Q"

    def _text(self, text: Text) -> str:
        font = _embeddable(text.font)
        shown = "".join(
            f"{font.getSubsetInternalName(subset, self._document)} {text.size / POINT:.2f} Tf"
            f" <{codes.hex()}> Tj "
            for subset, codes in font.splitString(text.string, self._document)
        )
        # The matrix undoes the page's scale, so that viewers report the size in true points.
        matrix = f"{POINT:.7f} 0 0 {-POINT:.7f} {text.x:.3f} {text.y:.3f}"
        return f"BT {_colour(text.colour)} rg {matrix} Tm {shown}ET"


def _shape(shape: Shape) -> str:
    outline, fill, stroke = shape
    paint = f"{_colour(fill)} rg " if fill else ""
    if stroke:
        return f"{paint}{_stroke(stroke)}{_outline(outline)}{'B' if fill else 'S'}"
    return f"{paint}{_outline(outline)}f" if fill else ""


def _outline(outline: Outline) -> str:
    return "".join([_STEPS[verb] for verb in outline.verbs]) % outline.numbers


@lru_cache(maxsize=256)
def _clip(outline: Outline | None) -> str:
    return f"{_outline(outline)}W n" if outline else ""


@lru_cache(maxsize=4096)
def _transform(transform: Transform) -> str:
    if transform == IDENTITY:
        return ""
    return "{:z.5f} {:z.5f} {:z.5f} {:z.5f} {:z.3f} {:z.3f} cm ".format(*transform)


@lru_cache(maxsize=1024)
def _colour(colour: Colour) -> str:
    return " ".join(f"{channel / 255:.4f}" for channel in colour)


@lru_cache(maxsize=1024)
def _stroke(stroke: Stroke) -> str:
    dash = " ".join(f"{length:.3f}" for length in stroke.dash)
    cap = 0 if stroke.flat else 1
    return f"{_colour(stroke.colour)} RG {stroke.width:.4f} w {cap} J 1 j [{dash}] 0 d "


@lru_cache(maxsize=32)
def _embeddable(font: Font) -> TTFont:
    embeddable = TTFont(font.digest, BytesIO(font.data))
    embeddable.face.filename = font.digest
    # Two versions of one font bear one name, which a PDF may define only once.
    embeddable.face.name += f"-{font.digest[:6]}".encode()
    pdfmetrics.registerFont(embeddable)
    return embeddable
