from pathlib import Path

import click

from authoring.cli.arguments import or_none, paths_argument
from authoring.cli.terminal import notice, printable
from authoring.pipeline.project import read_project
from authoring.scaffold.editor_schemas import write_schemas


@click.command()
@paths_argument
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="schemas",
    show_default=True,
    metavar="DIR",
    help="The folder to write them to.",
)
def schemas(paths: tuple[Path, ...], folder: Path) -> None:
    """Bring the editors' schemas up to date, with the project's own decks."""
    catalog, _, problems = read_project(or_none(paths))
    written = write_schemas(catalog, folder)
    for path in written:
        click.echo(printable(f"wrote {path.as_posix()}"))
    if not written:
        click.echo(printable(f"The schemas in {folder.as_posix()} are up to date."))
    if any(problem.is_error for problem in problems):
        notice("The project has errors, so a deck or field may be missing: `mazepress validate`.")
