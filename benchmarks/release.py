"""Times today's code against the last release, which it takes from the repository's history."""

import compileall
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median
from zipfile import ZipFile

from benchmarks.harness import Bench

COMMIT = "c81bcc0"
_REPOSITORY = Path(__file__).parent.parent


@cache
def release_folder(bench: Bench) -> Path:
    folder = bench.folder / "release"
    command = ["git", "-C", str(_REPOSITORY), "archive", "--format=zip", COMMIT]
    with ZipFile(BytesIO(subprocess.check_output(command))) as archive:
        archive.extractall(folder)
    # Neither should be timed compiling itself, as an installed package never is.
    for code in (folder, _REPOSITORY):
        compileall.compile_dir(code / "authoring", quiet=1)
    return folder


def against_release(
    bench: Bench, now: Sequence[object], then: Sequence[object] = (), runs: int | None = None
) -> str:
    """`then` is the release's command, if it differs. The two take turns."""
    script = f"import sys; sys.path.insert(0, {str(release_folder(bench))!r})"
    release = (sys.executable, "-c", f"{script}; import authoring.cli; authoring.cli.run()")
    pairs = [
        (bench.mazepress(*now, once=True), bench.measure(*release, *(then or now), once=True))
        for _ in range(runs or bench.runs)
    ]
    ours, theirs = (median(cost.seconds for cost in costs) for costs in zip(*pairs, strict=True))
    return f"{ours:.2f} s: {ours / theirs:.2f}× the release's {theirs:.2f} s"
