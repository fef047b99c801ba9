"""A grandmother and two children, at one computer."""

import sys
from datetime import date, timedelta
from itertools import product
from types import SimpleNamespace

import pygame
import pytest

from game import rules
from game.cards import DRAW
from game.engine.audio.speech import Speech
from game.engine.draw import paint
from game.engine.draw.marks import Mark
from game.engine.text import languages
from game.engine.ui.widgets import Button, Label
from game.modes.match.rules import Seat
from game.modes.match.turns import carry_on, new_match
from game.play import dealer
from game.play.score import score
from game.play.settings import INTERFACE_SIZES
from game.scenes.welcome import Welcome
from tests.scenes.devices import Keyboard, Pad, Taps
from tests.scenes.kit import TITLE, await_words, eventually, figure, offers, pixels
from tests.scenes.test_speech import ear, press  # noqa: F401 - A fixture.

DAY, RING = date(2030, 3, 14), "circle-eight"


def welcome(puppet, name, **settings):
    household = puppet.profile.store.household
    household.switch(player := household.add(name, len(household.players())))
    puppet.profile.change(**settings)
    puppet.app.screens.menu()
    return player


@pytest.fixture
def family(start):
    """Oma has a Spider in hand, and Tim played last."""
    welcome(puppet := start(), "Oma", language="de", interface=150, large_print=True)
    puppet.deal("spider")
    puppet.activity.play(DRAW)
    welcome(puppet, "Tim", language="ru")
    return puppet


def win(puppet):
    *most, last = dealer.solution(puppet.game.deal)
    game = puppet.game
    for move in most:
        puppet.activity.play(move)
    puppet.settle()
    puppet.play([last])
    await_words(puppet, "You won!")
    puppet.idle(1)
    return score(game).total


def tiles(puppet):
    return [key[1] for key in puppet.scene.buttons() if key[:1] == ("tile",)]


# Who is playing


@pytest.mark.parametrize("device", [Taps, Keyboard, Pad])
def test_anyone_is_back_in_their_own_game_in_two_taps(family, start, device):
    puppet = start(asks=True)
    assert puppet.words.startswith("Кто играет? · Who is playing? · Wer spielt?\n")
    assert offers(puppet) == {"Player 1", "Oma", "Tim"}
    device(puppet).push("Oma")
    puppet.frame()
    device(puppet).push("Continue: Spider · One suit")
    puppet.frame()
    assert (puppet.game.game, puppet.game.played) == ("spider", [DRAW])
    assert (puppet.stage.look.language, puppet.stage.look.scale) == ("de", 1.5)


@pytest.mark.parametrize("launch", [{"game": RING}, {"mode": "moon_run"}, {"kiosk": True}])
def test_a_flag_is_not_asked_who_is_playing(family, start, launch):
    assert not isinstance(start(asks=True, **launch).scene, Welcome)


def test_a_lone_player_is_not_asked(start):
    assert "More games" in start(asks=True).words


# The menu


@pytest.mark.parametrize("size", [(1024, 600), (1366, 768), (600, 1024), (480, 480)])
def test_the_menu_is_one_screen_in_every_language_and_print(family, start, size):
    (puppet := start(size=size, asks=True)).push("Oma")
    for code, percent in product(languages.NAMES, INTERFACE_SIZES):
        puppet.profile.change(language=code, interface=percent)
        puppet.frame()
        window, unit, shown = pygame.Rect((0, 0), size), puppet.scene.unit, puppet.scene.shown()
        assert all(window.contains(widget.rect) for widget in shown)
        assert min(w.rect.height for w in shown if isinstance(w, Button)) >= 44 * unit
        for label in (w for w in shown if isinstance(w, Label)):
            words = label.words.translated()
            face, lines = paint.fitted(words, round(label.size * unit), label.rect.size, "Bold")
            assert (" ".join(lines), face.point_size >= 10) == (words, True)


def test_a_family_has_no_more_controls_than_one_player(start):
    alone = len((puppet := start()).scene.stops())
    welcome(puppet, "Tim")
    assert len(puppet.scene.stops()) == alone == 15


def test_the_usual_games_come_first_and_the_rest_are_under_more_games(start):
    puppet = start()
    for played in range(3):
        assert tiles(puppet) == [RING, "crescent", "moon-run"], played
        puppet.deal("klondike")
        puppet.play([DRAW])
        puppet.app.screens.menu()
    assert tiles(puppet) == ["klondike", RING, "crescent"]
    puppet.push("More games")
    assert tiles(puppet) == ["moon-run", "trusty-twelve", "sir-tommy", "spider", "forty-thieves"]


