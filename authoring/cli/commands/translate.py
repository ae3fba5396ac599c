from pathlib import Path

import click

from authoring.cli.arguments import NewFile, force_option, or_none, output_option, paths_argument
from authoring.pipeline.project import read_project
from authoring.style.languages import Library
from authoring.style.translating import language_template


@click.command()
@click.argument("code")
@paths_argument
@output_option(None, "The YAML file to write. Default: stdout.")
@force_option
def translate(code: str, paths: tuple[Path, ...], target: Path | None, force: bool) -> None:
    """List what a language lacks, as YAML to fill in."""
    output = NewFile(target, force)
    catalog, content, _ = read_project(or_none(paths))
    template = language_template(Library(catalog, content), code)
    output.write(template, f"the words to translate into `{code}`")
