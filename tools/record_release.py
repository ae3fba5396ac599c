"""Keeps samples of what a release stores, and a record of its surface, for the tests to hold.

    python -m tools.record_release CHECKOUT

CHECKOUT holds the release. First put two projects in `tests/compatibility/release-<version>/`:
`every-field` and `faulty`. Copy the last release's, and add what is new.
"""

import json
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from tools.examples import REPOSITORY


def record(scratch: Path) -> None:
    import authoring
    from tools import surface

    samples = REPOSITORY / f"tests/compatibility/release-{authoring.__version__}"
    if (samples / "surface.json").exists():
        sys.exit(f"{samples} is recorded already, and a record never changes.")
    for name, options in {"starter": [], "workbook": ["--workbook"]}.items():
        surface.run(scratch, "init", name, *options)
        shutil.copytree(scratch / name / "content", samples / name / "content")
    template = surface.run(samples / "starter", "translate", surface.OWN_LANGUAGE)
    _write(samples / "language.yaml", _filled_in(template))
    built = ("--format", "png", "--dpi", "30", "--only", "rat", "-o", str(samples / "built"))
    surface.run(samples / "every-field", "build", *built)

    survey = surface.Survey(samples, scratch)
    found = {
        "commands": surface.commands(),
        "problem codes": surface.problem_codes(),
        "signatures": surface.signatures(),
        "shapes": survey.shapes(),
        "offers": survey.offers(),
    }
    shutil.copy(survey.folder / "every-field/whole/manifest.json", samples)
    _write(samples / "surface.json", _as_lines(found) + "\n")


def _filled_in(template: str) -> str:
    """The English with an accent on every `e`: it is as long, and can be told from the original."""
    lines = template.splitlines()
    for index, line in enumerate(lines):
        if line.startswith(" " * 6) and line.endswith(":") and "#" not in line[:7]:
            before = lines[index - 1].strip()
            original = yaml.safe_load(before[2:] if before[0] in "#?" else line[:-1])
            parts = re.split(r"(\{\w+\}|:[\w-]+:)", original)
            parts[::2] = [part.replace("e", "é") for part in parts[::2]]
            lines[index] += f" {json.dumps(''.join(parts), ensure_ascii=False)}"
    return "\n".join(lines) + "\n"


def _as_lines(value: object, depth: int = 0) -> str:
    """JSON with one fact a line."""
    if depth == 3 or not value or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        ends, parts = "[]", [_as_lines(each, 3) for each in value]
    else:
        ends = "{}"
        parts = [f"{json.dumps(key)}: {_as_lines(each, depth + 1)}" for key, each in value.items()]
    indent = "\n" + " " * (depth + 1)
    return f"{ends[0]}{indent}{f',{indent}'.join(parts)}{indent[:-1]}{ends[1]}"


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())


if __name__ == "__main__":
    [checkout] = sys.argv[1:] or sys.exit(__doc__)
    sys.path.insert(0, str(Path(checkout).resolve()))
    with TemporaryDirectory() as folder:
        record(Path(folder))
