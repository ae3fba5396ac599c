"""The solvers, the generator and the bots."""

from collections.abc import Iterator

import yaml

from authoring.bundled import STARTER_CONTENT
from benchmarks.harness import Bench, Row

_DUNGEON = STARTER_CONTENT / "dungeon"


def rows(bench: Bench) -> Iterator[Row]:
    yield "`solve`, both starter games", str(bench.mazepress("solve", STARTER_CONTENT)), "3 s"
    yield (
        "`generate`, 1,000 cards",
        str(bench.mazepress("generate", "--count", 1000)),
        "3 s, 200 MB",
    )
    games = bench.mazepress("simulate", _DUNGEON)
    yield "`simulate`, 1,000 dungeon games", str(games), "10 s, 200 MB"
    (bench.folder / "large.yaml").write_text(yaml.dump(_large_dungeon()))
    for command in ("validate", "solve", "build"):
        cost = bench.mazepress(command, "large.yaml", _DUNGEON / "heroes.yaml", once=True)
        yield f"`{command}`, 500 tiles and 240 different monsters", str(cost), ""


def _large_dungeon() -> dict[str, object]:
    rooms = {"NESW": 108, "NES": 180, "NS": 90, "NE": 90, "N": 30}
    return {
        "tiles": [
            *({"id": kind, "kind": kind, "openings": "S"} for kind in ("start", "end")),
            *({"id": sides, "openings": sides, "count": count} for sides, count in rooms.items()),
        ],
        "monsters": [
            {
                "id": f"m-{health}-{attack}-{defense}",
                "health": health,
                "attack": attack,
                "defense": defense,
            }
            for health in range(5, 25)
            for attack in ("d4", "d6", "d8", "2d6")
            for defense in ("d4", "d6", "d8+1")
        ],
    }
