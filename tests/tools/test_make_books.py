from random import Random

import pytest
from rules_kit import changed

from game import rules
from game.cards import DRAW, REDEAL
from game.solver import book
from game.solver.book import BookDeal
from tools import make_books
from tools.make_books import BOOKS, make, measure, with_daily_deals
from tools.players import eager, ordinary, planner


def test_the_recipe_makes_the_shipped_book_again():
    _, recipe = BOOKS["circle-eight"]
    made = make(
        "circle-eight", recipe._replace(grades=tuple(s._replace(size=1) for s in recipe.grades))
    )
    assert sorted(entry.grade for entry in made.values()) == ["easy", "hard", "medium"]
    assert made.items() <= book.book("circle-eight").items()


def test_a_new_book_writes_only_files_of_its_own(tmp_path, monkeypatch):
    _, recipe = BOOKS["circle-eight"]
    easy = recipe.grades[0]._replace(size=1)
    monkeypatch.setitem(BOOKS, "trial", ("circle-eight", recipe._replace(grades=(easy,))))
    monkeypatch.setattr(book, "BOOKS", tmp_path)
    monkeypatch.setattr("sys.argv", ["make_books", "trial"])
    make_books.main()
    assert sorted(file.name for file in tmp_path.iterdir()) == ["trial.daily.txt", "trial.txt.gz"]
    (number,) = book.read(tmp_path / "trial.txt.gz")
    assert (tmp_path / "trial.daily.txt").read_text() == f"{number}\n"


def test_a_hard_circle_eight_is_lost_by_always_playing_and_won_by_planning_the_second_pass():
    hard = [(n, deal) for n, deal in book.book("circle-eight").items() if deal.grade == "hard"]
    assert len(hard) == 300
    for number, deal in hard:
        always = eager(rules.deal("circle-eight", number), Random(0))
        first_pass = always.moves.index(REDEAL) + 1
        assert not always.won
        assert list(deal.moves[:first_pass]) == always.moves[:first_pass]


def test_a_daily_deal_that_loses_its_grade_keeps_its_solution():
    old = {number: BookDeal("easy", "draw") for number in (1, 2, 3)}
    new = {2: BookDeal("hard", "redeal")}
    assert with_daily_deals(new, old, daily=[1, 2]) == {1: BookDeal("daily", "draw"), **new}


@pytest.mark.parametrize(("name", "promised"), [("circle-eight", 1 / 2), ("crescent", 1 / 3)])
def test_easy_is_easy_and_hard_is_not(name, promised):
    assert measure(name, "easy", ordinary, games=80)[0] >= promised
    assert measure(name, "hard", ordinary, games=20)[0] < promised


def test_the_eager_player_never_draws_over_a_card_that_fits():
    position = rules.deal("circle-eight", 1)
    for move in eager(position, Random(1)).moves:
        assert (move.route == "wt") == any(m.route == "wt" for m in position.legal_moves())
        position = position.play(move)
    assert not position.legal_moves()


@pytest.mark.parametrize("player", [ordinary, planner])
@pytest.mark.parametrize("game", ["circle-eight", "sir-tommy", "klondike"])
def test_a_player_is_not_swayed_by_cards_still_in_the_stock(player, game):
    start = rules.deal(game, 5)
    other = changed(start, stock=start.stock[:12][::-1] + start.stock[12:])
    one, two = (player(position, Random(1)).moves for position in (start, other))
    draws = [index for index, move in enumerate(one) if move == DRAW]
    alike = draws[len(start.stock) - 12]
    assert one[: alike + 1] == two[: alike + 1]
    assert one != two
