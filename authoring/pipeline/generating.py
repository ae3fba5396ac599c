"""Makes new maze cards for a project."""

from collections.abc import Iterator

from authoring.games import corn
from authoring.games.corn.generating.generate import NewCard, generate
from authoring.games.corn.generating.order import Order
from authoring.reading.content import Content
from authoring.reading.ids import id_key


def new_mazes(order: Order, content: Content) -> Iterator[NewCard]:
    """Under the project's settings, and unlike any maze or id that it already has."""
    model, _ = corn.GAME.read(content)
    taken = {id_key(item.id) for item in content.items["maze-cards"]}
    return generate(order, model, {*taken, *content.set_aside["maze-cards"]})
