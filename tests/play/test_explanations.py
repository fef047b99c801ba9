"""The coach's exact words, each on the smallest table that calls for them or just fails to."""

import pytest
from rules_kit import pile, sketch, suit_run, written

from game.cards import REDEAL, Move
from game.coach.adviser import explained, losing_move
from game.coach.aims import aim, aimed
from game.coach.harm import harm, trap
from game.coach.reasons import reason
from game.coach.seen import unseen
from game.play.playthrough import Deal, Playthrough

FOUR_DRAWS, FIVE_DRAWS = "draw " * 4, "draw " * 5
MEETING = ["AC 2C", "AD", "AH", "AS", suit_run("C", "KQJT987654")]


def klondike(*tableau, stock="TC JC QC TD JD", **piles):
    return sketch("klondike", *tableau, stock=stock, **piles)


def crescent(*tableau, **piles):
    return sketch("crescent", *tableau, redeals=3, **piles)


def ring(*tableau, **piles):
    return sketch("circle-eight", *tableau, **piles)


def legal(position, moves):
    line = [*map(Move.parse, moves.split())]
    return tuple(Playthrough(Deal(position), moves=line).moves)


def said(explain, position, moves, hidden=""):
    why = explain(position, legal(position, moves), {card.identity for card in pile(hidden)})
    return why and str(why.words)


