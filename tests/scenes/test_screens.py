"""What must hold on every screen."""

from itertools import combinations

import pygame
import pytest

from game.cards import DRAW
from game.engine.draw import paint
from game.engine.draw.window import Window
from tests.scenes.devices import Finger, Keyboard, Mouse, Pad, Stick, Taps
from tests.scenes.kit import offers, pixels
from tests.scenes.tour import WALKS, family, moon_run, tour

pytestmark = pytest.mark.usefixtures("documents")


@pytest.fixture(autouse=True)
def desktop_as_large_as_the_window(monkeypatch):
    """The kiosk goes to full screen, and would otherwise always have the dummy desktop's size."""
    monkeypatch.setattr(Window, "set_fullscreen", lambda window, on: None)


@pytest.fixture
def cut_short(monkeypatch):
    """Collects the words that are painted with their ends cut off."""
    cut = set()

    def fitted(words, *how, fit=paint.fitted):
        face, lines = fit(words, *how)
        if "".join(lines).count("…") > words.count("…"):
            cut.update(lines)
        return face, lines

    monkeypatch.setattr(paint, "fitted", fitted)
    return cut


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad, Stick])
def test_one_device_alone_reaches_and_leaves_every_screen(start, device):
    *_, puppet = tour(start, device)
    puppet.key(pygame.K_ESCAPE)
    device(puppet).push("Quit")
    assert not puppet.app.running


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad, Stick])
def test_one_device_alone_plays_every_kind_of_round(start, device):
    *_, puppet = moon_run(start, device)
    assert "Run 7 · Round 9 · Full moon!" in puppet.words


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad, Stick])
def test_one_device_alone_plays_puzzles_a_missed_day_and_a_match(start, device):
    *_, puppet = family(start, device)
    assert "2 of 48 stars" in puppet.words


@pytest.mark.parametrize("size", [(1024, 600), (600, 1024)], ids=str)
@pytest.mark.parametrize("walk", [tour, family])
def test_the_arrows_reach_every_button_and_pile(start, walk, size):
    for puppet in walk(start, Taps, size=size):
        assert Keyboard(puppet).ways().keys() == puppet.scene.stops().keys()


@pytest.mark.parametrize("walk", WALKS)
def test_every_button_is_large_enough_for_a_finger(start, walk):
    small = {
        (button.key, button.rect.size)
        for puppet in walk(start, Taps, size=(1024, 600))
        for button in puppet.scene.buttons().values()
        if min(button.rect.size) < 44
    }
    assert not small


@pytest.mark.parametrize("size", [(800, 480), (540, 960)], ids=str)
@pytest.mark.parametrize("walk", WALKS)
def test_buttons_are_on_screen_and_apart_and_no_word_is_cut_short(start, cut_short, walk, size):
    for puppet in walk(start, Taps, size=size):
        puppet.frame()
        buttons = [button for button in puppet.scene.buttons().values() if button.stop]
        assert all(pygame.Rect((0, 0), size).contains(button.rect) for button in buttons)
        touching = [(a, b) for a, b in combinations(buttons, 2) if a.rect.colliderect(b.rect)]
        assert not [(a.key, b.key) for a, b in touching]
    assert not cut_short


def test_a_name_too_long_for_its_button_ends_in_an_ellipsis(start, cut_short):
    puppet = start()
    puppet.push("Players", "Add a player")
    puppet.type("W" * 40)
    puppet.push("Done", "Back")
    puppet.frame()
    assert {words.strip("W") for words in cut_short} == {"…"}


def test_the_focus_is_shown_for_keys_and_not_for_the_pointer(start):
    puppet = start()
    plain = pixels(puppet.picture())
    puppet.key(pygame.K_TAB)
    second = pixels(puppet.picture())
    puppet.key(pygame.K_TAB, pygame.KMOD_LSHIFT)
    assert len({plain, second, pixels(puppet.picture())}) == 3
    puppet.tap((1, 1))
    assert pixels(puppet.picture()) == plain


@pytest.mark.parametrize(
    "way_in", [["Menu"], ["Help"], ["New"], ["New", "By number"], ["Menu", "Settings"]], ids=str
)
def test_a_screen_opened_in_mid_game_leaves_the_game_as_it_was(start, way_in):
    puppet = start("circle-eight", 7)
    puppet.play([DRAW] * 3)
    puppet.push("Undo")
    puppet.settle()
    table, game, before = puppet.scene, puppet.game, puppet.game.position
    puppet.push(*way_in)
    seconds = game.seconds
    puppet.idle(5)
    for key in (pygame.K_u, pygame.K_n, pygame.K_h, pygame.K_s):
        puppet.key(key)
    for _ in way_in:
        if puppet.scene is not table:
            puppet.key(pygame.K_ESCAPE)
    assert puppet.scene is table
    assert (game.position, game.seconds, game.coached) == (before, seconds, False)
    assert "Redo" in offers(puppet)


def test_half_a_double_click_does_not_land_on_the_screen_that_the_other_half_opened(start):
    puppet = start()
    tile = puppet.scene.buttons()["tile", "crescent"].rect
    table = start("crescent", 7)
    card = next(
        at for place in table.table.board.places("t") if tile.collidepoint(at := table.spot(place))
    )
    puppet = start()
    puppet.click(card)
    puppet.press(card)
    assert not puppet.table.hand.source
    assert not puppet.game.started
