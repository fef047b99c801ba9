from collections import Counter

import pytest
from rules_kit import moves, sketch, suit_run, written

from game import rules
from game.cards import DRAW, TABLEAU, Place, decks
from game.cards.shuffle import shuffled

KINGS = ["KC"] * 10
TO_TWO, WHOLE = suit_run("S", "KQJT98765432"), suit_run("S", "KQJT98765432A")


def spider(*piles, **rest):
    """With no gap, unless the test makes one."""
    return sketch("spider", *piles, *KINGS[len(piles) :], **rest)


@pytest.mark.parametrize(
    ("options", "pack"),
    [((), decks(2)), (("two-suits",), decks(4, "HS")), (("one-suit",), decks(8, "S"))],
)
def test_card_i_of_the_shuffled_pack_goes_to_pile_i_mod_ten_and_only_the_tops_show(options, pack):
    start, cards = rules.deal("spider", 7, options), shuffled(pack, 7)
    assert [len(pile) for pile in start.tableau] == [6] * 4 + [5] * 6
    for i, card in enumerate(cards[:54]):
        assert start.tableau[i % 10][i // 10] == (card if i >= 44 else card.turned())
    assert start.stock == tuple(cards[54:])
    assert len(Counter(card.identity for pile in start.piles for card in pile)) == 104


def test_the_two_options_exclude_each_other():
    with pytest.raises(ValueError, match="only one of"):
        rules.deal("spider", 1, ["one-suit", "two-suits"])
    with pytest.raises(ValueError, match="only one of"):
        rules.from_dict(rules.deal("spider", 1).to_dict() | {"options": ["two-suits", "one-suit"]})


def test_piles_build_down_in_any_suit_and_only_a_run_of_one_suit_moves_together():
    position = spider("9H 8S 7S", "9D", "8C", "TC")
    assert moves(position) == {"t1-t2x2", "t1-t3", "t2-t4", "t3-t2"}
    with pytest.raises(ValueError, match="Only a run of one suit"):
        position.play("t1-t4x3")


def test_any_card_or_run_fills_a_gap():
    assert {move for move in moves(spider("#8S 7S 6S", "")) if move[:3] == "t1-"} == {
        "t1-t2",
        "t1-t2x2",
    }


def test_an_uncovered_card_turns_up():
    assert written(spider("#2C #9D 7H", "8C").play("t1-t2").tableau[0]) == "#2C 9D"


def test_a_draw_puts_the_stocks_last_card_on_the_first_pile_and_so_on():
    drawn = spider(stock=suit_run("H", "JT98765432A")).play("draw")
    assert written(pile[-1] for pile in drawn.tableau) == suit_run("H", "A23456789T")
    assert written(drawn.stock) == "JH"


def test_a_gap_stops_the_draw_and_is_named_unless_too_few_cards_are_left_to_fill_it():
    position = spider("KC 5C", "", stock="2C")
    with pytest.raises(ValueError, match="every empty pile"):
        position.play("draw")
    assert position.in_the_way(DRAW) == (Place(TABLEAU, 2),)
    assert "draw" in moves(spider("KC", "", stock="2C"))


def test_a_finished_run_leaves_with_the_move_and_uncovers_a_card():
    after = spider(f"#4D {TO_TWO}", "#9C AS", foundations=[WHOLE]).play("t2-t1")
    assert list(map(written, (*after.tableau[:2], *after.foundations[:3]))) == [
        "4D",
        "9C",
        WHOLE,
        WHOLE,
        "",
    ]


def test_a_mixed_run_stays():
    assert not any(spider(TO_TWO, "AH").play("t2-t1").foundations)


def test_one_draw_can_finish_two_runs_and_the_lower_pile_leaves_first():
    hearts = TO_TWO.replace("S", "H")
    after = spider(hearts, TO_TWO, stock="AS AH").play("draw")
    assert [pile[0].suit for pile in after.foundations[:2]] == ["H", "S"]


def test_it_is_won_when_eight_runs_have_left():
    position = sketch("spider", TO_TWO, "AS", foundations=[WHOLE] * 7)
    assert (position.is_won, position.cards_left) == (False, 2)
    won = position.play("t2-t1")
    assert (won.is_won, won.cards_left) == (True, 0)


def test_a_card_counts_as_placed_when_it_joins_its_own_suit():
    position = spider("7S", "8S", "8H")
    assert [position.cards_left - position.play(m).cards_left for m in ("t1-t2", "t1-t3")] == [1, 0]


def one_suit(tableau, foundations):
    def piles(row, size):
        return [*row, *[""] * (size - len(row))]

    return {
        "game": "spider",
        "options": ["one-suit"],
        "stock": "",
        "tableau": piles(tableau, 10),
        "foundations": piles(foundations, 8),
    }


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (one_suit([TO_TWO, "AS"], ["", *[WHOLE] * 7]), "fill from the left"),
        (one_suit(["AS"], [*[WHOLE] * 7, TO_TWO]), "foundation 8 must be empty, or one suit"),
        (one_suit([], [*[WHOLE] * 7, suit_run("S")]), "foundation 8 must be empty, or one suit"),
        (one_suit([WHOLE], [WHOLE] * 7), "would have left the table"),
        (one_suit([TO_TWO, "#AS"], [WHOLE] * 7), "would have turned up"),
        (
            one_suit([TO_TWO, "AH"], [WHOLE] * 7),
            "AH is not in this pack .pile 2.; 1 more AS is missing",
        ),
    ],
)
def test_a_position_that_cannot_come_about_is_refused(data, cause):
    with pytest.raises(ValueError, match=cause):
        rules.from_dict(data)
