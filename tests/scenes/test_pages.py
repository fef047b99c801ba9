"""The menu, its pages and the launch, where a list runs out or two choices compete."""

import sys
from contextlib import closing
from unittest.mock import Mock

import pytest

from game.cards import DRAW
from game.engine.audio.speech import Speech
from game.play import dealer
from game.play.ways import ARCADE
from game.store.saved_game import GAME
from tests.scenes.devices import Taps
from tests.scenes.kit import InjectedError, eventually, figure, offers

RING = "circle-eight"


def keep(puppet, number, options=(), *, game=RING, ending=None):
    """Saves a game of one move, or one that has been won or lost."""
    played = puppet.profile.begin(dealer.numbered(game, options, number))
    for move in dealer.solution(played.deal) if ending == "won" else [DRAW]:
        played.play(move)
    if ending == "lost":
        played.give_up()
    puppet.profile.save(GAME, played)
    puppet.app.screens.menu()
    return played


def test_the_sixth_waiting_game_makes_a_second_page_which_goes_with_it(start):
    puppet = start()
    for number in range(6):
        keep(puppet, number)
    puppet.push("6 waiting")
    assert "Put all away" in offers(puppet)
    Taps(puppet).push(("page", 1), "Put away")
    assert "Put it away?" in puppet.words
    puppet.push("Put away")
    assert len(puppet.buttons_saying("Continue")) == 5
    assert ("Put all away" in offers(puppet), "Page" in puppet.words) == (False, False)


@pytest.mark.parametrize(
    ("games", "extra"),
    [
        ([RING], set()),
        (["klondike"], {"Continue: Klondike"}),
        (["klondike", RING], {"2 waiting"}),
    ],
)
def test_the_menu_adds_a_button_only_for_a_game_that_no_tile_resumes(start, games, extra):
    puppet = start()
    for game in games:
        keep(puppet, 7, game=game)
    assert {words for words in offers(puppet) if "waiting" in words or ": " in words} == extra


def test_a_finished_game_is_not_resumed(start):
    lost = keep(puppet := start(), 7, ending="lost")
    puppet.app.screens.resume(lost.id)
    assert "More games" in puppet.words


def test_the_overview_adds_up_every_rule_set_and_opens_the_most_played(start):
    puppet = start()
    for number, options in enumerate([(), ("draw-three",), ("draw-three",)]):
        keep(puppet, number, options, game="klondike", ending="lost")
    puppet.push("Statistics")
    assert ("Won 0 of 3" in puppet.words, "Spider" in puppet.words) == (True, False)
    puppet.push("Klondike")
    assert figure(puppet, "Played") == "2"


@pytest.mark.parametrize(("games", "last"), [(6, "1–6 of 6"), (7, "7–7 of 7")])
def test_the_history_stops_at_its_first_and_last_pages(start, games, last):
    puppet = start()
    for number in range(games):
        keep(puppet, number, ending="lost")
    puppet.push("Statistics", "Circle Eight", "History")
    for by, span in ((1, last), (-1, f"1–6 of {games}")):
        Taps(puppet).push(("page", by), ("page", by))
        assert span in puppet.words


def test_new_on_the_menu_asks_about_the_game_in_hand(start):
    keep(puppet := start(), 7)
    Taps(puppet).push(("new", RING), "Hard")
    assert "Giving it up counts as a loss." in puppet.words


def test_arcade_shows_the_score_to_beat(start):
    (puppet := start()).profile.choose_way(ARCADE)
    easy = puppet.profile.deal(RING)
    keep(puppet, easy.deal.number, ending="won")
    (best,) = puppet.profile.store.games.top_ten(RING, (), easy.deal.board)
    puppet.deal(RING)
    assert f"To beat: {best.score:,}" in puppet.words


@pytest.mark.parametrize(
    ("options", "resumed"), [(None, True), (("draw-three",), True), ((), False)]
)
def test_a_launch_resumes_the_game_in_hand_unless_it_asks_for_other_rules(start, options, resumed):
    kept = keep(start(), 7, ("draw-three",), game="klondike")
    assert (start("klondike", options=options).game.id == kept.id) == resumed


def test_the_flags_language_outranks_the_players_own_until_they_choose_again(start):
    start().profile.change(language="de")
    puppet = start(language="fr")
    assert puppet.stage.look.language == "fr"
    Taps(puppet).push("language", "Español")
    puppet.frame()
    assert puppet.stage.look.language == "es"


def test_each_line_is_spoken_in_its_languages_voice_and_interrupts_only_if_asked(monkeypatch):
    reader, spoken = Mock(voice=1, voices_count=3), []
    reader.get_voice_language.side_effect = ["en-GB", "en-AU", "de-DE"].__getitem__
    reader.output = lambda *line: spoken.append((*line, reader.voice))
    prism = Mock(PrismError=InjectedError)
    prism.Context().create_best.return_value = reader
    monkeypatch.setitem(sys.modules, "prism", prism)
    with closing(Speech()) as speech:
        speech.say("File \udcff", "en", interrupt=True)
        speech.say("Hallo", "de", interrupt=False)
        eventually(lambda: spoken[1:])
    assert spoken == [("File ?", True, 1), ("Hallo", False, 2)]
