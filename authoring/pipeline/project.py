"""Opens a project: reads its files, makes each game's model, and finds every problem."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from authoring.diagnostics import Problem, UsageError, suggest
from authoring.games.catalog import GAMES, game_named, games_in
from authoring.games.contract import Game
from authoring.pipeline.codes import all_codes
from authoring.pipeline.styling import Styling, read_styling
from authoring.press.checks import check_kit
from authoring.press.options import PrintOptions, read_options
from authoring.press.piece import Kit
from authoring.reading.codes import ReadingCode
from authoring.reading.content import Content, read_content
from authoring.reading.files import find_files
from authoring.reading.records import Item

KINDS = tuple(kind for kinds in GAMES.values() for kind in kinds)
KEYS = (*GAMES, *KINDS, "print", "theme", "languages")
"""The top-level keys of a content file."""


class Edition(NamedTuple):
    """One game as this project has it."""

    name: str
    game: Game[Any]
    model: Any
    kit: Kit


@dataclass(frozen=True)
class Project:
    content: Content
    """As written, before any translation."""
    options: PrintOptions
    styling: Styling
    editions: Sequence[Edition]
    """The games that the project has items for."""
    remarks: Sequence[Problem]
    """Problems and notices, in file order, without those that their items waive."""

    @cached_property
    def problems(self) -> Sequence[Problem]:
        return [remark for remark in self.remarks if not remark.is_notice]

    @property
    def notices(self) -> Sequence[Problem]:
        return [remark for remark in self.remarks if remark.is_notice]

    @property
    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)

    def passes(self, strict: bool) -> bool:
        return not (self.problems if strict else self.has_errors)


def open_project(paths: Sequence[Path], choices: Mapping[str, Any] | None = None) -> Project:
    """`choices` are settings as under `print:`, and `theme`, which win over the project's own.

    Raises `UsageError` if a path is missing, a choice is wrong, or there is nothing to check.
    """
    content, problems = read_project(paths)
    project = check_content(content, problems, choices)
    has_style = content.items["languages"] or content.settings["theme"].node.entries
    if not project.editions and not project.has_errors and not has_style:
        clues = "".join(f"\n{p.position}: {p.message}. {p.hint}" for p in project.problems)
        raise UsageError(
            f"Found no cards or tiles in {', '.join(map(str, paths))}."
            f" `mazepress init` starts a project with some.{clues}"
        )
    return project


def read_project(paths: Iterable[Path]) -> tuple[Content, list[Problem]]:
    return read_content(find_files(paths), KEYS)


def check_content(
    content: Content, reading_problems: Iterable[Problem], choices: Mapping[str, Any] | None = None
) -> Project:
    settings, chosen = content.settings["print"], dict(choices or {})
    theme = str(chosen.pop("theme", None) or "")
    options, option_problems = read_options(settings, chosen)
    styling, style_problems = read_styling(content, options, theme)
    translated, untranslated = styling.language.translate(content)
    problems = [*reading_problems, *option_problems, *style_problems, *untranslated]
    problems += unknown_waivers(item for items in content.items.values() for item in items)
    editions, present = [], games_in(content)
    for name in GAMES:
        if name in present:
            game = game_named(name)
            model, model_problems = game.read(translated)
            kit = styling.kit(name, model, options.sizes)
            problems += [*model_problems, *game.review(model), *styling.check(name)]
            problems += check_kit(kit, options, settings)
            editions.append(Edition(name, game, model, kit))
        elif content.settings[name].node.entries:
            problems += game_named(name).read(content)[1]
    return Project(content, options, styling, editions, standing(problems))


def standing(problems: Iterable[Problem]) -> list[Problem]:
    """Each once, in file order, without those that their items waive."""
    return sorted(dict.fromkeys(p for p in problems if not p.is_waived), key=_file_order)


def unknown_waivers(items: Iterable[Item]) -> Iterator[Problem]:
    for item in items:
        for index, label in enumerate(item.get("ignore", ())):
            codes = all_codes()
            if label not in codes:
                message, hint = "this is not a problem code", suggest(label, codes)
            elif not codes[label].waivable:
                message = f"`{label}` cannot be waived, because nothing could be printed"
                hint = "Mend the item, or leave it out with `count: 0`."
            else:
                continue
            yield ReadingCode.SCHEMA.at(item.at("ignore", index), message, hint)


def _file_order(problem: Problem) -> tuple[str, str, int, int]:
    source, line, column, _ = problem.position
    return source.name, source.sheet or "", line, column
