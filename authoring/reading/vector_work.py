"""Counts the work of drawing an SVG's effects, before any is done and alike on every machine.

The unit is one pass of a blur over the whole picture. An area that cannot be told counts as large.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from math import cos, inf, isfinite, radians, sin, tan
from xml.etree.ElementTree import Element

from authoring.drawing.geometry import IDENTITY, Box, Point, Size, Transform

_MOST_STEPS = 500_000
"""Elements, counting each copy that a `use` or a marker makes."""
_DEEPEST = 200
_LARGEST_LAYER = 25
"""The renderer cuts a layer off at five times the picture's width and height."""
_SIDE = 1200
_MASK = 0.25
_PRIMITIVES = {"feGaussianBlur": 1.0, "feDropShadow": 1.5, "feDiffuseLighting": 1.5}
_PRIMITIVES["feSpecularLighting"] = 2.0
_OTHER_PRIMITIVE = 0.3
_SAMPLE = 0.04
"""Of reading one more neighbour for each pixel."""
_NOT_DRAWN = {"defs", "symbol", "mask", "pattern", "marker", "clipPath", "filter", "metadata"}
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
_PROPERTIES = ("filter", "mask", "fill", "stroke", *_MARKERS)
_DECLARATION = re.compile(rf"(?<![\w-])({'|'.join(_PROPERTIES)})\s*:([^;]*)")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_URL = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_FUNCTION = re.compile(r"([a-zA-Z-]{1,20})\s*\(([^()]*)")


class _EndlessError(Exception):
    pass


def passes(root: Element) -> float:
    if not any(map(_has_effects, root.iter())):
        return 0
    try:
        work = _Counter(root).work(root, IDENTITY, ())
    except (_EndlessError, OverflowError):
        return inf
    return work if isfinite(work) else inf


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def _has_effects(element: Element) -> bool:
    said = f"{element.tag} {element.get('style', '')} {element.text or ''} {element.keys()}"
    return "filter" in said or "mask" in said


