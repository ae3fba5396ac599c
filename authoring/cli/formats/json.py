"""Problems for programs."""

import json

from authoring.diagnostics import Problem
from authoring.pipeline.project import Project


def as_json(project: Project, ok: bool) -> str:
    problems = [_entry(problem) for problem in project.problems]
    return json.dumps({"version": 1, "ok": ok, "problems": problems}, indent=2)


def _entry(problem: Problem) -> dict[str, object]:
    source, line, column, owner = problem.position
    return {
        "severity": problem.code.severity,
        "code": problem.code.label,
        "file": source.name,
        "line": line,
        "column": column,
        "id": owner.id if owner else None,
        "message": problem.message,
        "hint": problem.hint,
    }