# fmt: off
CARD_MOVES = [
    (ring("4C", waste="5H"), "w-t1", "This is the last move!"),
    (sketch("spider", "AS", suit_run("S", "KQJT98765432"), "5H"), "t1-t2", "This finishes a run."),
    (klondike("#8D 5H", "6S"), "t1-t2", "This turns up a hidden card."),
    (crescent("3C", "5D", foundations=MEETING), "t1-f1",
     "Two foundations take it. Use the one that shows the 2 of clubs."),
    (crescent("3C", "5D", foundations=MEETING), "t1-f5",
     "Two foundations take it. Use the one that shows the 4 of clubs."),
    (crescent("3C", "2C", "5D", foundations=MEETING), "t1-t2", None),
    (klondike("AD 5H", "6S"), "t1-t2 t1-f2", "This frees the Ace of diamonds for its foundation."),
    (klondike("KD 5H", "6S"), "t1-t2 t1-t3", "This frees the King of diamonds to fill a gap."),
    (klondike("8D 5H", "6S", "7S"), "t1-t2 t3-t1",
     "This frees the 8 of diamonds, so that the 7 of spades can go on it."),
    (klondike("8D 5H", "6S", "9S AC"), "t1-t2 t3-f1 t1-t3",
     "This frees the 8 of diamonds, which is needed soon."),
    (klondike("9C 2H", "3S", "AH"), "t1-t2 t3-f3 t2-f3",
     "The 2 of hearts can wait there for its foundation."),
    # The card has gone elsewhere by the time that another lands on it.
    (klondike("9C 5H", "6S", "6C", "4S"), "t1-t2 t2-t3 t4-t3", None),
    # A card that is placed for good needs no reason, unless it frees one that can move at once.
    (klondike("8D AH", "7S"), "t1-f3 t2-t1", None),
    (klondike("8D AH", "9S AC"), "t1-f3 t2-f1 t1-t2", None),
    (klondike("8D AH", "2H"), "t1-f3 t2-f3", None),
]
SOON_AND_LATER = [
    (klondike("8D 5H", "6S", "9S"), "t1-t2", "t1-t3",
     "This frees the 8 of diamonds to go on the 9 of spades.",
     "It pays off much later, when the 8 of diamonds is needed."),
    (klondike("9C 5H", "6S", "4S"), "t1-t2", "t3-t2",
     "This makes a place for the 4 of spades.",
     "It pays off much later, when the 4 of spades is needed."),
    (klondike("5H", "6S", "2C KD"), "t1-t2", "t3-t1",
     "This makes a gap for the King of diamonds.", "This makes a gap, for later."),
    (klondike("8D AH", "9S"), "t1-f3", "t1-t2",
     "This frees the 8 of diamonds to go on the 9 of spades.", None),
]
REDEALS_AND_DRAWS = [
    (crescent("5D 7S", "8S", "6D"), "t1-t2 redeal t1-t3",
     "It pays off only after a shuffle, when the 5 of diamonds is needed."),
    (klondike("8D 5H", "6S", "9S", stock="", waste="2C"), "t1-t2 redeal draw t1-t3",
     "It pays off much later, when the 8 of diamonds is needed."),
    (crescent("5D 9H", "6D"), "redeal t1-t2", "Shuffling brings up the 5 of diamonds."),
    (crescent("5D 9H", "6D"), "redeal t2-t1", "Shuffling brings up the 5 of diamonds."),
    (crescent("5D 9H", "6D", "2C 9S"), "redeal t1-t2 t3-f1",
     "That brings up the 2 of clubs, which a foundation is waiting for."),
    (crescent("5D", "6D"), "redeal t1-t2", None),
    (crescent("2C 9H"), "redeal redeal redeal t1-f1", None),
    (klondike("8D 5H", "6S", stock="", waste="2C"), "redeal t1-t2", None),
    (ring("4C", stock="5H", waste="9H"), "draw w-t1", "The 9 of hearts has nowhere to go yet."),
    (ring("4C", stock="5H"), "draw w-t1", None),
    (klondike("4C", waste="9H"), "draw", None),
    (ring("4C", stock="5S", waste="5H"), "draw w-t1", "Keep the 4 of clubs for the 5 of spades."),
    (ring("4C", "8C", stock="9H", waste="6D 5H"), "draw w-t2 w-t1 w-t1",
     "You will come back to it."),
]
AIMS = [
    (crescent("2C 9H", "8H"), "t1-t2 t1-f1",
     "Dig out the 2 of clubs: the clubs are waiting for it."),
    (crescent("2D 9H", "8H"), "t1-t2 t1-f2",
     "Dig out the 2 of diamonds: the diamonds are waiting for it."),
    (crescent("2H 9H", "8H"), "t1-t2 t1-f3",
     "Dig out the 2 of hearts: the hearts are waiting for it."),
    (crescent("2S 9H", "8H"), "t1-t2 t1-f4",
     "Dig out the 2 of spades: the spades are waiting for it."),
    (crescent("2C 9H", "8H", "5D", "6D"), "t3-t4 t1-t2 t1-f1", None),
    (klondike("9C AH", "2S"), "t1-t2 t2-f3", None),
    (crescent("5D 7S", "8S"), "t1-t2 redeal", "Get ready to shuffle."),
    (crescent("5D 7S", "8S"), "t1-t2", None),
    (crescent("5D 7S", "8S"), "redeal", None),
    (crescent("5D 2C", "8S"), "t1-f1 redeal", None),
    (klondike("5H", "6S", stock="", waste="2C"), "t1-t2 redeal", None),
    (ring("4C", stock="5S", waste="5H"), "draw w-t1", "Hold the 5 of hearts back."),
    (ring("4C", stock="5H 2D"), "draw draw w-t1",
     "Draw until the 5 of hearts turns up: it goes on the 4 of clubs."),
    (klondike(stock="2C", foundations=["AC"]), "draw w-f1", "Draw until the 2 of clubs turns up."),
    (klondike(stock="KC"), "draw w-t1", "Draw until the King of clubs turns up."),
    (ring("4C", stock="5H 5S"), "draw draw w-t1", None),
    (ring("4C", stock="2D", waste="5H 9H", redeals=1), "draw redeal draw w-t1", None),
    (klondike("5H", "6S"), "draw t1-t2", None),
]
UNSEEN = [
    (reason, klondike("5H", "6S", stock="KD"), "t1-t2 draw w-t1", "KD",
     "This makes a gap, for later."),
    (reason, ring("4C", stock="5S", waste="5H"), "draw w-t1", "5S",
     "Keep the 4 of clubs for a card that is still to come."),
    (aim, ring("4C", stock="5H"), "draw w-t1", "5H", None),
    (aim, klondike("#AD 5H", "6S"), "t1-t2 t1-f2", "AD", None),
]
HARMS = [
    (ring("4C", stock="9D", waste="5H"), "draw", "w-t1", "", "It shut in the 5 of hearts."),
    (crescent("5D 7S", "8S", "9S"), "t1-t2", "t3-t2", "", "It shut in the 8 of spades."),
    (crescent("5D 7S", "8S", "2C"), "t1-t2", "t3-f1", "", None),
    (crescent("5D 7S", "2C"), "redeal", "t2-f1", "", None),
    (ring("4C", stock="5S", waste="5H"), "w-t1", "draw w-t1", "",
     "It shut in the 5 of spades, which needed that place."),
    (ring("4C", stock="5S", waste="5H"), "w-t1", "draw w-t1", "5S", None),
    # The win makes the same move later, so that the move took nobody's place.
    (ring("4C", "8C", stock="9H", waste="6D 5H"), "w-t1", "draw w-t2 w-t1 w-t1", "", None),
]
# fmt: on


@pytest.mark.parametrize(("position", "line", "words"), CARD_MOVES + REDEALS_AND_DRAWS)
def test_a_moves_reason_is_what_follows_from_it(position, line, words):
    assert said(reason, position, line) == words


