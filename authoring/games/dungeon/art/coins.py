"""Green coins are round with a paw, and red ones eight-sided with a skull."""

from collections.abc import Iterator

from authoring.drawing.geometry import at
from authoring.drawing.look import Look
from authoring.drawing.outlines import Outline, circle, regular, star
from authoring.drawing.scene import Node, Symbol, Use, essential, symbol
from authoring.games.dungeon.art.icons import paw, skull
from authoring.games.dungeon.art.pen import flat, inked, line, unit
from authoring.games.grading import Grade


def grade_mark(look: Look, grade: Grade) -> Symbol:
    return skull(look) if grade is Grade.HARD else paw(look)


@symbol
def coin(look: Look, grade: Grade) -> Iterator[Node]:
    """What beating a monster of this grade earns, within a unit square."""
    colour = look[grade.value]
    yield unit(
        inked(look, _edge(grade, 48), colour.lighter(0.4), 2.2),
        flat(_edge(grade, 40), colour),
        line(_edge(grade, 40), colour.darker(0.35), 1.6),
        Use(grade_mark(look, grade), at(0, -1, 58)),
    )


@symbol
def coin_icon(look: Look, grade: Grade) -> Iterator[Node]:
    """The same coin, bolder, for a line of text."""
    yield essential(
        unit(inked(look, _edge(grade, 47), look[grade.value], 5.5)),
        Use(grade_mark(look, grade), at(0, -0.01, 0.7)),
    )


@symbol
def any_coin(look: Look) -> Iterator[Node]:
    gold = look["accent"]
    yield essential(
        unit(
            inked(look, circle(0, 0, 45), gold, 5.5), flat(star(0, 0, 30, 12, 4), gold.darker(0.4))
        )
    )


def _edge(grade: Grade, radius: float) -> Outline:
    if grade is Grade.HARD:
        return regular(0, 0, radius * 1.06, 8, 22.5)
    return circle(0, 0, radius)
