"""The two promises, held against what `tools/record_release.py` kept of each release."""

import json
import shutil
from pathlib import Path

import click
import pytest

from authoring.cli import main
from tests.support import files_in, text_in
from tools import surface

RELEASES = sorted(Path(__file__).parent.glob("release-*"))
SEVERITIES = ["notice", "warning", "error"]


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def recorded(release):
    return json.loads((release / "surface.json").read_bytes())


@pytest.fixture
def stored(release, workspace):
    """Puts one of the release's projects in the workspace."""
    return lambda name: shutil.copytree(release / name / "content", workspace.folder / "content")


@pytest.mark.parametrize(
    ("project", "options"),
    [
        ("starter", ""),
        ("starter", "--language de"),
        ("starter", f"--language {surface.OWN_LANGUAGE}"),
        ("starter", "--theme winter --paper letter"),
        ("starter", "--theme line"),
        ("workbook", "--language de"),
        ("every-field", ""),
    ],
)
def test_a_stored_project_still_passes(release, stored, workspace, project, options):
    content = stored(project)
    if surface.OWN_LANGUAGE in options.split():
        shutil.copy(release / "language.yaml", content)
    result = workspace.run("validate", "--strict", *options.split())
    assert result.exit_code == 0, result.output


def test_the_stored_workbook_is_the_same_game_as_the_stored_starter(release, workspace):
    starter, workbook = (
        workspace.json("solve", release / name / "content", "--games", 5)
        for name in ("starter", "workbook")
    )
    assert len(starter["mazes"]) > 20
    assert workbook == starter


def test_the_words_of_a_stored_project_are_all_printed(stored, workspace):
    stored("every-field")
    workspace.build("--format", "pdf", "--only", "maze-cards,round-cards,heroes,monsters,treasures")
    printed = " ".join(" ".join(map(text_in, workspace.folder.glob("output/*/*.pdf"))).split())
    wanted = ["Barley Dash", "The Long Furrow", "007", "All at Once", "Fair Winds", "Gentle"]
    wanted += ["Dame Edda", "Never late.", "It squeaks.", "Does it all."]
    assert [words for words in wanted if words not in printed] == []
    assert "Never printed" not in printed


def test_a_stored_table_prints_its_one_column_of_prose(stored, workspace):
    stored("every-field")
    workspace.build("--format", "pdf", "--only", "cave-troll")
    assert "Smells of old socks." in text_in("output/dungeon/monsters.pdf")


def test_a_stored_manifest_says_what_has_gone_since(release, stored, workspace):
    (stored("every-field") / "enemies.csv").write_text("id,hp,atk,def\nogre,30,d12,d8\n")
    options = ("--changed-since", release / "manifest.json", "--only", "monsters")
    assert "Removed from dungeon/monsters: cave-troll\n" in workspace.run("build", *options).stdout
    assert (workspace.folder / "output/dungeon/svg/monsters/ogre.svg").exists()


def test_a_stored_output_folder_is_known_for_a_build(release, stored, workspace):
    stored("every-field")
    before = files_in(shutil.copytree(release / "built", workspace.folder / "output"))
    result = workspace.run("build", "--format", "png", "--dpi", "40", "--only", "rat")
    after = files_in("output")
    assert (result.exit_code, [name for name in after if "edited" in name]) == (0, [])
    assert all(after[name] != data for name, data in before.items() if name.endswith(".png"))


def test_every_flag_keeps_its_default_and_its_values(recorded):
    today, context = surface.commands(), click.Context(main)
    for command, flags in recorded["commands"].items():
        options = {o: p for p in main.get_command(context, command).params for o in p.opts}
        for flag, then in flags.items():
            now, named = today[command][flag], f"{command} {flag}"
            assert (now["default"], now["switch"]) == (then["default"], then["switch"]), named
            assert now["repeats"] >= then["repeats"], named
            for value in then["accepts"]:
                options[flag].type.convert(value, options[flag], context)
        for flag in (flag for flag, now in today[command].items() if now["required"]):
            assert flags[flag]["required"], f"{command} {flag}"


def test_no_problem_code_is_gone_or_harsher(recorded):
    today = surface.problem_codes()
    for code, then in recorded["problem codes"].items():
        assert SEVERITIES.index(today[code]["severity"]) <= SEVERITIES.index(then["severity"]), code
        assert today[code]["waivable"] >= then["waivable"], code


def test_every_call_of_the_api_still_binds(recorded):
    today = surface.signatures()
    for name, then in recorded["signatures"].items():
        now = today[name]
        if then == "property":
            assert now == then, name
            continue
        assert set(then) <= set(now), name
        if not name.endswith(" is"):
            by_place = [each for each in then if "POSITIONAL" in each]
            assert now[: len(by_place)] == by_place, name
            assert all("=" in new or "*" in new for new in set(now) - set(then)), name


def test_the_json_the_output_and_the_studio_keep_all_that_they_gave(release, recorded, tmp_path):
    addresses = [each.split()[0] for each in recorded["offers"]["studio addresses"]]
    survey = surface.Survey(release, tmp_path, [each for each in addresses if "*" not in each])
    shapes, offers = survey.shapes(), survey.offers()
    broken = [
        f"{source}: {path} was {then}, and is {shapes[source].get(path, 'gone')}"
        for source, shape in recorded["shapes"].items()
        for path, then in shape.items()
        if not is_among(shapes[source].get(path), then)
    ]
    broken += [
        f"{group}: lost {each}"
        for group, then in recorded["offers"].items()
        for each in then
        if each not in offers[group]
    ]
    assert not broken, "\n".join(broken)


def is_among(types, earlier):
    """A value that was only ever null has promised no type."""
    allowed = {*earlier, *["integer"] * ("number" in earlier)}
    return types is not None and (earlier == ["null"] or allowed.issuperset(types))
