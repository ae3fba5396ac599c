"""The arguments that several commands share."""

from collections.abc import Sequence
from pathlib import Path

import click

from authoring.cli.formats.text import as_text
from authoring.diagnostics import UsageError
from authoring.pipeline.project import Project
from authoring.reading.files import CONTENT_FOLDER

MOST_GAMES = 1_000_000

paths_argument = click.argument(
    "paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]..."
)
seed_option = click.option(
    "--seed", type=int, default=0, show_default=True, help="The same seed gives the same result."
)
games_option = click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=1000,
    show_default=True,
    help="How many games to play for each estimate.",
)
findings_format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="For people or for programs.",
)


def or_default(paths: Sequence[Path]) -> Sequence[Path]:
    if paths:
        return paths
    if not Path(CONTENT_FOLDER).exists():
        raise UsageError(
            f"There is no `{CONTENT_FOLDER}` folder here."
            " Name the files to read, or start a project with `mazepress init`."
        )
    return [Path(CONTENT_FOLDER)]


def require_sound(project: Project) -> Project:
    """Shows any problems on stderr, and exits 1 if there is an error among them."""
    if project.problems:
        click.echo(as_text(project), err=True)
    if project.has_errors:
        raise click.exceptions.Exit(1)
    return project
