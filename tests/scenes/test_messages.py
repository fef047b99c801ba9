"""Which one thing the table says, and when it stops saying it. None of this needs a window."""

from dataclasses import replace

import pytest
from rules_kit import pile, sketch

from game.cards import DRAW, REDEAL, STOCK, Move, Place
from game.coach.adviser import Advice, Advised, Adviser, Ask
from game.coach.coach import Coach
from game.engine.text import verbatim
from game.play.events import Consulted, Refused, Ticked
from game.play.playthrough import Deal, Playthrough
from game.play.referee import Referee
from game.play.ways import ARCADE, RELAXED
from game.rules import deal
from game.table import controls, shortcuts
from game.table.autoplay import Autoplay
from game.table.coaching import Coaching
from game.table.guided_start import GuidedStart
from game.table.messages import Messages
from tools.inline_worker import InlineWorker

T1, PLAY = Place("t", 1), Move.parse("w-t1")
RING, PUZZLE = deal("circle-eight", 7), replace(RELAXED, is_classic=False)
HINT = Advice(Ask.HINT, verbatim("Hint"), DRAW, named=pile("5H"), aim=verbatim("Aim"))


class Panel(Messages):
    def __init__(self, position=RING, *moves, way=RELAXED):
        self.referee = Referee(Playthrough(Deal(position), way))
        super().__init__(self.referee)
        self.play(*moves)

    def play(self, *moves):
        for move in moves:
            self.hear(self.referee.play(move), 0)
        for _ in range(20):
            self.referee.look_for_dead_end()

    def tell(self, *events):
        self.hear([*events], 0)
        return self.says

    @property
    def says(self):
        return " | ".join(map(str, notice.sentences)) if (notice := self.notice()) else ""


@pytest.mark.parametrize(
    "change", [lambda r: r.play(DRAW), Referee.undo, Referee.redo, Referee.give_up]
)
def test_any_change_clears_the_advice_and_the_refusal(change):
    panel = Panel(RING, DRAW, DRAW)
    panel.referee.undo()
    panel.tell(Advised(HINT._replace(regretted=PLAY)), Refused(verbatim("No"), (T1,)), Ticked(1))
    assert (panel.hinted, panel.regretted, panel.in_the_way) == (DRAW, PLAY, (T1,))
    assert panel.named == pile("5H")
    assert panel.tell(*change(panel.referee)) == ""
    assert not any((panel.pointed_out, panel.regretted, panel.in_the_way, panel.named))


def test_a_refusal_covers_the_advice_for_three_seconds_or_until_the_next_question():
    panel = Panel()
    assert panel.tell(Advised(HINT), Refused(verbatim("No"))) == "No"
    assert [(panel.update(now), panel.says) for now in (3, 3.01, 4)] == [
        (False, "No"),
        (True, "Aim | Hint"),
        (False, "Aim | Hint"),
    ]
    assert panel.tell(Refused(verbatim("No")), Consulted()) == "Aim | Hint"


@pytest.mark.parametrize(
    ("way", "left"), [(RELAXED, "No | Buttons: Allow it from the next deal"), (PUZZLE, "")]
)
def test_the_offer_of_a_house_rule_stays_but_is_made_only_in_a_classic_game(way, left):
    (panel := Panel(way=way)).tell(Refused(verbatim("No"), house_rule="wrap"))
    panel.update(60)
    assert panel.says == left


def test_only_a_restart_says_how_to_get_the_moves_back():
    panel = Panel(RING, DRAW)
    assert panel.tell(*panel.referee.restart()) == "Back at the start. Undo brings your moves back."
    assert panel.tell(*panel.referee.undo()) == ""


