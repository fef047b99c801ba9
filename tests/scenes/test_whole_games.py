"""From the deal to the last screen, with one device at a time."""

import pytest
from rules_kit import VARIANTS, is_dead_end

from game import rules
from game.games import GAMES, MAIN_GAMES
from tests.scenes.devices import Finger, Keyboard, Mouse, Pad, Taps
from tests.scenes.kit import (
    await_words,
    figure,
    offers,
    record,
    road_to_a_dead_end,
    short_win,
    situation,
)


def win(device, moves):
    device.play(moves)
    device.puppet.settle()
    await_words(device.puppet, "You won!")
    assert figure(device.puppet, "Moves") == str(len(moves))
    assert figure(device.puppet, "Games won") == "1 of 1"
    assert "No help +300" in device.puppet.words


@pytest.mark.parametrize(("game", "options"), VARIANTS, ids=str)
def test_every_game_is_won_by_dragging_and_celebrated(start, game, options):
    number, moves = short_win(game, options)
    puppet = start(game, number, options=options)
    win(Mouse(puppet), moves)
    puppet.wait(1)
    puppet.settle()
    puppet.push("Play again")
    assert (puppet.game.game, puppet.game.position.options) == (game, options)
    assert not puppet.game.started


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("device", [Finger, Keyboard])
def test_every_game_is_won_with_no_mouse(start, game, device):
    number, moves = short_win(game)
    win(device(start(game, number, options=())), moves)


@pytest.mark.parametrize("game", MAIN_GAMES)
@pytest.mark.parametrize("device", [Taps, Pad])
def test_one_device_goes_from_the_menu_to_a_win_and_back(start, game, device):
    number, moves = short_win(game)
    player = device(start())
    player.push(("new", game), "By number", *str(number), "Done")
    win(player, moves)
    player.push("Menu")
    assert "Statistics" in offers(player.puppet)


@pytest.mark.parametrize("game", MAIN_GAMES)
def test_a_dead_end_is_announced_and_decides_nothing_until_the_player_leaves(start, game):
    number, moves = road_to_a_dead_end(game)
    puppet = start(game, number)
    mouse = Mouse(puppet)
    mouse.play(moves[:-1])
    puppet.idle(1)
    assert "No move" not in puppet.words
    mouse.play(moves[-1:])
    await_words(puppet, "No move")
    mouse.push(("say", "undo"))
    assert puppet.game.cursor == len(moves) - 1
    assert "No move" not in puppet.words
    mouse.push("Redo")
    await_words(puppet, "No move")
    assert record(puppet, game) == (0, 0)
    mouse.push("New deal", "Give it up")
    assert not puppet.game.started
    assert record(puppet, game) == (1, 0)


def test_moves_that_only_go_round_in_circles_are_a_dead_end_too(start):
    position, _ = situation("crescent", lambda here: is_dead_end(here) and here.legal_moves())
    await_words(start(position=position), "No move can help now.")


def test_restarting_out_of_a_dead_end_goes_on_with_the_same_game(start):
    number, moves = road_to_a_dead_end("crescent")
    puppet = start("crescent", number)
    puppet.play(moves)
    await_words(puppet, "No move")
    Mouse(puppet).push("Menu", "Restart")
    assert puppet.game.position == rules.deal("crescent", number)
    assert record(puppet, "crescent") == (0, 0)
