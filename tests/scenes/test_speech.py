"""Playing by ear."""

import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import closing
from unittest.mock import Mock

import pygame
import pytest
from rules_kit import sketch, wander

from game import rules
from game.cards import DRAW, STOCK, WASTE, Place
from game.engine.audio.speech import Speech
from game.engine.text import Text
from game.games import GAMES
from tests.scenes.devices import Keyboard
from tests.scenes.kit import TITLE, InjectedError, await_words, eventually, short_win
from tests.scenes.tour import WALKS
from tests.test_real_window import running


class Ear:
    trouble = None

    def __init__(self):
        self.lines = []

    def say(self, words, language, *, interrupt):
        self.lines.append((words, interrupt))

    def close(self):
        pass

    def heard(self):
        lines, self.lines = self.lines, []
        return " ".join(words for words, _ in lines)


@pytest.fixture
def ear(monkeypatch):
    monkeypatch.setattr("game.app.app.Speech", lambda: listener)
    return (listener := Ear())


def press(puppet, ear, key):
    ear.heard()
    puppet.key(key)
    puppet.frame()
    return ear.heard()


def test_one_key_turns_it_on_for_good_and_off(start, ear):
    puppet = start()
    assert not ear.heard()
    said = press(puppet, ear, pygame.K_F2)
    assert said.startswith("Speech is on")
    assert "Main menu. Circle Eight, Play." in said
    assert press(puppet, ear, pygame.K_TAB) == "Circle Eight, New."
    puppet = start()
    assert "Main menu" in ear.heard()
    assert press(puppet, ear, pygame.K_F2) == "Speech is off."
    assert not press(puppet, ear, pygame.K_TAB)


def test_it_tells_a_move_a_refusal_the_tops_the_offers_and_the_coach(start, ear):
    puppet = start(position=sketch("circle-eight", "5H", stock="3D 7C 6S 2D"))
    puppet.key(pygame.K_F2)
    assert "the waste: 2 of diamonds." in press(puppet, ear, pygame.K_SPACE)
    assert "The 2 of diamonds has nowhere to go yet." in press(puppet, ear, pygame.K_RETURN)
    assert "pile 1: 5 of hearts. pile 2: Queen of spades." in press(puppet, ear, pygame.K_t)
    puppet.key(pygame.K_SPACE)
    assert press(puppet, ear, pygame.K_o) == "the waste: 6 of spades onto the 5 of hearts."
    puppet.key(pygame.K_RETURN)
    ear.heard()
    puppet.key(pygame.K_RETURN)
    assert ear.lines == [("6 of spades onto the 5 of hearts. the waste: 2 of diamonds.", True)]
    puppet.key(pygame.K_h)
    await_words(puppet, "No move can win")
    puppet.frame()
    assert "No move can win from here." in ear.heard()


