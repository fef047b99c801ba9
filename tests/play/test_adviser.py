"""What the coach and the review make of each thing that a search can find."""

from unittest.mock import Mock

import pytest
from rules_kit import sketch, written

from game.cards import DRAW, REDEAL, Move
from game.coach.adviser import Adviser, Ask
from game.coach.coach import Coach, Outlook
from game.coach.review import Blame, Review
from game.play.playthrough import Deal, Playthrough
from game.solver.verdict import Finding, Verdict

PLAY = Move.parse("w-t1")
LOST, UNKNOWN = Finding(Verdict.LOST), Finding(Verdict.UNKNOWN)
WIN = Finding(Verdict.WINNABLE, (PLAY, DRAW, PLAY))
FIVE_FIRST = sketch("circle-eight", "4C", stock="6D", waste="5H")
UNSURE = "Not sure. I have not found a win."


class Script:
    """A worker that gives these findings in turn, and after them never replies."""

    def __init__(self, *findings):
        self.findings, self.question, self.answered = [*findings], None, []

    def ask(self, question):
        self.question = question

    def reply(self):
        if not (self.question and self.findings):
            return None
        self.answered.append(self.question)
        self.question = None
        return self.findings.pop(0)


def game_of(start, *moves, win=()):
    return Playthrough(Deal(start, line=win), moves=[*moves], cursor=len(moves))


def adviser_of(game, worker):
    adviser = Adviser(Coach(worker, clock=lambda: 0), game)
    adviser.follow()
    return adviser


def answers(adviser, question):
    heard = [adviser.ask(question), *(adviser.answer() for _ in range(9))]
    return [advice for advice in heard if advice and str(advice.words) != "Thinking…"]


@pytest.mark.parametrize(
    ("findings", "said"),
    [
        ([], []),
        ([WIN], [("Yes, you can still win!", WIN.line, False)]),
        ([LOST], [("No, not from here.", (), True)]),
        ([UNKNOWN, WIN], [("Yes, you can still win!", WIN.line, False)]),
        ([UNKNOWN] * 3, [(UNSURE, (), True)]),
        (
            [UNKNOWN, UNKNOWN, WIN],
            [(UNSURE, (), True), ("Now I have found a win!", WIN.line, False)],
        ),
        (
            [UNKNOWN, UNKNOWN, LOST],
            [(UNSURE, (), True), ("Now I am sure: there is no win.", (), True)],
        ),
    ],
)
def test_a_verdict_is_given_once_and_again_only_if_doubt_turns_to_proof(findings, said):
    heard = answers(adviser_of(game_of(FIVE_FIRST), Script(*findings)), Ask.VERDICT)
    assert [(str(advice.words), advice.win, advice.doubtful) for advice in heard] == said


def test_the_searches_grow_longer_and_a_question_asked_afresh_is_answered_afresh():
    adviser = adviser_of(game_of(FIVE_FIRST), worker := Script(UNKNOWN, UNKNOWN))
    answers(adviser, Ask.VERDICT)
    worker.findings.append(WIN)
    assert str(adviser.ask(Ask.VERDICT).words) == "Yes, you can still win!"
    assert [question.seconds for question in worker.answered] == [1, 4, 15]


@pytest.mark.parametrize(
    ("start", "findings", "said"),
    [
        (FIVE_FIRST, [WIN], [("Towards a win", PLAY, False)]),
        (FIVE_FIRST, [LOST], [("No move can win from here.", None, True)]),
        (
            FIVE_FIRST,
            [Finding(Verdict.UNKNOWN, [DRAW]), WIN],
            [("My best guess", DRAW, False), ("Towards a win", PLAY, False)],
        ),
        (sketch("circle-eight", waste="5H"), [], [("No moves left.", None, False)]),
    ],
)
def test_a_hint_says_how_sure_it_is(start, findings, said):
    heard = answers(adviser_of(game_of(start), Script(*findings)), Ask.HINT)
    assert [(str(a.words).split(":")[0], a.hinted, a.doubtful) for a in heard] == said


def test_a_hint_waits_a_fifth_of_a_second_at_each_new_position():
    game, clock = game_of(FIVE_FIRST), Mock()
    coach = Coach(Script(), clock)
    for asked_at, move in ((0, PLAY), (10, DRAW)):
        coach.follow(game)
        for waited, has_hint in ((0, False), (0.19, False), (0.2, True)):
            clock.return_value = asked_at + waited
            assert bool(coach.hint()) == has_hint
        game.play(move)


@pytest.mark.parametrize(("move", "is_kept"), [(DRAW, True), (PLAY, False)])
def test_a_guess_keeps_to_the_searchs_plan_while_the_player_does(move, is_kept):
    game = game_of(sketch("circle-eight", "4C", "4D", stock="9S 9D 5S", waste="5H"))
    coach = Coach(Script(Finding(Verdict.LOST, [DRAW] * 3)))
    coach.follow(game)
    coach.poll()
    game.play(move)
    coach.follow(game)
    assert (coach.hint() == ((DRAW, DRAW), False)) == is_kept


