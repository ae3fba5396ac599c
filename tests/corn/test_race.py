from random import Random

import pytest

from authoring.chance.estimates import mean_of
from authoring.games.corn.odds import expected_rolls
from authoring.games.corn.race import Race, Round, play_race, run_maze, score
from authoring.games.corn.rules import RoundRule
from authoring.pipeline.project import open_project


@pytest.fixture(scope="module")
def corn(repository):
    return open_project([repository / "content" / "corn"]).editions[0].model


@pytest.mark.parametrize(
    "rule",
    [
        RoundRule(),
        RoundRule("any"),
        RoundRule("backward", "parity"),
        RoundRule(match="same"),
        RoundRule(wilds=1),
    ],
)
def test_simulated_throws_agree_with_the_exact_solver(corn, rule):
    card, luck = corn.mazes[25], Random(1)
    throws = mean_of([run_maze(card, rule, luck).throws for _ in range(3000)])
    assert throws.low < expected_rolls(card.route.faces, rule).banking < throws.high


def test_a_lone_run_takes_as_many_beats_as_the_effort(corn):
    card, luck = corn.mazes[-1], Random(1)
    beats = mean_of([run_maze(card, RoundRule(), luck).placed_at[-1] for _ in range(3000)])
    assert beats.low < card.effort.total < beats.high


def test_the_scoring_example_of_the_rules():
    assert (score(4, finished=True), score(3, finished=False)) == (6, 3)


def test_a_tie_goes_to_whoever_finished_first_most_often_and_then_stands():
    def race(*rounds):
        return Race([Round(None, None, 0, finisher, scores) for finisher, scores in rounds])

    assert race((0, [5, 2]), (0, [5, 2]), (1, [0, 6])).winners == [0]
    assert race((0, [5, 2]), (1, [2, 5])).winners == [0, 1]
    assert race((0, [5, 2]), (0, [5, 2]), (1, [0, 7])).winners == [1]


@pytest.mark.parametrize("seed", range(20))
def test_every_round_has_one_finisher_and_a_playable_card(corn, seed):
    race = play_race(corn, [1.2, 1, 1, 1, 0.9, 0.5], Random(seed))
    assert len({played.maze.item.id for played in race.rounds}) == 6
    for maze, card, _, finisher, scores in race.rounds:
        assert scores.pop(finisher) == maze.dice + 2
        assert all(0 <= points < maze.dice for points in scores)
        assert not card.obstacle(maze.dice)


def test_speed_tells_but_does_not_decide(workspace, repository):
    command = ["simulate", repository / "content" / "corn", "--games", 300, "--speeds", "1.1,0.9"]
    found = workspace.json(*command)["corn"]
    fast, slow = (player["win"] for player in found["players"])
    assert fast["rate"] + slow["rate"] == pytest.approx(1)
    assert 0 < slow["low"] < slow["high"] < fast["low"]
    assert found["slower-wins"] == slow
    assert workspace.json(*command)["corn"] == found
    assert workspace.json(*command, "--seed", 1)["corn"] != found


@pytest.mark.parametrize("options", ["--speeds 1", "--speeds 1,nan", "--speeds 1,1 --players 3"])
def test_speeds_that_make_no_race_are_refused(workspace, repository, options):
    result = workspace.run("simulate", repository / "content" / "corn", *options.split())
    assert result.exit_code == 2
    assert "--speeds" in result.stderr
