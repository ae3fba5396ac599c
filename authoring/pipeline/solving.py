"""Runs each game's solvers or bots, and joins what they find."""

from collections.abc import Callable
from typing import Any

from authoring.findings import Finding, Findings
from authoring.games.contract import Trials
from authoring.pipeline.editions import Edition
from authoring.pipeline.project import CheckedProject
from authoring.pipeline.unmodelled import caveat


def solve(project: CheckedProject, trials: Trials) -> Findings:
    return _joined(project, lambda each: each.game.tools().solve(each.model, trials))


def simulate(project: CheckedProject, trials: Trials) -> Findings:
    return _joined(project, lambda each: each.game.tools().simulate(each.model, trials))


def _joined(project: CheckedProject, find: Callable[[Edition], Findings]) -> Findings:
    data: dict[str, Any] = {"version": 1, "unmodelled": []}
    blocks: list[Finding] = []
    for edition in project.editions:
        findings, left_out = find(edition), edition.unmodelled
        data |= findings.data
        data["unmodelled"] += [{"kind": item.kind, "id": item.id} for item in left_out]
        blocks += [*findings.blocks, *caveat(left_out)]
    return Findings(data, blocks)
