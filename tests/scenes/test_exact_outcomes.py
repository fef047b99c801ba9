"""Exact scores and answers, where a slightly wrong one would look as plausible."""

import pygame
import pytest

from tests.scenes.devices import Taps
from tests.scenes.kit import TITLE, await_words


def take_the_turn(puppet, name):
    await_words(puppet, f"Your turn, {name}!")
    puppet.idle(1)
    puppet.push("Play")
    puppet.idle(TITLE)


def place_and_give_up(puppet, cards):
    Taps(puppet).race(cards)
    Taps(puppet).push("pause", "Give up this round", "Give up this round")
    puppet.idle(2.5)
    Taps(puppet).push(puppet.activity.run.offer[0].key)


def standings(puppet):
    lines = puppet.words.splitlines()
    return lines[lines.index("The scores so far") + 1 : lines.index("Carry on later")]


def to_beat(puppet):
    return [line for line in puppet.words.splitlines() if line.startswith("To beat")]


def test_a_head_start_in_moon_run_outlasts_a_restart(start):
    Taps(puppet := start()).push("Match", ("head start", 0), ("head start", 0), "start")
    take_the_turn(puppet, "Player 1")
    place_and_give_up(puppet, 2)
    assert standings(puppet) == ["Player 1", "+50%", "4", "Guest 1"]
    (puppet := start()).push("Match")
    assert standings(puppet) == ["Player 1", "+50%", "4", "Guest 1"]


def test_nobody_is_their_own_rival_in_a_match(start):
    (puppet := start()).push("Match", "Start the match")
    shown = []
    for name, cards in (("Player 1", 1), ("Guest 1", 2), ("Guest 1", 0), ("Player 1", 0)):
        take_the_turn(puppet, name)
        shown.append(to_beat(puppet))
        place_and_give_up(puppet, cards)
    assert shown == [[], ["To beat: 1"], [], ["To beat: 3"]]


@pytest.mark.parametrize(
    ("moves", "answers"), [(0, ["Not sure. I have not found a win."]), (1, [])]
)
def test_a_question_is_not_answered_after_a_move(start, moves, answers):
    puppet = start("crescent", 7)
    puppet.click(puppet.buttons_saying("Can I win?")[0].rect.center)
    assert "Thinking…" in puppet.words
    for _ in range(moves):
        puppet.key(pygame.K_s)
    puppet.idle(2)
    said = [line for line in puppet.words.splitlines() if line.endswith(("win.", "win!", "…"))]
    assert (puppet.game.cursor, said) == (moves, answers)
