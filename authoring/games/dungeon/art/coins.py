"""Green coins are round with a paw, and red ones eight-sided with a skull."""

from collections.abc import Iterator

from authoring.drawing.geometry import Box, at
from authoring.drawing.look import Look
from authoring.drawing.outlines import Outline, circle, regular, star
from authoring.drawing.pen import both_sides, line, outlined, unit
from authoring.drawing.scene import (
    Group,
    Node,
    Picture,
    Use,
    covering,
    essential,
    fitted,
    flat,
    ornament,
    symbol,
)
from authoring.games.dungeon.art.icons import CRANIUM, paw, paw_print, skull
from authoring.games.grading import Grade

COIN_NAMES = {Grade.EASY: "green-coin", Grade.HARD: "red-coin"}


@symbol
def coin(look: Look, grade: Grade) -> Iterator[Node]:
    """What beating a monster of this grade earns, within a unit square."""
    colour, own = look[grade.value], look.own_icons.get(COIN_NAMES[grade])
    rim = (
        ornament(flat(_edge(grade, 48), colour.lighter(0.4))),
        outlined(look, _edge(grade, 48), None, 1.8),
    )
    if own:
        yield unit(*rim, *_own_face(look, grade, own))
        return
    yield unit(
        *rim,
        flat(_edge(grade, 40), colour),
        ornament(line(_edge(grade, 40), colour.darker(0.35), 1.6)),
        Use(skull(look) if grade is Grade.HARD else paw(look), at(0, -1, 56)),
    )


def _own_face(look: Look, grade: Grade, picture: Picture) -> Iterator[Node]:
    """A theme's picture stays within the rim, whose shape tells the coins apart in grey."""
    face = _edge(grade, 42)
    if picture.bitmap.is_opaque:
        yield essential(Group((covering(picture, Box.around((0, 0), 84, 84)),), clip=face))
    else:
        yield flat(face, look["paper"])
        yield essential(fitted(picture, Box.around((0, 0), 66, 66)))
    yield line(face, look[grade.value].darker(0.35), 1.6)


@symbol
def coin_icon(look: Look, grade: Grade) -> Iterator[Node]:
    """The same coin for a line of text: dark on pale or pale on dark, to be told apart in grey."""
    colour = look[grade.value]
    if grade is Grade.HARD:
        eyes = both_sides(circle(14, 3, 9))
        mark = Group((flat(CRANIUM, look["paper"]), flat(eyes, look["ink"])), at(0, -5, 0.72))
    else:
        mark = Group((flat(paw_print(), colour.darker(0.55)),), at(0, 0, 0.66))
        colour = colour.lighter(0.45)
    yield essential(unit(outlined(look, _edge(grade, 47), colour, 5.5), mark))


@symbol
def any_coin(look: Look) -> Iterator[Node]:
    gold = look["accent"]
    yield essential(
        unit(
            outlined(look, circle(0, 0, 45), gold, 5.5),
            flat(star(0, 0, 30, 12, 4), gold.darker(0.4)),
        )
    )


def _edge(grade: Grade, radius: float) -> Outline:
    if grade is Grade.HARD:
        return regular(0, 0, radius * 1.06, 8, 22.5)
    return circle(0, 0, radius)
