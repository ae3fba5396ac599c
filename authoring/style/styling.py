"""Puts a game's look together: its own defaults, then the theme, then the language."""

from collections.abc import Iterator
from typing import Any

from authoring.diagnostics import Problem
from authoring.drawing.look import Look
from authoring.games.catalog import Catalog
from authoring.games.contract import Game
from authoring.press.options import PrintOptions
from authoring.press.piece import Kit, Sizes
from authoring.reading.content import Content
from authoring.style.languages import Language, Library
from authoring.style.themes import Theme, read_theme


class Styling:
    def __init__(self, catalog: Catalog, theme: Theme, language: Language) -> None:
        self.catalog, self.theme, self.language = catalog, theme, language
        # A look keeps the art that is drawn in it, so each game keeps its look.
        self._looks: dict[str, tuple[Look, list[Problem]]] = {}

    def kit(self, game: Game[Any], model: Any, sizes: Sizes, content: Content) -> Kit:
        kit = game.maker().kit(model, self._look(game, model)[0], sizes)
        if not self.theme.is_line_art:
            return kit
        from authoring.press.line_art import as_line_art

        return as_line_art(kit)

    def check(self, game: Game[Any], model: Any) -> Iterator[Problem]:
        look, problems = self._look(game, model)
        yield from self.theme.poor_contrast(look, game.name)
        yield from problems

    def _look(self, game: Game[Any], model: Any) -> tuple[Look, list[Problem]]:
        facts = game.maker().facts(model)
        if game.name not in self._looks or self._looks[game.name][0].facts != facts:
            themed = self.theme.worn_by(self.catalog.look_of(game), game.name)
            self._looks[game.name] = self.language.spoken_by(themed, game.name, facts)
        return self._looks[game.name]


def read_styling(
    catalog: Catalog, content: Content, options: PrintOptions, theme_name: str | None
) -> tuple[Styling, list[Problem]]:
    library = Library(catalog, content)
    theme, theme_problems = read_theme(content, theme_name)
    language, language_problems = library.choose(options)
    problems = [*theme_problems, *language_problems, *library.check()]
    return Styling(catalog, theme, language), problems
