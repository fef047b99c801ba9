from random import Random

from rules_kit import sketch

from game import rules
from game.cards import DRAW, REDEAL, Move
from game.coach.adviser import Adviser, Ask
from game.coach.coach import STUDY, Coach
from game.coach.review import Blame, Review
from game.coach.seen import reshuffled, unseen
from game.play import dealer
from game.play.playthrough import Deal, Playthrough
from game.solver import solve
from game.solver.book import book
from game.solver.detours import replay
from game.solver.verdict import Finding, Verdict
from tools.inline_worker import InlineWorker
from tools.players import eager


class Unsure(InlineWorker):
    """Knows nothing, unless it is given more than so many seconds."""

    def __init__(self, needs=1e9):
        super().__init__()
        self.needs, self.given = needs, []

    def ask(self, question):
        self.given += [question.seconds] if question else []
        super().ask(question)

    def reply(self):
        finding = super().reply()
        return Finding(Verdict.UNKNOWN) if finding and self.given[-1] <= self.needs else finding


def account_of(game, worker=None):
    review = Review(worker or InlineWorker(), game)
    review.resume()
    while review.poll():
        pass
    return review.account


def played(number, moves):
    return Playthrough(dealer.numbered("circle-eight", (), number), moves=moves, cursor=len(moves))


def test_the_losing_move_is_the_true_one_and_is_called_a_slip_or_bad_luck():
    blames = {}
    for number in range(1, 25):
        game = played(number, eager(rules.deal("circle-eight", number), Random(0)).moves)
        account = account_of(game, InlineWorker(3000))
        if account.blame in (Blame.SLIP, Blame.LUCK):
            turn = account.last_win
            assert replay(game.positions[turn], account.win)[-1].is_won
            assert solve(game.positions[turn + 1], states=50_000).verdict is Verdict.LOST
            blames.setdefault(account.blame, set()).add(REDEAL in game.moves[:turn])
    assert blames[Blame.LUCK] == {False}, "in the second pass every card has been seen"
    assert True in blames[Blame.SLIP]


def test_what_cannot_be_proven_is_shown_as_a_stretch():
    number = next(iter(book("circle-eight")))
    account = account_of(played(number, [DRAW] * 44 + [REDEAL] + [DRAW] * 44), Unsure())
    assert (account.blame, account.first_loss) == (Blame.UNPROVEN, None)


def test_a_game_given_up_too_soon_could_still_be_won():
    assert account_of(played(7, [DRAW])).blame is Blame.LEFT_EARLY


def test_a_reshuffle_changes_only_what_is_unseen():
    position = rules.deal("klondike", 7).play(DRAW)
    other = reshuffled(position, unseen(position, [DRAW]), Random(1))
    assert other != position
    assert (other.waste, other.hidden) == (position.waste, position.hidden)
    assert [pile[-1] for pile in other.tableau] == [pile[-1] for pile in position.tableau]
    assert rules.from_dict(other.to_dict()) == other


def advice_from(worker, question):
    adviser = Adviser(Coach(worker), Playthrough(Deal(rules.deal("circle-eight", 7))))
    adviser.follow()
    heard = [adviser.ask(question), *(adviser.answer() for _ in range(9))]
    return [str(advice.words) for advice in heard if advice]


def test_after_not_sure_the_coach_thinks_on_and_speaks_up():
    *_, unsure, sure = advice_from(Unsure(needs=STUDY), Ask.VERDICT)
    assert (unsure[:8], sure) == ("Not sure", "Now I have found a win!")


def test_but_only_for_so_long():
    assert advice_from(worker := Unsure(), Ask.VERDICT)[-1].startswith("Not sure")
    assert sum(worker.given) <= 20


def test_only_a_proven_mistake_is_crossed_out():
    game = played(next(iter(book("circle-eight"))), [DRAW] * 44 + [REDEAL] + [DRAW] * 44)
    for worker, proven in ((Unsure(), False), (InlineWorker(3000), True)):
        adviser = Adviser(Coach(worker), game)
        adviser.follow()
        heard = [adviser.ask(Ask.WAY_BACK), *(adviser.answer() for _ in range(20))]
        (advice,) = [each for each in heard if each and each.back_to is not None]
        assert bool(advice.regretted) == proven


def test_a_review_thinks_on_with_ever_longer_searches_and_improves_its_account():
    start = sketch("circle-eight", "4C", "2D", stock="3H 5S 4H 5H")
    deal, moves = Deal(start), [DRAW, Move.parse("w-t1"), DRAW, DRAW]
    review = Review(worker := Unsure(needs=2), Playthrough(deal, moves=moves, cursor=len(moves)))
    review.resume()
    blames = []
    while review.poll():
        blames += [review.account.blame] if review.account else []
    assert blames[0] is Blame.UNKNOWN
    assert review.is_finished
    assert (review.account.last_win, review.account.first_loss) == (1, 2)
    assert sorted({*worker.given} - {0.15}) == [0.5, 2, 6]
