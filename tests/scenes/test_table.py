"""The counters, the clock and the buttons round the cards."""

import pygame
import pytest

from game import rules
from game.cards import DRAW, REDEAL, WASTE
from game.games import GAMES
from game.play.ways import RELAXED
from tests.scenes.kit import moves_from, offers, situation


def test_the_ring_counts_the_cards_and_passes_that_are_left(start):
    position, (move, *_) = situation("circle-eight", lambda here: moves_from(here, WASTE))
    puppet = start(position=position)
    assert {"44 cards left", "Pass 1 of 2", "0:00 · 0 moves"} <= set(puppet.words.splitlines())
    puppet.play([move])
    assert {"43 cards left", "Score 50"} <= set(puppet.words.splitlines())
    for _ in range(len(position.stock) + 1):
        puppet.key(pygame.K_SPACE)
    assert "Last pass" in puppet.words


def test_the_crescent_counts_its_shuffles_down(start):
    puppet = start("crescent", 7)
    for left in ("3 shuffles left", "2 shuffles left", "1 shuffle left"):
        assert left in puppet.words
        puppet.push("Shuffle")
    assert "No shuffles left" in puppet.words
    assert "Shuffle" not in offers(puppet)
    puppet.push("Undo")
    assert "Shuffle" in offers(puppet)


def test_the_clock_starts_at_the_first_move_and_stops_without_the_focus(start):
    puppet = start("circle-eight", 7)
    puppet.idle(5)
    assert "0:00" in puppet.words
    puppet.key(pygame.K_SPACE)
    puppet.idle(3.5)
    assert "0:03" in puppet.words
    puppet.post(pygame.WINDOWFOCUSLOST)
    puppet.idle(10)
    puppet.post(pygame.WINDOWFOCUSGAINED)
    puppet.idle(1)
    assert "0:04" in puppet.words


@pytest.mark.parametrize("left_handed", [False, True])
def test_new_is_far_from_undo_and_restart_is_not_in_the_bar(start, left_handed):
    puppet = start("circle-eight", 7, size=(800, 480))
    puppet.profile.change(left_handed=left_handed)
    puppet.play([DRAW])
    buttons = puppet.scene.buttons()
    assert abs(buttons["new"].rect.x - buttons["undo"].rect.x) > 2.5 * buttons["new"].rect.width
    assert "restart" not in buttons


def test_a_slip_on_restart_loses_nothing(start):
    puppet = start("crescent", 7)
    puppet.play([REDEAL] * 2)
    reached = puppet.game.position
    puppet.push("Menu", "Restart")
    assert puppet.game.position == rules.deal("crescent", 7)
    puppet.push("Redo", "Redo")
    assert puppet.game.position == reached


def test_a_first_game_is_an_easy_relaxed_one_and_nothing_is_asked(start):
    puppet = start()
    puppet.push("Crescent")
    assert (puppet.game.deal.grade, puppet.game.way) == ("easy", RELAXED)
    assert puppet.game.position.options == ()


def test_house_rules_and_the_grade_are_remembered(start):
    puppet = start("crescent")
    puppet.push("New", "King and Ace build on each other", "Medium")
    puppet = start()
    puppet.push("Crescent")
    puppet.key(pygame.K_n)
    assert (puppet.game.deal.grade, puppet.game.position.options) == ("medium", ("wrap",))


@pytest.mark.parametrize(("moves", "options"), [([], ("wrap",)), ([REDEAL], ())])
def test_a_house_rule_deals_again_only_a_game_that_is_untouched(start, moves, options):
    puppet = start("crescent")
    puppet.play(moves)
    puppet.push("New", "King and Ace build on each other", "Back", "Menu", "Main menu", "Crescent")
    assert (puppet.game.played, puppet.game.position.options) == (moves, options)


def test_a_typed_deal_number_takes_only_digits(start):
    puppet = start("crescent", 7)
    puppet.push("New", "By number")
    puppet.type("-1x2")
    puppet.key(pygame.K_RETURN)
    assert puppet.game.position == rules.deal("crescent", 12)


def test_the_offer_of_a_guided_start_blocks_nothing_and_goes_once_the_player_settles_in(start):
    puppet = start("circle-eight", 7)
    assert "Teach me" in puppet.words
    puppet.play([DRAW] * 8)
    assert puppet.game.cursor == 8
    assert "Teach me" not in start("circle-eight", 8).words
    assert "Teach me" in start("crescent", 8).words


@pytest.mark.parametrize("game", GAMES)
def test_the_guided_start_points_out_real_moves_and_ends(start, game):
    puppet = start(game, 7)
    puppet.push("Help", "Guided start")
    while move := puppet.activity.pointed_out:
        made = puppet.game.cursor
        assert "Skip" in offers(puppet)
        puppet.play([move], by_dragging=True)
        assert puppet.game.cursor == made + 1
    assert puppet.game.cursor >= 1
    assert puppet.game.unaided
    puppet.push("OK")
    assert not puppet.activity.notice
