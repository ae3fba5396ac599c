"""`tune` on the starter with one broken hero, in the time of so many simulated games."""

import shutil
from collections.abc import Iterator

from authoring.bundled import STARTER_CONTENT
from benchmarks.harness import Bench, Row

_GAMES = 5000
_BROKEN = "heroes: [{id: champion, health: 70, attack: d12, defense: d12}]\n"


def rows(bench: Bench) -> Iterator[Row]:
    content = bench.folder / "content"
    shutil.copytree(STARTER_CONTENT / "dungeon", content)
    (content / "champion.yaml").write_text(_BROKEN, "utf-8")
    playing = bench.mazepress("simulate", "--games", _GAMES, once=True)
    tuning = bench.mazepress("tune", once=True)
    games = round(_GAMES * tuning.seconds / playing.seconds, -2)
    yield "`tune`, one broken hero", f"{tuning}: as long as {games:,.0f} games", "30,000 games"
