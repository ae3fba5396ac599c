"""The farm's birds."""

from collections.abc import Iterator

from authoring.drawing.geometry import at
from authoring.drawing.look import Look
from authoring.drawing.outlines import circle
from authoring.drawing.path_data import path
from authoring.drawing.pen import Pen, bold_line, put, sketch
from authoring.drawing.scene import Node, flat
from authoring.drawing.signs import sign
from authoring.games.corn.art.markers import die


@sign("crow")
@sketch
def crow(look: Look) -> Iterator[Node]:
    """Making off with a die, and leaving two."""
    pen, feathers = Pen(look["ink"]), look["dusk"].mix(look["ink"], 0.5)
    sheen = look["dusk"].mix(look["sky"], 0.2)
    yield put(die(look, 1), -16, 33, 22, -4)
    yield put(die(look, 6), 9, 33, 22, 5)
    yield bold_line("M-12 8L-14 21M-20 22L-14 21L-8 22M-1 8L5 21M0 21H11", look["wood"], 2)
    yield put(die(look, 3), 39, -11, 17, 18)
    yield pen("M19-33Q33-33 42-22L21-24ZM20-23L33-16Q24-15 18-18Z", look["accent"])
    body = (
        "M22-30C20-43 0-44-3-30C-6-22-20-18-30-4L-50 6L-44 8L-46 14L-39 12L-38 17L-22 8"
        "C-6 16 18 8 19-14C21-18 23-24 22-30Z"
    )
    yield pen(body, feathers)
    yield pen("M4-18C10-4-4 6-32 4L-23-2L-28-3C-18-12-6-26 4-18Z", sheen)
    yield Pen(feathers, 0.9)("M-2-9Q-8-3-18-1M-5-14Q-11-8-18-6")
    yield flat(circle(12, -31, 3.6), look["paper"])
    yield bold_line(circle(13, -31, 0.9), look["ink"], 2)


@sketch
def cockerel(look: Look) -> Iterator[Node]:
    """Crowing."""
    pen, plume = Pen(look["ink"]), path("M0 0C2-26-22-40-34-18C-22-26-12-16-10 6Z")
    for turn, scale, role in (
        (-52, 0.8, "leaf"),
        (-26, 1, "dusk"),
        (0, 1.05, "field"),
        (24, 1.05, "leaf"),
    ):
        yield pen(plume.moved(at(-14, 6, scale, turn)), look[role])
    yield bold_line("M-4 28L-6 43M-12 44L-6 43L1 45M7 28L9 42M4 44L9 42L16 43", look["wood"], 2.4)
    yield pen("M5-30C-3-34 1-42 6-38C4-47 13-48 14-41C18-47 25-42 19-34Z", look["barn"])
    yield pen("M20-33L32-35L23-28L32-24L20-23Z", look["accent"])
    yield pen(
        "M5-14C2-2-10 2-23-2C-24 20-12 31 3 31C20 31 30 14 22-10Z",
        look["wood"].mix(look["barn"], 0.5),
    )
    yield pen(
        "M4-26C4-39 23-38 22-26C21-18 25-10 26 2L20-2L17 6L12-1L6 4L4-3L-3-2C3-10 4-18 4-26Z",
        look["accent"],
    )
    yield pen("M20-23C28-20 27-10 22-12C18-13 18-19 20-23Z", look["barn"])
    yield pen("M12 10C12 24-6 27-16 12L-9 13L-13 7C-2 9 6 3 12 10Z", look["dirt"])
    yield bold_line(circle(15, -29, 0.8), look["ink"], 1.8)
    yield bold_line("M36-26L44-24M34-19L42-12M30-14L33-6", look["barn"], 1.6)
