"""Eyes, mouths, hands and the like, shared by people and monsters."""

from authoring.drawing.colour import Colour
from authoring.drawing.geometry import Point
from authoring.drawing.outlines import Outline, circle, ellipse, polygon, star
from authoring.drawing.path_data import as_outline, path
from authoring.drawing.scene import Group, Node, Shape, Stroke, essential, flat
from authoring.games.dungeon.art.figures.brushes import limb, line, part, piece, put, shade
from authoring.games.dungeon.art.figures.paints import (
    BONE,
    GLOW,
    GOLD,
    GULLET,
    INK,
    LEATHER,
    ORANGE,
    PINK,
    RED,
    SNOW,
    UMBER,
)


def eye(x: float, y: float, size: float, gaze: float = 0.25, white: Colour = SNOW) -> Group:
    """Round and wide open. The gaze runs from -1, left, to 1, right."""
    pupil = x + gaze * size * 0.5
    return Group((
        Shape(ellipse(x, y, size, size * 1.12), white, Stroke(INK, 0.7)),
        essential(flat(ellipse(pupil, y, size * 0.6, size * 0.74), INK)),
        flat(circle(pupil - size * 0.2, y - size * 0.3, size * 0.24), SNOW),
    ))  # fmt: skip


def glare(x: float, y: float, size: float, white: Colour = GLOW, mirror: bool = False) -> Group:
    """An angry eye under a brow that slants down to the left."""
    ball = path("M-1.1 .2L1.2 -.9C1.5 .9 -.3 1.4 -1.1 .2Z")
    inside = (
        flat(ball, white),
        essential(flat(ellipse(0.05, 0, 0.36, 0.62), INK)),
        flat(circle(-0.1, 0, 0.15), SNOW),
    )
    brow = flat("M-1.5 .45L-1.35 0L1.3 -1.4L1.75 -1.05Z", INK)
    return put(
        x, y, Group(inside, clip=ball), line(ball), essential(brow), scale=size, mirror=mirror
    )


def grin(x: float, y: float, size: float, turn: float = 0) -> Group:
    """An open smile, `size` to either side."""
    lips = path("M-1 -.1Q0 .15 1 -.1C.8 1.15 -.8 1.15 -1 -.1Z")
    inside = (
        flat(lips, GULLET),
        flat(ellipse(0.1, 0.9, 0.55, 0.35), PINK),
        flat("M-1 -.2H1V.22Q0 .42 -1 .22Z", SNOW),
    )
    return put(x, y, Group(inside, clip=lips), line(lips), scale=size, turn=turn)


def maw(form: str | Outline, *inside: Node) -> Group:
    """An open mouth, with the teeth and tongue that show in it."""
    lips = as_outline(form)
    return Group((Group((flat(lips, GULLET), *inside), clip=lips), line(lips, width=1)))


def fangs(start: Point, end: Point, count: int, length: float) -> Shape:
    """A row of teeth that point down, or up if their length is negative."""
    dx, dy = ((b - a) / (2 * count) for a, b in zip(start, end, strict=True))
    points = ((start[0] + n * dx, start[1] + n * dy + n % 2 * length) for n in range(2 * count + 1))
    gums = (end[0], end[1] - length / 3), (start[0], start[1] - length / 3)
    return Shape(polygon(*points, *gums), SNOW, Stroke(INK, 0.7))


def fist(x: float, y: float, skin: Colour, size: float = 1, turn: float = 0) -> Group:
    """Closed round something upright, with the thumb towards the middle of the figure."""
    hand = part("M-4 -2Q-4 -4.4 0 -4.4Q4.2 -4.4 4.2 -1.5V2Q4.2 4.4 0 4.4Q-4.6 4.4 -4 -2Z", skin)
    fingers = line("M.6 -1.8H4M.2 .2H4M.6 2.2H4M-2.6 -1.4Q-.6 -1 -.2 -4", width=0.6)
    return put(x, y, hand, fingers, scale=size, turn=turn, mirror=x < 0)