def test_a_puzzle_in_hand_is_one_tap_away_and_the_cursor_starts_on_it(start):
    start(mode="puzzles", number=1).play([DRAW])
    (puppet := start()).key(pygame.K_RETURN)
    assert (puppet.activity.number, puppet.game.played) == (1, [DRAW])


def test_large_print_is_two_taps_from_the_menu(start):
    Taps(puppet := start()).push("language", "Largest")
    assert (puppet.profile.settings.interface, puppet.profile.settings.large_print) == (150, True)
    puppet.push("Normal")
    assert (puppet.profile.settings.interface, puppet.profile.settings.large_print) == (100, False)


# Today, and the statistics


def test_a_days_win_shows_the_streak_and_the_family_by_score_and_leads_on(start):
    Taps(puppet := start(today=lambda: DAY - timedelta(1))).push("Today", RING)
    win(puppet)
    welcome(puppet := start(), "Tim")
    Taps(puppet).push("Today", RING)
    best = win(puppet)
    Taps(puppet := start(asks=True)).push("Player 1", "Today", RING, "Can I win?")
    own = win(puppet)
    assert own < best
    assert f"2 days in a row\nTim\n{best:,}\nPlayer 1\n{own:,}\n" in puppet.words
    puppet.push("Next: Crescent")
    assert (puppet.game.game, puppet.game.deal.day) == ("crescent", DAY)
    puppet.push("Menu", "Main menu", "Statistics", "The family today")
    assert puppet.words.startswith(
        f"Tim\nCircle Eight {best:,}\n1 day in a row\nPlayer 1\nCircle Eight {own:,}\n2 days in a"
    )


def test_the_days_run_leads_on_to_a_deal(start):
    Taps(puppet := start()).push("Today", "moon-run")
    puppet.idle(TITLE)
    Taps(puppet).race()
    await_words(puppet, "Round cleared!")
    Taps(puppet).push(puppet.activity.run.offer[0].key, "pause", "End the run", "End the run")
    assert puppet.words.endswith("1 day in a row\nPlayer 1\n47")
    puppet.push("Next: Circle Eight")
    assert puppet.game.deal.day == DAY


def test_the_overview_has_wins_bests_streaks_stars_and_charms(start):
    scores = []
    for back in (4, 3, 0):
        Taps(puppet := start(today=lambda back=back: DAY - timedelta(back))).push("Today", RING)
        scores.append(win(puppet))
    puppet.push("Menu", "Statistics")
    names = "Games won", "Days in a row", "Most days in a row", "Stars lit", "Charms found"
    assert [figure(puppet, name) for name in names] == ["3", "1", "2", "0 of 48", "0 of 22"]
    assert f"Won 3 of 3 · Best {max(scores):,}" in puppet.words
    puppet.push("Circle Eight", "Top ten")
    assert "–" not in puppet.words
    assert "No scores yet." in puppet.words


@pytest.mark.parametrize(("name", "letters"), [("en_US.UTF-8", "SMTWTFS"), ("en_GB", "MTWTFSS")])
def test_the_calendar_begins_on_the_regions_first_day(start, monkeypatch, name, letters):
    monkeypatch.setenv("LC_TIME", name)
    (puppet := start()).push("Today")
    assert "\n".join(letters) in puppet.words
    columns = sorted(
        {b.rect.left for key, b in puppet.scene.buttons().items() if type(key) is date}
    )
    assert columns.index(puppet.scene.buttons()[DAY].rect.left) == letters.index("W") + 1


# A match


def test_a_guest_is_named_and_keeps_the_name_for_the_next_match(start):
    Taps(puppet := start()).push("Match", ("name", 1))
    puppet.type("player 1")
    puppet.push("Done")
    assert "has that name already" in puppet.words
    for _ in "player 1":
        puppet.key(pygame.K_BACKSPACE)
    puppet.type("Lena")
    puppet.push("Done", "Start the match")
    assert [seat.name for seat in puppet.scene.match.seats] == ["Player 1", "Lena"]
    puppet.push("End the match", "End the match", "Match")
    assert "Lena" in puppet.words


