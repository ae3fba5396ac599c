"""Puts a game's look together: its own defaults, then the theme, then the language."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from authoring.diagnostics import Problem
from authoring.drawing.look import Look, defaults
from authoring.drawing.pips import DIE_ICONS
from authoring.games.catalog import game_named
from authoring.pipeline.languages import Language, check_languages, choose_language
from authoring.pipeline.themes import Theme, read_theme
from authoring.press.options import PrintOptions
from authoring.press.piece import Kit, Sizes
from authoring.press.words import WORDS
from authoring.reading.content import Content


class Styling:
    def __init__(self, theme: Theme, language: Language) -> None:
        self.theme, self.language = theme, language
        # Art is cached by its look, so each game must keep the one that it was first given.
        self._look = cache(self._make_look)

    def kit(self, name: str, model: Any, sizes: Sizes) -> Kit:
        kit = game_named(name).kit(model, self._look(name), sizes)
        if not self.theme.is_line_art:
            return kit
        from authoring.press.line_art import as_line_art

        return as_line_art(kit)

    def check(self, name: str) -> Iterator[Problem]:
        return self.theme.poor_contrast(self._look(name), name)

    def _make_look(self, name: str) -> Look:
        return self.language.spoken_by(self.theme.worn_by(_plain_look(name), name), name)


def read_styling(
    content: Content, options: PrintOptions, theme_name: str | None
) -> tuple[Styling, list[Problem]]:
    theme, theme_problems = read_theme(content.settings["theme"], content.assets, theme_name)
    language, language_problems = choose_language(content, options)
    problems = [*theme_problems, *language_problems, *check_languages(content)]
    return Styling(theme, language), problems


@cache
def _plain_look(name: str) -> Look:
    shared, own = defaults({}, WORDS, DIE_ICONS), game_named(name).look
    return replace(own, words={**shared.words, **own.words}, icons={**shared.icons, **own.icons})
