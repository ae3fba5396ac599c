"""Opens a project: reads its files, makes each game's model, and finds every problem."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from authoring.diagnostics import NOWHERE, Problem, UsageError, suggest
from authoring.drawing.proofing import proof
from authoring.games.catalog import GAMES
from authoring.games.contract import Game
from authoring.pipeline.codes import CODES
from authoring.pipeline.looks import look_for
from authoring.press.checks import check_kit
from authoring.press.options import PrintOptions, read_options
from authoring.press.piece import Kit
from authoring.reading.codes import ReadingCode
from authoring.reading.content import Content, read_content
from authoring.reading.files import find_files
from authoring.reading.records import Record

KEYS = (*(key for game in GAMES for key in (game.name, *game.kinds)), "print")
"""The top-level keys of a content file."""


class Edition(NamedTuple):
    """One game as this project has it."""

    game: Game[Any]
    model: Any
    kit: Kit


@dataclass(frozen=True)
class Project:
    content: Content
    options: PrintOptions
    editions: Sequence[Edition]
    """The games that the project has items for."""
    problems: Sequence[Problem]
    """In file order, without those that their items waive."""

    @property
    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)


def open_project(paths: Sequence[Path], choices: Mapping[str, Any] | None = None) -> Project:
    """`choices` are settings as under `print:`, which win over the project's own.

    Raises `UsageError` if a path is missing, a choice is wrong, or there is nothing to check.
    """
    project = check_content(*read_content(find_files(paths), KEYS), choices)
    if not project.editions and not project.has_errors:
        clues = "".join(f"\n{p.position}: {p.message}. {p.hint}" for p in project.problems)
        raise UsageError(
            f"Found no cards or tiles in {', '.join(map(str, paths))}."
            f" `mazepress init` starts a project with some.{clues}"
        )
    return project


def check_content(
    content: Content, reading_problems: Iterable[Problem], choices: Mapping[str, Any] | None = None
) -> Project:
    settings = content.settings["print"]
    options, option_problems = read_options(settings, choices or {})
    problems = [*reading_problems, *option_problems, *_unknown_waivers(content)]
    editions = []
    for game in GAMES:
        model, model_problems = game.read(content)
        problems += model_problems
        if any(content.items[kind] for kind in game.kinds):
            kit = game.kit(model, look_for(game), options.sizes)
            problems += [
                *game.review(model),
                *_misprints(kit, settings),
                *check_kit(kit, options, settings),
            ]
            editions.append(Edition(game, model, kit))
    standing = dict.fromkeys(problem for problem in problems if not problem.is_waived)
    return Project(content, options, editions, sorted(standing, key=_file_order))


def _misprints(kit: Kit, settings: Record) -> Iterator[Problem]:
    for deck in kit.decks:
        faces = {face: piece.position for piece in deck.pieces for face in piece.faces}
        resized = deck.kind in settings.get("sizes", {})
        for face, position in faces.items():
            for problem in proof(face.nodes):
                if problem.position.source is NOWHERE.source:
                    blamed = settings.at("sizes", deck.kind) if resized else position
                    yield problem._replace(position=blamed)
                else:
                    yield problem


def _unknown_waivers(content: Content) -> Iterator[Problem]:
    for item in (item for items in content.items.values() for item in items):
        for index, label in enumerate(item.get("ignore", ())):
            if label not in CODES:
                message, hint = "this is not a problem code", suggest(label, CODES)
            elif not CODES[label].waivable:
                message = f"`{label}` cannot be waived, because nothing could be printed"
                hint = "Mend the item, or leave it out with `count: 0`."
            else:
                continue
            yield ReadingCode.SCHEMA.at(item.at("ignore", index), message, hint)


def _file_order(problem: Problem) -> tuple[str, str, int, int]:
    source, line, column, _ = problem.position
    return source.name, source.sheet or "", line, column
