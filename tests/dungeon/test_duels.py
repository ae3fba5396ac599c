"""Each way of solving a duel, against the brute-force twin."""

from fractions import Fraction
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.games.dungeon.duels.bounds import narrowing
from authoring.games.dungeon.duels.duel import Duel
from authoring.games.dungeon.duels.flow import Flow
from authoring.games.dungeon.duels.odds import fights, is_endless
from authoring.games.dungeon.duels.possibilities import can_win, stalemate
from authoring.games.dungeon.duels.sampling import estimate
from authoring.games.dungeon.duels.steady import steady_fights
from tests.dungeon.fight_twin import Twin
from tests.dungeon.fighters import DUELS, STEADY_DUELS, fighter

MORE = settings(max_examples=3 * settings().max_examples)


def near(odds):
    return pytest.approx(odds, rel=1e-7, abs=1e-9)


@MORE
@given(DUELS | STEADY_DUELS)
def test_the_odds_and_the_verdicts_are_the_twins(duel):
    odds, is_winnable, stuck = Twin(*duel).solve()
    assert can_win(duel) == is_winnable
    assert stalemate(duel) == max(stuck, default=None)
    [found] = fights([duel])
    assert (found.is_endless, found.doubt) == (bool(stuck), None)
    if odds:
        assert found[:3] == near(odds)
        for low, high in islice(narrowing(duel), 30):
            assert low - 1e-6 <= odds[1] <= high + 1e-6


@given(st.lists(STEADY_DUELS.filter(lambda duel: not is_endless(duel)), min_size=2, max_size=8))
def test_a_batch_gives_each_duel_its_own_odds(duels):
    for duel, found in zip(duels, steady_fights(duels), strict=True):
        assert found[:3] == near(Flow(duel).odds()[:3])


@MORE
@given(DUELS.filter(lambda duel: not is_endless(duel)))
def test_solving_directly_agrees_with_taking_turns(duel):
    assert Flow(duel).odds(patience=1)[:3] == near(Flow(duel).odds()[:3])


@MORE
@given(DUELS.filter(lambda duel: not is_endless(duel) and fights([duel])[0].turns < 50))
def test_an_estimate_lies_near_the_exact_odds(duel):
    [exact], found = fights([duel]), estimate(duel)
    for value, (middle, low, high) in zip(exact, found.doubt[1:4], strict=False):
        assert low <= middle <= high
        assert abs(value - middle) <= 2.5 * max(high - middle, middle - low) + 0.03
    assert found[:3] == tuple(interval[0] for interval in found.doubt[1:4])


def test_a_fight_of_a_million_million_turns_keeps_its_digits():
    mend = {"when": "turn-end", "heal": 3, "roll": 2}, {"when": "turn-end", "heal": 8, "roll": 2}
    hero, monster = fighter(8, "d2", "d8", *mend), fighter(7, "d2", "d8", *mend)
    duel = Duel(hero, monster, counter_blows=False)
    odds = Twin(*duel, number=Fraction).solve().odds
    assert odds[2] > 1e12
    assert fights([duel])[0][:3] == pytest.approx(odds, rel=1e-10)
