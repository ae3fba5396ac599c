"""Treasure cards."""

from collections.abc import Iterable, Iterator

from authoring.diagnostics import Phrase
from authoring.drawing.geometry import Size
from authoring.drawing.look import Look
from authoring.drawing.prose import Prose
from authoring.games.dungeon.art.backs import card_back
from authoring.games.dungeon.art.badges import Badge
from authoring.games.dungeon.art.card import Portrait, card_piece, pictured
from authoring.games.dungeon.art.figures import TREASURES, treasure_icon
from authoring.games.dungeon.art.icons import endless, points, seal
from authoring.games.dungeon.model import Treasure
from authoring.press.piece import Piece


def treasure_cards(look: Look, size: Size, treasures: Iterable[Treasure]) -> Iterator[Piece]:
    back = card_back(look, size, "treasure")
    return (card_piece(look, size, treasure_card(look, treasure), back) for treasure in treasures)


def treasure_card(look: Look, treasure: Treasure) -> Portrait:
    item, ink = treasure.item, look["ink"]
    icon = treasure_icon(look, treasure.icon or pictured(item, TREASURES))
    worth = Phrase(str(treasure.points).replace("-", "−"))
    badges = [Badge(points(look), worth, ink, look.count("points", treasure.points), (0, 0.05))]
    if treasure.uses:
        badges.append(Badge(seal(look), Phrase(f"{treasure.uses}×"), ink, look.say("uses")))
    elif any(treasure.effect):
        badges.append(Badge(endless(look), Phrase(""), ink, look.say("uses")))
    text = item.phrase("text") if item.get("text") else _effect(look, treasure)
    return Portrait(item, "treasure", icon, badges, Prose.of([text], item.phrase("flavour")))


def _effect(look: Look, treasure: Treasure) -> Phrase:
    sentences = (
        look.say(f"effect-{field}", amount=amount).text
        for field, amount in treasure.effect._asdict().items()
        if amount
    )
    return Phrase(" ".join(sentences), treasure.item.at("effect"), styled=True)
