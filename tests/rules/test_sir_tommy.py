from functools import partial

import pytest
from rules_kit import moves, sketch, suit_run, written

from game import rules

tommy = partial(sketch, "sir-tommy")
PARKING = {"w-t1", "w-t2", "w-t3", "w-t4"}


def test_one_deck_is_turned_a_card_at_a_time():
    start = rules.deal("sir-tommy", 1)
    assert len(set(start.stock)) == 52
    assert moves(start) == {"draw"}
    assert start.play("draw").waste == start.stock[-1:]


def test_the_turned_card_goes_on_any_pile():
    assert moves(tommy("2C", "KD", "9H", waste="9S")) == PARKING


def test_an_ace_starts_any_empty_foundation():
    assert moves(tommy(waste="AS", foundations=["", "AC"])) - PARKING == {"w-f1", "w-f3", "w-f4"}


def test_foundations_go_up_in_any_suit():
    assert moves(tommy(waste="3S", foundations=["AC 2H", "AD"])) - PARKING == {"w-f1"}


def test_the_turned_card_is_placed_before_the_next():
    position = tommy(stock="2C", waste="9S")
    with pytest.raises(ValueError, match="Place the turned card first"):
        position.play("draw")
    assert written(position.play("w-t1").play("draw").waste) == "2C"


def test_a_piles_top_goes_only_to_a_foundation_even_after_the_stock_ends():
    assert moves(tommy("2S 5C", "6H", "2D", foundations=["AC"])) == {"t3-f1"}


def test_the_stock_is_turned_only_once():
    with pytest.raises(ValueError, match="has no redeal"):
        tommy(waste="9S").play("redeal")


def test_it_is_won_when_all_52_are_up():
    position = tommy("KC", foundations=[suit_run("C")[:-3], *map(suit_run, "DHS")])
    assert not position.is_won
    assert position.play("t1-f1").is_won
