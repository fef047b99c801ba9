"""Matches in the window."""

import pygame
import pytest

from game.cards import DRAW
from game.engine.ui.widgets import Label, Panel
from game.play import dealer
from tests.scenes.devices import Taps
from tests.scenes.kit import TITLE, await_words, offers
from tools.chaos.checks import card_scenes


@pytest.fixture
def seated(start):
    """Player 1, Bo and a guest, at the page before a match."""
    puppet = start()
    puppet.profile.store.household.add("Bo", 1)
    Taps(puppet).push("Match", "add")
    return puppet


def take_the_turn(puppet):
    await_words(puppet, "Your turn")
    assert not card_scenes(puppet.stage)
    puppet.idle(1)
    puppet.push("Play")
    return puppet.profile.player.name


def play_a_round(puppet, moves=None):
    name = take_the_turn(puppet)
    puppet.idle(TITLE)
    cards = puppet.activity.round.position
    assert name in puppet.words.splitlines()
    Taps(puppet).race(99 if moves is None else moves)
    if moves is not None:
        Taps(puppet).push("pause", "Give up this round", "Give up this round")
    puppet.idle(2.5)
    offer = puppet.activity.run.offer
    Taps(puppet).push(offer[0].key if offer else "Carry on")
    return name, cards


def test_three_play_four_rounds_in_rotation_across_a_restart(seated, start):
    (puppet := seated).push("Start the match")
    turns = []
    for turn in range(12):
        if turn == 5:
            (puppet := start()).push("Match")
        turns.append(play_a_round(puppet, 2 if turn == 0 else None))
    assert "".join(name[0] for name, _ in turns) == "PBGBGPGPBPBG"
    assert [len({cards for _, cards in turns[at : at + 3]}) for at in (0, 3, 6, 9)] == [1] * 4
    assert "A tie!" in puppet.words
    puppet.idle(2)
    puppet.push("Family table")
    assert puppet.words.startswith("Guests have won 1 match.\nBo\n1 win\n1 match\nPlayer 1\n0 wins")
    puppet.push("Back", "Rematch")
    assert take_the_turn(puppet) == "Bo"
    assert [saved.kind for saved in puppet.profile.store.plays.unfinished()] == ["matches"]


@pytest.mark.parametrize("kind", ["Four rounds of Moon Run", "One Arcade deal"])
def test_a_head_start_adds_its_share_and_the_table_shows_the_score_to_beat(seated, kind):
    Taps(puppet := seated).push(kind, ("head start", 1), *[("head start", 2)] * 2, "start")
    for _ in range(3):
        if "Run" in kind:
            play_a_round(puppet, 1)
            continue
        take_the_turn(puppet)
        assert f"{puppet.profile.player.name} · Match" in puppet.words
        assert ("To beat" in puppet.words) == (puppet.profile.player.name != "Player 1")
        for move in dealer.solution(puppet.game.deal)[:20]:
            puppet.activity.play(move)
        Taps(puppet).push("End game", "End and bank the score")
    puppet.idle(1)
    plain, *helped = puppet.scene.match.scores
    assert helped == [plain * 125 // 100, plain * 150 // 100] != [0, 0]


def test_a_turn_outlasts_a_kill_and_touches_nobodys_game(start, monkeypatch):
    start("circle-eight", 7).play([DRAW])
    (puppet := start()).push("Match", "One Arcade deal", "Start the match")
    take_the_turn(puppet)
    puppet.play([DRAW] * 3)
    puppet.key(pygame.K_n)
    assert "New" not in offers(puppet)
    monkeypatch.setattr(puppet.table, "leave", lambda: None)
    (puppet := start()).push("Match")
    assert (take_the_turn(puppet), puppet.game.cursor) == ("Player 1", 3)
    assert start("circle-eight").game.cursor == 1


def test_each_turn_has_its_players_own_settings(seated):
    seated.push("Start the match")
    play_a_round(seated, 1)
    take_the_turn(seated)
    seated.idle(TITLE)
    Taps(seated).push("pause", "Settings", "Forest", "Back", "Main menu")
    assert [player.settings.theme for player in seated.profile.household()] == [
        "midnight",
        "forest",
    ]
    assert seated.profile.player.name == "Player 1"


def test_an_ended_match_is_won_by_nobody(seated):
    seated.push("Start the match")
    seated.idle(1)
    seated.push("End the match", "End the match", "Match", "Family table")
    assert "Finish a match" in seated.words


def test_a_match_has_two_to_six_players_and_nobody_twice(seated):
    Taps(seated).push("add", "add", "add", ("who", 0), ("who", 0), ("who", 1), ("who", 2))
    assert "Add a player" not in offers(seated)
    assert len({str(seated.scene.buttons()["who", at].words) for at in range(6)}) == 6
    Taps(seated).push(*[("leave", 0)] * 4)
    assert ("leave", 0) not in seated.scene.buttons()


def test_the_kiosks_match_is_for_guests_and_is_forgotten_with_the_visit(seated, start):
    (puppet := start(kiosk=True)).key(pygame.K_RETURN)
    puppet.push("Match", "Start the match")
    assert play_a_round(puppet)[0] == "Guest 1"
    take_the_turn(puppet)
    puppet.idle(300)
    puppet.key(pygame.K_RETURN)
    puppet.push("Match")
    assert "Start the match" in offers(puppet)


def test_on_a_small_podium_of_six_every_score_is_on_its_step(seated):
    Taps(puppet := seated).push("One Arcade deal", *["add"] * 3, "start")
    for turn in range(1, 7):
        take_the_turn(puppet)
        for move in dealer.solution(puppet.game.deal)[: 12 * turn]:
            puppet.activity.play(move)
        puppet.push("End game", "End and bank the score")
    await_words(puppet, "Rematch")
    puppet.profile.change(interface=150)
    puppet.wait(2)
    widgets = puppet.scene.shown()
    steps = [w.rect for w in widgets if isinstance(w, Panel)]
    figures = [w.rect for w in widgets if isinstance(w, Label) and str(w.words)[0].isdigit()]
    assert len({step.height for step in steps}) == 4
    assert [sum(map(step.contains, figures)) for step in steps] == [2] * 6
