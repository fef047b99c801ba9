"""A card that a game calls safe to send up never costs a win."""

import pytest
from rules_kit import can_win, sketch, suit_run, wander

from game import rules
from game.cards import Move
from game.games import GAMES
from game.solver.book import book, book_name


def endings(game, options):
    """Positions a few random moves off the last stretch of known wins."""
    for number, entry in list(book(book_name(GAMES[game], options)).items())[:12]:
        position = rules.deal(game, number, options)
        for left, move in zip(range(len(entry.moves), 0, -1), entry.moves, strict=True):
            if left < 14:
                yield from wander(position, left, 2)
            position = position.play(move)


@pytest.mark.parametrize(
    ("game", "options"),
    [(game, ()) for game in ("crescent", "klondike", "forty-thieves", "sir-tommy")]
    + [("klondike", ("draw-three",))],
    ids=str,
)
def test_a_safe_move_keeps_the_win_by_unpruned_search(game, options):
    proven = 0
    for position in dict.fromkeys(endings(game, options)):
        ups = [move for move in position.card_moves() if move.route in ("tf", "wf")]
        for move in filter(position.is_safe, ups):
            if can_win(position, most=150):
                assert can_win(position.after(move), most=150) is not False
                proven += 1
    assert proven > 20


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (sketch("klondike", "3H", "2S", foundations=["", "", "AH 2H"]), "t1-f3"),
        (sketch("klondike", waste="AH", options=("draw-three",)), "w-f3"),
        (sketch("forty-thieves", "2C", foundations=["AC"]), "t1-f1"),
        (sketch("sir-tommy", "2C", foundations=["AH"]), "t1-f1"),
        (sketch("crescent", "2C"), "t1-f1"),
        (
            sketch(
                "crescent",
                "9D QC",
                foundations=[suit_run("C", "A23456789TJQ"), "AD", "AH", "AS", "KC"],
                redeals=1,
            ),
            "t1-f5",
        ),
    ],
)
def test_a_card_that_may_still_be_needed_is_not_safe(position, move):
    assert not position.why_not(move := Move.parse(move))
    assert not position.is_safe(move)
