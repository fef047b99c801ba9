import random

import pytest

from game import rules
from game.cards import SUITS, Card, Move
from game.games import GAMES
from game.games.crescent.rules import Crescent
from game.solver.detours import replay, without_detours


def tidied(piles, line, **keywords):
    """A Crescent line, tidied. Each pile is a list of clubs, and pile 16 is the 2 of diamonds."""
    tableau = [tuple(Card(rank, "C") for rank in pile) for pile in piles]
    tableau += [()] * (15 - len(piles)) + [(Card(2, "D"),)]
    bases = tuple((Card(rank, suit),) for rank in (1, 13) for suit in SUITS)
    start = Crescent.laid_out(tableau=tableau, foundations=bases)
    moves = without_detours(start, list(map(Move.parse, line.split())), **keywords)
    return " ".join(map(str, moves))


def test_a_loop_is_cut():
    assert tidied([[6, 5], [4], [2]], "t1-t2 t2-t1 t3-f1") == "t3-f1"


def test_there_and_back_is_cut_across_other_moves():
    assert tidied([[6, 5], [4]], "t1-t2 t16-f2 t2-t1") == "t16-f2"


def test_a_card_goes_straight_to_where_it_ends_up():
    assert tidied([[2], [3]], "t1-t2 t16-f2 t2-f1") == "t1-f1 t16-f2"


def test_a_card_waits_until_it_can_go_straight_there():
    assert tidied([[3], [4], [2]], "t1-t2 t3-f1 t2-f1") == "t3-f1 t1-f1"


def test_a_stopover_that_uncovers_a_needed_card_stays():
    assert tidied([[2, 3], [4]], "t1-t2 t1-f1 t2-f1") == "t1-t2 t1-f1 t2-f1"


def test_nothing_is_cut_once_the_time_is_up():
    assert tidied([[2], [3]], "t1-t2 t2-f1", overdue=lambda: True) == "t1-t2 t2-f1"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_any_wandering_line_keeps_its_end_and_repeats_no_position(game, seed):
    dice = random.Random(seed)
    start = end = rules.deal(game, seed)
    line = []
    while len(line) < 80 and (moves := end.legal_moves()):
        line.append(dice.choice(moves))
        end = end.play(line[-1])
    passed = replay(start, without_detours(start, line))
    assert passed[-1] == end
    assert len(set(passed)) == len(passed)
