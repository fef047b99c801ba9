import random

import pytest
from rules_kit import VARIANTS, changed, is_dead_end, sketch

from game import rules
from game.cards import DRAW, REDEAL, Move
from game.coach.coach import Coach, Outlook
from game.play import dealer
from game.play.playthrough import Deal, Grade, Playthrough
from game.play.ways import ARCADE
from game.solver.detours import replay
from game.solver.verdict import Finding, Verdict
from tools.inline_worker import InlineWorker


class Watched(InlineWorker):
    def __init__(self, states):
        super().__init__(states)
        self.asked = []

    def ask(self, question):
        self.asked.append(question)
        super().ask(question)

    @property
    def questions(self):
        return [question for question in self.asked if question]


class Table:
    """Uses the coach as the real table does."""

    def __init__(self, deal, states=500, **playthrough):
        self.now = 0.0
        self.worker = Watched(states)
        self.coach = Coach(self.worker, clock=lambda: self.now)
        self.game = Playthrough(deal, **playthrough)
        self.coach.follow(self.game)

    def play(self, *moves):
        for move in moves:
            self.game.play(Move.parse(str(move)))
            self.coach.follow(self.game)

    def settled(self, ask):
        for _ in range(20):
            if (answer := ask()) not in (None, Outlook.THINKING):
                return answer
            assert self.coach.poll()
        raise AssertionError("the coach never answered")

    def follow_sure_hints(self):
        while not self.game.position.is_won:
            hint = self.settled(self.coach.hint)
            assert hint.sure
            assert self.game.cursor < 500
            self.play(hint.move)


def told(hint):
    return hint.move, hint.sure


def easy(game, options=(), seed=0):
    return dealer.graded(game, options, Grade.EASY, [], random.Random(seed))


# The 5 of hearts must be played as it comes: the 6 would bury it, and no pass is left.
ONE_CHANCE = Deal(sketch("circle-eight", "4C", "9C", stock="7C 6C 5H TH"))


@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_hints_win_a_book_deal_without_the_worker(game, options):
    table = Table(easy(game, options))
    assert table.coach.verdict() is Outlook.YES
    assert table.coach.line() == dealer.solution(table.game.deal)
    table.follow_sure_hints()
    assert table.worker.questions == []
    assert table.coach.hint() is None
    assert not table.game.coached


def test_a_resumed_game_is_still_on_its_line():
    deal = easy("crescent")
    line = dealer.solution(deal)
    table = Table(deal, moves=list(line[:60]), cursor=50)
    assert table.coach.line() == line[50:]
    assert table.worker.questions == []


def test_hints_win_a_deal_that_is_in_no_book():
    table = Table(Deal(rules.deal("trusty-twelve", 2)))
    assert table.coach.verdict() is Outlook.THINKING
    assert table.coach.line() is None
    table.follow_sure_hints()
    assert len(table.worker.questions) == 1


def test_a_crescent_move_that_can_be_taken_back_is_rejoined_without_a_search():
    deal = easy("crescent")
    line = dealer.solution(deal)
    cursor, stray = next(
        (cursor, move)
        for cursor, position in enumerate(replay(deal.start, line))
        for move in position.legal_moves()
        if move.route == "tt"
        and move != line[cursor]
        and not position.after(move).why_not(Move(move.target, move.source))
    )
    table = Table(deal, states=0)
    table.play(*line[:cursor], stray)
    table.follow_sure_hints()


def test_extra_draws_in_klondike_are_rejoined_without_a_search():
    table = Table(easy("klondike"), states=0)
    table.play(*[DRAW] * 24, REDEAL, DRAW, DRAW)
    table.follow_sure_hints()


def test_a_twin_pile_in_circle_eight_is_rejoined_without_a_search():
    deal = easy("circle-eight")
    line = dealer.solution(deal)
    cursor, stray = next(
        (cursor, move)
        for cursor, position in enumerate(replay(deal.start, line))
        for move in position.legal_moves()
        if move.route == line[cursor].route == "wt" and move != line[cursor]
    )
    table = Table(deal, states=0)
    table.play(*line[:cursor], stray)
    table.follow_sure_hints()


def test_a_hint_does_not_wait_long_for_the_worker_and_says_that_it_is_a_guess():
    table = Table(ONE_CHANCE)
    assert table.coach.hint() is None
    table.now += 0.25
    assert told(table.coach.hint()) == (DRAW, False)
    assert table.coach.poll()
    assert told(table.coach.hint()) == (DRAW, True)
    assert not table.coach.poll()


