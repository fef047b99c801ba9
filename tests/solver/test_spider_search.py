from collections import Counter
from random import Random

import pytest
from rules_kit import can_win, changed, sketch, suit_run, wander

from game import rules
from game.cards import DRAW, Card, decks, piles
from game.games.spider import packed, search
from game.games.spider.habits import untidiness
from game.games.spider.rules import Spider
from game.solver import Verdict, solve
from game.solver.budget import Budget
from game.solver.detours import replay
from game.solver.habits import ideas
from tools.players import ordinary, planner

ONE_SUIT, TWO_SUITS, FOUR_SUITS = VARIANTS = ("one-suit",), ("two-suits",), ()


class ThreePiles(Spider):
    """With ten piles, few enough cards to try every move would always come out."""

    pile_kinds = piles.tableau(3, hides=True), *Spider.pile_kinds[1:]


@pytest.fixture
def small(monkeypatch):
    """Makes endgames of one or two suits, cut into short runs so that some can be won."""
    monkeypatch.setattr("game.games.spider.rules._PILES", 3)

    def small(seed):
        dice = Random(seed)
        suits = dice.choice(["S", "HS"])
        runs = [[]]
        for card in reversed(decks(1, suits)):
            if dice.random() < 0.5 / len(suits):
                runs.append([])
            runs[-1].append(card)
        dice.shuffle(runs)
        cards = [card for run in runs for card in run]
        stock = [cards.pop() for _ in range(dice.choice([0, 3, 6]))]
        low, high = sorted(dice.randint(0, len(cards)) for _ in range(2))
        tableau = [cards[:low], cards[low:high], cards[high:]]
        for pile in tableau:
            down = dice.randrange(len(pile) or 1)
            pile[:down] = map(Card.turned, pile[:down])
        done = [decks(1, "S")[::-1]] * (8 - len(suits)) + [()] * len(suits)
        return ThreePiles.laid_out(TWO_SUITS, tableau=tableau, foundations=done, stock=stock)

    return small


def test_verdicts_agree_with_trying_every_move(small):
    met = Counter()
    for seed in range(70):
        position = small(seed)
        if position.fault() or (truth := can_win(position)) is None:
            continue
        verdict = Verdict.WINNABLE if truth else Verdict.LOST
        assert solve(position).verdict is verdict, seed
        # The beams find most wins first, and would hide a proof that misses some.
        start, rows = packed.board_of(position), packed.rows_of(position)
        proven, win = search.exhaust(start, rows, Budget(), search.MOST_BOARDS)
        assert proven is verdict, seed
        assert replay(position, packed.moves_of(win))[-1].is_won == truth, seed
        met[truth, "draws"] += bool(position.stock)
        met[truth, "gaps"] += not all(position.tableau)
        met[truth, "hidden"] += bool(position.hidden)
    assert len(met) == 6
    assert min(met.values()) >= 2


@pytest.mark.parametrize("options", VARIANTS)
def test_packed_boards_follow_the_rules_through_a_whole_game(options):
    deal = rules.deal("spider", 1, options)
    for position in replay(deal, solve(deal, states=20_000).moves)[::3]:
        board, rows = packed.board_of(position), packed.rows_of(position)
        steps = {shift: packed.shifted(board, shift) for shift in packed.every_shift(board)}
        assert set(packed.whole_run_shifts(board)) <= set(steps)
        if rows and packed.may_draw(board):
            steps[None] = packed.drawn(board, rows[0])
        moves = {packed.moves_of(packed.Trail(s, None))[0]: after for s, after in steps.items()}
        assert moves == {m: packed.board_of(position.after(m)) for m in position.legal_moves()}


def test_too_few_cards_to_fill_the_gaps_do_not_stop_a_draw():
    done = [suit_run("S", "KQJT98765432A")] * 7
    position = sketch(
        "spider",
        "KS QS JS",
        foundations=done,
        stock=suit_run("S", "A23456789T"),
        options=ONE_SUIT,
    )
    assert solve(position).moves[0] == DRAW
    assert next(ideas(position, Random(0))) == (DRAW,)


def test_running_out_of_states_is_never_a_loss(small):
    for position in map(small, range(20)):
        needed = solve(position).states
        for states in {0, needed // 2, needed - 1}:
            assert solve(position, states=states).verdict is Verdict.UNKNOWN


def test_running_out_of_memory_is_never_a_loss(monkeypatch):
    monkeypatch.setattr(search, "WIDTHS", (1,))
    monkeypatch.setattr(search, "MOST_BOARDS", 30)
    solution = solve(rules.deal("spider", 1))
    assert (solution.verdict, solution.cut_short) == (Verdict.UNKNOWN, False)


def test_an_unfinished_search_offers_a_line_that_makes_progress():
    position = rules.deal("spider", 1)
    solution = solve(position, states=40)
    assert (solution.verdict, solution.states) == (Verdict.UNKNOWN, 40)
    assert replay(position, solution.line)[-1].hidden < position.hidden


@pytest.mark.parametrize("options", VARIANTS)
def test_a_whole_deal_is_won_the_same_way_every_time(options):
    position = rules.deal("spider", 1, options)
    first = solve(position, states=20_000)
    again = solve(position, states=first.states + 1)
    assert replay(position, first.moves)[-1].is_won
    assert (first.moves, first.states) == (again.moves, again.states)


def with_hidden_cards_shuffled(position, dice):
    unseen = [card.turned() for pile in position.tableau for card in pile if card.face_down]
    unseen += position.stock
    dice.shuffle(unseen)
    tableau = [
        [unseen.pop().turned() if card.face_down else card for card in pile]
        for pile in position.tableau
    ]
    return changed(position, tableau=tableau, stock=unseen)


def played(options, number):
    deal = rules.deal("spider", number, options)
    return replay(deal, ordinary(deal, Random(number)).moves)


@pytest.mark.parametrize("options", VARIANTS)
def test_the_habits_are_not_swayed_by_hidden_cards(options):
    for position in played(options, 1) + played(options, 2):
        other = with_hidden_cards_shuffled(position, Random(0))
        assert list(ideas(position, Random(1))) == list(ideas(other, Random(1)))


@pytest.mark.parametrize("options", VARIANTS)
def test_every_idea_is_legal_and_leads_downhill_so_the_habits_always_end(options):
    def height(position):
        return len(position.stock), position.hidden, position.cards_left, untidiness(position)

    aimless = wander(rules.deal("spider", 3, options), seed=0, steps=60)
    for position in played(options, 1) + played(options, 2) + aimless:
        for idea in ideas(position, Random(0)):
            assert height(replay(position, idea)[-1]) < height(position)


def test_the_first_idea_is_to_join_a_suit():
    position = sketch("spider", "#2C 7H", "8S", "8H", "#3C 9D")
    assert [*map(str, next(ideas(position, Random(0))))] == ["t1-t3"]


@pytest.mark.parametrize("player", [ordinary, planner])
def test_a_player_fills_the_gaps_and_draws(player):
    position = sketch("spider", *["KS QS"] * 8, stock="AH " * 10)
    assert [move.route for move in player(position, Random(0)).moves[:3]] == ["tt", "tt", "sw"]