@pytest.mark.parametrize("interruption", [Adviser.follow, Adviser.rest])
def test_a_question_is_dropped_when_the_game_changes_or_is_left(interruption):
    adviser = adviser_of(game_of(FIVE_FIRST), worker := Script())
    assert str(adviser.ask(Ask.VERDICT).words) == "Thinking…"
    interruption(adviser)
    assert bool(worker.question) == (interruption is Adviser.follow)
    adviser.follow()
    worker.findings.append(WIN)
    assert adviser.answer() is None


def test_a_move_calls_off_the_search_for_the_way_back():
    game, coach = game_of(FIVE_FIRST, DRAW), Coach(worker := Script(UNKNOWN))
    coach.follow(game)
    assert coach.way_back() is Outlook.THINKING
    game.rewind(0)
    game.play(PLAY)
    coach.follow(game)
    assert (coach.poll(), worker.question) == (True, None)


@pytest.mark.parametrize(
    ("findings", "words", "back_to", "regretted", "named"),
    [
        (
            [LOST, WIN],
            "Move 1 lost it: draw from the stock. It shut in the 5 of hearts.",
            *(0, DRAW, "5H"),
        ),
        ([UNKNOWN, WIN], "I know no win after “draw from the stock”.", 0, None, ""),
        ([LOST, LOST], "Not your fault: this deal cannot be won.", None, None, ""),
        ([LOST, UNKNOWN], "I know no win for this deal.", None, None, ""),
        ([WIN], "Yes, you can still win!", None, None, ""),
    ],
)
def test_the_way_back_claims_just_what_is_proven(findings, words, back_to, regretted, named):
    (advice,) = answers(adviser_of(game_of(FIVE_FIRST, DRAW), Script(*findings)), Ask.WAY_BACK)
    assert str(advice.words).lower() == words.lower()
    assert (advice.back_to, advice.regretted, written(advice.named)) == (back_to, regretted, named)
    assert str(advice.aim) == ("None" if back_to is None else "You can win from here.")


def account_of(game, *findings):
    review = Review(Script(*findings), game)
    review.resume()
    while review.poll():
        pass
    assert review.is_finished
    return review.account


@pytest.mark.parametrize(
    ("findings", "account"),
    [
        ([LOST, WIN], (Blame.SLIP, 0, 1, WIN.line)),
        ([LOST, LOST], (Blame.THE_DEAL, -1, 0, ())),
        ([LOST, *[UNKNOWN] * 5], (Blame.UNKNOWN, -1, 1, ())),
        ([UNKNOWN, WIN, *[UNKNOWN] * 4], (Blame.UNPROVEN, 0, None, WIN.line)),
        ([WIN], (Blame.LEFT_EARLY, 1, None, WIN.line)),
    ],
)
def test_a_review_blames_just_what_is_proven(findings, account):
    assert account_of(game_of(FIVE_FIRST, DRAW), *findings) == account


BETTER, NO_BETTER = [WIN, LOST], [WIN, WIN]


@pytest.mark.parametrize(
    ("stock", "reshuffles", "blame"),
    [
        ("6D", [], Blame.SLIP),
        ("7D 6D", NO_BETTER * 7 + BETTER * 8, Blame.SLIP),
        ("7D 6D", BETTER * 7 + NO_BETTER * 8, Blame.LUCK),
    ],
)
def test_it_is_bad_luck_unless_the_other_move_is_better_in_most_of_fifteen_reshuffles(
    stock, reshuffles, blame
):
    start = sketch("circle-eight", "4C", stock=stock, waste="5H", redeals=1)
    assert account_of(game_of(start, DRAW), LOST, WIN, *reshuffles).blame is blame


@pytest.mark.parametrize(
    ("first", "moves", "turn", "win"),
    [
        ("6S 7S", [Move.parse("t1-t2"), REDEAL], 1, "t2-t1 t3-f1"),
        ("7S 6S", [REDEAL, Move.parse("t1-t2")], 0, "t3-f1"),
    ],
)
def test_a_move_that_can_be_taken_back_is_never_blamed(first, moves, turn, win):
    start = sketch("crescent", first, "8S", "2C", redeals=1)
    account = account_of(game_of(start, *moves, win=(Move.parse("t3-f1"),)), LOST)
    assert (*account[:3], written(account.win)) == (Blame.SLIP, turn, turn + 1, win)


def test_a_review_rests_and_resumes_its_search():
    review = Review(worker := Script(), game := game_of(FIVE_FIRST, DRAW, win=WIN.line))
    review.resume()
    review.rest()
    assert worker.question is None
    review.resume()
    assert worker.question[:3] == (game.position, 0.5, (FIVE_FIRST, WIN.line))