@pytest.mark.parametrize(
    ("top", "way", "hinted", "is_remarked"),
    [
        ("2S", RELAXED, None, True),
        ("2S", RELAXED, Move.parse("t1-f4"), True),
        ("2S", RELAXED, REDEAL, False),
        ("2S", ARCADE, None, False),
        ("7C", RELAXED, None, False),
    ],
)
def test_a_shuffle_is_questioned_only_if_it_was_unadvised_wasteful_and_can_be_undone(
    top, way, hinted, is_remarked
):
    panel = Panel(sketch("crescent", f"5D {top}", "9H 8C", redeals=2), way=way)
    panel.tell(Advised(HINT._replace(hinted=hinted)))
    remark = "1 card could have gone up before that shuffle. | Buttons: Undo"
    assert panel.tell(*panel.referee.play(REDEAL)) == remark * is_remarked


def test_turning_the_waste_over_is_not_a_shuffle():
    panel = Panel(sketch("klondike", "#5D AS", waste="9C"))
    assert panel.tell(*panel.referee.play(REDEAL)) == ""


@pytest.mark.parametrize(
    ("facts", "moves", "said"),
    [
        ({"win": (DRAW,)}, [], "Hint | Buttons: Show me"),
        ({"doubtful": True}, [DRAW], "Hint | Buttons: Take me back"),
        ({"doubtful": True}, [], "Hint"),
        ({}, [DRAW], "Hint"),
    ],
)
def test_advice_offers_only_what_can_be_done(facts, moves, said):
    assert Panel(RING, *moves).tell(Advised(HINT._replace(aim=None, **facts))) == said


def test_finish_stays_on_offer_beside_a_hint():
    panel = Panel(sketch("circle-eight", "4C", waste="5H"))
    assert panel.says == "The rest is easy! | Buttons: Finish"
    assert panel.tell(Advised(HINT)) == "Aim | Hint | Buttons: Finish"


@pytest.mark.parametrize(
    ("way", "moves", "buttons"),
    [
        (RELAXED, [DRAW], "Undo, Take me back, What happened?, New deal"),
        (RELAXED, [], "New deal"),
        (ARCADE, [DRAW], "Bank the score"),
        (ARCADE, [], "New deal"),
        (PUZZLE, [DRAW], "Restart, Undo, Take me back"),
    ],
)
def test_a_dead_end_offers_the_ways_out_and_gives_way_only_to_the_way_back(way, moves, buttons):
    panel = Panel(sketch("circle-eight", stock="2C" * len(moves), waste="5H"), *moves, way=way)
    assert panel.tell(Advised(HINT)) == f"No moves left. | Buttons: {buttons}"
    assert panel.tell(Advised(HINT._replace(asked=Ask.WAY_BACK))) == "Aim | Hint"


def test_a_dead_end_with_moves_that_go_in_circles_says_so():
    assert Panel(sketch("crescent", "6S 7S", "8S")).says.startswith("No move can help now.")


def test_a_lesson_gives_way_to_a_hint_and_to_a_regret():
    panel = Panel()
    panel.guide = GuidedStart(RING)
    assert panel.pointed_out == DRAW
    for facts, shown in (({"hinted": PLAY}, PLAY), ({"hinted": None, "regretted": PLAY}, None)):
        assert panel.tell(Advised(HINT._replace(**facts))) == "Aim | Hint"
        assert panel.pointed_out == shown


def test_the_lessons_end_after_thirty_moves_and_the_parting_advice_after_one_more():
    panel = Panel()
    panel.guide = GuidedStart(RING)
    panel.play(*[DRAW] * 28)
    panel.tell(*panel.referee.undo())
    for ending in ("Buttons: Skip", "Buttons: OK"):
        panel.play(DRAW)
        assert panel.says.endswith(ending)
    panel.play(DRAW)
    assert panel.says == ""


