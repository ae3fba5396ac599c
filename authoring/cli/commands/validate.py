from pathlib import Path

import click

from authoring.cli.arguments import or_default, paths_argument
from authoring.cli.formats.json import as_json
from authoring.cli.formats.text import as_text
from authoring.pipeline.project import open_project


@click.command()
@paths_argument
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="For people or for programs.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def validate(paths: tuple[Path, ...], output_format: str, strict: bool) -> None:
    """Check content against the schemas, the solvers and the page."""
    project = open_project(or_default(paths))
    ok = not (project.problems if strict else project.has_errors)
    click.echo(as_json(project, ok) if output_format == "json" else as_text(project))
    raise click.exceptions.Exit(0 if ok else 1)