def test_the_hand_over_is_the_next_players_and_mute_is_the_rooms(family):
    puppet, players = family, family.profile.household()
    seats = [Seat(player.name, 0, player.id) for player in players[:2]]
    carry_on(puppet.app.screens, new_match(puppet.profile, seats, None))
    puppet.push("Play")
    puppet.key(pygame.K_m)
    Taps(puppet).push("pause", "Give up this round", "Give up this round")
    await_words(puppet, "Choose a charm")
    Taps(puppet).push(puppet.activity.run.offer[0].key)
    puppet.frame()
    assert "Your turn, Oma!" in puppet.words
    assert (puppet.stage.look.language, puppet.stage.look.scale) == ("de", 1.5)
    puppet.push("Play")
    assert (puppet.profile.player.name, puppet.profile.volume) == ("Oma", 0)


def test_mute_outlasts_a_change_of_player(family, start):
    family.key(pygame.K_m)
    (puppet := start(asks=True)).push("Oma")
    assert puppet.profile.volume == 0


# The computer


def test_the_kiosk_from_settings_is_a_preview_that_closes(start):
    (puppet := start()).app.computer.set_pin("1234")
    puppet.push("Settings", "Computer", "Preview the kiosk")
    assert (puppet.profile.at_home, puppet.window.fullscreen) == (False, False)
    puppet.post(pygame.QUIT)
    assert not puppet.app.running


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANGUAGE": "de"}, "de"),
        ({"LANGUAGE": "nl:pt_BR:de"}, "pt"),
        ({"LC_MESSAGES": "es_MX.UTF-8"}, "es"),
        ({"LC_MESSAGES": "es_MX.UTF-8", "LC_ALL": "C"}, "en"),
        ({}, "fr"),
    ],
)
def test_the_systems_language_is_found_as_gettext_finds_it(start, monkeypatch, variables, code):
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: [{"language": "fr"}])
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert start().stage.look.language == code


@pytest.fixture
def drawn(start):
    start()
    if not pygame.font.match_font("DejaVu Sans"):
        pytest.skip("needs a font with Hebrew and Arabic")
    return lambda words: paint.text(words, 40, "#ffffff", (900, 60))


def test_a_hebrew_name_runs_from_right_to_left_within_its_sentence(drawn):
    def shape(picture):
        marks = sorted(pygame.mask.from_surface(picture).get_bounding_rects(), key=lambda r: r.x)
        return [pixels(picture.subsurface(mark)) for mark in marks]

    assert shape(drawn("O של X")) == [shape(drawn(letter))[0] for letter in "OלשX"]


def test_an_arabic_name_is_joined(drawn):
    assert len(pygame.mask.from_surface(drawn("محمد")).get_bounding_rects()) == 1


def test_cyrillic_initials_are_taken_and_a_russian_kiosk_has_keys_for_them(start):
    (puppet := start(kiosk=True, language="ru")).key(pygame.K_RETURN)
    puppet.choose_way("Arcade")
    puppet.deal("trusty-twelve")
    puppet.play(dealer.solution(puppet.game.deal)[:20])
    puppet.push("End game", "End and bank the score")
    await_words(puppet, "Add your initials")
    puppet.push("Add your initials", "Ж")
    puppet.type("юé")
    puppet.push("Done")
    assert "ЖЮÉ" in puppet.words


def test_a_number_is_pasted(start, monkeypatch):
    monkeypatch.setattr("pygame.scrap.get_text", lambda: " #18,127\n")
    Taps(puppet := start()).push(("new", "crescent"), "By number")
    puppet.key(pygame.K_v, pygame.KMOD_LCTRL)
    puppet.push("Done")
    assert puppet.game.deal.number == 18127


def test_what_an_input_method_is_composing_shows_until_it_is_typed(start):
    (puppet := start()).push("Players", "Add a player")
    puppet.post(pygame.TEXTEDITING, text="yuki", start=0, length=0)
    assert "yuki_" in puppet.words
    puppet.type("雪")
    assert puppet.words.startswith("雪_")


@pytest.mark.parametrize(("mod", "stop"), [(0, ("new", RING)), (pygame.KMOD_NUM, RING)])
def test_the_keypads_arrows_move_the_cursor_with_num_lock_off(start, mod, stop):
    (puppet := start()).key(pygame.K_KP6, mod)
    assert puppet.scene.cursor() == stop


