"""The examples in the docs, for the tests to run and the gallery to draw."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

REPOSITORY = Path(__file__).parent.parent
DOCS = REPOSITORY / "docs"


class Example(NamedTuple):
    language: str
    file: str
    text: str


def examples_in(page: Path) -> list[Example]:
    blocks = re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return [Example(language, file or f"a.{language}", text) for language, file, text in blocks]


def as_project(example: Example, folder: Path) -> Path:
    """With the images and the font that examples name."""
    folder.mkdir(parents=True)
    (folder / example.file).write_text(example.text, "utf-8")
    for asset in ("winter/art/snowflake.svg", "line/fonts/Comfortaa-Bold.ttf"):
        shutil.copy(REPOSITORY / "themes" / asset, folder)
    shutil.copytree(DOCS / "art", folder, dirs_exist_ok=True)
    return folder
