import random

import pytest
from rules_kit import can_win, changed, sketch, wander

from game import rules
from game.cards import SUITS, Card, piles
from game.cli import solve as solve_command
from game.games.klondike.digging import Digging
from game.games.klondike.packed import packed
from game.games.klondike.rules import Klondike
from game.games.sir_tommy import any_order
from game.games.sir_tommy.backwards import Backwards
from game.games.sir_tommy.rules import SirTommy
from game.games.trusty_twelve.counting import Counting
from game.games.trusty_twelve.rules import TrustyTwelve
from game.solver import Verdict, book, solve, strategy
from game.solver.best_first import Exploration
from game.solver.budget import Budget
from game.solver.detours import replay
from tools.make_books import opening


def endgame(game, dice, heights):
    """An empty table with its foundations part built, and the other cards shuffled."""
    built = dict(zip(SUITS, heights, strict=True))
    cards = [Card(rank, suit) for suit in SUITS for rank in range(built[suit] + 1, 14)]
    dice.shuffle(cards)
    foundations = tuple(tuple(Card(r + 1, suit) for r in range(built[suit])) for suit in SUITS)
    return changed(sketch(game), foundations=foundations), cards


def small_klondike(dice, options=()):
    """Only three piles: with seven, so few cards would nearly always come out."""
    position, cards = endgame("klondike", dice, [dice.randint(8, 11) for _ in SUITS])
    stock, cards = cards[: (count := dice.randint(0, 5))], cards[count:]
    dealt = [cards[first::2] for first in range(2)]
    tableau = (*((*(card.turned() for card in pile[:-1]), *pile[-1:]) for pile in dealt), ())
    return ThreePiles.laid_out(
        options, tableau=tableau, foundations=position.foundations, stock=stock
    )


class ThreePiles(Klondike):
    pile_kinds = piles.tableau(3, hides=True), *Klondike.pile_kinds[1:]


def small_draw_three(dice):
    return small_klondike(dice, ("draw-three",))


class TwoPiles(SirTommy):
    pile_kinds = piles.tableau(2), *SirTommy.pile_kinds[1:]


def small_sir_tommy(dice):
    position, cards = endgame("sir-tommy", dice, [dice.randint(8, 11) for _ in SUITS])
    tableau = tuple(tuple(cards[3 + first :: 2]) for first in range(2))
    return TwoPiles.laid_out(tableau=tableau, foundations=position.foundations, stock=cards[:3])


class SevenPiles(TrustyTwelve):
    pile_kinds = piles.tableau(7), piles.stock()


def small_trusty_twelve(dice):
    position = rules.deal("trusty-twelve", dice.randrange(10**6))
    return SevenPiles.laid_out(tableau=position.tableau[:7], stock=position.stock[:6])


def played_klondike(dice):
    return wander(small_draw_three(dice), dice.random(), 6)[-1]


def played_trusty_twelve(dice):
    """Ranks close together make long ladders, which can break in many ways."""
    cards = [Card(rank, suit) for rank in range(1, 8) for suit in SUITS]
    dice.shuffle(cards)
    position = SevenPiles.laid_out(tableau=[[card] for card in cards[:7]], stock=cards[7:17])
    return wander(position, dice.random(), 4)[-1]


def jumbled_trusty_twelve(dice):
    """Its piles are not runs, as may happen in a position written by hand."""
    position = rules.deal("trusty-twelve", dice.randrange(10**6))
    tableau = [*position.tableau[:5], position.stock[-2:], position.stock[-4:-2]]
    return SevenPiles.laid_out(tableau=tableau, stock=position.stock[:4])


@pytest.fixture
def no_first_dive(monkeypatch):
    """Small games would be over before the easier game was asked."""
    monkeypatch.setattr(strategy, "FIRST_DIVE", 0)


