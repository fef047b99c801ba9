"""The window's size and state, and what is painted in it."""

import os
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.cards import DRAW, REDEAL
from game.engine.draw import marks
from game.engine.draw.look import THEMES
from game.engine.draw.marks import Mark
from tests.scenes.kit import PATIENCE, cards_are_home, offers, pixels, short_win


def test_a_resize_in_mid_deal_lays_out_again_on_the_next_frame(start):
    puppet = start("crescent", 7)
    puppet.wait(0.4)
    assert not cards_are_home(puppet)
    puppet.resize((600, 900))
    resized = puppet.picture()
    assert resized.size == (600, 900)
    assert cards_are_home(puppet)
    puppet = start("crescent", size=(600, 900))
    puppet.settle()
    assert pixels(resized) == pixels(puppet.picture())


def test_twenty_full_screen_toggles_keep_the_size(start):
    puppet = start("circle-eight", 7, size=(800, 480))
    for turn in range(20):
        puppet.key(pygame.K_F11)
        assert puppet.window.fullscreen == (turn % 2 == 0)
    assert puppet.picture().size == (800, 480)
    puppet.resize((900, 500))
    assert puppet.picture().size == (900, 500)


@pytest.mark.parametrize("game", [None, "circle-eight"])
def test_full_screen_shows_a_way_out(start, game):
    puppet = start(game, fullscreen=True)
    puppet.push("Window")
    assert not puppet.window.fullscreen
    assert "Window" not in offers(puppet)


def test_the_size_and_full_screen_are_remembered(start):
    puppet = start()
    puppet.resize((900, 500))
    puppet.key(pygame.K_F11)
    puppet = start(size=None)
    assert puppet.window.fullscreen
    puppet.key(pygame.K_F11)
    assert puppet.picture().size == (900, 500)


def test_a_window_larger_than_the_desktop_opens_within_it(start, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 768)])
    width, height = start(size=(3840, 2160)).window.size
    assert 900 < width < 1024
    assert 600 < height < 768


def test_closing_the_window_asks_nothing(start):
    puppet = start("circle-eight", 7)
    puppet.play([DRAW])
    puppet.post(pygame.QUIT)
    assert not puppet.app.running


def test_painting_only_what_changed_gives_the_same_picture_as_painting_it_all(start):
    number, moves = short_win("crescent")
    puppet = start("crescent", number, size=(800, 480))
    for move in (*moves[:4], REDEAL):
        puppet.play([move], by_dragging=True)
        for _ in range(4):
            puppet.frame(0.1)
        patched = pixels(puppet.window.surface)
        puppet.post(pygame.WINDOWEXPOSED)
        puppet.frame(0)
        assert pixels(puppet.window.surface) == patched


@pytest.mark.parametrize("mark", [Mark.TARGET, Mark.HINT, Mark.NAMED])
def test_a_ring_is_solid_only_in_the_margin_under_the_rank_above_it(start, mark):
    theme, card = start().stage.look.theme, 400
    solid = marks.outline(mark, card, 0, theme).get_bounding_rect(min_alpha=200)
    assert card < solid.height <= card * 1.06


@pytest.mark.parametrize("theme", THEMES)
def test_targets_hints_and_the_cursor_differ_in_greyscale(start, theme):
    start()
    felts = []
    for mark in (None, Mark.TARGET, Mark.PLAYABLE, Mark.HINT, Mark.CURSOR):
        felts.append(felt := pygame.Surface((140, 140)))
        felt.fill(THEMES[theme].table)
        if mark:
            outline = marks.outline(mark, 100, 0, THEMES[theme])
            felt.blit(outline, outline.get_rect(center=(70, 70)), None, pygame.BLEND_PREMULTIPLIED)
    greys = [pixels(pygame.transform.grayscale(felt))[::3] for felt in felts]
    for one, other in combinations(greys, 2):
        assert sum(abs(a - b) > 60 for a, b in zip(one, other, strict=True)) > 150


def test_a_screenshot_needs_no_display_saves_nothing_and_repeats(start, home, tmp_path):
    displays = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"
    env = {name: value for name, value in os.environ.items() if name not in displays}

    def shot(number):
        file = tmp_path / "table.png"
        flags = ["--game", "crescent", "--deal", number, "--size", "800x480", "--screenshot", file]
        command = [sys.executable, "-m", "game", "--data-dir", home, *flags]
        subprocess.run(
            command, check=True, env=env, timeout=PATIENCE, cwd=Path(__file__).parents[2]
        )
        assert pygame.image.load(file).size == (800, 480)
        return file.read_bytes()

    first = shot("7")
    assert not home.exists()
    puppet = start("crescent", 9)
    puppet.push("Shuffle", "Menu", "Settings", "Daybreak")
    assert shot("7") == first != shot("8")
    assert start("crescent").game.played == [REDEAL]
