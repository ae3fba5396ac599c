"""Puts the balance report together."""

from collections.abc import Iterator

from authoring.charts import Chapter
from authoring.diagnostics import counted
from authoring.games.contract import Trials
from authoring.pipeline.project import Project
from authoring.render.html import to_html


def report(project: Project, trials: Trials) -> str:
    method = (
        "Routes, rolls and fights are exact. The other figures are estimates, with 95% intervals,"
        f" from {counted(trials.games, 'game')} of {trials.players} bots (seed {trials.seed})."
    )
    return to_html(list(_chapters(project, trials)), method)


def _chapters(project: Project, trials: Trials) -> Iterator[Chapter]:
    for game, model, kit in project.editions:
        if game.report:
            chapter = game.report(model, kit.look, trials)
            warnings = [
                f"{owner.id}: {problem.message}. {problem.hint}".replace("`", "")
                for problem in project.problems
                if (owner := problem.position.owner) and owner.kind in game.kinds
            ]
            yield chapter._replace(concerns=[*chapter.concerns, *warnings])