def test_a_flick_of_a_touchpad_turns_two_pages_at_most(start):
    household = (puppet := start()).profile.store.household
    for number in range(90):
        household.add(f"Child {number}", 0)
    puppet = start(asks=True)
    for _ in range(15):
        puppet.post(pygame.MOUSEWHEEL, x=0, y=-1)
        puppet.idle(1 / 60)
    assert "Page 3 of 12" in puppet.words


def test_a_second_pads_trembling_stick_moves_nothing(start):
    puppet = start()
    for tick in range(18):
        puppet.post(pygame.JOYAXISMOTION, instance_id=1, axis=0, value=0.9 + tick / 200)
        puppet.post(pygame.JOYAXISMOTION, instance_id=2, axis=0, value=0.03)
    assert puppet.scene.cursor() == ("new", RING)


@pytest.fixture
def racing(start):
    (puppet := start(mode="moon_run", number=7)).idle(TITLE)
    Pad(puppet).race(1)
    return puppet


@pytest.mark.parametrize(("pad", "pauses"), [(7, True), (9, False)])
def test_unplugging_the_pad_in_use_pauses(racing, pad, pauses):
    racing.post(pygame.JOYDEVICEREMOVED, instance_id=pad)
    assert ("Paused" in racing.words) == pauses


def test_a_pause_ends_with_a_moment_in_which_the_cards_hide_and_the_clock_stands(racing):
    racing.key(pygame.K_ESCAPE)
    light = racing.activity.round.light
    racing.key(pygame.K_ESCAPE)
    racing.idle(0.9)
    assert "Get ready!" in racing.words
    assert not [pose for mark, pose in racing.table.lit() if mark is Mark.HINT]
    assert (racing.table.face_down, racing.activity.round.light) == (True, light)
    racing.idle(0.3)
    assert (racing.table.face_down, racing.activity.round.light < light) == (False, True)


def test_another_programs_file_is_told_what_a_position_is():
    with pytest.raises(ValueError, match='it takes a JSON object with a "game" key'):
        rules.parse(b"Foundations: H-0 C-0\n: 4C 2C 9C\n")


# Speech


def test_a_run_is_read_with_its_lives_its_points_and_its_time(ear, racing):  # noqa: F811
    racing.key(pygame.K_F2)
    said, round_ = press(racing, ear, pygame.K_r), racing.activity.round
    assert "3 lives." in said
    assert f"{round_.points} of {round_.target} points." in said
    assert "Time left: " in said


def test_a_clock_and_the_calendar_are_said_in_words(start, ear):  # noqa: F811
    Taps(puppet := start(today=lambda: DAY - timedelta(1))).push("Today", RING)
    win(puppet)
    (puppet := start(RING)).play([DRAW])
    puppet.idle(65)
    puppet.key(pygame.K_F2)
    assert "1 minute 5 seconds, 1 move." in press(puppet, ear, pygame.K_r)
    (puppet := start()).push("Today")
    Keyboard(puppet).go_to(DAY - timedelta(3))
    assert press(puppet, ear, pygame.K_RIGHT) == "12 March, missed."
    assert press(puppet, ear, pygame.K_RIGHT) == "13 March, done."


def test_still_playing_is_asked_twice(start, ear):  # noqa: F811
    (puppet := start(kiosk=True)).key(pygame.K_RETURN)
    puppet.key(pygame.K_F2)
    for _ in range(118):
        puppet.idle(1, step=0.25)
    assert ear.heard().count("The table will be cleared") == 2


def test_a_screen_reader_that_restarts_is_found_again(monkeypatch):
    class GoneError(Exception):
        pass

    def gone(*_):
        raise GoneError

    said = []
    readers = [gone, lambda words, _: said.append(words)]
    context = SimpleNamespace(create_best=lambda: SimpleNamespace(output=readers.pop(0)))
    prism = SimpleNamespace(Context=lambda: context, PrismError=GoneError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    monkeypatch.setattr("game.engine.audio.speech._choose_voice", lambda *_: None)
    monkeypatch.setattr("game.engine.audio.speech._RETRY_SECONDS", 0)
    (speech := Speech()).say("Hello", "en", interrupt=False)
    eventually(lambda: said)
    speech.close()
    assert (said, speech.trouble) == (["Hello"], None)


def test_pasting_nothing_keeps_the_name(start, monkeypatch):
    monkeypatch.setattr("pygame.scrap.get_text", str)
    (puppet := start()).push("Players", "Rename")
    puppet.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert puppet.scene.text == "Player 1"
