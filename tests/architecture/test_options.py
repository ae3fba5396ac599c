"""No option is ignored in silence: it changes the files, or the build says that it does not."""

import pytest

from tests.support import CATALOG, KEYS, RAT, SET_UP, files_in, pages_of

CARDS = "maze-cards: [{id: a, maze: S12E, count: 12}]\nround-cards: [{id: r, count: 12}]\n"
EVERY_KIND = f"""{CARDS}{SET_UP}\
heroes: [{RAT.replace("rat", "hero")}]
monsters: [{RAT}]
treasures: [{{id: gem}}]
"""
OTHER_VALUES = {
    "paper": ["letter"],
    "orientation": ["portrait", "landscape"],
    "size": ["maze-cards=mini"],
    "backs": ["none", "duplex"],
    "flip": ["short"],
    "back-order": ["reversed"],
    "offset": ["1,1"],
    "bleed": ["2"],
    "gutter": ["3"],
    "margin": ["25"],
    "marks": ["lines"],
    "corners": ["3"],
    "coins": ["square"],
    "markers": ["standing"],
    "ink": ["low"],
    "language": ["de"],
    "thickness": ["2"],
    "svg-text": ["live"],
    "dpi": ["40"],
    "vendor": ["makeplayingcards"],
    "base-url": ["https://example.org/a"],
    "theme": ["winter"],
}
DECKS = {game: (*game.kinds, *game.made_decks) for game in CATALOG.games}


@pytest.fixture
def build(workspace):
    """Gives the files, and what was said beside the summary."""

    def built(*options):
        result = workspace.run("build", *options)
        assert result.exit_code == 0, result.output
        files = files_in("output")
        del files["manifest.json"], files[".mazepress-files"]
        return files, result.stderr

    return built


def test_every_print_option_is_tried():
    assert OTHER_VALUES.keys() - {"size", "theme"} == (
        KEYS["print"].record["properties"].keys() - {"sizes", "format", "guides", "back-marks"}
    )


@pytest.mark.parametrize(
    "run",
    [
        "pdf",
        *(f"pdf --only {each}" for each in ("a", "r", "rulebook", "box", "boards", "score-pad")),
        *(f"pdf --only r --backs {backs}" for backs in ("separate", "fold", "none")),
        "pdf --only rulebook --backs separate",
        "pdf --only tokens",
        *(f"{form} --only r" for form in ("svg", "png", "tts", "vtt")),
        "png --only r --vendor thegamecrafter",
    ],
)
def test_an_option_changes_the_files_or_else_gets_a_notice(workspace, build, run):
    workspace.write("content/a.yaml", CARDS + "print: {dpi: 30}")
    usual = ["--format", *run.split()]
    before, _ = build(*usual)
    wrong = {}
    for option, values in OTHER_VALUES.items():
        tried = [build(*usual, f"--{option}", value) for value in values]
        has_effect = any(files != before for files, _ in tried)
        if has_effect == any(f"`--{option}{end}" in said for _, said in tried for end in "` "):
            wrong[option] = "gets a false notice" if has_effect else "is ignored in silence"
    assert wrong == {}


@pytest.mark.parametrize(
    "run",
    [
        "--no-back-marks",
        *(f"--paper card {each}" for each in ("--gutter 2", "--marks lines", "--offset 1,1")),
        *(f"--format cut {each}" for each in ("--ink low", "--marks lines", "--flip short")),
    ],
)
def test_an_option_that_another_makes_idle_gets_a_notice(workspace, build, run):
    workspace.write("content/a.yaml", CARDS)
    flag = [word for word in run.split() if word.startswith("--")][-1]
    before, _ = build("--only", "r", *run.partition(flag)[0].split())
    after, said = build("--only", "r", *run.split())
    assert (after == before, f"`{flag}` is not applied" in said) == (True, True)


@pytest.mark.parametrize(
    "run", ["svg --only rulebook", "tts --only score-pad", "vtt --only score-pad"]
)
def test_a_format_that_has_none_of_what_was_chosen_says_so(workspace, run):
    workspace.write("content/a.yaml", CARDS)
    assert "Nothing that was chosen" in workspace.run("build", "--format", *run.split()).stdout


@pytest.mark.parametrize(
    ("game", "deck"), [(game.name, deck) for game, decks in DECKS.items() for deck in decks]
)
def test_a_deck_is_printed_at_the_size_that_it_is_given(workspace, game, deck):
    workspace.write("content/a.yaml", EVERY_KIND)
    side = 30 if deck == "tokens" else 150
    options = ("--format", "pdf", "--only", f"{game}/{deck}", "--size", f"{deck}={side}x{side}")
    pages = pages_of(workspace.build(*options), f"{game}/{deck}.pdf")
    sizes = {(each["width"], each["height"]) for page in pages for each in page["pieces"]}
    assert (side, side) in sizes
    assert len(sizes) == 1 or deck == "tokens"


@pytest.mark.parametrize("option", ["bleed", "ink", "language", "theme"])
def test_an_option_that_redraws_reaches_every_deck(workspace, build, option):
    def by_deck(*options):
        files, _ = build("--format", "svg", *options)
        return {
            f"{game.name}/{deck}": [
                data for name, data in files.items() if name.startswith(f"{game.name}/svg/{deck}/")
            ]
            for game, decks in DECKS.items()
            for deck in decks
        }

    workspace.write("content/a.yaml", EVERY_KIND)
    before, after = by_deck(), by_deck(f"--{option}", *OTHER_VALUES[option])
    assert all(before.values())
    wordless = [deck for deck in before if option == "language" and deck.endswith("/tokens")]
    assert [deck for deck in before if before[deck] == after[deck] and deck not in wordless] == []
