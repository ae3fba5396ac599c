"""Problems for continuous integration: GitHub annotations, SARIF and JUnit."""

import json
import os
import re
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from authoring import __version__
from authoring.cli.formats.text import summary
from authoring.cli.terminal import printable
from authoring.diagnostics import Problem, Severity
from authoring.pipeline.project import CheckedProject

_SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_SARIF_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTICE: "note"}
_NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


def as_github(project: CheckedProject, strict: bool) -> str:
    """GitHub shows only ten annotations of a level, so the last line counts them all."""
    top = _top()
    return "\n".join([*(_annotation(each, top) for each in project.remarks), summary(project)])


def as_sarif(project: CheckedProject, strict: bool) -> str:
    codes = list(dict.fromkeys(problem.code for problem in project.remarks))
    rules = [
        {
            "id": code.label,
            "shortDescription": {"text": code.summary},
            "fullDescription": {"text": code.summary},
            "help": {"text": f"{code.summary} Each result ends with its fix."},
            "defaultConfiguration": {"level": _SARIF_LEVELS[code.severity]},
        }
        for code in codes
    ]
    top = _top()
    results = [_result(problem, codes.index(problem.code), top) for problem in project.remarks]
    driver = {"name": "mazepress", "version": __version__, "rules": rules}
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}
    return json.dumps({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def as_junit(project: CheckedProject, strict: bool) -> str:
    """One test case an item, and one for each file with a problem outside its items."""
    cases: dict[tuple[str, str], list[Problem]] = defaultdict(list)
    for kind in project.catalog.owners:
        cases.update({(kind, item.id): [] for item in project.content.items[kind]})
    top = _top()
    for problem in project.problems:
        owner = problem.position.owner
        cases[(owner.kind, owner.id) if owner else ("files", _path(problem, top))].append(problem)
    suite, failures = Element("testsuite", name="mazepress"), 0
    for (group, name), problems in cases.items():
        case = SubElement(suite, "testcase", classname=group, name=_in_xml(name))
        if failed := [problem for problem in problems if problem.is_error or strict]:
            failures += 1
            failure = SubElement(case, "failure", type=failed[0].code.label)
            failure.set("message", _in_xml(failed[0].message))
            failure.text = _listed(problems)
        elif problems:
            SubElement(case, "system-out").text = _listed(problems)
    counts = {"tests": str(len(cases)), "failures": str(failures), "errors": "0"}
    suite.attrib |= counts
    suites = Element("testsuites", counts)
    suites.append(suite)
    indent(suites)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(suites, "unicode")}'


def _annotation(problem: Problem, top: Path) -> str:
    source, line, column, _ = problem.position
    line, column = source.in_text(line, column)
    properties = {
        "file": _path(problem, top),
        "line": line,
        "col": column,
        "title": problem.code.label,
    }
    listed = ",".join(
        f"{name}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
    )
    return f"::{problem.code.severity} {listed}::{_escaped(_told(problem))}"


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _result(problem: Problem, rule: int, top: Path) -> dict[str, object]:
    source, line, column, _ = problem.position
    line, column = source.in_text(line, column)
    region = {"startLine": line, "startColumn": column, "endLine": line, "endColumn": column + 1}
    place = {"artifactLocation": {"uri": quote(os.fsencode(_path(problem, top)))}, "region": region}
    return {
        "ruleId": problem.code.label,
        "ruleIndex": rule,
        "level": _SARIF_LEVELS[problem.code.severity],
        # In SARIF, brackets would make a link.
        "message": {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", _told(problem))},
        "locations": [{"physicalLocation": place}],
    }


def _told(problem: Problem) -> str:
    """These formats know only lines, so a table's cell is named in the message."""
    source, line, column, owner = problem.position
    cell = source.cell(line, column)
    where = [f"sheet {source.sheet}"] * bool(source.sheet) + [f"cell {cell}"] * bool(cell)
    about = ", ".join([*where, *([owner.id] if owner else [])])
    return f"{about}{': ' if about else ''}{problem.message}.\n{problem.hint}"


def _top() -> Path:
    """What paths are given from: the top of the repository, where there is one."""
    here = Path.cwd()
    return next((up for up in (here, *here.parents) if (up / ".git").exists()), here)


def _path(problem: Problem, top: Path) -> str:
    path = Path(os.path.normpath(problem.position.source.path.absolute()))
    return (path.relative_to(top) if path.is_relative_to(top) else path).as_posix()


def _listed(problems: list[Problem]) -> str:
    lines = (
        f"{p.position}: {p.code.severity}[{p.code.label}] {p.message}. {p.hint}" for p in problems
    )
    return _in_xml("\n".join(lines))


def _in_xml(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", printable(text))
