import random

import pytest
from rules_kit import can_win, changed, sketch

from game import rules
from game.cards import SUITS, Card, piles
from game.commands import solve as solve_command
from game.games.klondike.rules import Klondike
from game.games.sir_tommy.rules import SirTommy
from game.games.trusty_twelve.rules import TrustyTwelve
from game.solver import Verdict, best_first, solve
from game.solver.detours import replay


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


@pytest.mark.parametrize(
    "small", [small_klondike, small_draw_three, small_sir_tommy, small_trusty_twelve]
)
def test_pruning_never_changes_a_verdict(small):
    answers = []
    for seed in range(30):
        position = small(random.Random(seed))
        if (truth := can_win(position)) is not None:
            assert solve(position).verdict is (Verdict.WINNABLE if truth else Verdict.LOST), seed
            answers.append(truth)
    assert min(answers.count(True), answers.count(False)) >= 2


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
    monkeypatch.setattr(best_first, "MOST_POSITIONS", 30)
    solve_command.run(rules.deal("klondike", 2), seconds=600, as_json=False)
    said = capsys.readouterr().out
    assert said.startswith("Unknown")
    assert "It can look no further" in said