@pytest.mark.usefixtures("no_first_dive")
@pytest.mark.parametrize(
    "small",
    [
        small_klondike,
        small_draw_three,
        played_klondike,
        small_sir_tommy,
        small_trusty_twelve,
        played_trusty_twelve,
        jumbled_trusty_twelve,
    ],
)
def test_pruning_never_changes_a_verdict(small):
    answers = []
    for seed in range(30):
        position = small(random.Random(seed))
        if (truth := can_win(position)) is not None:
            assert solve(position).verdict is (Verdict.WINNABLE if truth else Verdict.LOST), seed
            answers.append(truth)
    assert min(answers.count(True), answers.count(False)) >= 2


@pytest.mark.usefixtures("no_first_dive")
@pytest.mark.parametrize("name", ["klondike", "klondike-draw-three", "sir-tommy", "trusty-twelve"])
def test_no_position_on_a_winning_line_is_called_lost(name):
    for number, entry in list(book.book(name).items())[::60]:
        for position in replay(opening(name, number), entry.moves)[::12]:
            assert solve(position, states=200).verdict is not Verdict.LOST, number


def lost_by_digging(position):
    layout, board = packed(position)
    return Digging(layout, board, Budget()).is_lost(board.feet, board.hidden)


def lost_in_any_order(position):
    easier = Exploration(any_order.STRATEGY, any_order.board_of(position))
    return easier.run(Budget()) is Verdict.LOST


def lost_by_counting(position):
    bases, tops = ([pile[end].rank for pile in position.tableau] for end in (0, -1))
    return Counting(Budget()).is_lost(bases, tops, bytes(card.rank for card in position.stock))


@pytest.mark.parametrize(
    ("small", "is_lost"),
    [
        (small_klondike, lost_by_digging),
        (small_sir_tommy, lost_in_any_order),
        (small_trusty_twelve, lost_by_counting),
    ],
)
def test_an_easier_game_finds_losses_and_only_true_ones(small, is_lost):
    lost = list(filter(is_lost, (small(random.Random(seed)) for seed in range(30))))
    assert len(lost) >= 2
    assert not any(map(can_win, lost))


def test_sir_tommy_is_won_backwards_from_the_middle_of_a_game():
    wins = 0
    for number, entry in list(book.book("sir-tommy").items())[:3]:
        for position in replay(opening("sir-tommy", number), entry.moves)[:-1:9]:
            game = Backwards(position)
            attempt = Exploration(game.strategies()[0], game.end)
            if attempt.run(Budget(states=300)) is Verdict.WINNABLE:
                assert replay(position, game.moves(attempt.plays()))[-1].is_won
                wins += 1
    assert wins >= 20


def test_a_card_comes_back_from_a_foundation_when_nothing_else_wins():
    assert "ft" in [move.route for move in solve(small_klondike(random.Random(14))).moves]


def test_a_run_is_split_when_nothing_else_wins():
    position = small_klondike(random.Random(36))
    line = solve(position).moves
    steps = zip(replay(position, line), line, strict=False)
    assert any(
        move.route == "tt" and move.cards < here.liftable(move.source) for here, move in steps
    )


@pytest.mark.parametrize(
    ("game", "options", "number"),
    [("trusty-twelve", (), 2), ("sir-tommy", (), 1), ("klondike", ("draw-three",), 15)],
)
def test_a_whole_deal_is_won_the_same_way_every_time(game, options, number):
    position = rules.deal(game, number, options)
    first, second = (solve(position, states=states) for states in (1000, 5000))
    assert replay(position, first.moves)[-1].is_won
    assert (first.moves, first.states) == (second.moves, second.states)


def test_out_of_states_it_does_not_know_but_offers_its_best_line():
    position = rules.deal("klondike", 2)
    solution = solve(position, states=20)
    assert (solution.verdict, solution.states) == (Verdict.UNKNOWN, 20)
    assert replay(position, solution.line)[-1].cards_left < position.cards_left


def test_out_of_memory_it_does_not_know_and_asks_for_no_more_time(monkeypatch, capsys):
    monkeypatch.setattr("game.games.klondike.search.MOST_BOARDS", 30)
    solve_command.run(rules.deal("klondike", 2), seconds=600, as_json=False)
    said = capsys.readouterr().out
    assert said.startswith("Unknown")
    assert "It can look no further" in said
