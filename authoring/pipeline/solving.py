"""Runs each game's solvers or bots, and joins what they find."""

from collections.abc import Iterable

from authoring.findings import Findings
from authoring.games.contract import Trials
from authoring.pipeline.project import CheckedProject


def solve(project: CheckedProject, trials: Trials) -> Findings:
    return _joined(each.game.tools().solve(each.model, trials) for each in project.editions)


def simulate(project: CheckedProject, trials: Trials) -> Findings:
    return _joined(each.game.tools().simulate(each.model, trials) for each in project.editions)


def _joined(findings: Iterable[Findings]) -> Findings:
    parts = list(findings)
    return Findings(
        {"version": 1} | {key: value for part in parts for key, value in part.data.items()},
        [block for part in parts for block in part.blocks],
    )
