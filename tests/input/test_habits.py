"""What a player brings from other patience games, and what hands do by accident."""

import pygame
import pytest
from rules_kit import sketch, suit_run

from game.cards import DRAW, REDEAL, STOCK, Place
from game.play.ways import ARCADE
from tests.scenes.devices import Finger
from tests.scenes.kit import BARE_FELT, await_words, nearly_won, only_moves, situation


def t(number):
    return Place("t", number)


def right_click(puppet, at):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        puppet.post(kind, pos=at, button=pygame.BUTTON_RIGHT)
    puppet.idle(0.6)


def played(puppet):
    return " ".join(map(str, puppet.game.played))


def sit(start, position, **settings):
    puppet = start(position=position)
    puppet.profile.change(**settings)
    puppet.push("Help", "Back")
    puppet.idle(2)
    return puppet


@pytest.fixture
def klondike():
    """The Ace and the 2 are safe to send up. The 3 is not, while a black 2 may want it."""
    return sketch("klondike", "#9S 2H", "#9C 3H", "#9D AH 7C", "#9H 8D", "#TH 4S", stock="KS 2S")


def test_a_right_click_sends_a_card_up_or_says_why_not(start, klondike):
    puppet = sit(start, klondike.play("t3-t4"))
    right_click(puppet, puppet.spot(t(1)))
    assert "No foundation takes the 2 of hearts yet." in puppet.words
    for pile in (3, 1, 2):
        right_click(puppet, puppet.spot(t(pile)))
    assert played(puppet) == "t3-f3 t1-f3 t2-f3"


def test_a_right_click_on_the_table_sends_up_only_what_is_safe_and_one_undo_returns_it(
    start, klondike
):
    puppet = sit(start, klondike.play("t3-t4"))
    right_click(puppet, BARE_FELT)
    right_click(puppet, BARE_FELT)
    assert played(puppet) == "t3-f3 t1-f3"
    assert "No card is safe to send up yet." in puppet.words
    puppet.push("Undo")
    assert not played(puppet)


def test_a_right_click_sends_nothing_up_once_a_puzzle_is_out_of_reach(start):
    puppet = start(mode="puzzles", number=5)
    puppet.play(["t1-t3", "t1-t3"])
    assert any(map(puppet.game.position.is_safe, puppet.game.position.card_moves()))
    right_click(puppet, BARE_FELT)
    assert played(puppet) == "t1-t3 t1-t3"
    assert "There are more cards than moves left." in puppet.words


def test_a_right_click_in_circle_eight_plays_the_card_if_it_fits_and_otherwise_draws(start):
    puppet = sit(start, sketch("circle-eight", "5H", stock="3D 9C 6S 2D"))
    for _ in range(4):
        right_click(puppet, BARE_FELT)
    assert played(puppet) == "draw draw w-t1 draw"


def test_safe_cards_follow_a_move_are_undone_with_it_and_stay_back(start, klondike):
    puppet = sit(start, klondike, send_up=True)
    puppet.play(["t3-t4"])
    assert played(puppet) == "t3-t4 t3-f3 t1-f3"
    puppet.push("Undo")
    puppet.idle(3)
    assert not played(puppet)
    puppet.push("Redo")
    assert played(puppet) == "t3-t4 t3-f3 t1-f3"


@pytest.mark.parametrize("arcade", [False, True])
def test_nothing_goes_up_unasked_at_first_or_ever_in_arcade(start, klondike, arcade):
    puppet = start()
    if arcade:
        puppet.profile.choose_way(ARCADE)
        puppet.profile.change(send_up=True)
    puppet = start(position=klondike)
    puppet.play(["t3-t4"])
    assert played(puppet) == "t3-t4"


@pytest.mark.parametrize(("prefers", "moves"), [(False, ""), (True, "t1-f3")])
def test_a_tap_can_prefer_the_foundation(start, prefers, moves):
    homes = ["", "", suit_run("H", "A2")]
    position = sketch("klondike", "#9S 3H", "#9C 4S", foundations=homes, stock="KS")
    puppet = sit(start, position, tap_prefers_up=prefers)
    puppet.tap(puppet.spot(t(1)))
    assert played(puppet) == moves


