"""Runs each game's solvers or bots, and joins what they find."""

from collections.abc import Callable
from typing import Any

from authoring.findings import Finding, Findings, Heading
from authoring.games.contract import Tools, Trials
from authoring.pipeline.project import CheckedProject
from authoring.pipeline.unmodelled import caveat, nothing_to_solve
from authoring.press.sheets import plain


def solve(project: CheckedProject, trials: Trials) -> Findings:
    return _joined(project, lambda tools, model: tools.solve(model, trials))


def simulate(project: CheckedProject, trials: Trials) -> Findings:
    return _joined(project, lambda tools, model: tools.simulate(model, trials))


def _joined(project: CheckedProject, find: Callable[[Tools[Any], Any], Findings]) -> Findings:
    data: dict[str, Any] = {"version": 1, "unmodelled": []}
    blocks: list[Finding] = []
    for edition in project.editions:
        left_out = edition.unmodelled
        if edition.tools:
            findings = find(edition.tools(), edition.model)
        else:
            findings = Findings(
                {}, [Heading(plain(edition.kit.title)), nothing_to_solve(edition.cards)]
            )
        data |= findings.data
        data["unmodelled"] += [{"kind": item.kind, "id": item.id} for item in left_out]
        blocks += [*findings.blocks, *caveat(left_out if edition.tools else [])]
    return Findings(data, blocks)
