"""Problems for programs."""

import json

from authoring.pipeline.project import CheckedProject


def as_json(project: CheckedProject, strict: bool) -> str:
    verdict = {
        "version": 1,
        "ok": project.passes(strict),
        "problems": [problem.as_data() for problem in project.problems],
        "notices": [notice.as_data() for notice in project.notices],
    }
    return json.dumps(verdict, indent=2)
