"""Puzzles in the window."""

import pygame
import pytest

from game import cli
from game.cards.goals import Within
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.rules import NUMBERS, Star
from game.modes.puzzles.saved import stars as lit
from game.play import dealer
from tests.scenes.devices import Taps
from tests.scenes.kit import await_words, offers, pixels


def solve(puppet):
    Taps(puppet).play(dealer.solution(puppet.game.deal)[puppet.game.cursor :])
    await_words(puppet, "Solved!")
    puppet.idle(1)


def stars(puppet):
    return lit(puppet.profile.store, puppet.profile.player)


def test_a_star_won_with_the_coach_is_pale_until_it_is_won_alone(start):
    (puppet := start(mode="puzzles", number=9)).push("Hint")
    solve(puppet := start(mode="puzzles", number=9))  # Quitting does not wash the hint away.
    assert (stars(puppet), "pale" in puppet.words) == ({9: Star.PALE}, True)
    solve(puppet := start(mode="puzzles", number=9))
    (puppet := start(mode="puzzles", number=9)).push("Hint")
    solve(puppet)
    assert stars(puppet) == {9: Star.BRIGHT}


def test_undo_is_free_and_an_attempt_outlasts_quitting_and_leaves_the_game_in_hand(start):
    (puppet := start("crescent", 7)).push("Shuffle")
    line = dealer.solution((puppet := start(mode="puzzles", number=8)).game.deal)
    Taps(puppet).play(line[:3])
    puppet.push("Undo")
    puppet.key(pygame.K_n)
    assert "New" not in offers(puppet)
    puppet.push("Help")
    assert "Guided start" not in offers(puppet)
    puppet = start(mode="puzzles", number=8)
    assert puppet.game.played == list(line[:2])
    solve(puppet)
    assert stars(puppet) == {8: Star.BRIGHT}
    assert start("crescent").game.cursor == 1


@pytest.mark.parametrize("number", [4, 16, 27, 38, 48])
def test_hints_alone_solve_a_puzzle(start, number):
    puppet = start(mode="puzzles", number=number)
    for _ in range(2 * len(dealer.solution(puppet.game.deal))):
        puppet.key(pygame.K_h)
    await_words(puppet, "Solved!")


def test_a_goal_that_is_out_of_reach_says_so_and_offers_the_way_back(start):
    number = next(n for n in NUMBERS if isinstance(puzzles.attempt(n).goal, Within))
    puppet = start(mode="puzzles", number=number)
    while not puppet.activity.referee.dead_end:
        Taps(puppet).play([max(puppet.game.position.legal_moves(), key=lambda move: move.route)])
    assert "more cards than moves" in puppet.words
    assert {"Undo", "Restart", "Take me back"} <= offers(puppet)


def test_a_finished_constellation_opens_another_and_joins_the_sky(start):
    def sky():
        return pixels(start("circle-eight", 7).scene.backdrop())

    bare = sky()
    (puppet := start()).push("Puzzles")
    assert {"Puzzle 18", "Puzzle 19"} & offers(puppet) == {"Puzzle 18"}
    puppet.push("Puzzle 1")
    for _ in range(5):
        solve(puppet)
        puppet.push("Next puzzle")
    solve(puppet)
    assert "The Key is complete" in puppet.words
    puppet.push("All puzzles")
    assert "Puzzle 19" in offers(puppet)
    assert sky() != bare


def test_the_kiosk_forgets_its_stars_with_the_visit(start):
    puppet = start(kiosk=True)
    puppet.key(pygame.K_RETURN)
    puppet.push("Puzzles", "Puzzle 1")
    solve(puppet)
    assert stars(puppet)
    puppet.idle(125)
    assert not stars(puppet)


@pytest.mark.parametrize("number", ["0", "49", "x"])
def test_the_flag_refuses_a_puzzle_that_there_is_not(number, capsys):
    assert cli.main(["--puzzle", number]) == 2
    assert "from 1 to 48" in capsys.readouterr().err
