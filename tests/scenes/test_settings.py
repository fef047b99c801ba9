"""Each setting changes the game in hand at once."""

import pygame
import pytest

from game.cards import DRAW, WASTE
from game.engine.draw.marks import Mark
from tests.scenes.devices import Taps
from tests.scenes.kit import cards_are_home, only_moves, pixels, situation


def change(puppet, *buttons):
    puppet.push("Menu", "Settings")
    Taps(puppet).push(*buttons, "Back")


def test_the_look_of_the_cards_and_the_table_changes_live_and_is_kept(start):
    puppet = start("circle-eight", 7, size=(800, 480))
    puppet.settle()
    seen = [pixels(puppet.picture())]
    for setting in (["Four-colour deck"], ["Comfort", "Large print"], ["Daybreak"]):
        change(puppet, *setting)
        seen.append(pixels(puppet.picture()))
    assert len(set(seen)) == len(seen)
    puppet = start("circle-eight", size=(800, 480))
    puppet.settle()
    assert pixels(puppet.picture()) == seen[-1]


def test_left_handed_controls_change_sides(start):
    puppet = start("crescent", 7)

    def on_the_left():
        return [puppet.scene.buttons()[name].rect.centerx < 512 for name in ("hint", "shuffle")]

    assert on_the_left() == [False, False]
    change(puppet, "Comfort", "Left-handed controls")
    assert on_the_left() == [True, True]


def test_the_speed_sets_how_long_a_deal_takes_and_reduced_motion_skips_it(start):
    puppet, seconds = start("circle-eight", 7), {}
    for speed in ("Gentle", "Normal", "Brisk"):
        change(puppet, "Play", speed)
        puppet.key(pygame.K_n)
        seconds[speed] = puppet.scene.still_at - puppet.stage.now
    assert seconds["Gentle"] > seconds["Normal"] > seconds["Brisk"]
    assert seconds["Normal"] == pytest.approx(1, abs=0.25)
    change(puppet, "Comfort", "Reduced motion")
    puppet.key(pygame.K_n)
    assert cards_are_home(puppet)


def test_playable_cards_are_marked_on_request(start):
    puppet = start(position=situation("circle-eight", only_moves)[0])
    assert not list(puppet.table.lit())
    change(puppet, "Play", "Mark the cards that can move")
    assert list(puppet.table.lit()) == [(Mark.PLAYABLE, puppet.table.board.top(WASTE))]


def test_the_clock_and_score_can_be_hidden_and_still_run(start):
    puppet = start()
    puppet.choose_way("Arcade")
    puppet.push("Circle Eight")
    puppet.play([DRAW])
    assert {"0", "0:00 · Par 5:00"} <= set(puppet.words.splitlines())
    change(puppet, "Play", "Hide the clock and score")
    puppet.push("Carry on")
    puppet.idle(2)
    assert "0" not in puppet.words
    assert puppet.game.seconds > 2


def test_the_volume_has_ends_and_turning_it_unmutes(start):
    puppet = start("circle-eight", 7)
    change(puppet, "Sound", "Mute")
    assert puppet.profile.volume == 0
    change(puppet, "Sound", *[("volume", 1)] * 5)
    assert puppet.profile.volume == 1
