"""Crescent's easier game must never call a winnable position lost, and its fit must repeat."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from game import rules
from game.games.crescent import search
from game.games.crescent.easier import assess
from game.games.crescent.packed import board_of
from game.games.crescent.rules import Crescent
from game.games.crescent.weights import WEIGHTS
from game.solver import Verdict, solve
from game.solver.book import book
from game.solver.detours import replay
from tests.solver.test_against_brute_force import brute_force, small_crescent
from tools.fit_crescent import fit

RULE_SETS = [(), ("wrap",), ("transfer",), ("transfer", "wrap")]


def plainly_lost(position):
    return assess(board_of(position), position.redeals, position.options).lost


def deep_crescent(seed, options, shuffles):
    """A small game on two or three piles, so that a card may be out of the shuffles' reach."""
    position = small_crescent(seed, options, cards=12 + 2 * shuffles)
    dice = Random(seed)
    cards = [card for pile in position.tableau for card in pile]
    dice.shuffle(cards)
    count = dice.randint(2, 3)
    piles = [cards[n::count] if n < count else [] for n in range(16)]
    deep = Crescent.laid_out(options, tableau=piles, foundations=position.foundations)
    return replace(deep, redeals=shuffles)


@pytest.mark.parametrize("shuffles", range(4))
@pytest.mark.parametrize("options", RULE_SETS)
def test_a_loss_in_the_easier_game_is_a_true_loss(options, shuffles):
    positions = (deep_crescent(seed, options, shuffles) for seed in range(2000))
    verdicts = [brute_force(position) for position in islice(filter(plainly_lost, positions), 30)]
    assert len(verdicts) > 5
    assert set(verdicts) == {Verdict.LOST}


def test_the_easier_game_loses_nowhere_on_a_known_win():
    for number, entry in list(book("crescent").items())[::10]:
        line = replay(rules.deal("crescent", number), entry.moves)
        for position in line:
            just_enough = replace(position, redeals=position.redeals - line[-1].redeals)
            assert not any(plainly_lost(replace(just_enough, options=each)) for each in RULE_SETS)


@pytest.mark.parametrize("shuffles", range(4))
def test_the_proof_stops_at_a_loss_in_the_easier_game(monkeypatch, shuffles):
    monkeypatch.setattr(search, "_WIDTHS", ())
    positions = filter(plainly_lost, (deep_crescent(seed, (), shuffles) for seed in range(500)))
    assert {solve(each, states=3).verdict for each in positions} == {Verdict.LOST}


def test_a_plainly_lost_game_still_gets_a_line_that_plays_cards():
    positions = filter(plainly_lost, (deep_crescent(seed, (), 1) for seed in range(100)))
    played = [each.cards_left - replay(each, solve(each).line)[-1].cards_left for each in positions]
    assert max(played) > 3


def test_other_weights_win_where_the_fitted_ones_fail(monkeypatch):
    monkeypatch.setattr(search, "_WIDTHS", (1,) * 10 + (2,) * 40 + (3,) * 90)
    deals = [rules.deal("crescent", number) for number in range(1, 6)]
    assert {solve(deal, states=5000).verdict for deal in deals} == {Verdict.WINNABLE}
    monkeypatch.setattr(search, "_NUDGES_A_BEAM", 0)
    assert any(solve(deal, states=5000).verdict is Verdict.UNKNOWN for deal in deals)


def test_the_fit_repeats_and_names_the_weights_that_ship():
    fitted = fit(rounds=1)
    assert fitted == fit(rounds=1) != fit(rounds=0)
    assert fitted.keys() == WEIGHTS.keys()
