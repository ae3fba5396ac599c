"""Makes new maze cards for a project."""

from collections.abc import Iterator

from authoring.games.corn.generating.generate import NewCard, generate
from authoring.games.corn.generating.request import Request
from authoring.games.corn.read import read
from authoring.reading.content import Content
from authoring.reading.ids import id_key


def new_mazes(request: Request, content: Content) -> Iterator[NewCard]:
    """Under the project's settings, and unlike any maze or id that it already has."""
    model, _ = read(content)
    taken = {id_key(item.id) for item in content.items["maze-cards"]}
    return generate(request, model, {*taken, *content.set_aside["maze-cards"]})
