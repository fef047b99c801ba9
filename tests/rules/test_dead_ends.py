import random
from collections import Counter, deque
from dataclasses import replace

import pytest
from rules_kit import is_dead_end, moves, sketch

from game import rules
from game.cards import circles
from game.solver import Verdict
from game.solver.question import Question, answer


def measure(position):
    """Counts that only progress lowers."""
    hidden = sum(card.face_down for pile in position.tableau for card in pile)
    placed = sum(map(len, position.foundations))
    one_pass = len(position.stock) if position.most_redeals == 0 else 0
    return -placed, hidden, len(position.stock + position.waste), one_pass


def can_progress(start, most=400):
    """Plain exhaustive search. None if there are too many positions to say."""
    seen, queue = {start}, deque([start])
    while queue and len(seen) < most:
        here = queue.popleft()
        for there in map(here.play, here.legal_moves()):
            if any(new < old for new, old in zip(measure(there), measure(start), strict=True)):
                return True
            if there not in seen:
                seen.add(there)
                queue.append(there)
    return None if queue else False


LENGTHS = {"spider": (0, 90), "forty-thieves": (100, 300)}


def stuck(game, options, number):
    """A real deal with no shuffles, played greedily and then for a while at random."""
    dice, position = random.Random(number), rules.deal(game, number, options)
    position = replace(position, redeals=position.redeals and 0)
    for _ in range(dice.randrange(*LENGTHS.get(game, (10, 160)))):
        legal = position.legal_moves()
        good = [move for move in legal if move.route in ("tf", "wf", "wt")]
        if not legal or position.is_won:
            break
        position = position.after(dice.choice(good or legal))
    return position


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("crescent", ()),
        ("crescent", ("transfer", "wrap")),
        ("trusty-twelve", ()),
        ("klondike", ()),
        ("klondike", ("draw-three",)),
        ("spider", ()),
        ("forty-thieves", ()),
    ],
)
def test_dead_ends_agree_with_exhaustive_search(game, options):
    answers = Counter()
    for number in range(30):
        position = stuck(game, options, number)
        if not position.is_won and (truth := can_progress(position)) is not None:
            assert is_dead_end(position) != truth, position.to_dict()
            answers[truth] += 1
    assert answers[True]
    assert answers[False]


@pytest.mark.parametrize(
    "position",
    [
        sketch("crescent", "9D 8C 7C", "8C"),
        sketch("trusty-twelve", "6D 5C", "6H", stock="2C"),
        sketch("klondike", "9C", stock="3D 4D"),
        sketch("spider", "#2C 9H 8C", "9S", *["#4C KC"] * 8),
        sketch("forty-thieves", "9C 8C", "9C", *["KD KH"] * 8, waste="4S"),
        sketch("klondike", "9C", stock="3D AD 4D", options=("draw-three",)),
    ],
)
def test_moves_that_only_circle_are_a_dead_end(position):
    assert moves(position)
    assert is_dead_end(position)


@pytest.mark.parametrize(
    "position",
    [
        sketch("crescent", "9D", redeals=1),
        sketch("crescent", "2H 5D 7C", "8C", "6D"),
        sketch("circle-eight", waste="5C", redeals=1),
        sketch("spider", "9H 8C", *["KC"] * 8, stock="2C"),
        sketch("forty-thieves", "9C 8C", "9C", *["KD KH"] * 8, stock="4S"),
        sketch("klondike", "9C", stock="3D AD 4D"),
        sketch("klondike", "4H", "#9C 2D", foundations=["AC 2C 3C"]),
    ],
)
def test_a_way_on_however_roundabout_is_no_dead_end(position):
    assert not is_dead_end(position)


@pytest.mark.parametrize(
    "position", [sketch("circle-eight", waste="5C"), sketch("sir-tommy", "5C")]
)
def test_no_move_at_all_is_a_dead_end(position):
    assert is_dead_end(position)


CIRCLING = sketch("trusty-twelve", "6D 5C", "6H", "9D 8C", "9H", "QD JC", "QH", stock="2C")


def test_a_position_too_large_to_walk_is_not_called_a_dead_end(monkeypatch):
    assert is_dead_end(CIRCLING)
    monkeypatch.setattr(circles, "MOST_STATES", 3)
    assert not is_dead_end(CIRCLING)


def test_a_look_for_a_dead_end_that_is_called_off_proves_nothing():
    question = Question(CIRCLING, seconds=60)
    assert answer(question).verdict is Verdict.LOST
    assert answer(question, cancelled=lambda: True).verdict is Verdict.UNKNOWN
