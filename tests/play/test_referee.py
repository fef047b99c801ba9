"""Whole games, with no window."""

import subprocess
import sys
from dataclasses import replace

import pytest
from rules_kit import VARIANTS, sketch, suit_run

from game.cards import DRAW, FOUNDATION, Move, Place
from game.cards.goals import InARow
from game.coach.coach import Coach
from game.engine.paths import ASSETS
from game.engine.text import tr
from game.play import dealer
from game.play.events import (
    Completed,
    Consulted,
    DeadEnd,
    Ended,
    Played,
    Redone,
    Refused,
    Scored,
    Swept,
    Ticked,
    Undone,
)
from game.play.playthrough import Deal, Playthrough, Result
from game.play.referee import Referee
from game.play.ways import ARCADE, RELAXED, Way
from game.store.saved_game import GAME
from tests.scenes.kit import short_win
from tools.inline_worker import InlineWorker

RING = sketch("circle-eight", "AC", stock="9S 3H 2H")


def referee_of(position, way=RELAXED):
    return Referee(Playthrough(Deal(position), way))


def play(referee, moves):
    return [event for move in moves.split() for event in referee.play(Move.parse(move))]


@pytest.mark.parametrize(("game", "options"), VARIANTS, ids=str)
def test_the_events_of_a_whole_game_add_up_to_its_moves_and_its_score(game, options):
    number, moves = short_win(game, options)
    referee = Referee(Playthrough(dealer.numbered(game, options, number), ARCADE))
    events = [event for move in moves for event in referee.play(move)]
    assert [event.move for event in events if isinstance(event, Played)] == list(moves)
    points = sum(event.points for event in events if isinstance(event, Scored))
    assert points == referee.score.cards + referee.score.combos > 0
    homes = referee.playthrough.position.places(FOUNDATION)
    assert sorted(event.place for event in events if isinstance(event, Completed)) == list(homes)
    assert events.index(Ended(won=True)) == len(events) - 1
    assert referee.play(DRAW) == [Refused(tr("The game is over."))]


def test_a_combo_grows():
    scored = [e for e in play(referee_of(RING), "draw w-t1 draw w-t1") if isinstance(e, Scored)]
    assert [(event.points, event.combo) for event in scored] == [(50, 1), (100, 2)]


def test_a_refusal_says_why_and_changes_nothing():
    referee = referee_of(RING)
    referee.play(DRAW)
    [refused] = play(referee, "w-t2")
    assert str(refused.why) == "That pile needs a King."
    assert referee.playthrough.played == [DRAW]


def test_undo_redo_and_restart_say_only_what_they_did():
    referee = referee_of(RING)
    assert referee.undo() == referee.redo() == referee.restart() == referee.give_up() == []
    play(referee, "draw w-t1")
    assert (referee.undo(), referee.score.total) == ([Undone()], 0)
    assert (referee.redo(), referee.score.total) == ([Redone()], 40)
    assert referee.restart() == [Undone(restart=True)]
    assert (referee.consult(), referee.playthrough.coached) == ([Consulted()], True)


def test_arcade_refuses_undo_and_the_coach_and_can_be_ended():
    referee = referee_of(RING, ARCADE)
    play(referee, "draw")
    assert referee.undo() == referee.restart() == [Refused(ARCADE.why_no_undo)]
    assert referee.consult() == [Refused(ARCADE.why_no_coach)]
    assert referee.playthrough.unaided
    assert [referee.give_up(), referee.give_up()] == [[Ended(won=False)], []]


def test_a_new_way_to_play_sets_its_own_goal():
    referee = referee_of(RING, Way(tr("One card"), tr("Place one."), "star", goal=InARow(1)))
    assert play(referee, "draw w-t1")[-1] == Ended(won=True)
    assert referee.playthrough.result is Result.WON


def test_the_easy_rest_is_one_event_and_a_win():
    nearly = [suit_run("C", "A23456789TJ"), *map(suit_run, "DHS")]
    position = sketch("klondike", "KC QC", foundations=nearly)
    queen_then_king = position.pile(Place("t", 1))[::-1]
    assert referee_of(position).finish_off() == [Swept(queen_then_king), Ended(won=True)]
    assert referee_of(RING).finish_off() == []


def test_a_dead_end_is_announced_once_and_only_when_it_is_proven():
    pairs = "6D 5C", "6H", "9D 8C", "9H", "QD JC", "QH", "3D 2C", "3H"
    referee = referee_of(sketch("trusty-twelve", *pairs, stock="2S"))
    looks = [referee.look_for_dead_end() for _ in range(50)]
    assert looks.count([DeadEnd()]) == 1
    assert looks.index([DeadEnd()]) > 0
    open_game = referee_of(RING)
    assert not any(open_game.look_for_dead_end() for _ in range(50))


