"""Problems for programs."""

import json

from authoring.pipeline.project import Project


def as_json(project: Project, strict: bool) -> str:
    problems = [problem.as_data() for problem in project.problems]
    return json.dumps({"version": 1, "ok": project.passes(strict), "problems": problems}, indent=2)