@pytest.mark.parametrize("game", GAMES)
def test_it_never_tells_a_hidden_card(start, ear, game):
    for position in wander(rules.deal(game, 7), 7, 40)[::20]:
        puppet = start(position=position)
        if not puppet.profile.store.speech:
            puppet.key(pygame.K_F2)
        for stop in [*puppet.scene.stops()]:
            puppet.scene.focus = stop
            for key in (pygame.K_p, pygame.K_t, pygame.K_r, pygame.K_o):
                puppet.key(key)
        piles = [position.pile(place) for place in position.places() if place not in (STOCK, WASTE)]
        seen = {
            card
            for pile in (*piles, position.waste[0 if game == "circle-eight" else -3 :])
            for card in pile
        }
        names = {str(card.name) for card in seen if not card.face_down}
        said = re.sub(r"That pile needs [^.]*", "", ear.heard())
        told = set(re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", said))
        assert told <= names
    assert told


def test_a_pile_is_read_from_the_top_down(start, ear):
    puppet = start(position=sketch("klondike", "#9S #2C 8H 7C", stock="KS"))
    puppet.key(pygame.K_F2)
    Keyboard(puppet).go_to(Place("t", 1))
    assert press(puppet, ear, pygame.K_p) == (
        "pile 1: 7 of clubs. Under it, going down: 8 of hearts. 2 more are covered. "
        "That pile needs a red 6."
    )


def test_a_strolls_round_can_be_cleared_by_ear_alone(start, ear):
    Keyboard(puppet := start()).push(("new", "moon-run"), "Stroll")
    puppet.key(pygame.K_F2)
    puppet.idle(TITLE)
    said = ""
    while "Round cleared!" not in said:
        heard = [press(puppet, ear, pygame.K_TAB) for _ in range(16)]
        chains = {
            n: re.findall(r"chain (\d+)", words) for n, words in enumerate(heard) if "hand" in words
        }
        for _ in range(1 + max(chains, key=lambda n: [*map(int, chains[n])])):
            press(puppet, ear, pygame.K_TAB)
        said = press(puppet, ear, pygame.K_RETURN)
        assert re.search(r"\d+ of 25 points", said)
        puppet.wait(1.5)
        said = ear.heard()


def test_a_paused_clock_hides_the_cards_from_the_ear_too(start, ear):
    puppet = start(mode="moon_run", number=7)
    puppet.key(pygame.K_F2)
    puppet.idle(TITLE)
    Keyboard(puppet).race(1)
    puppet.key(pygame.K_ESCAPE)
    said = "".join(press(puppet, ear, key) for key in (pygame.K_r, pygame.K_t, pygame.K_p))
    assert "Paused" in said
    assert not re.search("clubs|diamonds|hearts|spades", said)


@pytest.mark.usefixtures("documents")
@pytest.mark.parametrize("walk", WALKS[:4])
def test_every_stop_of_every_screen_has_words(start, ear, walk):
    class Listener(Keyboard):
        def __init__(self, puppet):
            super().__init__(puppet)
            puppet.key(pygame.K_F2)

    for puppet in walk(start, Listener):
        for stop in puppet.scene.stops():
            assert isinstance(words := puppet.scene.describe(stop), Text)
            assert str(words).strip(), (puppet.scene, stop)


def test_without_the_library_the_game_says_what_is_needed_and_plays_on(start, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    puppet = start("circle-eight", 7)
    puppet.key(pygame.K_F2)
    eventually(lambda: puppet.frame() or "prismatoid" in puppet.words)
    puppet.push("OK")
    puppet.play([DRAW])
    assert puppet.game.played == [DRAW]
    assert not puppet.profile.store.speech


SPEAK = """
import sys, pygame
from pathlib import Path
from game.app.launch import Launch
from tools.puppet import Puppet
puppet = Puppet(Launch(Path(sys.argv[1]), "circle-eight", 7, mute=True))
assert "prism" not in sys.modules
puppet.key(pygame.K_F2)
puppet.key(pygame.K_SPACE)
sys.stdin.read()
puppet.close()
"""


@pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="needs speech-dispatcher")
def test_the_real_speech_dispatcher_is_given_the_words(tmp_path):
    settings, log = tmp_path / "speechd.conf", tmp_path / "speech-dispatcher.log"
    settings.write_text(
        'LogLevel 5\nAudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" ""\n'
    )
    (tmp_path / ".libao").write_text("default_driver=null\n")
    socket = tmp_path / "socket"
    env = os.environ | {"HOME": str(tmp_path), "SPEECHD_ADDRESS": f"unix_socket:{socket}"}
    server = ["speech-dispatcher", "-s", "-t", "0", "-C", tmp_path, "-L", tmp_path, "-S", socket]
    with running(*server, "-P", tmp_path / "pid", env=env):
        eventually(socket.exists)
        with running(sys.executable, "-c", SPEAK, tmp_path, env=env, stdin=subprocess.PIPE):
            card = rules.deal("circle-eight", 7).stock[-1].name
            assert eventually(lambda: f"the waste: {card}." in log.read_text(errors="replace"))


def test_a_notice_names_its_buttons_and_a_hint_says_how_to_play_it(start, ear):
    puppet = start("circle-eight", 7)
    assert "New to this game? Buttons: Teach me, No, thanks." in press(puppet, ear, pygame.K_F2)
    puppet.key(pygame.K_h)
    await_words(puppet, "Play it")
    puppet.frame()
    assert "H again plays it." in ear.heard()


def test_enter_plays_the_first_offer_that_was_read_or_the_hint(start, ear):
    puppet = start("crescent", 7)
    puppet.key(pygame.K_F2)
    for _ in range(3):
        first = press(puppet, ear, pygame.K_o).split(".")[0].split(": ")[1]
        puppet.key(pygame.K_RETURN)
        if puppet.table.hand.source:
            puppet.key(pygame.K_RETURN)
        assert first in ear.heard()
    puppet.key(pygame.K_h)
    await_words(puppet, "Play it")
    hinted = puppet.activity.messages.hinted
    while puppet.game.cursor == 3:
        assert press(puppet, ear, pygame.K_RETURN)
    assert puppet.game.played[-1] == hinted


def test_the_cursor_goes_to_finish_and_each_figure_follows_its_name(start, ear):
    number, moves = short_win("crescent")
    puppet = start("crescent", number)
    puppet.key(pygame.K_F2)
    while "Finish" not in puppet.words:
        puppet.play([moves[puppet.game.cursor]])
    puppet.frame()
    puppet.key(pygame.K_RETURN)
    await_words(puppet, "You won!")
    puppet.wait(3)
    puppet.frame()
    assert re.search(r"Moves: \d+\. Games won: 1 of 1\.", ear.heard())


@pytest.mark.parametrize(("language", "chosen"), [("en", 300), ("pt", 500), ("ru", 13_001)])
def test_a_languages_plain_voice_is_found_among_thousands(monkeypatch, language, chosen):
    dialects = ["af", "de", "en-029", "en-GB", "pt", "pt-BR", *["zu"] * 124]
    voices = [*(dialect for dialect in dialects for _ in range(100)), "zu", "ru-RU"]
    reader = Mock(voice=0, voices_count=len(voices))
    reader.get_voice_language.side_effect = voices.__getitem__
    prism = Mock(PrismError=InjectedError)
    prism.Context().create_best.return_value = reader
    monkeypatch.setitem(sys.modules, "prism", prism)
    with closing(Speech()) as speech:
        speech.say("Hello", language, interrupt=False)
        eventually(lambda: reader.output.called)
    assert reader.voice == chosen
    assert (reader.get_voice_language.call_count < 400) == (language != "ru")


def test_a_kiosk_with_nobody_at_it_reads_no_moves_and_soon_stops_speaking(start, ear):
    kiosk = start(kiosk=True)
    assert press(kiosk, ear, pygame.K_F2).startswith("Speech is on")
    kiosk.wait(89)
    assert ear.heard() == ""
    kiosk.wait(2)
    kiosk.frame()
    assert ear.heard() == "Speech is off."


def test_an_interruption_drops_the_lines_that_a_slow_voice_has_not_reached(monkeypatch):
    reader, ready = Mock(voices_count=0, voice=0), threading.Event()
    reader.get_voice_language.return_value = "en"
    prism = Mock(PrismError=InjectedError)
    prism.Context().create_best = lambda: ready.wait() and reader
    monkeypatch.setitem(sys.modules, "prism", prism)
    with closing(Speech()) as speech:
        for words, interrupt in (("Old", False), ("Older", False), ("New", True), ("Next", False)):
            speech.say(words, "en", interrupt=interrupt)
        ready.set()
        eventually(lambda: reader.output.call_count >= 2)
    assert [call.args[0] for call in reader.output.call_args_list] == ["New", "Next"]
