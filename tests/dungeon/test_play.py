from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.chance.estimates import mean_of, rate_of
from authoring.cores import using_cores
from authoring.games.contract import Trials
from authoring.games.dungeon.combat import fight
from authoring.games.dungeon.laying.board import coordinates
from authoring.games.dungeon.laying.tile_set import sort_tiles
from authoring.games.dungeon.model import Effect
from authoring.games.dungeon.play import fights
from authoring.games.dungeon.play.balance import measure
from authoring.games.dungeon.play.bots import STRATEGIES
from authoring.games.dungeon.play.box import TreasureCard, pack
from authoring.games.dungeon.play.events import Deed
from authoring.games.dungeon.play.table import Ending, Held, Lair, Player, Table
from authoring.games.dungeon.play.turns import play
from authoring.games.grading import Grade
from authoring.pipeline.project import open_project
from tests.dungeon import twins
from tests.support import RAT, SET_UP, text_in


@pytest.fixture(scope="module")
def dungeon(repository):
    return open_project([repository / "content/dungeon"]).editions[0].model


@pytest.fixture(scope="module")
def box(dungeon):
    return pack(dungeon, sort_tiles(dungeon.tiles))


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
            self.pawns[each.seat] = coordinates(each.cell)
            assert 0 <= each.health <= each.hero.stats.health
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
    game = play(box, players, seed, 1, Referee(dungeon))
    assert game.ending in (Ending.REACHED, Ending.SEALED)
    assert sum(player.arrived for player in game.players) == (game.ending is Ending.REACHED)
    assert not any(player.fighting for player in game.players)


def test_every_rule_comes_up_in_play(box):
    deeds = set()
    for number in range(150):
        play(box, 4, 0, number, lambda _, event: deeds.add(event.deed))
    assert deeds >= set(Deed) - {Deed.SEALS, Deed.DISCARDS}


def test_rolled_fights_agree_with_the_exact_odds(box):
    hero, monster = next(iter(box.heroes)), list(box.monsters[Grade.HARD])[-1]
    luck, results = Random(3), []
    for _ in range(3000):
        table, player = Table(box, luck), Player(0, hero, STRATEGIES[0], hero.stats.health)
        lair = table.lairs[0] = Lair(monster, monster.stats.health)
        table.players.append(player)
        fights.join(table, player, lair)
        turns = 1
        while player.fighting:
            fights.fight_or_flee(table, player, lair)
            turns += 1
        results.append(
            (
                not player.knock_outs,
                hero.stats.health if player.knock_outs else player.wounds,
                turns,
            )
        )
    wins, damages, lengths = zip(*results, strict=True)
    estimates = rate_of(sum(wins), len(wins)), mean_of(damages), mean_of(lengths)
    for (_, low, high), exact in zip(estimates, fight(hero.stats, monster.stats), strict=True):
        assert low < exact < high


def test_the_rulebooks_scoring_example(box, starter_build):
    printed = " ".join(text_in(starter_build / "dungeon/rulebook.pdf").split())
    assert "with 25 health" in printed
    assert "You score 5 + 7 + 3 + 4 = 19" in printed
    player = Player(0, next(iter(box.heroes)), STRATEGIES[0], 25, arrived=True)
    player.coins = {Grade.HARD: 2, Grade.EASY: 3}
    player.treasures = [Held(TreasureCard("gem", 5, None, Effect()), 0)]
    assert player.score == (5, 7, 3, 4, 0)


def test_the_number_of_cores_changes_nothing(dungeon, monkeypatch):
    # Or a fast machine would find no second process worth starting.
    monkeypatch.setattr("authoring.chance.batches._SECONDS_WORTH_A_PROCESS", 1e-6)
    alone = measure(dungeon, Trials(games=900))
    with using_cores(3):
        assert measure(dungeon, Trials(games=900)) == alone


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