def test_the_pointer_is_a_hand_over_what_can_be_picked_up_or_pressed(start, klondike, monkeypatch):
    puppet, shapes = sit(start, klondike), [pygame.SYSTEM_CURSOR_ARROW]
    puppet.aim(BARE_FELT)
    puppet.frame()
    monkeypatch.setattr(pygame.mouse, "set_cursor", shapes.append)

    def is_a_hand(at):
        puppet.aim(at)
        puppet.frame()
        return shapes[-1] == pygame.SYSTEM_CURSOR_HAND

    assert is_a_hand(puppet.spot(t(1)))
    assert not is_a_hand(puppet.spot(t(1), cards=2))
    assert is_a_hand(puppet.spot(STOCK))
    assert not is_a_hand(BARE_FELT)
    assert is_a_hand(puppet.buttons_saying("Menu")[0].rect.center)


def test_the_wheel_turns_a_list_and_scrolls_a_long_screen(start):
    puppet = start()
    for number in range(9):
        puppet.profile.store.household.add(f"Child {number}", 0)
    puppet.push("Players")
    puppet.post(pygame.MOUSEWHEEL, x=0, y=-1)
    assert "Page 2 of 2" in puppet.words
    puppet.push("Back", "Today")
    puppet.profile.change(interface=150)
    puppet.post(pygame.MOUSEWHEEL, x=0, y=1)
    assert puppet.scene.buttons()["month", 1].rect.top > 600
    for _ in range(20):
        puppet.post(pygame.MOUSEWHEEL, x=0, y=-1)
    assert puppet.scene.buttons()["month", 1].rect.bottom <= 600


@pytest.mark.parametrize("by_key", [False, True])
def test_undo_repeats_while_it_is_held(start, by_key):
    puppet = start("circle-eight", 7)
    puppet.play([DRAW] * 20)
    button = puppet.buttons_saying("Undo")[0].rect.center
    puppet.post(pygame.KEYDOWN, key=pygame.K_u) if by_key else puppet.press(button)
    puppet.idle(1.2)
    left = puppet.game.cursor
    puppet.post(pygame.KEYUP, key=pygame.K_u) if by_key else puppet.release(button)
    puppet.idle(1)
    assert 10 < puppet.game.cursor == left < 16


def test_two_clicks_480_ms_apart_spend_one_shuffle(start):
    puppet = start("crescent", 7)
    for _ in range(2):
        puppet.click(puppet.scene.buttons()["shuffle"].rect.center)
        puppet.idle(0.48)
    assert puppet.game.played == [REDEAL]


def test_a_touch_echoed_as_a_click_draws_one_card(start):
    puppet = start("circle-eight", 7)
    puppet.click(puppet.spot(STOCK), touch=True)
    puppet.frame()
    puppet.click(puppet.spot(STOCK))
    assert puppet.game.played == [DRAW]


def test_a_tap_plays_while_another_finger_rests_on_the_screen(start):
    puppet = start("circle-eight", 7)
    puppet.press(BARE_FELT, touch=True)
    puppet.post(pygame.FINGERDOWN, x=0.003, y=0.33, finger_id=0, touch_id=1)
    x, y = puppet.spot(STOCK)
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        puppet.post(kind, x=x / 1024, y=y / 600, finger_id=1, touch_id=1)
    assert puppet.game.played == [DRAW]
    puppet.release(BARE_FELT, touch=True)
    puppet.post(pygame.FINGERUP, x=0.003, y=0.33, finger_id=0, touch_id=1)
    Finger(puppet).tap((x, y))
    assert puppet.game.played == [DRAW, DRAW]


def test_enter_again_and_again_does_not_run_past_the_result(start):
    position, (last,) = nearly_won("circle-eight")
    puppet = start(position=position)
    puppet.play([last])
    for _ in range(25):
        puppet.key(pygame.K_RETURN)
        puppet.idle(0.2)
    await_words(puppet, "You won!", seconds=0)
    puppet.idle(1)
    puppet.key(pygame.K_RETURN)
    assert "44 cards left" in puppet.words


def test_the_shortcuts_work_under_a_russian_layout(start):
    puppet = start(position=situation("circle-eight", only_moves)[0])
    for letter, place in (("р", pygame.KSCAN_H), ("р", pygame.KSCAN_H), ("г", pygame.KSCAN_U)):
        puppet.post(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=0)
        puppet.post(pygame.KEYUP, key=ord(letter), scancode=place, mod=0)
        puppet.idle(1)
    assert (puppet.game.cursor, len(puppet.game.moves)) == (0, 1)


def test_a_new_name_replaces_the_old(start):
    (puppet := start()).push("Players", "Rename")
    puppet.type("Ann")
    puppet.push("Done")
    assert puppet.profile.player.name == "Ann"