@pytest.mark.parametrize(
    ("way", "moves", "over", "hinted", "enabled"),
    [
        (RELAXED, [], False, None, "Can I win?, Hint"),
        (RELAXED, [DRAW], False, DRAW, "Can I win?, Play it, Undo"),
        (RELAXED, [], True, None, ""),
        (ARCADE, [], False, None, ""),
        (ARCADE, [DRAW], False, None, "End game"),
        (ARCADE, [DRAW], True, None, ""),
    ],
)
def test_the_bar_enables_only_what_can_be_done(way, moves, over, hinted, enabled):
    bar = controls.for_playing(Playthrough(Deal(RING), way, moves, len(moves)), over, hinted)
    assert ", ".join(str(control.words) for control in bar if control.enabled) == enabled


@pytest.mark.parametrize(
    ("explained", "waits"), [(False, [1, 0.7, 0.35, 1.3]), (True, [2.3, 0.7, 1.65, 2.6])]
)
def test_a_replay_waits_by_the_move_and_longer_for_words_worth_reading(explained, waits):
    autoplay = Autoplay(moves := [PLAY, DRAW, REDEAL, PLAY], wait=1, explained=explained)
    for move, wait in zip(moves, waits, strict=True):
        assert [autoplay.due(wait - 0.01), autoplay.due(0.02)] == [None, move]
    assert autoplay.due(9) is None
    assert not any(control.enabled for control in autoplay.controls())


def test_a_step_pauses_a_replay():
    autoplay = Autoplay([PLAY, DRAW], wait=0)
    assert (autoplay.step(), autoplay.due(9)) == (PLAY, None)
    assert [str(control.words) for control in autoplay.controls()] == ["Play", "Step"]


def coached(way=RELAXED):
    referee = Referee(Playthrough(Deal(sketch("circle-eight", "4C", stock="6D 5H")), way))
    coaching = Coaching(referee, Adviser(Coach(InlineWorker()), referee.playthrough))
    coaching.begin()
    return referee, coaching


@pytest.mark.parametrize(
    ("way", "always", "moves", "also", "verdicts"),
    [
        (RELAXED, True, [DRAW], [], 1),
        (RELAXED, False, [DRAW], [], 0),
        (ARCADE, True, [DRAW], [], 0),
        (RELAXED, True, [DRAW], [Advised(HINT)], 0),
        (RELAXED, True, [DRAW, PLAY] * 2, [], 0),
    ],
)
def test_a_verdict_is_volunteered_and_paid_for_only_when_wanted(way, always, moves, also, verdicts):
    referee, coaching = coached(way)
    *_, change = map(referee.play, moves)
    said = coaching.follow([*change, *also], always_verdict=always)
    assert len(said) == referee.playthrough.coached == verdicts


def test_show_me_explains_each_next_move_and_ends_at_an_undo():
    referee, coaching = coached()
    coaching.show([DRAW, PLAY, DRAW, PLAY])
    (advised,) = coaching.follow(coaching.step(), always_verdict=True)
    assert (advised.advice.hinted, referee.playthrough.coached) == (PLAY, 1)
    assert coaching.follow(referee.undo(), always_verdict=False) == []
    assert coaching.autoplay is None


@pytest.mark.parametrize(
    ("game", "piles", "slot", "meant"),
    [
        ("spider", ["2C JH", "", "QS"], (T1, 1), "t1-t3"),
        ("spider", ["2C JH", "QH", "KH QH", "#KH QH"], (T1, 1), "t1-t3"),
        ("spider", ["2C JH", "#KH QH", "KH QH"], (T1, 1), "t1-t3"),
        ("spider", ["2C JH", *["4D"] * 9], (T1, 1), "The Jack of hearts has nowhere to go yet."),
        ("spider", ["2C JH"], None, "This game has no foundation to send a card to."),
        ("klondike", ["#AC 2S"], (T1, 0), "That card is still face down."),
        ("klondike", ["2S AH"], (T1, 0), "No foundation takes the 2 of spades yet."),
        ("klondike", [], (T1, -1), "None"),
        ("klondike", [], (STOCK, 0), "None"),
    ],
)
def test_what_a_right_click_means(game, piles, slot, meant):
    assert str(shortcuts.for_a_right_click(sketch(game, *piles, stock="5C"), slot)) == meant
