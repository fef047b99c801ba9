import pytest
from rules_kit import VARIANTS, changed, pile, sketch, suit_run

from game.cards import REDEAL, Move
from game.games import GAMES
from game.play import dealer
from game.play.finishing import conclude, finish
from game.play.playthrough import Deal, Playthrough
from game.solver.book import book, book_name
from game.solver.detours import replay

TO_JACK = [suit_run(suit, "A23456789TJ") for suit in "CDHS"]


def notation(position):
    line = finish(position)
    return line and " ".join(map(str, line))


@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_along_a_win_a_finish_comes_late_and_always_wins(game, options):
    deal = dealer.numbered(game, options, min(book(book_name(GAMES[game], options))))
    *positions, won = replay(deal.start, dealer.solution(deal))
    offers = {position: line for position in positions if (line := finish(position))}
    assert positions[-1] in offers
    assert offers.keys().isdisjoint(positions[: len(positions) // 3])
    assert all(replay(position, line)[-1].is_won for position, line in offers.items())
    assert finish(won) is None


def test_klondike_finishes_through_a_waste_but_not_past_an_unseen_card():
    seen = sketch("klondike", "KC QD", "KD QC", "KH", foundations=TO_JACK, waste="QH QS KS")
    assert REDEAL in finish(seen)
    assert replay(seen, finish(seen))[-1].is_won
    assert finish(changed(seen, stock=seen.waste[:2], waste=seen.waste[2:])) is None
    assert finish(changed(seen, tableau=(pile("#KC QD"), *seen.tableau[1:]))) is None


def test_a_card_that_must_be_moved_aside_is_a_decision():
    tangled = sketch("klondike", "QC KC", "KD QD", "KH", foundations=TO_JACK, waste="KS QS QH")
    assert finish(tangled) is None


def test_circle_eight_finishes_only_a_waste_that_plays_straight_off():
    assert notation(sketch("circle-eight", "4C", waste="6H 5D")) == "w-t1 w-t1"
    assert finish(sketch("circle-eight", "4C", waste="5D 6H", redeals=1)) is None
    assert finish(sketch("circle-eight", "4C", waste="5D", stock="6H")) is None


def test_trusty_twelve_does_not_count_on_the_cards_that_fill_its_gaps():
    assert notation(sketch("trusty-twelve", "9C", "8C", "7C", stock="KH KD")) == "t2-t1 t3-t1"
    assert finish(sketch("trusty-twelve", "9C", "8C", "2C", stock="KH 7D")) is None


@pytest.mark.parametrize(
    ("waste", "moves", "result"), [("3H 2H", 0, None), ("3H 2H", 1, "won"), ("9H 2H", 1, "lost")]
)
def test_leaving_a_game_that_was_begun_wins_it_if_the_rest_is_easy(waste, moves, result):
    start = sketch("circle-eight", "AC", waste=waste)
    conclude(game := Playthrough(Deal(start), moves=[Move.parse("w-t1")] * moves, cursor=moves))
    assert game.result == result
