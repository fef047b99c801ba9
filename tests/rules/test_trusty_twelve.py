from functools import partial

from rules_kit import moves, sketch, written

from game import rules

twelve = partial(sketch, "trusty-twelve")


def test_twelve_piles_get_one_face_up_card():
    start = rules.deal("trusty-twelve", 1)
    assert [[card.face_down for card in pile] for pile in start.tableau] == [[False]] * 12
    assert len({*start.stock, *(pile[0] for pile in start.tableau)}) == 52


def test_a_top_card_goes_on_one_rank_higher_in_any_suit():
    assert moves(twelve("9S 5C", "6H", "6C", "TD", stock="2C")) == {"t1-t2", "t1-t3"}


def test_there_is_no_turn_between_ace_and_king():
    assert not moves(twelve("AC", "KC", stock="2C"))


def test_an_emptied_pile_is_refilled_in_the_same_move():
    after = twelve("5C", "6H", stock="2C 9D").play("t1-t2")
    assert list(map(written, (*after.tableau[:2], after.stock))) == ["9D", "6H 5C", "2C"]


def test_a_pile_that_keeps_a_card_is_not_refilled():
    after = twelve("6D 5C", "6H", stock="2C").play("t1-t2")
    assert (written(after.tableau[0]), written(after.stock)) == ("6D", "2C")


def test_it_is_won_when_the_stock_is_empty():
    position = twelve("5C", "6H", stock="2C")
    assert not position.is_won
    assert position.play("t1-t2").is_won
