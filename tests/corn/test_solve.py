import json
from itertools import pairwise

import pytest

CONTENT = """\
maze-cards:
  - id: first-steps
    maze: |
      S-3-5 .
          |
      . 1-2 .
          |
      . . 6-E
round-cards:
  - {id: odd-and-even, match: parity}
  - {id: scarecrow, wilds: 1}
  - {id: towers, stack: [3]}
"""
ALIKE = {"pairs": "match: parity", "piles": "stack: [3]"}


def test_json_holds_the_route_the_odds_and_the_grade(workspace):
    workspace.write("content/corn.yaml", CONTENT)
    (maze,) = workspace.json("solve")["mazes"]
    assert maze["route"] == ["a1", "b1", "c1", "c2", "c3", "d3"]
    assert (maze["faces"], maze["turns"], maze["forks"]) == ([3, 5, 2, 6], 2, 1)
    assert maze["effort"] == pytest.approx(7.855357 + 4 + 1 + 1.5)
    assert maze["grade"] == "easy"
    assert maze["rounds"]["odd-and-even"]["rolls"]["best"] == pytest.approx(2.285714)
    assert maze["rounds"]["scarecrow"]["rolls"]["plain"] == pytest.approx(5.389406)
    assert not maze["rounds"]["towers"]["playable"]


def test_text_says_why(workspace):
    workspace.write("content/corn.yaml", CONTENT + "corn: {hard-from: 14}")
    said = " ".join(workspace.run("solve").stdout.split())
    assert "14.36 = 7.86 rolls with banking + 4 for 4 dice + 1 for 2 turns + 1.5 for 1 fork" in said
    assert "0.36 above 14, so it is hard" in said


def test_broken_content_is_reported_on_stderr_and_not_solved(workspace):
    workspace.write("content/corn.yaml", "maze-cards: [{id: a, maze: S1.E}]")
    result = workspace.run("solve", "--format", "json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "maze-no-route" in result.stderr


def test_the_starter_mazes_make_an_even_curve(workspace, repository):
    mazes = workspace.json("solve", repository / "content" / "corn")["mazes"]
    grades = [maze["grade"] for maze in mazes]
    assert min(grades.count("easy"), grades.count("hard")) >= 18
    assert {len(maze["faces"]) for maze in mazes} == set(range(3, 9))
    assert {0, 1, 2} <= {maze["forks"] for maze in mazes}
    assert max(b - a for a, b in pairwise(sorted(maze["effort"] for maze in mazes))) < 1


def test_a_round_cards_bank_and_spare_dice_change_the_odds(workspace):
    content = """
        maze-cards: [{id: long, maze: S662/...2/.136/.E..}, {id: short, maze: S444/...1/...E}]
        round-cards: [{id: bare, banking: false}, {id: rich, spare: 2}]
    """
    workspace.write("content/corn.yaml", content)
    long, short = (maze["rounds"] for maze in workspace.json("solve")["mazes"])
    assert short["bare"]["rolls"]["banking"] == pytest.approx(11.344688)
    assert short["rich"]["rolls"]["banking"] == pytest.approx(4.698611)
    assert long["rich"]["rolls"]["banking"] == pytest.approx(6.084088)  # A player has only 8 dice.
    assert "rich 7.78 6.08 5.96" in " ".join(workspace.run("solve").stdout.split())
    workspace.write("content/more.yaml", "corn: {dice: 9}")
    assert workspace.json("solve")["mazes"][0]["rounds"]["rich"]["rolls"]["banking"] < 5


def test_many_round_cards_that_play_alike_take_one_row(workspace):
    more = [f"  - {{id: {name}-{n}, {rule}}}\n" for n in range(50) for name, rule in ALIKE.items()]
    workspace.write("content/corn.yaml", CONTENT + "".join(more))
    said = " ".join(workspace.run("solve").stdout.split())
    assert "odd-and-even, pairs-0, pairs-1 and 48 more 2.41 2.33 2.29" in said
    assert "towers, piles-0, piles-1 and 48 more (cannot be played)" in said
    written = workspace.run("solve", "--format", "json").stdout
    rounds = json.loads(written)["mazes"][0]["rounds"]
    assert (len(rounds), rounds["pairs-49"]) == (103, rounds["odd-and-even"])
    assert written == json.dumps(json.loads(written), indent=2) + "\n"
