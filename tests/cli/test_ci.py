import json
import os
import re
import shutil
import subprocess
import sys

import attrs
import pytest
import sarif_om
import yaml
from junitparser import JUnitXml

from tests.support import MAZE, files_in, unavailable, values

NAME = "content/a, b%.yaml"
FAULTY = """\
maze-cards:
  - {id: fine, maze: S12E}
  - {id: stray, maze: "S13E/..../+..."}
  - {id: bad, maze: S14E, "<x>\\e[31m 100%\\n::error::[a](b)": 1}
"""


@pytest.fixture
def report(workspace):
    workspace.write(NAME, FAULTY)

    def run(form, *options):
        result = workspace.run("validate", "--format", form, *options)
        assert result.exit_code == 1
        assert "\x1b" not in result.stdout
        return result.stdout

    return run


def test_github_annotations_take_one_line_each(report):
    warning, error, summary = report("github").splitlines()
    assert warning.startswith(
        "::warning file=content/a%2C b%25.yaml,line=3,col=34,title=maze-unreachable::"
    )
    assert re.fullmatch(
        r"::error file=[^:]+,line=4,col=27,title=schema::bad: .*100%25 ::error.*%0A.*", error
    )
    assert summary == "1 error and 1 warning in 3 maze cards."


def conforms(value, model):
    """To the classes that are generated from the SARIF 2.1.0 schema."""
    fields = {field.metadata["schema_property_name"]: field for field in attrs.fields(model)}
    required = {name for name, field in fields.items() if field.default is attrs.NOTHING}
    assert required <= value.keys() <= fields.keys()
    assert "" not in value.values()
    return value


def test_sarif_has_the_published_shape_and_what_github_needs(report):
    log = conforms(json.loads(report("sarif")), sarif_om.SarifLog)
    assert (log["version"], "2.1.0" in log["$schema"]) == ("2.1.0", True)
    run = conforms(log["runs"][0], sarif_om.Run)
    rules = conforms(run["tool"]["driver"], sarif_om.ToolComponent)["rules"]
    for result, line, level in zip(run["results"], (3, 4), ("warning", "error"), strict=True):
        rule = conforms(
            rules[conforms(result, sarif_om.Result)["ruleIndex"]], sarif_om.ReportingDescriptor
        )
        assert (rule["id"], result["level"]) == (result["ruleId"], level)
        assert all(rule[key]["text"] for key in ("shortDescription", "fullDescription", "help"))
        place = conforms(result["locations"][0]["physicalLocation"], sarif_om.PhysicalLocation)
        assert place["artifactLocation"] == {"uri": "content/a%2C%20b%25.yaml"}
        region = conforms(place["region"], sarif_om.Region)
        assert (region["startLine"], region["endLine"], len(region)) == (line, line, 4)
    assert r"\[a\](b)" in run["results"][1]["message"]["text"]


@pytest.mark.parametrize(("options", "failed"), [([], ["bad"]), (["--strict"], ["stray", "bad"])])
def test_junit_has_a_case_for_each_item(report, options, failed):
    [suite] = JUnitXml.fromstring(report("junit", *options).encode())
    assert (suite.tests, suite.failures) == (3, len(failed))
    assert [case.name for case in suite if not case.is_passed] == failed
    assert "<x>" in list(suite)[2].result[0].message


def test_the_terminal_is_not_repainted_by_a_field(report):
    assert "<x>\ufffd[31m" in report("text")


def test_init_starts_a_sound_project_and_overwrites_nothing(workspace):
    workspace.write("game/.gitignore", "mine")
    assert workspace.run("init", "game").exit_code == 0
    assert workspace.run("validate", "game/content", "--strict").exit_code == 0
    workspace.write("game/content/corn/maze-cards.yaml", MAZE)
    before = files_in("game")
    assert workspace.run("init", "game").exit_code == 0
    assert (files_in("game"), before[".gitignore"]) == (before, b"mine")
    schema = before["content/dungeon/tiles.yaml"].decode().partition("\n")[0].partition("=")[2]
    assert (workspace.folder / "game/content/dungeon" / schema).is_file()


def test_init_as_a_workbook_holds_the_same_content(workspace, repository):
    assert workspace.run("init", "--workbook").exit_code == 0
    expected = values(repository / "content")[0]
    for card in expected["maze-cards"]:
        card["maze"] = card["maze"].rstrip()
    assert values("content/game.xlsx") == (expected, [])


@pytest.mark.parametrize("options", [[], ["--source", "git+https://example.org/mazepress@v1"]])
def test_the_workflow_passes_actionlint_and_its_commands_run(workspace, options):
    workspace.write("content/a.yaml", MAZE)
    workspace.run("init", *options)
    path = workspace.folder / ".github/workflows/mazepress.yml"
    steps = yaml.safe_load(path.read_bytes())["jobs"]["print"]["steps"]
    for command in (
        step["run"].split() for step in steps if step.get("run", "").startswith("mazepress")
    ):
        assert workspace.run(*command[1:]).exit_code == 0
    assert list(workspace.folder.glob(steps[-1]["with"]["path"]))
    if not shutil.which("actionlint"):
        unavailable("actionlint")
    linted = subprocess.run(["actionlint", path], capture_output=True, text=True)
    assert linted.returncode == 0, linted.stdout


def test_the_pre_commit_hook_checks_the_whole_project(workspace, repository):
    [hook] = yaml.safe_load((repository / ".pre-commit-hooks.yaml").read_bytes())
    assert (hook.keys() >= {"id", "name", "entry", "language"}, hook["pass_filenames"]) == (
        True,
        False,
    )
    workspace.write(NAME, FAULTY)
    assert re.search(hook["files"], NAME)
    assert workspace.run(*hook["entry"].split()[1:]).exit_code == 1


def test_the_shell_completes_commands_and_choices():
    def completions(line):
        words = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        asked = os.environ | words | {"_MAZEPRESS_COMPLETE": "bash_complete"}
        done = subprocess.run(
            [sys.executable, "-m", "authoring"], env=asked, capture_output=True, text=True
        )
        return [each.partition(",")[2] for each in done.stdout.split()]

    assert completions("mazepress s") == ["simulate", "solve", "studio"]
    assert completions("mazepress build --backs f") == ["fold"]
