"""Whole games between bots."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.cores import using_cores
from authoring.games.contract import Trials
from authoring.games.dungeon.laying.board import coordinates
from authoring.games.dungeon.play.balance import among_bots, measure
from authoring.games.dungeon.play.events import Deed
from authoring.games.dungeon.play.supply import supply_of
from authoring.games.dungeon.play.tableau import Ending
from authoring.games.dungeon.rules import PUBLISHED
from authoring.games.grading import Grade
from authoring.pipeline.project import open_project
from tests.dungeon import twins
from tests.support import RAT, SET_UP, text_in


@pytest.fixture(scope="module")
def dungeon(repository):
    return open_project([repository / "content/dungeon"]).editions[0].model


@pytest.fixture(scope="module")
def box(dungeon):
    return supply_of(dungeon)


class Referee:
    def __init__(self, dungeon):
        self.tiles = {tile.item.id: tile for tile in dungeon.tiles}
        self.table, self.laid, self.coins = {(0, 0): frozenset("NESW")}, Counter(), Counter()
        self.portals, self.pawns = set(), {}

    def __call__(self, game, event):
        player = game.players[event.seat]
        if event.deed is Deed.LAYS:
            self.lays(*event.details)
        if event.deed in (Deed.LAYS, Deed.MOVES):
            assert not player.fighting
        if event.deed is Deed.MOVES:
            here, there = self.pawns[event.seat], event.details[0]
            exits = {twins.beside(here, side) for side in self.table[here]} & self.table.keys()
            assert there in exits or {here, there} <= self.portals
        self.coins[event.seat] += {Deed.WINS: 1, Deed.TRADES: -1}.get(event.deed, 0)
        for each in game.players:
            self.pawns[each.seat] = coordinates(each.spot)
            assert 0 <= each.health <= each.stats.health
            assert sum(each.coins.values()) == self.coins[each.seat]
            assert min(each.coins.values()) >= 0
            assert all(held.used <= (held.card.uses or held.used) for held in each.treasures)

    def lays(self, name, cell, openings):
        assert frozenset(openings) in twins.turns(self.tiles[name].openings)
        assert twins.is_legal(self.table, cell, frozenset(openings))
        self.table[cell] = frozenset(openings)
        self.laid[name] += 1
        assert self.laid[name] <= self.tiles[name].item.count
        if self.tiles[name].kind == "portal":
            self.portals.add(cell)


@given(st.integers(2, 4), st.integers())
def test_whole_games_keep_the_rules_and_end(dungeon, box, players, seed):
    _, game = among_bots(box, players, seed, 1, Referee(dungeon))
    assert game.ending in (Ending.REACHED, Ending.SEALED)
    assert sum(player.arrived for player in game.players) == (game.ending is Ending.REACHED)
    assert not any(player.fighting for player in game.players)


def test_every_rule_comes_up_in_play(box):
    deeds = set()
    for number in range(150):
        among_bots(box, 4, 0, number, lambda _, event: deeds.add(event.deed))
    assert deeds >= set(Deed) - {
        Deed.SEALS,
        Deed.DISCARDS,
        Deed.FEELS,
        Deed.TRIGGERS,
        Deed.SICKENS,
        Deed.EARNS,
    }


def test_the_rulebooks_scoring_example(starter_build):
    printed = " ".join(text_in(starter_build / "dungeon/rulebook.pdf").split())
    assert "with 25 health" in printed
    assert "You score 5 + 7 + 3 + 4 = 19" in printed
    assert PUBLISHED.score(5, {Grade.HARD: 2, Grade.EASY: 3}, 25, True) == (5, 7, 3, 4, 0)


def test_the_number_of_cores_changes_nothing(dungeon, monkeypatch):
    # Or a fast machine would find no second process worth starting.
    monkeypatch.setattr("authoring.chance.batches._SECONDS_WORTH_A_PROCESS", 1e-6)
    alone = measure(dungeon, Trials(games=110))
    with using_cores(3):
        assert measure(dungeon, Trials(games=110)) == alone


def test_simulate_tells_a_game_and_lists_what_it_left_out(workspace):
    treasure = "treasures: [{id: riddle, text: Ask a riddle.}]\n"
    workspace.write("content/a.yaml", f"{SET_UP}monsters: [{RAT}]\n{treasure}")
    told = " ".join(
        workspace.run("simulate", "--games", 30, "--players", 2, "--replay", 1).stdout.split()
    )
    for words in (
        "Not simulated",
        ": riddle.",
        "Turn 1: player 1 (reference) lays vault",
        "scores",
    ):
        assert words in told
    [hero] = workspace.json("simulate", "--games", 30, "--players", 2)["dungeon"]["heroes"]
    assert hero["win"]["rate"] == pytest.approx(0.5)
