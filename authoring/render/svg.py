"""Scenes as SVG, on svgwrite: sized in mm, with symbols as `<use>` and fonts embedded."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import svgwrite

from authoring.drawing.fonts import Font
from authoring.drawing.geometry import IDENTITY, Size, Transform
from authoring.drawing.outlines import Outline
from authoring.drawing.scene import (
    Group,
    Image,
    Node,
    Page,
    Paragraph,
    Picture,
    Shape,
    Symbol,
    Text,
    Use,
)

# Browsers round glyph widths at tiny font sizes, so text is set large and scaled down.
_TEXT_SCALE = 100
_COORDINATES = {"M": 2, "L": 2, "C": 6, "Z": 0}


def to_svg(page: Page, title: str = "", live_text: bool = False) -> str:
    """One self-contained file: it refers to nothing outside itself."""
    drawing = _blank(page.size, title)
    painter = _Painter(drawing)
    painter.paint(page.nodes, drawing)
    painter.embed_fonts()
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'


class InlineSvgs:
    """Many pictures for one HTML page, which holds their symbols and fonts once."""

    def __init__(self) -> None:
        self._shared = svgwrite.Drawing(size=(0, 0), debug=False)
        self._painter = _Painter(self._shared)

    def picture(self, page: Page, title: str) -> str:
        drawing = _blank(page.size, title)
        self._painter.paint(page.nodes, drawing)
        return str(drawing.tostring())

    def definitions(self) -> str:
        """What the pictures refer to. Ask once, after the last of them."""
        self._painter.embed_fonts()
        return str(self._shared.tostring())


def _blank(size: Size, title: str) -> Any:
    width, height = map(_number, size)
    drawing = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    drawing.update({"stroke-linejoin": "round", "stroke-linecap": "round"})
    if title:
        drawing.set_desc(title="".join(filter(str.isprintable, title)))
    return drawing


class _Painter:
    def __init__(self, drawing: Any) -> None:
        self._drawing = drawing
        self._defined: set[str] = set()
        self._clips: dict[Outline, str] = {}
        self._letters: dict[Font, set[str]] = defaultdict(set)

    def paint(self, nodes: Iterable[Node], parent: Any) -> None:
        for node in nodes:
            match node:
                case Shape():
                    parent.add(self._drawing.path(_outline(node.outline), **_paint(node)))
                case Use(symbol, transform):
                    parent.add(self._drawing.use(self._define(symbol), **_placed(transform)))
                case Text():
                    parent.add(self._text(node))
                case Paragraph():
                    self.paint(node.nodes, parent)
                case Group(children, transform, clip):
                    group = parent.add(self._drawing.g(**_placed(transform)))
                    if clip:
                        group["clip-path"] = self._clip(clip)
                    self.paint(children, group)
                case Image(picture, box):
                    place = Transform(box.width, 0, 0, box.height, box.x, box.y)
                    parent.add(self._drawing.use(self._embed(picture), **_placed(place)))

    def embed_fonts(self) -> None:
        for font, letters in self._letters.items():
            source = _data_url("font/ttf", font.subset(letters))
            rule = f'@font-face{{font-family:"font-{font.digest}";src:url({source})}}'
            self._drawing.embed_stylesheet(rule)

    def _define(self, symbol: Symbol) -> str:
        name = f"art-{symbol.digest}"
        if name not in self._defined:
            self._defined.add(name)
            self.paint(symbol.nodes, self._drawing.defs.add(self._drawing.g(id=name)))
        return f"#{name}"

    def _embed(self, picture: Picture) -> str:
        name = f"image-{picture.digest}"
        if name not in self._defined:
            self._defined.add(name)
            source = _data_url(f"image/{picture.format}", picture.data)
            self._drawing.defs.add(self._drawing.image(source, (0, 0), (1, 1), id=name)).stretch()
        return f"#{name}"

    def _clip(self, outline: Outline) -> str:
        if outline not in self._clips:
            name = self._clips[outline] = f"clip-{len(self._clips)}"
            clip = self._drawing.defs.add(self._drawing.clipPath(id=name))
            clip.add(self._drawing.path(_outline(outline)))
        return f"url(#{self._clips[outline]})"

    def _text(self, text: Text) -> Any:
        self._letters[text.font].update(text.string)
        # Editors that ignore embedded fonts look for the family among the installed ones.
        family = "".join(c for c in text.font.family if c.isalnum() or c == " ")
        scale = 1 / _TEXT_SCALE
        element = self._drawing.text(
            "".join(c if c.isprintable() else " " for c in text.string),
            font_family=f"'font-{text.font.digest}', '{family}', sans-serif",
            font_size=_number(text.size * _TEXT_SCALE),
            fill=text.colour.hex,
            **_placed(Transform(scale, 0, 0, scale, text.x, text.y)),
        )
        element["xml:space"] = "preserve"
        return element


def _paint(shape: Shape) -> dict[str, str]:
    attributes = {"fill": shape.fill.hex if shape.fill else "none"}
    if stroke := shape.stroke:
        attributes |= {"stroke": stroke.colour.hex, "stroke-width": _number(stroke.width)}
        if stroke.flat:
            attributes["stroke-linecap"] = "butt"
        if stroke.dash:
            attributes["stroke-dasharray"] = " ".join(map(_number, stroke.dash))
    return attributes


def _placed(transform: Transform) -> dict[str, str]:
    if transform == IDENTITY:
        return {}
    return {"transform": f"matrix({' '.join(f'{value:z.6g}' for value in transform)})"}


@lru_cache(maxsize=4096)
def _outline(outline: Outline) -> str:
    steps = (verb + " ".join(["{}"] * _COORDINATES[verb]) for verb in outline.verbs)
    return "".join(steps).format(*map(_number, outline.numbers))


def _number(value: float) -> str:
    return f"{round(value, 3):zg}"


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
