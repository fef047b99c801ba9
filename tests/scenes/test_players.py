import pygame
import pytest

from game.cards import DRAW
from tests.scenes.kit import offers


def names(puppet):
    return [player.name for player in puppet.profile.store.household.players()]


def add(puppet, name):
    puppet.push("Add a player")
    puppet.type(name)
    puppet.key(pygame.K_RETURN)


@pytest.fixture
def puppet(start):
    """At the players' screen, with a game under way."""
    puppet = start("circle-eight", 7)
    puppet.play([DRAW])
    puppet.push("Menu", "Main menu", "Players")
    return puppet


def test_each_player_has_their_own_games_and_settings(puppet, start):
    add(puppet, "Ζωή")
    puppet.push("Back", "Settings", "Forest")
    puppet = start()
    assert str(puppet.stage.look.theme.title) == "Forest"
    assert "Continue" not in puppet.words
    puppet.push("Players", "Player 1", "Back")
    puppet.frame()
    assert str(puppet.stage.look.theme.title) == "Midnight"
    assert "Continue" in puppet.words


def test_the_menu_shows_the_last_player_chosen_and_the_table_names_them(puppet, start):
    add(puppet, "Bo")
    (puppet := start()).push("Circle Eight")
    assert "Bo · Easy" in puppet.words
    puppet.push("Menu", "Main menu", "Players", "Player 1", "Back", "Moon Run")
    assert "Player 1" in puppet.words.splitlines()


def test_a_renamed_player_keeps_their_game(puppet):
    puppet.push("Rename", *["Erase"] * 8, "A", "l", "Space", "B", "Done", "Emblem", "Back")
    assert {"Al B", "Continue · 0%"} <= set(puppet.words.splitlines())
    assert puppet.profile.store.player.emblem == 1


@pytest.mark.parametrize(("name", "why"), [("player 1", "that name already"), (" ", "one letter")])
def test_a_name_that_will_not_do_is_refused_in_words(puppet, name, why):
    add(puppet, name)
    assert why in puppet.words
    assert names(puppet) == ["Player 1"]


def test_a_name_that_the_font_lacks_is_drawn_and_kept_whole(puppet, start):
    add(puppet, "游戏 🌙")
    puppet.frame()
    assert names(start()) == ["Player 1", "游戏 🌙"]


def test_removing_a_player_is_asked_first_and_enter_keeps_them(puppet):
    add(puppet, "Bo")
    puppet.push("Remove")
    puppet.key(pygame.K_RETURN)
    assert names(puppet) == ["Player 1", "Bo"]
    puppet.push("Remove", "Remove")
    assert names(puppet) == ["Player 1"]
    assert "Bo" not in offers(puppet)


def test_a_large_household_turns_pages(puppet):
    for number in range(2, 10):
        add(puppet, f"Player {number}")
    assert {"Player 1", "Player 9"} & offers(puppet) == {"Player 9"}
    puppet.tap(puppet.scene.buttons()["page", 1].rect.center)
    assert {"Player 1", "Player 9"} & offers(puppet) == {"Player 1"}