class _Counter:
    def __init__(self, root: Element) -> None:
        self._root, self._steps = root, 0
        self._ids: dict[str, list[Element]] = defaultdict(list)
        self._rules: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for element in root.iter():
            self._ids[element.get("id", "")].append(element)
            if local_name(element.tag) == "style":
                self._read_rules("".join(element.itertext()))
        view = _numbers(root.get("viewBox"))[2:4]
        sides = view or [_length(root.get(side)) or 0 for side in ("width", "height")]
        self._side = max(sides) if max(sides) > 0 else None
        self._bounds: dict[Element, Box | None] = {}

    def work(self, element: Element, outer: Transform | None, above: tuple[Element, ...]) -> float:
        """`outer` leads to the picture's own coordinates, where that can be told."""
        self._step(len(above))
        if element in above:
            return 0
        above = (*above, element)
        own = _transform(element) if element is not self._root else IDENTITY
        place = own.then(outer) if own and outer else None
        total = sum(self.work(child, place, above) for child in self._children(element))
        for name, value in self._effects(element):
            targets = [target for id_ in _URL.findall(value) for target in self._ids.get(id_, ())]
            if name == "filter":
                functions = sum(found != "url" for found, _ in _FUNCTION.findall(value))
                total += functions and functions * 2 * self._share(element, place, None)
                total += sum(self._filter(each, element, place, above) for each in targets)
                continue
            copies = _vertices(element) if name in _MARKERS else 1
            for target in targets:
                total += copies * sum(self.work(t, None, above) for t in self._linked(target))
                total += name == "mask" and _MASK * self._share(element, place, None)
        return total

    def _filter(
        self, named: Element, element: Element, place: Transform | None, above: tuple[Element, ...]
    ) -> float:
        chain = self._linked(named)
        settings = {key: value for each in reversed(chain) for key, value in each.items()}
        # A radius in shares of the shape, or under an unknown scale, may span the picture.
        is_known = settings.get("primitiveUnits") != "objectBoundingBox"
        scale = _stretch(place) * _SIDE / self._side if place and self._side and is_known else _SIDE
        weight = pictures = 0.0
        for primitive in (primitive for each in chain for primitive in each):
            self._step()
            weight += _weight(primitive, scale)
            pictures += sum(self.work(t, None, above) for t in self._linked(primitive)[1:2])
        return weight * self._share(element, place, settings) + pictures

    def _share(
        self, element: Element, place: Transform | None, region: dict[str, str] | None
    ) -> float:
        """How much of the picture an effect on this element covers."""
        written = [(region or {}).get(side, "120%") for side in Size._fields]
        across, down = (_length(side, whole=1) or 1.2 for side in written)
        if (region or {}).get("filterUnits") == "userSpaceOnUse":
            whole = self._side or 1
            area = (_length(written[0], whole) or whole) * (_length(written[1], whole) or whole)
            across = down = 1.2
        else:
            box = self._box(element, 0)
            area = box.width * box.height * across * down if box else -1
        if not (place and self._side and area >= 0):
            return min(abs(across * down), _LARGEST_LAYER)
        return min(area * (_stretch(place) / self._side) ** 2, _LARGEST_LAYER)

    def _box(self, element: Element, depth: int) -> Box | None:
        """In the element's own coordinates."""
        if element not in self._bounds:
            self._step(depth)
            self._bounds[element] = None
            if local_name(element.tag) not in ("g", "a", "use"):
                self._bounds[element] = _shape_box(element)
                return self._bounds[element]
            corners: list[Point] = []
            for child in self._children(element):
                box, place = self._box(child, depth + 1), _transform(child)
                if not (box and place):
                    return None
                corners += map(place.apply, box.corners)
            self._bounds[element] = Box.enclosing(corners)
        return self._bounds[element]

    def _children(self, element: Element) -> list[Element]:
        if local_name(element.tag) == "use":
            return self._ids.get(_link(element), [])
        return [child for child in element if local_name(child.tag) not in _NOT_DRAWN]

    def _linked(self, element: Element) -> list[Element]:
        """It, and those that it takes its settings and children from."""
        chain = [element]
        for each in chain:
            self._step()
            chain += [found for found in self._ids.get(_link(each), ()) if found not in chain]
        return chain

    def _effects(self, element: Element) -> Iterator[tuple[str, str]]:
        """Every value that may hold, whichever wins."""
        classes = (f".{name}" for name in element.get("class", "").split())
        keys = ("*", local_name(element.tag), f"#{element.get('id')}", *classes)
        found = [(name, element.get(name, "")) for name in _PROPERTIES]
        found += _DECLARATION.findall(element.get("style", ""))
        found += (rule for key in keys for rule in self._rules.get(key, ()))
        self._step(count=len(found) // 20)
        return (effect for effect in dict.fromkeys(found) if "(" in effect[1])

    def _read_rules(self, sheet: str) -> None:
        """A rule is taken to hold wherever the last name in its selector does."""
        for rule in re.sub(r"/\*(?:.*?\*/|.*)", "", sheet, flags=re.DOTALL).split("}"):
            selectors, _, body = rule.rpartition("{")
            effects = [found for found in _DECLARATION.findall(body) if "(" in found[1]]
            for selector in selectors.split(","):
                last = re.split(r"[\s>+~]", selector.strip())[-1]
                key = re.findall(r"[.#]?[\w-]+", last) if re.fullmatch(r"[\w.#-]+", last) else []
                self._step(count=len(effects))
                self._rules[key[-1] if key else "*"] += effects

    def _step(self, depth: int = 0, count: int = 1) -> None:
        self._steps += count
        if self._steps > _MOST_STEPS or depth > _DEEPEST:
            raise _EndlessError


def _weight(primitive: Element, pixels_a_unit: float) -> float:
    name = local_name(primitive.tag)
    if name == "feMorphology":
        radii = _numbers(primitive.get("radius")) or [1]
        across, down = (min(2 * abs(r) * pixels_a_unit + 2, 5 * _SIDE) for r in (radii * 2)[:2])
        return _OTHER_PRIMITIVE + across * down * _SAMPLE
    if name == "feConvolveMatrix":
        return _OTHER_PRIMITIVE + len(_numbers(primitive.get("kernelMatrix"))) * _SAMPLE * 2
    if name == "feTurbulence":
        return 1.5 * max(1, *_numbers(primitive.get("numOctaves")), 1)
    return _PRIMITIVES.get(name, _OTHER_PRIMITIVE * max(1, len(primitive) * (name == "feMerge")))


def _shape_box(element: Element) -> Box | None:
    def lengths(*names: str) -> list[float] | None:
        found = [_length(element.get(name, "0")) for name in names]
        return None if None in found else [length or 0 for length in found]

    match local_name(element.tag):
        case "rect" | "image" if found := lengths("x", "y", "width", "height"):
            return Box(*found)
        case "circle" | "ellipse" if found := lengths("cx", "cy", "r", "rx", "ry"):
            x, y, radius, across, down = found
            return Box.around(
                (x, y), 2 * (radius or across or down), 2 * (radius or down or across)
            )
        case "line" if found := lengths("x1", "y1", "x2", "y2"):
            return Box.enclosing([(found[0], found[1]), (found[2], found[3])])
        case "polygon" | "polyline":
            found = _numbers(element.get("points"))
            return Box.enclosing(zip(found[::2], found[1::2], strict=False))
        case "path":
            return _path_box(element.get("d", ""))
        case "title" | "desc":
            return Box(0, 0, 0, 0)
    return None


def _path_box(data: str) -> Box | None:
    from fontTools.pens.boundsPen import ControlBoundsPen
    from fontTools.svgLib.path import parse_path

    pen = ControlBoundsPen(None)
    try:
        parse_path(data, pen)
    except Exception:  # The renderer draws a damaged path as far as it goes.
        return None
    left, top, right, bottom = pen.bounds or (0, 0, 0, 0)
    return Box(left, top, right - left, bottom - top)


def _transform(element: Element) -> Transform | None:
    """Enough of it to tell sizes by. An inner `svg` or `symbol` has a scale that is not told."""
    if local_name(element.tag) in ("svg", "symbol") or "transform" in element.get("style", ""):
        return None
    whole = IDENTITY
    for name, arguments in _FUNCTION.findall(element.get("transform", "")):
        first, *rest = _numbers(arguments) or [0]
        angle = radians(first) if isfinite(first) else 0
        steps = {
            "matrix": Transform(first, *rest[:5]),
            "translate": Transform(x=first, y=[*rest, 0][0]),
            "scale": Transform(first, 0, 0, [*rest, first][0]),
            "rotate": Transform(cos(angle), sin(angle), -sin(angle), cos(angle)),
            "skewX": Transform(c=tan(angle)),
            "skewY": Transform(b=tan(angle)),
        }
        whole = steps.get(name, IDENTITY).then(whole)
    return whole


def _stretch(place: Transform) -> float:
    """The side of an upright square with the area of the box around a placed unit square."""
    return float(((abs(place.a) + abs(place.c)) * (abs(place.b) + abs(place.d))) ** 0.5)


def _vertices(element: Element) -> int:
    """Markers are inherited, so a group's stand on every shape in it."""
    return sum(1 + len(_numbers(each.get("d") or each.get("points"))) for each in element.iter())


def _link(element: Element) -> str:
    links = (value for name, value in element.items() if local_name(name) == "href")
    return next(links, "")[1:] or "#"


def _length(text: str | None, whole: float | None = None) -> float | None:
    units = {"": 1, "px": 1, "pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
    if not (found := _NUMBER.match((text or "").strip())):
        return None
    unit = found.string[found.end() :]
    factor = whole and whole / 100 if unit == "%" else units.get(unit)
    return None if factor is None else float(found[0]) * factor


def _numbers(text: str | None) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text or "")]
