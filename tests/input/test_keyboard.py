import pygame
import pytest

from game.cards import DRAW, REDEAL, TABLEAU, WASTE, Place
from game.engine.draw.marks import Mark
from game.engine.input.intents import RIGHT
from tests.scenes.devices import Keyboard, Mouse
from tests.scenes.kit import cards_are_home, only_moves, short_win, situation

CTRL, COMMAND, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LSHIFT


def test_space_draws_and_turns_the_waste_over_once(start):
    puppet = start("circle-eight", 7)
    for _ in range(95):
        puppet.key(pygame.K_SPACE)
    assert puppet.game.played == [*[DRAW] * 44, REDEAL, *[DRAW] * 44]
    assert puppet.scene.cursor() == WASTE


def test_s_shuffles_three_times_and_asks_no_question(start):
    puppet = start("crescent", 7)
    for _ in range(4):
        puppet.key(pygame.K_s)
    assert puppet.game.played == [REDEAL] * 3
    assert "No shuffles are left." in puppet.words


@pytest.mark.parametrize(
    ("undo", "redo"),
    [
        ((pygame.K_u, 0), (pygame.K_y, CTRL)),
        ((pygame.K_z, CTRL), (pygame.K_z, CTRL | SHIFT)),
        ((pygame.K_z, COMMAND), (pygame.K_z, COMMAND | SHIFT)),
    ],
)
def test_the_keys_that_undo_and_redo(start, undo, redo):
    puppet = start("circle-eight", 7)
    puppet.play([DRAW] * 2)
    puppet.key(*undo)
    assert puppet.game.cursor == 1
    puppet.key(*redo)
    assert puppet.game.cursor == 2


def test_two_hundred_undos_and_redos_a_frame_apart_leave_every_card_in_its_pile(start):
    number, moves = short_win("crescent")
    puppet = start("crescent", number)
    puppet.play([*moves[:8], REDEAL, REDEAL], by_dragging=True)
    position = puppet.game.position
    for key, cursor in [(pygame.K_z, 0), (pygame.K_y, 10)] * 10:
        for _ in range(10):
            puppet.key(key, CTRL)
            puppet.idle(1 / 60)
        assert puppet.game.cursor == cursor
    puppet.settle()
    assert puppet.game.position == position
    assert cards_are_home(puppet)


def test_the_keys_for_a_new_deal_help_mute_and_pause(start):
    puppet = start("circle-eight", 7)
    puppet.key(pygame.K_n)
    assert puppet.game.deal.number != 7
    puppet.key(pygame.K_m)
    assert puppet.profile.volume == 0
    puppet.key(pygame.K_m)
    assert puppet.profile.volume > 0
    puppet.key(pygame.K_F1)
    assert "How to play Circle Eight" in puppet.words
    puppet.key(pygame.K_ESCAPE)
    puppet.key(pygame.K_ESCAPE)
    assert "Paused" in puppet.words
    puppet.key(pygame.K_ESCAPE)
    assert puppet.scene is puppet.table


def test_the_cursor_covers_no_rank_of_its_pile(start):
    puppet = start("crescent", 7, size=(720, 1280))
    puppet.settle()
    board, place, bare = puppet.table.board, Place(TABLEAU, 6), puppet.picture()
    card = board.layout.card
    corners = [pose.shifted(-0.31 * card, -0.46 * card).centre for pose in board.poses(place)]

    def ranks(picture):
        cuts = (picture.subsurface(corner, (0.14 * card, 0.12 * card)) for corner in corners)
        return [pygame.image.tobytes(cut, "RGB") for cut in cuts]

    Keyboard(puppet).go_to(place)
    puppet.settle()
    assert (Mark.CURSOR, board.top(place)) in puppet.table.lit()
    assert ranks(puppet.picture()) == ranks(bare)


def test_enter_picks_up_and_escape_puts_back(start):
    position, (move, *_) = situation("crescent", only_moves)
    puppet = start(position=position)
    keyboard = Keyboard(puppet)
    keyboard.go_to(move.source)
    keyboard.confirm()
    assert (Mark.CURSOR, puppet.table.board.top(move.target)) in puppet.table.lit()
    puppet.key(pygame.K_ESCAPE)
    puppet.settle()
    assert puppet.scene is puppet.table
    assert cards_are_home(puppet)
    assert not puppet.game.started


def test_letters_typed_into_a_name_are_not_shortcuts(start):
    puppet = start()
    puppet.push("Players", "Add a player")
    for letter in "mr hux":
        puppet.key(ord(letter))
        puppet.type(letter)
    puppet.key(pygame.K_BACKSPACE)
    assert not puppet.profile.settings.muted
    puppet.key(pygame.K_RETURN)
    assert puppet.profile.store.player.name == "mr hu"


@pytest.mark.parametrize(
    "opening", [{"game": "crescent", "number": 7}, {"mode": "puzzles", "number": 16}]
)
def test_pushing_right_follows_the_arc_and_never_leaps_across_it(start, opening):
    (keyboard := Keyboard(puppet := start(**opening))).go_to(puppet.table.board.places("t")[0])
    tops = puppet.table.board.layout.spots
    for _ in range(3):
        before = puppet.scene.cursor()
        keyboard.step(RIGHT)
        assert 0 < tops[puppet.scene.cursor()].base.x - tops[before].base.x < 250


@pytest.mark.parametrize("device", [Keyboard, Mouse])
def test_choosing_a_pile_of_the_ring_tries_the_turned_card_there(start, device):
    (puppet := start("circle-eight", 7)).play([DRAW])
    for pile in (Place("t", 1), Place("t", 3)):
        assert puppet.game.cursor == 1
        if device is Mouse:
            puppet.tap(puppet.spot(pile))
        else:
            Keyboard(puppet).go_to(pile)
            puppet.key(pygame.K_RETURN)
        assert ("That pile needs" in puppet.words) == (pile.number == 1)
    assert str(puppet.game.played[-1]) == "w-t3"


@pytest.mark.parametrize("shift", [0, pygame.KMOD_LSHIFT])
def test_tab_shows_the_cursor_in_either_direction(start, shift):
    (puppet := start()).tap((2, 2))
    assert not puppet.stage.by_cursor
    puppet.key(pygame.K_TAB, shift)
    assert puppet.stage.by_cursor
