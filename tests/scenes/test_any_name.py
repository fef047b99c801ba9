"""No text that a player brings can stop a screen from being drawn or spoken."""

import json
import tempfile
from pathlib import Path

import pygame
import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from game import cli
from game.engine.draw import paint
from game.engine.ui.figures import brief
from game.play import dealer
from game.scenes.waiting import Waiting
from game.store.players import MOST_NAME, checked_name
from tests.scenes.devices import Taps
from tests.scenes.kit import TITLE, await_job, await_words, drop, pixels
from tests.scenes.test_speech import Ear

INVISIBLE = "\ufe0f\u200d\u200b\u00ad\u034f\u180b\u202e\u2060\u3164\ufeff\U000e0067\U000e0100"
AWKWARD = f"{INVISIBLE}\u0301\u20e3\u203e\ufffc\uffff\u2028\u2029\u3000 {{}}🌙"
ROOM = (200, 40)


def is_accepted(name):
    try:
        return checked_name(name) == name
    except ValueError:
        return False


letters = st.characters(exclude_categories=("Cc", "Cs")) | st.sampled_from(AWKWARD)
names = st.lists(letters, min_size=1, max_size=MOST_NAME).map("".join).map(str.strip)


def see(puppet, words):
    await_words(puppet, words)
    puppet.frame()


def type_in(puppet, name):
    Taps(puppet).push("players", "Add a player")
    puppet.type(name)
    see(puppet, name)
    puppet.key(pygame.K_RETURN)


def play_a_little(puppet):
    puppet.play(dealer.solution(puppet.game.deal)[:12], by_dragging=True)
    puppet.push("End game", "End and bank the score")


def race_a_little(puppet, moves):
    puppet.idle(TITLE)
    Taps(puppet).race(moves or 99)


def visit_the_players(puppet, name):
    removal = ["Back", "Remove"], ["Remove", "removed"], ["Erase now"], ["Not now", "Bring back"]
    for buttons in ([], ["Rename"], *removal, [name, "Back"]):
        Taps(puppet).push(*buttons)
        see(puppet, name)


def play_a_deal_and_a_run(puppet, name):
    puppet.choose_way("Arcade")
    puppet.push("Circle Eight")
    play_a_little(puppet)
    see(puppet, f"1\n{name}\n")
    puppet.push("Play again")
    see(puppet, "To beat")
    Taps(puppet).push("Menu", "Main menu", "Today", "moon-run")
    race_a_little(puppet, None)
    see(puppet, "Choose a charm")
    Taps(puppet).push(puppet.activity.run.offer[0].key)
    see(puppet, name)
    Taps(puppet).push("pause", "End the run", "End the run")
    puppet.idle(2)
    see(puppet, f"1 day in a row\n{name}\n")


def visit_the_records(puppet, name):
    puppet.push("Menu", "Statistics", "The family today")
    see(puppet, f"{name}\nMoon Run 47\n")
    puppet.push("Back", "Circle Eight", "Top ten")
    see(puppet, f"1\n{name}\n")
    Taps(puppet).push("Back", "Back", "players", "Player 1", "Back", "Today")
    see(puppet, f"{brief(name)} 47")
    puppet.push("Back")


def take_the_turn(puppet, name):
    see(puppet, f"Your turn, {name}!")
    puppet.idle(1)
    puppet.push("Play")


def play_matches(puppet, name):
    puppet.push("Match", "One Arcade deal")
    see(puppet, name)
    puppet.push("Start the match")
    for player in ("Player 1", name):
        take_the_turn(puppet, player)
        play_a_little(puppet)
    await_words(puppet, "Rematch")
    puppet.idle(2)
    see(puppet, name)
    puppet.push("Family table")
    see(puppet, name)
    puppet.push("Back", "Menu", "Match", "Start the match")
    for player, moves in (("Player 1", 1), (name, 2), (name, 1)):
        take_the_turn(puppet, player)
        race_a_little(puppet, moves)
        see(puppet, player)
        Taps(puppet).push("pause", "Give up this round", "Give up this round")
        puppet.idle(2.5)
        see(puppet, "Round given up")
        Taps(puppet).push(puppet.activity.run.offer[0].key)
    take_the_turn(puppet, "Player 1")
    race_a_little(puppet, 5)
    Taps(puppet).push("pause", "Main menu")
    puppet.stage.open(Waiting(puppet.app.screens))
    see(puppet, f"Player 1, {name}")


