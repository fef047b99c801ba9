from random import Random

import pytest
from rules_kit import can_win, changed, pile, suit_run

from game import rules
from game.cards import SUITS, Card, Place, piles
from game.cards.cards import RANKS
from game.games.forty_thieves import packed, search
from game.games.forty_thieves.rules import FortyThieves
from game.games.forty_thieves.runs import carried, most_carried
from game.solver import Verdict, solve
from game.solver.detours import replay
from game.solver.habits import ideas
from tools.players import eager, ordinary

QUICK_WIN, HARD_DEAL = 17, 2


class ThreePiles(FortyThieves):
    """With ten, so few cards would always come out."""

    pile_kinds = piles.tableau(3), *FortyThieves.pile_kinds[1:]


def endgame(tableau, stock=(), waste=()):
    """Every other card is up."""
    left = [card for cards in (*tableau, stock, waste) for card in cards]
    foundations = [
        [card for card in pile(suit_run(suit)) if left.count(card) <= copy]
        for suit in SUITS
        for copy in range(2)
    ]
    return ThreePiles.laid_out(tableau=tableau, foundations=foundations, stock=stock, waste=waste)


def small(seed):
    dice = Random(seed)
    heights = [(suit, dice.randint(8, 12)) for suit in "HHSSDD"]
    cards = [Card(rank + 1, suit) for suit, height in heights for rank in range(height, 13)]
    dice.shuffle(cards)
    drawn, dealt = dice.randint(0, 3), dice.choice([2, 3, 3])
    tableau = [cards[4 + first :: dealt] if first < dealt else [] for first in range(3)]
    return endgame(tableau, stock=cards[drawn:4], waste=cards[:drawn])


def test_pruning_never_changes_a_verdict():
    answers = []
    for seed in range(80):
        position = small(seed)
        if (truth := can_win(position)) is not None:
            assert solve(position).verdict is (Verdict.WINNABLE if truth else Verdict.LOST), seed
            answers.append(truth)
    assert min(answers.count(True), answers.count(False)) >= 10


def test_the_steps_are_legal_and_leave_out_no_move_that_changes_anything():
    def key(position):
        return packed.key(packed.board_of(position))

    for seed in range(20):
        start = small(seed)
        for here in replay(start, solve(start).line):
            reached = {key(here)}
            for line, board in packed.steps(packed.board_of(here)):
                there = replay(here, line)[-1]
                assert packed.board_of(there) == board
                reached.add(key(there))
            assert reached >= {key(here.after(move)) for move in here.legal_moves()}


def test_a_key_forgets_the_order_of_the_piles_and_nothing_else():
    king, queen = pile("KH"), pile("QH")
    first, swapped, *others = (
        packed.key(packed.board_of(position))
        for position in (
            endgame([king, queen, ()]),
            endgame([(), queen, king]),
            endgame([king + queen, (), ()]),
            endgame([king, (), ()], waste=queen),
            endgame([king, (), ()], stock=queen),
            endgame([queen, (), ()], waste=king),
        )
    )
    assert first == swapped
    assert len({first, *others}) == 1 + len(others)


@pytest.mark.parametrize("gaps", range(5))
def test_any_run_within_reach_is_carried_by_legal_moves(gaps):
    source, target, *others = (Place("t", number + 1) for number in range(2 + gaps))
    for cards in range(1, min(12, most_carried(gaps)) + 1):
        run = pile(suit_run("H", RANKS[::-1]))[: cards + 1]
        start = FortyThieves.laid_out(tableau=[run[1:], run[:1], *[()] * 8])
        end = replay(start, carried(source, target, cards, tuple(others)))[-1]
        assert end.tableau == ((), run, *[()] * 8)


def test_a_whole_deal_is_won_the_same_way_every_time():
    position = rules.deal("forty-thieves", QUICK_WIN)
    first, second = (solve(position, states=states) for states in (2000, 20_000))
    assert replay(position, first.moves)[-1].is_won
    assert (first.moves, first.states) == (second.moves, second.states)


def test_running_out_of_states_is_never_a_loss():
    for seed in range(20):
        position = small(seed)
        for states in range(solve(position).states)[-3:]:
            assert solve(position, states=states).verdict is Verdict.UNKNOWN


def test_out_of_memory_it_does_not_know_but_offers_its_best_line(monkeypatch):
    monkeypatch.setattr(search, "MOST_BOARDS", 300)
    position = rules.deal("forty-thieves", HARD_DEAL)
    solution = solve(position)
    assert (solution.verdict, solution.cut_short) == (Verdict.UNKNOWN, False)
    assert replay(position, solution.line)[-1].cards_left < position.cards_left


@pytest.mark.parametrize("number", range(1, 4))
def test_the_habits_are_legal_and_not_swayed_by_the_stock(number):
    start = rules.deal("forty-thieves", number)
    for here in replay(start, eager(start, Random(number)).moves):
        thought = list(ideas(here, Random(0)))
        assert thought == list(ideas(changed(here, stock=here.stock[::-1]), Random(0)))
        for idea in thought:
            replay(here, idea)


@pytest.mark.parametrize("number", range(1, 11))
def test_the_habits_end_without_coming_back_to_a_position(number):
    start = rules.deal("forty-thieves", number)
    passed = replay(start, ordinary(start, Random(number)).moves)
    assert not passed[-1].stock
    assert len(set(passed)) == len(passed)