@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_guesses_never_go_in_circles_before_the_game_is_over(game, options):
    table = Table(Deal(rules.deal(game, 4, options)))
    while not table.game.position.is_won:
        table.coach.hint()
        table.now += 1
        hint, position = table.coach.hint(), table.game.position
        repeats = hint is None or position.after(hint.move) in table.game.positions
        if (repeats or hint.move == REDEAL) and is_dead_end(position):
            break
        assert not repeats
        assert table.game.cursor < 500
        table.play(hint.move)


def test_a_loss_is_found_once_and_undo_brings_the_win_back():
    table = Table(ONE_CHANCE)
    assert table.settled(table.coach.verdict) is Outlook.YES
    table.play("draw", "w-t2", "draw", "draw")
    assert table.settled(table.coach.verdict) is Outlook.NO
    assert told(table.coach.hint()) == (DRAW, False)
    table.play("draw")
    assert table.coach.verdict() is Outlook.NO
    assert table.coach.hint() is None
    table.game.rewind(3)
    table.coach.follow(table.game)
    assert table.coach.verdict() is Outlook.YES
    assert len(table.worker.questions) == 2


def test_the_way_back_finds_the_move_that_lost_a_game_it_never_watched():
    moves = [Move.parse(move) for move in ["draw", "w-t2", "draw", "draw", "draw"]]
    table = Table(ONE_CHANCE, moves=moves, cursor=5)
    assert table.coach.way_back() is Outlook.THINKING
    assert table.settled(table.coach.way_back)[:2] == (3, True)
    assert table.game.cursor == 5


def test_the_way_back_from_a_winnable_position_is_to_stay():
    table = Table(ONE_CHANCE)
    table.play("draw")
    assert table.settled(table.coach.way_back)[:2] == (1, False)
    table.game.rewind(table.game.cursor - 1)
    table.coach.follow(table.game)
    assert replay(ONE_CHANCE.start, table.coach.line())[-1].is_won


def test_the_way_back_claims_no_proof_that_it_lacks():
    table = Table(easy("crescent"), states=0)
    table.play(REDEAL, REDEAL)
    assert table.settled(table.coach.way_back)[:2] == (0, False)
    assert table.settled(table.coach.verdict) is Outlook.UNSURE


@pytest.mark.parametrize(
    ("start", "outlook"),
    [
        (changed(ONE_CHANCE.start, stock=ONE_CHANCE.start.stock[:2]), Outlook.NO),
        (rules.deal("sir-tommy", 3), Outlook.UNSURE),
    ],
)
def test_there_is_no_way_back_in_a_deal_with_no_known_win(start, outlook):
    table = Table(Deal(start), states=10)
    table.play("draw")
    assert table.settled(table.coach.way_back) is outlook


def test_the_worker_is_called_off_by_leaving_and_never_called_in_arcade():
    table = Table(ONE_CHANCE)
    table.coach.follow(None)
    assert table.worker.asked[-1] is None
    assert not table.coach.poll()
    assert Table(ONE_CHANCE, way=ARCADE).worker.questions == []


def test_a_new_deal_gets_no_answer_meant_for_the_old():
    table = Table(ONE_CHANCE)
    table.coach.follow(Playthrough(Deal(sketch("circle-eight", "4C", stock="9H"))))
    assert table.settled(table.coach.verdict) is Outlook.NO


def test_a_longer_win_never_replaces_a_shorter():
    class Roundabout(InlineWorker):
        """Answers with a win that goes back to the start, and then round once more."""

        def reply(self):
            return Finding(Verdict.WINNABLE, [back, aside, back, *line])

    deal = easy("crescent")
    line = dealer.solution(deal)
    cursor, aside, back = next(
        (cursor, move, Move(move.target, move.source))
        for cursor, position in enumerate(replay(deal.start, line))
        for move in position.legal_moves()
        if move != line[cursor] and not position.after(move).why_not(Move(move.target, move.source))
    )
    game, line = Playthrough(deal, moves=list(line[:cursor]), cursor=cursor), line[cursor:]
    coach = Coach(Roundabout())
    game.play(aside)
    coach.follow(game)
    assert coach.poll()
    assert coach.line()[0] == back
    game.play(back)
    coach.follow(game)
    assert coach.line() == line