def meet_a_namesake(puppet, name, file):
    file.write_text(json.dumps({"format": 1, "players": [{"id": "x", "name": name, "games": []}]}))
    drop(puppet, file)
    puppet.push("Import")
    see(puppet, f"called {name} here")


@settings(
    max_examples=5,
    derandomize=True,
    deadline=None,
    database=None,
    phases=(Phase.explicit, Phase.generate),  # A name is short, and shrinking it is slow.
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(name=names.filter(is_accepted), imported=st.booleans())
@example(name="Sam™\ufe0f", imported=False)
@example(name="\ufe0f", imported=True)
@example(name="👩\u200d🚀\u2028a" + "\u0301" * 35, imported=False)
def test_a_name_is_drawn_on_every_screen(start, tmp_path, monkeypatch, name, imported):
    monkeypatch.setattr("game.app.app.Speech", Ear)
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    puppet = start(folder=folder, size=(800, 480))
    puppet.key(pygame.K_F2)
    if imported:
        file = folder / "backup.json"
        file.write_text(json.dumps({"format": 1, "players": [{"name": name, "games": []}]}))
        assert cli.main(["import", str(file), "--data-dir", str(folder)]) == 0
        Taps(puppet).push("players", name)
    else:
        type_in(puppet, name)
    visit_the_players(puppet, name)
    play_a_deal_and_a_run(puppet, name)
    visit_the_records(puppet, name)
    play_matches(puppet, name)
    meet_a_namesake(puppet, name, folder / "namesake.json")


def drawn(words):
    return paint.text(words, 20, "#ffffff", ROOM)


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("Sam™\ufe0f", "Sam™"),
        (f"A{INVISIBLE}nn", "Ann"),
        (INVISIBLE, ""),
        ("A\0n\udce9n\uffff", "A?n?n?"),
        ("A\u2028B\u2029C\rD\tE\x85F\u3000G", "A B C D E F G"),
        ("W" * 100_000, "W" * 100),
    ],
    ids=["selector", "invisible", "only invisible", "unprintable", "separators", "long"],
)
def test_what_cannot_be_seen_is_left_out_and_what_cannot_be_drawn_is_marked(start, words, shown):
    start()
    assert pixels(drawn(words)) == pixels(drawn(shown))
    assert paint.width_of(words[:50], 20) == paint.width_of(shown[:50], 20)
    assert paint.count_lines(words, 20, ROOM[0]) == 1


def test_awkward_text_keeps_to_its_width(start):
    start()
    alone = [*AWKWARD, "a" + "\u0301" * 5000, "\n" * 5000 + "a", "a b " * 5000]
    for words in (*alone, *(f"花{letter}" for letter in AWKWARD)):
        assert drawn(words).width <= ROOM[0], ascii(words[:9])


def test_a_dropped_files_name_is_drawn(start, tmp_path):
    puppet = start()
    puppet.post(pygame.DROPFILE, file=str(tmp_path / "Sam™\ufe0f\u200d.json"))
    puppet.frame()
    await_job(puppet)
    see(puppet, "That cannot be imported")


@pytest.mark.parametrize(
    ("name", "short"), [("\u200d Wolfgangamadeus", "Wolfgangam"), (" " * 11, ""), ("\ufe0f", "")]
)
def test_a_brief_name_is_made_of_what_can_be_seen(name, short):
    assert brief(name) == short
