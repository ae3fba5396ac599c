from pathlib import Path
from typing import Any

import click

from authoring.cli.arguments import or_default, paths_argument
from authoring.cli.formats.json import as_json
from authoring.cli.formats.text import as_text
from authoring.cli.print_options import choices_from, print_options, theme_option
from authoring.pipeline.project import CheckedProject, open_project


@click.command()
@paths_argument
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json", "github", "sarif", "junit"]),
    default="text",
    show_default=True,
    help="For people, for programs, or for a CI service.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@print_options("paper", "sizes", "language")
@theme_option
def validate(paths: tuple[Path, ...], output_format: str, strict: bool, **choices: Any) -> None:
    """Check content against the schemas, the solvers and the page."""
    project = open_project(or_default(paths), choices_from(choices))
    click.echo(_formatted(project, output_format, strict))
    raise click.exceptions.Exit(0 if project.passes(strict) else 1)


def _formatted(project: CheckedProject, output_format: str, strict: bool) -> str:
    if output_format == "text":
        return as_text(project)
    if output_format == "json":
        return as_json(project, strict)
    from authoring.cli.formats import ci

    formats = {"github": ci.as_github, "sarif": ci.as_sarif, "junit": ci.as_junit}
    return formats[output_format](project, strict)
