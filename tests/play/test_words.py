"""What a deal is called, and what is said of a win."""

from datetime import date

import pytest
from rules_kit import sketch

from game.cards import Move
from game.play import titles
from game.play.playthrough import Deal, Grade, Playthrough
from game.play.praise import praise
from game.play.score import score
from game.play.statistics import Statistics

RING = sketch("circle-eight", "AC", waste="3H 2H")
LAST = "You saw it through to the last card."


def won(start=RING, moves="w-t1 w-t1", shelf=None, **facts):
    game = Playthrough(Deal(start, book_grade=shelf), **{"seconds": 60, "undid": 1} | facts)
    for move in moves.split():
        game.play(Move.parse(move))
    return game


def said(game, **so_far):
    *compliments, last = map(str, praise(game, Statistics(**{"won": 2} | so_far)))
    assert last == LAST
    return compliments


@pytest.mark.parametrize(
    ("facts", "wins", "seconds", "behind", "compliments"),
    [
        ({}, 1, 60, 0, ["Your first win!"]),
        ({}, 2, 60, 0, ["Your best score!", "Your best time!"]),
        ({}, 2, 59, 1, []),
        ({"seen_before": True}, 2, 60, 0, ["Your best time!"]),
        ({"shelf": Grade.MEDIUM, "undid": 0, "coached": 1}, 2, 59, 1, []),
        (
            {"shelf": Grade.HARD, "undid": 0},
            2,
            59,
            1,
            ["That was a Hard deal.", "All by yourself!"],
        ),
    ],
)
def test_a_win_is_praised_only_for_what_is_true(facts, wins, seconds, behind, compliments):
    game = won(**facts)
    best = {"best_seconds": seconds, "best_score": score(game).total + behind}
    assert said(game, won=wins, **best) == compliments


def test_round_numbers_of_wins_are_remarked_on():
    game = won()
    remarked = [wins for wins in range(2, 1002) if said(game, won=wins)]
    assert remarked == [10, 25, 50, 100, 250, 500, 1000]
    assert said(game, won=25) == ["That makes 25 wins!"]


@pytest.mark.parametrize(
    ("waste", "stock", "moves", "compliments"),
    [
        ("5H 4H 3H 2H", "6H", "w-t1 " * 4 + "draw w-t1", []),
        (
            "6H 5H 4H 3H 2H",
            "7H",
            "w-t1 " * 5 + "draw w-t1",
            ["You placed 5 cards without a pause."],
        ),
    ],
)
def test_five_cards_in_a_row_are_remarked_on(waste, stock, moves, compliments):
    assert said(won(sketch("circle-eight", "AC", waste=waste, stock=stock), moves)) == compliments


@pytest.mark.parametrize(
    ("how", "grade", "about"),
    [
        ((Grade.CHOSEN,), "Chosen deal", ""),
        ((Grade.CHOSEN, 0), "Chosen deal", " · deal 0"),
        ((Grade.HARD, 1204), "Hard", " · Hard · deal 1204"),
        ((Grade.DAILY, 7, date(2027, 1, 31)), "Today’s deal", " · 31 January · deal 7"),
        ((Grade.DAILY, 7, date(2027, 2, 3)), "Today · Medium", " · 3 February · deal 7"),
        ((Grade.CHOSEN, 7, date(2027, 2, 3)), "Played late", " · 3 February · deal 7"),
    ],
)
def test_a_deal_is_called_by_how_it_was_chosen(how, grade, about):
    deal = Deal(RING, *how)
    assert (str(titles.grade(deal)), str(titles.about(deal))) == (grade, f"Circle Eight{about}")
