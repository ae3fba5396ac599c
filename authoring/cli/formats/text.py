"""Problems for people: the place, the cause, the source line and the fix."""

from collections.abc import Iterator
from textwrap import indent

from click import style

from authoring.cli.terminal import printable
from authoring.diagnostics import Position, Problem, Severity, counted, singular
from authoring.pipeline.project import CheckedProject

_QUOTED_WIDTH = 100
_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTICE: "cyan"}


def as_text(project: CheckedProject) -> str:
    reports = ("\n".join(_lines(problem)) for problem in project.remarks)
    return "\n\n".join([*reports, summary(project)])


def summary(project: CheckedProject) -> str:
    errors = sum(problem.is_error for problem in project.problems)
    warnings = len(project.problems) - errors
    checked = ", ".join(
        counted(len(items), singular(kind), kind.replace("-", " "))
        for kind, items in project.content.items.items()
        if items
    )
    verdict = "No problems"
    if project.problems:
        verdict = f"{counted(errors, 'error')} and {counted(warnings, 'warning')}"
    return f"{verdict} in {checked}." if checked else f"{verdict}."


def _lines(problem: Problem) -> Iterator[str]:
    colour = _COLOURS[problem.code.severity]
    label = style(f"{problem.code.severity}[{problem.code.label}]", fg=colour, bold=True)
    owner = f"{problem.position.owner.id}: " if problem.position.owner else ""
    place = style(printable(str(problem.position)), bold=True)
    yield f"{place}: {label} {printable(owner + problem.message)}"
    yield from _quote(problem.position, colour)
    if problem.diagram:
        yield f"\n{indent(printable(problem.diagram), ' ' * 8)}\n"
    yield f"  {style('fix:', fg='green')} {printable(problem.hint)}"


def _quote(position: Position, colour: str) -> Iterator[str]:
    if not (excerpt := position.source.excerpt(position.line, position.column)):
        return
    line, offset = excerpt
    start = max(0, offset - _QUOTED_WIDTH + 20)
    yield f"{position.line:>5} | {printable(line[start : start + _QUOTED_WIDTH])}"
    yield f"{'':>5} | {' ' * (offset - start)}{style('^', fg=colour, bold=True)}"