@pytest.mark.parametrize(("position", "move", "then", "soon", "later"), SOON_AND_LATER)
def test_five_moves_ahead_is_soon_and_six_is_later(position, move, then, soon, later):
    assert said(reason, position, f"{move} {FOUR_DRAWS} {then}") == soon
    assert said(reason, position, f"{move} {FIVE_DRAWS} {then}") == later


@pytest.mark.parametrize(("position", "line", "words"), AIMS)
def test_an_aim_is_given_only_where_the_next_moves_serve_one(position, line, words):
    assert said(aim, position, line) == words


@pytest.mark.parametrize(("explain", "position", "line", "hidden", "words"), UNSEEN)
def test_an_unseen_card_is_not_named(explain, position, line, hidden, words):
    assert said(explain, position, line, hidden) == words


@pytest.mark.parametrize(("position", "move", "win", "hidden", "words"), HARMS)
def test_a_losing_move_is_blamed_only_for_a_seen_card_that_the_win_needed(
    position, move, win, hidden, words
):
    def its_harm(position, win, hidden):
        return harm(position, Move.parse(move), win, hidden)

    assert said(its_harm, position, win, hidden) == words


@pytest.mark.parametrize(
    ("position", "played", "cards"),
    [
        (ring(stock="2C", waste="3C", redeals=1), [], "2C"),
        (ring(stock="2C", waste="3C", redeals=0), [], ""),
        (klondike("#4C 5C", stock="2C", waste="3C"), [], "2C 4C"),
        (klondike("#4C 5C", stock="2C", waste="3C"), [REDEAL], "4C"),
    ],
)
def test_the_stock_is_unseen_until_it_has_been_turned_over(position, played, cards):
    assert unseen(position, played) == {card.identity for card in pile(cards)}


@pytest.mark.parametrize(
    ("position", "line", "sentences", "named"),
    [
        (
            crescent("2C 9H", "8H"),
            "t1-t2 t1-f1",
            ["Next: 9 of hearts onto the 8 of hearts."],
            "2C",
        ),
        (
            crescent("2C 9H 7S", "8H 5D", "6D", "8S"),
            "t2-t3 t1-t4 t1-t2 t1-f1",
            [
                "Next: 5 of diamonds onto the 6 of diamonds.",
                "This helps to make a place for the 9 of hearts, which covers it.",
            ],
            "2C 9H",
        ),
    ],
)
def test_a_step_of_a_dig_needs_a_reason_only_if_it_is_on_another_pile(
    position, line, sentences, named
):
    advice = explained(Playthrough(Deal(position)), line := legal(position, line))
    assert str(advice.aim) == "Dig out the 2 of clubs: the clubs are waiting for it."
    assert str(advice.words).splitlines() == sentences
    assert (advice.hinted, written(advice.named)) == (line[0], named)


@pytest.mark.parametrize(
    ("win", "reordered"),
    [
        ("t3-t4 t1-t2 t1-f1", "t1-t2 t1-f1 t3-t4"),
        ("t3-t4 t1-t2 t3-t4 t3-f2 t1-f1", "t1-t2 t1-f1 t3-t4 t3-t4 t3-f2"),
        ("t3-t4 t3-t4 t3-f2 t1-t2 t1-f1", "t3-t4 t3-t4 t3-f2 t1-t2 t1-f1"),
    ],
)
def test_a_win_keeps_to_the_dig_under_way_or_else_starts_the_shortest(win, reordered):
    position = crescent("2C 9H", "8H", "2D 6S 7S", "8S")
    assert written(aimed(position, legal(position, win))) == reordered


@pytest.mark.parametrize(
    ("stock", "waste", "named"),
    [
        ("3H 5S 4H", "5H", "5H 5S"),
        ("6H", "5H", None),
        ("9H", "5H", None),
        ("", "9H 5H", None),
        ("5H", "6H", None),
    ],
    ids=["a trap", "harmless", "lost either way", "nothing to draw", "it does not fit"],
)
def test_a_card_is_a_trap_only_if_playing_it_loses_and_drawing_wins(stock, waste, named):
    why = trap(ring("4C", "2D", stock=stock, waste=waste))
    assert (why and written(why.cards)) == named


@pytest.mark.parametrize(
    ("redeals", "hinted", "shut_in"), [(1, "5H 4C", ""), (0, "5H 4C 5S", "5S")]
)
def test_a_stock_card_is_named_only_in_the_second_pass(redeals, hinted, shut_in):
    start = ring("4C", stock="5S", waste="5H", redeals=redeals)
    game, win = Playthrough(Deal(start), moves=[Move.parse("w-t1")]), legal(start, "draw w-t1")
    assert written(explained(game, win).named) == hinted
    assert written(losing_move(game, 0, win).cards) == shut_in
