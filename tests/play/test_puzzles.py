"""The puzzles as they are shipped, and the coach's sense of their goals."""

import hashlib
from itertools import pairwise

import pytest

from game.cards import Move, goals
from game.cards.goals import CLEAR, InARow, Within
from game.coach.coach import Coach, Outlook
from game.modes.challenge import ChallengeFile
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.rules import CONSTELLATIONS, NUMBERS, Star
from game.play.events import Refused
from game.play.referee import Referee
from game.solver.goal_search import Task
from tools import make_puzzles
from tools.inline_worker import InlineWorker
from tools.players import ordinary, planner
from tools.puzzle_maps import Map, solves

SHELF = ChallengeFile(puzzles.FILE)


def task(number):
    return Task(SHELF[number - 1].start, SHELF[number - 1].goal)


def test_every_solution_meets_its_goal_with_its_last_move():
    assert len(SHELF) == len(NUMBERS) == 48
    for number in NUMBERS:
        attempt = puzzles.attempt(number)
        for move in attempt.deal.line:
            attempt.play(move)
        assert attempt.is_won


def test_a_puzzle_keeps_its_number():
    starts = repr([(each.start.to_dict(), str(each.goal)) for each in SHELF])
    assert hashlib.sha256(starts.encode()).hexdigest()[:12] == "d651747a0619"


@pytest.mark.parametrize("group", CONSTELLATIONS, ids=lambda group: group.key)
def test_a_constellation_needs_its_idea_and_gets_harder(group):
    maps = [Map(task(number)) for number in group.numbers]
    assert not any(make_puzzles.ideas_amiss(group.key, each) for each in maps)
    assert all(easier <= harder for easier, harder in pairwise(map(Map.difficulty, maps)))


def test_past_the_first_six_the_ordinary_player_fails_and_at_the_end_the_planner_too():
    def wins(player, number):
        return sum(solves(player, task(number), seed) for seed in range(100, 130))

    assert wins(ordinary, 1) > 24
    assert max(wins(ordinary, number) for number in NUMBERS[6:]) <= 6
    assert not any(wins(planner, number) for number in NUMBERS[-3:])


def test_the_tool_finds_the_puzzles_that_are_shipped():
    assert make_puzzles.found("shovel", make_puzzles.RECIPES["shovel"][2]) == SHELF[8]


def test_three_unfinished_constellations_are_always_open():
    def open_keys(stars):
        return [group.first for group in puzzles.open_constellations(stars)]

    assert open_keys({}) == [1, 7, 13]
    assert open_keys(dict.fromkeys(range(7, 13), Star.PALE)) == [1, 7, 13, 19]
    assert puzzles.next_to_try({1: Star.PALE, 2: Star.BRIGHT}) == 3


@pytest.mark.parametrize("kind", [Within, InARow])
def test_the_coach_judges_by_the_goal_and_not_by_the_game(kind):
    """Each move is one that either keeps the goal in reach or does not, as a full map tells."""
    verdicts = set()
    for number in [each for each in NUMBERS if isinstance(task(each).goal, kind)][:3]:
        for move in task(number).position.legal_moves():
            referee, coach = Referee(puzzles.attempt(number)), Coach(InlineWorker(5000))
            referee.play(move)
            coach.follow(referee.playthrough)
            while (verdict := coach.verdict()) is Outlook.THINKING:
                coach.poll()
            assert (verdict is Outlook.YES) == Map(task(number).after(move)).can_be_solved()
            verdicts.add((verdict, Map(Task(referee.playthrough.position, CLEAR)).can_be_solved()))
    assert verdicts & {(Outlook.NO, True), (Outlook.YES, False)}


def test_a_puzzle_that_is_out_of_reach_blames_no_house_rule():
    attempt = puzzles.attempt(5)
    referee = Referee(attempt)
    for move in ("t2-f5", "t2-f5", "t1-t3", "t1-t3"):
        referee.play(Move.parse(move))
    assert referee.play(Move.parse("t3-f6")) == [
        Refused(attempt.goal.why_too_late(attempt.position))
    ]


def test_a_mistyped_goal_or_pile_is_an_error():
    with pytest.raises(ValueError, match="'witihn 12' is not a goal"):
        goals.parse("witihn 12")
    with pytest.raises(TypeError, match="no pile named tablau"):
        type(puzzles.attempt(5).position).laid_out(tablau=[])
