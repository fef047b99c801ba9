from functools import partial

import pytest
from rules_kit import moves, sketch, suit_run, written

from game import rules

klondike = partial(sketch, "klondike")


def test_seven_piles_of_one_to_seven_show_only_their_tops():
    start = rules.deal("klondike", 1)
    backs = [[card.face_down for card in pile] for pile in start.tableau]
    assert backs == [[True] * hidden + [False] for hidden in range(7)]
    assert len(start.stock) == 24


def test_piles_build_down_in_alternating_colours():
    assert moves(klondike("8C", "8S", "8D", "9C", "6C", waste="7H")) == {
        *("w-t1", "w-t2", "t3-t4", "redeal")
    }


def test_any_face_up_run_moves():
    position = klondike("#TH 9C 8H 7S", "TD", "9S", "8D", "JC")
    assert {move for move in moves(position) if move[:2] == "t1"} == {"t1-t2x3", "t1-t3x2", "t1-t4"}
    assert written(position.play("t1-t3x2").tableau[2]) == "9S 8H 7S"
    with pytest.raises(ValueError, match="still face down"):
        position.play("t1-t5x4")


def test_only_a_king_or_its_run_fills_a_gap():
    assert moves(klondike("", "#2C KH QS", "QD", "5C", "5S", "9C", "9S")) == {"t2-t1x2"}


def test_an_uncovered_card_turns_up_by_itself():
    assert written(klondike("#2C #9D 7H", "8C").play("t1-t2").tableau[0]) == "#2C 9D"


def test_foundations_go_up_by_suit_one_card_at_a_time():
    position = klondike("2C", "2S", "AH", "7D", "7H", foundations=["AC"])
    assert {move for move in moves(position) if "-f" in move} == {"t1-f1", "t3-f3"}
    with pytest.raises(ValueError, match="one card at a time"):
        klondike("2C AH", foundations=["AC"]).play("t1-f1x2")


def test_a_foundations_top_may_come_back():
    assert written(klondike("3H", foundations=["AC 2C"]).play("f1-t1").tableau[0]) == "3H 2C"


@pytest.mark.parametrize(
    ("options", "wastes"), [((), ["9C", "9C 7C"]), (("draw-three",), ["9C 7C 5C", "9C 7C 5C 3C"])]
)
def test_a_draw_turns_one_or_up_to_three(options, wastes):
    once = klondike(stock="3C 5C 7C 9C", options=options).play("draw")
    assert [written(once.waste), written(once.play("draw").waste)] == wastes


def test_redeals_are_unlimited():
    start = position = klondike(stock="3C 5C")
    for move in ["draw", "draw", "redeal"] * 20:
        position = position.play(move)
    assert position == start


def test_it_is_won_when_all_52_are_up():
    position = klondike("KC", foundations=[suit_run("C")[:-3], *map(suit_run, "DHS")])
    assert not position.is_won
    assert position.play("t1-f1").is_won
