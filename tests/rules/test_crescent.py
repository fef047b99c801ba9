from collections import Counter
from functools import partial

import pytest
from rules_kit import BASES, moves, sketch, suit_run, written

from game import rules

crescent = partial(sketch, "crescent")
MEETING = [suit_run("C", "A23456"), "AD", "AH", "AS", suit_run("C", "KQJT987")]


def test_aces_and_kings_start_the_foundations_and_96_cards_make_16_open_piles():
    start = rules.deal("crescent", 1)
    assert list(map(written, start.foundations)) == BASES
    assert list(map(len, start.tableau)) == [6] * 16
    cards = [card for pile in start.tableau + start.foundations for card in pile]
    assert set(Counter(cards).values()) == {2}
    assert not any(card.face_down for card in cards)
    assert (start.stock, start.redeals, start.options) == ((), 3, ())


def test_aces_build_up_and_kings_down_by_suit():
    assert moves(crescent("2D", "QH", "3S", "JC")) == {"t1-f2", "t2-f7"}


def test_a_finished_foundation_takes_no_more():
    position = crescent("KC", "AC", foundations=[suit_run("C")[:-3]]).play("t1-f1")
    with pytest.raises(ValueError, match="is complete"):
        position.play("t2-f1")


def test_piles_build_one_rank_up_or_down_in_suit():
    assert moves(crescent("8C", "7C", "9H", "TC")) == {"t1-t2", "t2-t1"}


def test_a_refusal_says_what_the_pile_needs():
    with pytest.raises(ValueError, match="needs a 7 or 9 of clubs"):
        crescent("8C", "9H").play("t2-t1")


def test_only_top_cards_move_one_at_a_time():
    position = crescent("2C 7H 6H", "8H")
    assert not moves(position)
    with pytest.raises(ValueError, match="Only the top card moves"):
        position.play("t1-t2x2")


def test_king_and_ace_meet_only_under_wrap():
    assert not moves(crescent("KC", "AC"))
    assert moves(crescent("KC", "AC", "AD", options=("wrap",))) == {"t1-t2", "t2-t1"}


def test_an_emptied_pile_stays_empty():
    with pytest.raises(ValueError, match="stays empty"):
        crescent("2C", "KH").play("t1-f1").play("t2-t1")


def test_cards_never_leave_a_foundation():
    assert not moves(crescent("5C", foundations=MEETING))


def test_transfer_moves_a_top_card_to_its_suits_other_foundation_and_nowhere_else():
    position = crescent("5C", foundations=MEETING, options=("transfer",))
    assert moves(position) == {"f1-f5", "f5-f1"}
    assert written(position.play("f5-f1").foundations[0]) == suit_run("C", "A234567")


def test_transfer_never_moves_a_base():
    position = crescent(foundations=[suit_run("C")[:-3]], options=("transfer",))
    with pytest.raises(ValueError, match="stays where it is"):
        position.play("f5-f1")


def test_there_is_no_stock():
    with pytest.raises(ValueError, match="has no draw"):
        rules.deal("crescent", 1).play("draw")


def test_a_shuffle_moves_each_bottom_card_to_its_top():
    before = crescent("3C 5D 7H", "4S 9S", "8D", foundations=MEETING, redeals=3)
    after = before.play("redeal")
    assert list(map(written, after.tableau[:4])) == ["5D 7H 3C", "9S 4S", "8D", ""]
    assert after.foundations == before.foundations


def test_three_shuffles_are_allowed_stuck_or_not():
    position = crescent("2C", redeals=3)
    for _ in range(3):
        assert moves(position) == {"t1-f1", "redeal"}
        position = position.play("redeal")
    with pytest.raises(ValueError, match="No shuffles are left"):
        position.play("redeal")


def test_it_is_won_when_all_104_cards_are_up():
    full = [
        suit_run(suit, ranks) for ranks in ("A23456789TJQK", "KQJT98765432A") for suit in "CDHS"
    ]
    position = crescent("KC", foundations=[full[0][:-3], *full[1:]])
    assert not position.is_won
    assert position.play("t1-f1").is_won
