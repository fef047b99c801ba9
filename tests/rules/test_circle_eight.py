from functools import partial

import pytest
from rules_kit import is_dead_end, moves, sketch, written

from game import rules

ring = partial(sketch, "circle-eight")


def test_eight_piles_get_a_face_up_card_and_44_are_the_stock():
    start = rules.deal("circle-eight", 1)
    assert [[card.face_down for card in pile] for pile in start.tableau] == [[False]] * 8
    assert (len(start.stock), start.waste) == (44, ())
    assert len({*start.stock, *(pile[0] for pile in start.tableau)}) == 52


def test_a_draw_turns_one_card():
    drawn = ring(stock="2C 3C 4C", waste="9D").play("draw")
    assert (written(drawn.stock), written(drawn.waste)) == ("2C 3C", "9D 4C")


def test_the_wastes_top_goes_on_one_rank_lower_in_any_suit():
    position = ring("6C", "6H", "7D", "8D", "5D", "8S", waste="9S 7H")
    assert moves(position) == {"w-t1", "w-t2"}
    assert written(position.play("w-t1").tableau[0]) == "6C 7H"


@pytest.mark.parametrize(("card", "move"), [("AH", "w-t1"), ("2H", "w-t2")])
def test_ace_goes_on_king_and_two_on_ace(card, move):
    assert moves(ring("KC", "AC", "2C", waste=card)) == {move}


def test_playing_is_never_forced():
    assert moves(ring("6C", waste="7H", stock="2C")) == {"w-t1", "draw"}
    assert moves(ring("6C", waste="7H", redeals=1)) == {"w-t1", "redeal"}


def test_a_placed_card_never_moves_again():
    with pytest.raises(ValueError, match="stays where it is"):
        ring("6C 7H", "6D", stock="2C").play("t1-t2")


def test_there_are_no_foundations():
    with pytest.raises(ValueError, match="does not have f1"):
        ring(waste="AC").play("w-f1")


def test_the_waste_turns_over_unshuffled_and_only_once():
    start = position = rules.deal("circle-eight", 1)
    for move in ["draw"] * 44 + ["redeal"]:
        position = position.play(move)
    assert (position.stock, position.waste, position.redeals) == (start.stock, (), 0)
    for _ in range(44):
        position = position.play("draw")
    with pytest.raises(ValueError, match="No passes are left"):
        position.play("redeal")


def test_the_waste_waits_for_the_stock_to_empty():
    with pytest.raises(ValueError, match="not empty yet"):
        ring(stock="2C", waste="3C", redeals=1).play("redeal")


def test_it_is_won_when_stock_and_waste_are_both_empty():
    position = ring("6C", stock="7H", redeals=1)
    assert not position.is_won
    assert not position.play("draw").is_won
    won = position.play("draw").play("w-t1")
    assert won.is_won
    assert not is_dead_end(won)
    assert not moves(won)


def test_piles_of_one_rank_are_one_choice():
    position = ring("6C", "6H", "7D")
    first, second, third, *_ = map(position.choice, position.places("t"))
    assert first == second != third
