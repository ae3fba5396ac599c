"""Round cards: a picture in a medallion, a name on a ribbon, and the rule."""

from collections.abc import Iterator, Sequence
from functools import partial

from authoring.diagnostics import Phrase
from authoring.drawing.geometry import Box, Size, Transform, at
from authoring.drawing.look import Look
from authoring.drawing.outlines import circle, polygon, rectangle
from authoring.drawing.pen import Pen, put
from authoring.drawing.prose import Prose, typeset_prose
from authoring.drawing.scene import Group, Image, Node, Use, flat, ornament, symbol
from authoring.drawing.text import Style, typeset
from authoring.games.corn.art.card_back import card_back
from authoring.games.corn.art.farm import below, cloud, rays
from authoring.games.corn.art.icons import icon_for
from authoring.games.corn.art.lettering import (
    card_scale,
    heading,
    id_height,
    legible_on,
    small_print,
)
from authoring.games.corn.art.plants import field, plant
from authoring.games.corn.model import RoundCard
from authoring.games.corn.rules import STANDARD
from authoring.press.piece import Face, Piece, bled, safe_area

_LEAST_TEXT = 21.0
"""The height in mm that a small card keeps for its text, at the picture's cost."""


def round_cards(rounds: Sequence[RoundCard], look: Look, size: Size) -> list[Piece]:
    back = Face("_back", card_back(look, size, look.say("round-card")))
    return [
        Piece(size, _face(card, look, size), back, card.item.count, card.item.at())
        for card in rounds
    ]


def rule_text(card: RoundCard, look: Look) -> Phrase:
    """The card's own text, or else a sentence for each thing that its fields change."""
    if card.item.get("text"):
        return card.item.phrase("text")
    rule = card.rule
    changes = {
        f"order-{rule.order}": rule.order != STANDARD.order,
        f"match-{rule.match}": rule.match != STANDARD.match,
        "wilds": rule.wilds,
        "no-banking": not rule.banking,
        "spare-one" if rule.spare == 1 else "spare": rule.spare,
        "stack": card.stack,
        "memorise": card.memorise,
    }
    heights = " / ".join(map(str, card.stack))
    say = partial(
        look.say, wilds=rule.wilds, amount=rule.spare, heights=heights, seconds=card.memorise
    )
    sentences = (say(f"change-{key}").text for key, changed in changes.items() if changed)
    return Phrase(" ".join(sentences), card.item.at(), styled=True)


def _face(card: RoundCard, look: Look, size: Size) -> Face:
    item, scale, safe = card.item, card_scale(size), safe_area(size)
    ribbon_height = max(10 * scale, 7.5)
    lower = max(0.31 * safe.height, _LEAST_TEXT) + ribbon_height
    picture, rest = safe.split_down(max(safe.height - lower, 1))
    ribbon, rest = rest.split_down(ribbon_height, 1.6 * scale)
    text, foot = rest.split_down(rest.height - id_height(look, item.id, rest.width))
    side = min(picture.height + 1, 0.84 * picture.width)
    medallion = Box.around(
        (size.width / 2, picture.bottom + 1 - side / 2), max(side, 1), max(side, 1)
    )
    art: Node = put(icon_for(card, look), *medallion.centre, 0.84 * medallion.width)
    if item.art:
        window = circle(*medallion.centre, 0.47 * medallion.width)
        art = Group((Image(item.art, medallion.cover(item.art.pixels)),), clip=window)
    name = heading(14 * scale, legible_on(look, look["barn"]))
    rule = Style("text", max(11.5 * scale, 9), look["ink"], leading=1.15)
    prose = Prose.of([rule_text(card, look)], item.phrase("flavour"))
    nodes = (
        Use(_scenery(look, size, medallion, ribbon)),
        art,
        Use(_ribbon(look, ribbon)),
        typeset(look, item.phrase("name"), ribbon.inset(3.5 * scale, 0.5), name),
        *typeset_prose(look, prose, text.inset(1.2 * scale, 0), rule).paragraphs,
        typeset(look, item.phrase("id"), foot, small_print(look)),
    )
    return Face(item.id, nodes, item.name)


@symbol
def _scenery(look: Look, size: Size, medallion: Box, ribbon: Box) -> Iterator[Node]:
    (x, y), radius, sky = medallion.centre, medallion.width / 2, rectangle(bled(size))
    beams = rays(x, y, sum(bled(size).size), look["sky"].mix(look["paper"], 0.35))
    white = cloud(look, look["paper"].lighter(0.6))
    yield ornament(
        flat(sky, look["sky"]),
        Group((beams,), clip=sky),
        put(white, x - 1.05 * radius, y - 0.8 * radius, 0.75 * radius),
        put(white, x + 1.1 * radius, y - 0.55 * radius, 0.65 * radius, mirror=True),
    )
    crop = below(size, y + 0.65 * radius).split_down(0.35 * radius + ribbon.height / 2)[0]
    yield ornament(Use(field(look, crop, 0.65 * radius)))
    for side, variety in ((-1, 2), (1, 4)):
        stand = x + side * 1.17 * radius
        stalk = put(
            plant(look, variety), stand, ribbon.centre[1], 1.45 * radius, side * 4, side > 0
        )
        yield stalk if side < 0 else ornament(stalk)
    yield ornament(flat(rectangle(below(size, ribbon.centre[1])), look["paper"]))
    pen = Pen(look["ink"], 0.3)
    yield pen(circle(x, y, radius), look["accent"])
    yield pen(circle(x, y, 0.94 * radius), look["paper"])
    yield ornament(rays(x, y, 0.93 * radius, look["paper"].mix(look["accent"], 0.16)))


@symbol
def _ribbon(look: Look, box: Box) -> Iterator[Node]:
    pen, high = Pen(look["ink"], 0.3), box.height
    tail = polygon((-0.2, 0.2), (0.6, 0.2), (0.6, 1.12), (-0.2, 1.12), (0.02, 0.66))
    for place in (at(box.x, box.y, high), Transform(-high, 0, 0, high, box.right, box.y)):
        yield pen(tail.moved(place), look["barn"].mix(look["ink"], 0.3))
    yield pen(rectangle(box.inset(0.22 * high, 0), 0.06 * high), look["barn"])
