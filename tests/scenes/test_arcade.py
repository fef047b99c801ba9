import pygame
import pytest

from game.engine.ui.widgets import Panel
from game.play import dealer
from game.play.score import score
from game.play.ways import ARCADE
from tests.scenes.devices import Mouse
from tests.scenes.kit import (
    await_words,
    nearly_won,
    offers,
    pixels,
    record,
    road_to_a_dead_end,
    short_win,
)

GAME = "trusty-twelve"


@pytest.fixture
def arcade(start):
    start().choose_way("Arcade")
    return start


def bank(puppet):
    puppet.push("End game", "End and bank the score")
    await_words(puppet, "Game over")
    puppet.idle(2)


def lit_entries(puppet):
    return sum(isinstance(widget, Panel) and widget.lit for widget in puppet.scene.widgets())


def test_there_is_no_undo_restart_or_hint(arcade):
    number, moves = short_win(GAME)
    puppet = arcade(GAME, number)
    Mouse(puppet).play(moves[:2])
    assert offers(puppet) - {"Teach me", "No, thanks"} == {"Menu", "New", "Help", "End game"}
    puppet.key(pygame.K_u)
    assert "every move is final" in puppet.words
    puppet.key(pygame.K_h)
    puppet.key(pygame.K_h)
    assert "Arcade has no hints" in puppet.words
    assert puppet.game.cursor == 2


def test_a_game_keeps_the_way_to_play_that_it_was_dealt_in(arcade):
    number, moves = short_win(GAME)
    puppet = arcade(GAME, number)
    Mouse(puppet).play(moves[:1])
    puppet.push("Menu", "Main menu")
    puppet.choose_way("Relaxed")
    puppet.push("More games", "Trusty Twelve")
    assert (puppet.game.way, puppet.game.cursor) == (ARCADE, 1)


def test_a_run_builds_a_combo_and_an_ended_game_banks_its_score(arcade):
    number, moves = short_win(GAME)
    puppet = arcade(GAME, number)
    Mouse(puppet).play(moves[:3])
    assert "150" in puppet.words.splitlines()
    assert puppet.table.display.gauge.multiplier == 3
    puppet.push("End game", "Keep playing")
    assert puppet.game.result is None
    bank(puppet)
    assert "Score\n150" in puppet.words
    assert "1\nPlayer 1\n150" in puppet.words
    assert lit_entries(puppet) == 1
    assert record(puppet, GAME) == (1, 0)


def test_a_win_is_tallied_with_its_bonuses(arcade):
    number, moves = short_win(GAME)
    puppet = arcade(GAME, number)
    game = puppet.game
    Mouse(puppet).play(moves)
    await_words(puppet, f"Score\n{score(game).total:,}")
    assert {"You won!", "Cards", "Combos", "Win", "Time"} <= set(puppet.words.splitlines())


def test_a_deal_seen_before_does_not_rank_but_does_for_another_player(arcade):
    number, moves = short_win(GAME)
    for played in (1, 3):
        puppet = arcade(GAME, number)
        Mouse(puppet).play(moves[:played])
        bank(puppet)
    assert "does not rank" in puppet.words
    assert "1\nPlayer 1\n25\nPlay again" in puppet.words
    assert not lit_entries(puppet)

    puppet.push("Menu", "Players", "Add a player", "B", "o", "Done", "Back")
    puppet.choose_way("Arcade")
    puppet = arcade(GAME, number)
    Mouse(puppet).play(moves[:2])
    bank(puppet)
    assert "1\nBo\n75\n2\nPlayer 1\n25" in puppet.words


def test_a_position_from_a_file_does_not_rank(arcade):
    position, moves = nearly_won(GAME)
    puppet = arcade(position=position)
    Mouse(puppet).play(moves)
    await_words(puppet, "does not rank")
    assert "Player 1" not in puppet.words


def test_a_dead_end_offers_to_bank_the_score(arcade):
    number, moves = road_to_a_dead_end("circle-eight")
    puppet = arcade("circle-eight", number)
    Mouse(puppet).play(moves)
    await_words(puppet, "No moves left.")
    puppet.push("Bank the score")
    await_words(puppet, "Game over")


def test_the_same_cards_meet_on_one_board_however_they_were_chosen(arcade):
    puppet = arcade(GAME)
    number, moves = puppet.game.deal.number, dealer.solution(puppet.game.deal)
    Mouse(puppet).play(moves[:3])
    bank(puppet)
    puppet.push("Menu", "Players", "Add a player", "B", "o", "Done", "Back")
    puppet.choose_way("Arcade")
    Mouse(puppet := arcade(GAME, number)).play(moves[:1])
    bank(puppet)
    assert "1\nPlayer 1\n150\n2\nBo\n25" in puppet.words
    assert "Top ten · Easy" in puppet.words


def test_the_table_shows_par_and_the_next_score_to_beat(arcade):
    puppet = arcade(GAME)
    Mouse(puppet).play(dealer.solution(puppet.game.deal)[:2])
    bank(puppet)
    puppet.push("Play again")
    assert {"0:00 · Par 3:00", "To beat: 75"} <= set(puppet.words.splitlines())
    Mouse(puppet).play(dealer.solution(puppet.game.deal)[:3])
    assert "To beat" not in puppet.words


def test_a_loss_is_told_how_near_it_came_and_is_not_praised(arcade):
    puppet = arcade(GAME)
    Mouse(puppet).play(dealer.solution(puppet.game.deal)[:3])
    left = puppet.game.position.cards_left
    bank(puppet)
    assert f"{left} cards from a win" in puppet.words
    assert "!" not in puppet.words


def test_ending_a_game_whose_rest_is_easy_wins_it(arcade):
    position, moves = nearly_won("crescent", 3)
    Mouse(puppet := arcade(position=position)).play(moves[:1])
    puppet.push("End game", "End and bank the score")
    await_words(puppet, "You won!")


@pytest.mark.parametrize(
    "stop",
    [
        lambda p: p.push("Menu"),
        lambda p: p.push("End game"),
        lambda p: p.post(pygame.WINDOWFOCUSLOST),
    ],
    ids=["paused", "asked to end", "focus lost"],
)
def test_the_cards_and_their_number_are_hidden_while_the_clock_stands(arcade, stop):
    def seen(number):
        puppet = arcade("crescent", number)
        puppet.key(pygame.K_s)
        stop(puppet)
        seconds = puppet.game.seconds
        puppet.wait(3)
        assert puppet.game.seconds == seconds
        return pixels(puppet.picture())

    look_alike = seen(7) == seen(8)
    assert look_alike
