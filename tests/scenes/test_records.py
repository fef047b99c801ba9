"""What is remembered, and what counts."""

from contextlib import closing
from datetime import date

import pygame
import pytest

from game.cards import DRAW
from game.play import dealer
from game.store import Store
from tests.released.answers import days_of_march
from tests.scenes.devices import Mouse
from tests.scenes.kit import await_words, figure, nearly_won, offers, record, short_win

RING = "circle-eight"


@pytest.fixture
def celebrating(start):
    position, moves = nearly_won(RING, 3)
    puppet = start(position=position)
    puppet.play(moves, by_dragging=True)
    await_words(puppet, "You won!")
    puppet.take_in()
    return puppet


def test_continue_resumes_a_game_with_its_undo_redo_and_clock(start):
    number, moves = short_win("crescent")
    puppet = start("crescent", number)
    puppet.play(moves[:10], by_dragging=True)
    puppet.push("Undo")
    puppet.idle(3)
    left = puppet.game
    puppet = start()
    assert record(puppet, "crescent") == (0, 0)
    puppet.push(f"Continue · {left.progress:.0%}")
    assert puppet.game.position == left.position
    assert puppet.game.seconds == pytest.approx(left.seconds, abs=1)
    puppet.push("Redo")
    assert puppet.game.played == list(moves[:10])
    assert start("crescent").game.played == list(moves[:10])


def test_a_move_and_a_setting_are_on_disk_before_they_are_drawn(start, home):
    puppet = start(RING, 7)
    puppet.key(pygame.K_SPACE)
    puppet.key(pygame.K_m)
    with closing(Store(home)) as after_a_kill:
        assert after_a_kill.games.in_hand(RING).played == [DRAW]
        assert after_a_kill.player.settings.muted


def test_untouched_deals_count_for_nothing(start):
    puppet = start(RING)
    for _ in range(3):
        puppet.key(pygame.K_n)
    puppet.push("Menu", "Main menu")
    assert "Continue" not in puppet.words
    puppet.push("Statistics", "Circle Eight")
    assert "Finish a game and it will show here." in puppet.words


def test_a_win_cannot_be_undone_and_won_again(start):
    position, moves = nearly_won(RING)
    puppet = start(position=position)
    puppet.play(moves, by_dragging=True)
    puppet.key(pygame.K_u)
    puppet.key(pygame.K_y, pygame.KMOD_LCTRL)
    await_words(puppet, "All by yourself!")
    assert record(puppet, RING) == (1, 1)


def test_quitting_during_the_finish_is_a_win(start):
    puppet = start(position=nearly_won("crescent", 2)[0])
    puppet.click(puppet.scene.buttons()["say", "finish"].rect.center)
    assert puppet.scene is puppet.table
    assert record(start(), "crescent") == (1, 1)


def test_dealing_during_the_celebration_spoils_neither_game(celebrating, start):
    celebrating.key(pygame.K_n)
    celebrating.play([DRAW])
    puppet = start(RING)
    assert puppet.game.played == [DRAW]
    assert record(puppet, RING) == (1, 1)


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_ESCAPE])
def test_skipping_the_celebration_keeps_the_result_on_screen(celebrating, key):
    assert celebrating.scene.still_at > celebrating.stage.now + 2
    celebrating.key(key)
    assert celebrating.scene.still_at < celebrating.stage.now + 1
    assert "You won!" in celebrating.words


def test_a_daily_deal_belongs_to_the_day_it_began_and_the_next_needs_no_restart(start):
    eve, morning, game = date(2030, 3, 14), date(2030, 3, 15), "trusty-twelve"
    days = [eve]
    puppet = start(game, today=lambda: days[-1])
    puppet.push("New", "Today’s deal")
    first = puppet.game.deal
    days.append(morning)
    Mouse(puppet).play(dealer.solution(first))
    await_words(puppet, "14 March")
    assert days_of_march(puppet.profile.store, game) == {str(eve): "won"}
    puppet.push("Play again", "New", "Today’s deal")
    assert puppet.game.deal.day == morning
    assert puppet.game.deal.number != first.number


def test_the_statistics_tell_wins_from_losses_and_games_apart(celebrating):
    puppet = celebrating
    puppet.push("Play again")
    puppet.play([DRAW])
    puppet.key(pygame.K_n)
    puppet.push("Give it up", "Menu", "Main menu", "Statistics")
    assert "Circle Eight\nWon 1 of 2\nCrescent\nCrescent\nYour first win is" in puppet.words
    puppet.push("Circle Eight")
    names = ("Played", "Won", "Won unaided", "Wins in a row", "Most wins in a row")
    assert [figure(puppet, name) for name in names] == ["2", "1", "1", "0", "1"]
    assert "Fewest moves" not in puppet.words


@pytest.mark.parametrize("coached", [False, True])
def test_only_a_win_without_the_coach_sets_a_record(start, coached):
    number, moves = short_win("trusty-twelve")
    puppet = start("trusty-twelve", number)
    puppet.push(*["Can I win?"] * coached)
    Mouse(puppet).play(moves)
    await_words(puppet, "You won!")
    Mouse(puppet).push("Menu", "Statistics", "Trusty Twelve")
    assert figure(puppet, "Won") == "1"
    assert (f"\n{len(moves)}\nFewest moves to win" in puppet.words) != coached


def test_choosing_the_daily_deal_again_resumes_it(start):
    puppet = start(RING)
    puppet.push("New", "Today’s deal")
    puppet.play([DRAW])
    puppet.push("New", "Today’s deal")
    assert puppet.game.played == [DRAW]
    assert record(puppet, RING) == (0, 0)


def test_a_position_that_is_won_already_does_not_cost_the_game_in_hand(start):
    start(RING, 7).play([DRAW])
    position, (move,) = nearly_won(RING)
    await_words(start(position=position.play(move)), "You won!")
    puppet = start(RING)
    assert puppet.game.played == [DRAW]
    assert record(puppet, RING) == (0, 0)


def test_closing_an_idle_copy_keeps_the_moves_made_in_another(start, home):
    start(RING, 7).play([DRAW])
    with closing(Store(home)) as other_copy:
        game = other_copy.games.in_hand(RING)
        game.play(DRAW)
        other_copy.games.save(game)
    assert start(RING).game.played == [DRAW] * 2


def test_a_game_in_the_history_is_watched_without_counting_and_can_be_replayed(celebrating):
    puppet, won = celebrating, celebrating.scene.playthrough
    puppet.push("Menu", "Statistics", "Circle Eight", "History", "Watch")
    await_words(puppet, "Won!")
    assert puppet.game.played == won.played
    puppet.push("Back", "Replay")
    assert puppet.game.position == won.deal.start
    assert "Hint" in offers(puppet)
    assert record(puppet, RING) == (1, 1)


@pytest.mark.parametrize("leave", [["n"], ["New", "Hard"]])
def test_leaving_while_finish_is_on_offer_is_a_win(start, leave):
    position, moves = nearly_won("crescent", 3)
    Mouse(puppet := start(position=position)).play(moves[:1])
    assert "Finish" in offers(puppet)
    puppet.key(pygame.K_n) if leave == ["n"] else puppet.push(*leave)
    puppet.push("Finish and win it")
    assert record(puppet, "crescent") == (1, 1)


def test_each_game_keeps_its_own_grade_and_the_table_shows_it(start):
    puppet = start(RING)
    puppet.push("New", "Hard")
    assert "Player 1 · Hard" in puppet.words
    assert "Player 1 · Easy" in start("crescent").words
    (puppet := start(RING)).key(pygame.K_n)
    assert puppet.game.deal.grade == "hard"
