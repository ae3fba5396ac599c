"""How a project wants to be printed."""

from dataclasses import dataclass, field

from authoring.diagnostics import Problem
from authoring.drawing.geometry import Size
from authoring.press.piece import POKER, Sizes
from authoring.reading.records import Record


@dataclass(frozen=True)
class PrintOptions:
    sizes: Sizes = field(default_factory=dict)


def read_options(settings: Record) -> tuple[PrintOptions, list[Problem]]:
    sizes = {
        kind: POKER if text == "poker" else Size(*map(float, text.split("x")))
        for kind, text in settings.get("sizes", {}).items()
    }
    return PrintOptions(sizes), []
