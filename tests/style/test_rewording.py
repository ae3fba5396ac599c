"""A translation or a rewording never contradicts the rules in force without a word."""

import pytest

from tests.support import SET_UP, english, words_in


def project(workspace, rules, words, language="en"):
    workspace.write(
        "content/cards.yaml",
        f"dungeon: {{rules: {{{rules}}}}}\nprint: {{language: {language}}}\n{SET_UP}",
    )
    workspace.write(
        "content/words.yaml",
        f"languages:\n  - id: {language}\n    words:\n      dungeon.cheat-flee: {words}\n",
    )
    found = workspace.json("validate")
    workspace.build("--only", "cheat-sheets", "--format", "pdf")
    remarks = [each for each in found["problems"] + found["notices"] if "words" in each["file"]]
    return [(each["code"], each["line"]) for each in remarks], words_in(
        "output/dungeon/cheat-sheets.pdf"
    )


@pytest.mark.parametrize(
    ("rules", "words", "remarks", "expected"),
    [
        ("flight-cost: 5", "Running costs {flight}.", [], "Running costs 5."),
        ("flight-cost: 5", "Running costs 5.", [], "Running costs 5."),
        ("flight-cost: 5", "Running costs 3.", [("stale-wording", 4)], "flee loses 5"),
        ("flight-cost: 5", "Running costs three.", [("stale-wording", 4)], "flee loses 5"),
        ("", "Running costs 5.", [("reworded-rule", 4)], "Running costs 5."),
        ("", "Running costs three.", [], "Running costs three."),
        ("revive-health: 7", "Run for {flight}, wake with {revived}.", [], "wake with 7."),
    ],
)
def test_words_of_ones_own_follow_the_rule_or_are_named(workspace, rules, words, remarks, expected):
    found, text = project(workspace, rules, words)
    assert found == remarks
    assert expected in text


def test_stale_words_give_way_to_the_shipped_translation(workspace):
    _, text = project(workspace, "flight-cost: 5", "Flucht kostet 3.", "de")
    assert "Wer zuletzt flieht: −5" in text


def test_only_a_required_word_that_is_missing_fails_strict(workspace, repository):
    required = (repository / "languages/required.txt").read_text().splitlines()[2:]
    assert required == (repository / "tests/compatibility/version-1/words.txt").read_text().split()
    assert set(required) < set(english())

    def remarks(keys):
        words = "".join(f"      {key}: x\n" for key in keys)
        workspace.write("content/fr.yaml", f"languages:\n  - id: fr\n    words:\n{words}")
        found = workspace.json("validate")
        return [[each["code"] for each in found[part]] for part in ("problems", "notices")]

    assert remarks(required) == [[], ["new-words"]]
    assert remarks(required[1:]) == [["missing-translation"], []]


def test_a_singular_that_a_language_lacks_takes_its_plural(workspace):
    workspace.write(
        "content/cards.yaml",
        "treasures: [{id: a, points: 1}]\nlanguages: [{id: fr, words: {dungeon.points: Sous}}]",
    )
    for language, expected in (("en", "1 Point "), ("fr", "1 Sous ")):
        workspace.build("--only", "treasures", "--format", "pdf", "--language", language)
        assert expected in words_in("output/dungeon/treasures.pdf")
