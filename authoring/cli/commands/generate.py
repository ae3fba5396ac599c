from pathlib import Path

import click

from authoring.cli.arguments import (
    NewFile,
    force_option,
    or_none,
    output_option,
    paths_argument,
    seed_option,
)
from authoring.cli.terminal import notice, progress
from authoring.diagnostics import counted
from authoring.games.corn.generating.generate import MOST_CARDS, as_yaml
from authoring.games.corn.generating.request import Request
from authoring.games.corn.maze import Grid
from authoring.games.corn.model import LONGEST_SIDE, MOST_DICE
from authoring.games.grading import Grade
from authoring.pipeline.generating import new_mazes
from authoring.pipeline.project import read_project


def _board(text: str) -> Grid:
    try:
        board = Grid.parse(text)
    except ValueError:
        raise ValueError("write it as columns x rows, such as 5x4") from None
    if not 1 <= min(board) <= max(board) <= LONGEST_SIDE:
        raise ValueError(f"a board has 1 to {LONGEST_SIDE} cells a side")
    return board


@click.command()
@paths_argument
@click.option(
    "--count", type=click.IntRange(1, MOST_CARDS), default=1, show_default=True, help="How many."
)
@click.option("--grade", type=click.Choice(Grade, case_sensitive=False), help="Default: both.")
@click.option("--dice", type=click.IntRange(1, MOST_DICE), help="Dice on the route. Default: 3 up.")
@click.option("--forks", type=click.IntRange(min=0), help="Dead ends. Default: a few or none.")
@click.option("--board", type=_board, metavar="COLUMNSxROWS", help="Default: the project's.")
@seed_option
@output_option(None, "The YAML file to write. Default: stdout.")
@force_option
def generate(
    paths: tuple[Path, ...],
    count: int,
    grade: Grade | None,
    dice: int | None,
    forks: int | None,
    board: Grid | None,
    seed: int,
    target: Path | None,
    force: bool,
) -> None:
    """Make new maze cards as YAML, unlike those that the project has."""
    output = NewFile(target, force)
    content, problems = read_project(or_none(paths))
    if any(problem.is_error for problem in problems):
        notice("The project has errors, so some of its mazes may be repeated. Run `validate`.")
    cards = []
    with progress("Generating", count) as advance:
        for card in new_mazes(Request(count, grade, dice, forks, board, seed), content):
            cards.append(card)
            advance(1)
    output.write(as_yaml(cards), counted(count, "maze card"))
    own = Grid.parse(content.settings["corn"]["board"])
    if board and (board.columns > own.columns or board.rows > own.rows):
        notice(f"These need `board: {board}` under `corn:`; the project's board is {own}.")