def paw(x: float, y: float, hide: Colour, size: float = 1, turn: float = 0) -> Group:
    """Three clawed toes, which point down."""
    claws = piece("M-5.4 1L-5 5.4L-2.2 2ZM-1.7 2L0 6L1.7 2ZM2.2 2L5 5.4L5.4 1Z", BONE)
    pad = part(
        "M-6 1C-6 -6 6 -6 6 1Q4.5 3.6 2 2Q0 4 -2 2Q-4.5 3.6 -6 1Z", hide, line("M-2 2V-.5M2 2V-.5")
    )
    return put(x, y, claws, pad, scale=size, turn=turn)


def boot(x: float, colour: Colour = LEATHER, cuff: Colour | None = None, size: float = 1) -> Group:
    """Standing on the ground, with the toe turned outwards."""
    sole = line("M-6 -.4H12", UMBER, 2.4)
    foot = part(
        "M-4.5 -13H4.5L4 -7C9 -7 11.5 -4 11 0H-5Q-5.5 -4 -4 -7Z", colour, sole, line("M4 -7L1 -6")
    )
    top = part("M-5.8 -15.5Q0 -14 5.8 -15.5L5 -10Q0 -9 -5 -10Z", cuff or colour.lighter(0.25))
    return put(x, 46, foot, top, scale=size, mirror=x < 0)


def legs(colour: Colour, stride: float = 10, width: float = 9) -> Group:
    """From the hips to the tops of boots that stand at -stride and stride."""
    left = limb(f"M-5 17Q{-stride} 25 {-stride} 34", colour, width + 2, width - 1)
    return Group((left, limb(f"M5 17Q{stride + 1} 23 {stride} 34", colour, width + 2, width - 1)))


def belt(y: float, reach: float, colour: Colour = UMBER) -> Group:
    strap = part(f"M{-reach} -2.6Q0 -.6 {reach} -2.6V1.8Q0 3.8 {-reach} 1.8Z", colour)
    return put(
        0, y, strap, piece("M-2 -2.4H4.4V3.6H-2Z", GOLD), flat("M-.2 -.7H2.6V1.9H-.2Z", UMBER)
    )


def head(skin: Colour, *markings: Node) -> Group:
    """A hero's head, turned a little to the right: ears, cheeks and nose, but no expression."""
    ears = (part(ellipse(x, -20.5, 2.8, 3.5), skin) for x in (-13.2, 13))
    blush = skin.mix(RED, 0.28)
    cheeks = (flat(ellipse(x, -16.6, 2.6, 1.7), blush) for x in (-7.4, 8.8))
    face = path(
        "M0 -36C9 -36 13 -30 13 -22C13 -13 7 -8.5 1 -8.5C-7 -8.5 -13 -13 -13 -22S-9 -36 0 -36Z"
    )
    jaw = flat("M14 -30V-7H-8V-11C2 -8 13 -13 11 -30Z", skin.mix(shade(blush), 0.5))
    nose = line("M1.6 -19.6Q3.8 -17.2 .8 -16.9", blush.darker(0.45))
    return Group(
        (
            *ears,
            piece(face, skin),
            Group((jaw, *cheeks, *markings), clip=face),
            line(face, width=1),
            nose,
        )
    )


def eyes(gaze: float = 0.3) -> Group:
    """The pair that fits `head`."""
    return Group((eye(-4.4, -21.6, 2.7, gaze), eye(6.2, -21.6, 2.7, gaze)))


def earring(x: float, y: float, radius: float) -> Group:
    hoop = circle(x, y, radius)
    return Group((line(hoop, width=2.4), line(hoop, GOLD, 1.1)))


def sparkle(x: float, y: float, size: float, colour: Colour = GLOW) -> Shape:
    return Shape(star(x, y, size, size * 0.3, 4), colour, Stroke(colour.mix(INK, 0.55), 0.5))


def flame(x: float, y: float, size: float = 1, turn: float = 0) -> Group:
    """Rising from (x, y), twenty units tall at its usual size."""
    tongue = (
        "M0 0C-8 0 -8 -7 -5.5 -12Q-5 -9 -3 -9Q-4 -16 2 -20Q1 -15 4 -12Q6 -13 6 -15C9 -8 8 0 0 0Z"
    )
    heart = flat("M0 -.6C-5 -1 -4 -5 -2.6 -6.6L-1 -5.6Q-1.4 -9 .4 -12C1 -8 7 -2 0 -.6Z", GLOW)
    return put(x, y, piece(tongue, ORANGE), heart, scale=size, turn=turn)
