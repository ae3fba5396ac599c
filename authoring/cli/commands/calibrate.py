from pathlib import Path
from typing import Any

import click

from authoring.cli.print_options import choices_from, print_options
from authoring.cli.terminal import printable
from authoring.pipeline import calibrating
from authoring.press.measures import PAPERS
from authoring.reading.files import CONTENT_FOLDER


@click.command()
@click.option(
    "-o",
    "--output",
    "target",
    type=click.Path(path_type=Path, dir_okay=False),
    default="calibration.pdf",
    show_default=True,
    help="The PDF to write.",
)
@print_options("paper", "flip", "offset")
def calibrate(target: Path, **choices: Any) -> None:
    """Make a test sheet that measures your printer's offset."""
    paths = [path for path in [Path(CONTENT_FOLDER)] if path.exists()]
    options = calibrating.calibrate(target, paths, choices_from(choices))
    click.echo(
        printable(f"Wrote {target}. Print it on {PAPERS.name_of(options.paper)} at 100%,")
        + f" two-sided, flipping on the {options.flip} edge, then follow the steps on it."
    )