def test_the_clock_tells_of_each_whole_second():
    referee = referee_of(RING)
    assert referee.tick(5) == []
    referee.play(DRAW)
    assert [referee.tick(0.6) for _ in range(3)] == [[], [Ticked(1)], []]


def test_it_needs_no_pygame():
    code = "import sys, game.play.referee, game.coach.adviser; sys.exit('pygame' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code], cwd=ASSETS.parent) == 0


def test_a_late_move_takes_no_more_work_than_an_early_one():
    game = Playthrough(dealer.numbered("klondike", (), 1))
    referee, coach = Referee(game), Coach(InlineWorker(states=0))

    def lines_run_by_a_pass():
        lines = []
        sys.settrace(count := lambda *_: lines.append(0) or count)
        for _ in range(25):
            referee.play(game.position.stock_move)
            coach.follow(game)
            GAME.saved(game)
        sys.settrace(None)
        return len(lines)

    early = lines_run_by_a_pass()
    for _ in range(2000):
        referee.play(game.position.stock_move)
        coach.follow(game)
    assert lines_run_by_a_pass() < 1.1 * early


def sent_up(*, follows):
    """A King has moved off two Aces, which have then gone up by themselves."""
    referee = referee_of(sketch("klondike", "AC AD KH", "9S", stock="9H 5C"))
    play(referee, "draw t1-t3")
    [swept, *_] = referee.send_up(follows=follows)
    assert [*map(str, swept.cards)] == ["AD", "AC"]
    return referee


@pytest.mark.parametrize(("follows", "back_to"), [(True, 1), (False, 2)])
def test_cards_that_went_up_by_themselves_are_undone_and_redone_together(follows, back_to):
    game = (referee := sent_up(follows=follows)).playthrough
    assert [step() and game.cursor for step in (referee.undo, referee.redo)] == [back_to, 4]
    assert game.undid == 1


def test_new_moves_in_place_of_those_that_went_up_are_undone_one_by_one():
    (referee := sent_up(follows=True)).undo()
    play(referee, "t1-t3 draw redeal")
    assert [referee.undo() and referee.playthrough.cursor for _ in range(3)] == [3, 2, 1]


@pytest.mark.parametrize(
    ("steps", "cursor"),
    [("undo", 3), ("undo undo", 2), ("redo undo", 0), ("draw undo", 0), ("draw undo undo", 0)],
)
def test_undo_takes_back_a_restart_only_straight_after_it(steps, cursor):
    play(referee := referee_of(RING), "draw w-t1 draw")
    referee.restart()
    for step in steps.split():
        referee.play(DRAW) if step == "draw" else getattr(referee, step)()
    assert (referee.playthrough.cursor, referee.score.cards) == (cursor, 50 * (cursor > 1))


def test_a_question_costs_at_once_and_so_does_each_move_of_a_win_that_is_only_watched():
    play(referee := referee_of(sketch("circle-eight", "AC", waste="4H 3H 2H")), "w-t1")
    assert (referee.consult(), referee.score.total) == ([Consulted()], 25)
    results = [
        referee.demonstrate(Move.parse("w-t1")) and referee.playthrough.result for _ in range(2)
    ]
    assert (results, referee.playthrough.coached) == ([None, Result.WATCHED], 3)


def test_seeking_a_move_of_an_arcade_game_shows_the_score_as_it_was():
    play(referee := referee_of(RING, ARCADE), "draw w-t1 draw w-t1")
    assert [referee.seek(at) or referee.score.total for at in (2, 0, 4)] == [50, 0, 150]
    assert referee.playthrough.unaided


def test_a_dead_end_is_forgotten_when_the_move_into_it_is_undone():
    play(referee := referee_of(sketch("circle-eight", "AC", stock="9S")), "draw")
    assert (referee.look_for_dead_end(), referee.dead_end) == ([DeadEnd()], True)
    assert (referee.undo(), referee.dead_end) == ([Undone()], False)


@pytest.mark.parametrize(("has_finish", "won"), [(True, True), (False, False)])
def test_giving_up_an_easy_rest_wins_it_where_the_way_to_play_has_a_finish(has_finish, won):
    way = replace(RELAXED, has_finish=has_finish)
    play(referee := referee_of(sketch("circle-eight", "AC", waste="3H 2H"), way), "w-t1")
    assert referee.give_up()[-1] == Ended(won=won)
