import pytest
from rules_kit import moves, sketch, suit_run

from game import rules
from game.cards import decks
from game.cards.shuffle import shuffled


def thieves(*piles, **rest):
    """With no gap, unless the test makes one."""
    return sketch("forty-thieves", *piles, *["KD"] * (10 - len(piles)), **rest)


def test_card_i_of_two_shuffled_decks_goes_face_up_to_pile_i_mod_ten():
    start, cards = rules.deal("forty-thieves", 7), shuffled(decks(2), 7)
    assert [start.tableau[i % 10][i // 10] for i in range(40)] == cards[:40]
    assert (start.stock, start.waste) == (tuple(cards[40:]), ())


def test_piles_build_down_by_suit_one_card_at_a_time():
    position = thieves("8C 7C", "9C", "8C", "8S", waste="7S")
    assert moves(position) == {"t1-t3", "t3-t2", "w-t4"}
    with pytest.raises(ValueError, match="Only the top card moves"):
        position.play("t1-t2x2")


def test_any_card_fills_a_gap():
    assert {"w-t2", "t1-t2"} <= moves(thieves("3C 5H", "", waste="9S"))


def test_each_suit_has_two_foundations_which_are_one_choice():
    position = thieves("AH", "2C", foundations=["", "AC"])
    assert moves(position) == {"t1-f5", "t1-f6", "t2-f2"}
    assert len({position.choice(place) for place in position.places("f")[4:6]}) == 1


def test_cards_never_leave_a_foundation():
    with pytest.raises(ValueError, match="stays where it is"):
        thieves("3C", foundations=["AC 2C"]).play("f1-t1")


def test_there_is_one_pass():
    position = thieves(stock="5C").play("draw")
    assert not moves(position)
    with pytest.raises(ValueError, match="has no redeal"):
        position.play("redeal")


def test_it_is_won_when_all_104_are_up():
    full = [suit_run(suit) for suit in "CCDDHHSS"]
    position = sketch("forty-thieves", "KC", foundations=[full[0][:-3], *full[1:]])
    assert not position.is_won
    assert position.play("t1-f1").is_won
