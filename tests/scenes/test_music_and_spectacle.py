"""What the speaker is told as the game is played, and what the big moments show."""

from types import SimpleNamespace

import pygame
import pytest

from game.engine.audio.music import CALM, THEME, Cue
from game.engine.audio.speaker import MusicRequest, Request
from game.engine.ui.widgets import Panel
from game.kiosk.demonstrations import LONG_CHAINS, longest_chain
from game.modes.moon_run.course import SHORT_RUN, Leg
from game.modes.moon_run.run import Run
from game.modes.moon_run.solo import play_run
from game.play.ways import ARCADE, RELAXED
from tests.run_kit import reach
from tests.scenes.devices import Taps
from tests.scenes.kit import TITLE, nearly_won, pixels

USUAL = pytest.approx(0.7**3)


class Speaker:
    """Stands in for the process, on the game's own clock."""

    ended = False

    def __init__(self):
        self.backing, self.sounds = MusicRequest(), []

    def send(self, message):
        if isinstance(message, Request):
            self.sounds.append(message.sound)
        else:
            self.backing = message

    def kill(self):
        self.backing = MusicRequest()


@pytest.fixture
def loud(start, monkeypatch):
    speaker, running = Speaker(), []
    clock = SimpleNamespace(monotonic=lambda: running[-1].stage.now if running else 0)
    monkeypatch.setattr("game.engine.audio.sound.Helper", lambda _: speaker)
    monkeypatch.setattr("game.engine.audio.sound.time", clock)

    def loud(*game, **launch):
        running.clear()
        running.append(start(*game, mute=False, **launch))
        return running[0], speaker

    return loud


def long_chain(puppet):
    """Yields after each card."""
    play_run(puppet.app.screens, run := Run(LONG_CHAINS[0]))
    puppet.wait(TITLE)
    for move in longest_chain(run.round.position):
        puppet.tap(puppet.spot(move.source))
        puppet.frame()
        yield run.round.chain.length


def test_there_is_music_in_the_menu_and_at_a_classic_table_only_if_asked_for_there(loud):
    puppet, speaker = loud()
    press = Taps(puppet).push

    def after(*buttons):
        press(*buttons)
        puppet.frame()
        return speaker.backing.cue

    assert speaker.backing[:2] == (THEME, USUAL)
    assert after("circle-eight") is None
    assert after("Menu", "music") == CALM
    assert after("Main menu") == THEME
    assert after("music") is None
    assert after("circle-eight") is None
    assert after("Menu", "Main menu", "music") == THEME
    assert after("circle-eight") is None
    assert after("Menu", "Settings", "Sound", "Music at every table") == CALM


def test_the_music_has_its_own_volume_and_mute_silences_it(loud):
    puppet, speaker = loud()
    Taps(puppet).push("Settings", "Sound", ("music_volume", -1), ("music_volume", -1))
    puppet.frame()
    assert speaker.backing.gain == pytest.approx(0.7**2 * 0.5)
    puppet.key(pygame.K_m)
    puppet.frame()
    assert speaker.backing.cue is None


@pytest.mark.parametrize(
    ("leave", "back"),
    [
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    ],
)
def test_the_music_stops_when_the_window_is_left(loud, leave, back):
    puppet, speaker = loud()
    puppet.post(leave)
    puppet.frame()
    assert speaker.backing == MusicRequest(None, 0, 0.3)
    puppet.post(back)
    puppet.post(pygame.WINDOWFOCUSGAINED)
    puppet.frame()
    assert speaker.backing.cue == THEME


def test_the_music_fades_after_two_idle_minutes_and_then_the_device_is_let_go(loud, monkeypatch):
    (puppet, speaker), killed = loud(), []
    monkeypatch.setattr(speaker, "kill", lambda: killed.append(True))
    puppet.wait(119)
    assert speaker.backing.cue == THEME
    puppet.wait(2)
    assert (speaker.backing, killed) == (MusicRequest(None, 0, 6), [])
    puppet.wait(20)
    assert killed == [True]
    puppet.aim((5, 5))
    puppet.frame()
    assert speaker.backing.cue == THEME


def test_the_music_gives_way_to_speech(loud, monkeypatch):
    puppet, speaker = loud()
    monkeypatch.setattr(puppet.app.narrator.voice, "say", lambda *_, **__: None)
    puppet.key(pygame.K_F2)
    puppet.frame()
    assert speaker.backing.gain == pytest.approx(0.7**3 * 0.2)
    puppet.key(pygame.K_TAB)
    puppet.wait(6)
    assert speaker.backing.gain == USUAL


def test_a_kiosk_has_music_only_during_a_visit(loud):
    puppet, speaker = loud(kiosk=True)
    puppet.wait(12)
    assert (speaker.backing.cue, speaker.sounds) == (None, [])
    puppet.key(pygame.K_RETURN)
    puppet.frame()
    assert speaker.backing.cue == THEME


def test_layers_enter_as_the_chain_grows_and_each_grade_is_cheered(loud):
    puppet, speaker = loud()
    layers = [speaker.backing.cue.layers[-1] for _ in long_chain(puppet)]
    assert layers[:10] == ["bed"] * 2 + ["beat"] * 3 + ["soar"] * 4 + ["blaze"]
    assert [
        sound for sound in speaker.sounds if sound not in ("lift", "place", "sweep", "deal")
    ] == [
        *(0, 1, 2, "chain-1", 3, 4, 5, "chain-2", 6, "reached", 7, 8, 9, "chain-3", 10, "flourish")
    ]


def test_a_twist_is_darker_and_its_last_seconds_press_and_show_amid_the_cards(loud):
    puppet, speaker = loud()
    play_run(puppet.app.screens, run := reach(Leg(8)))
    puppet.wait(TITLE)
    Taps(puppet).race(1)
    puppet.idle(run.round.seconds_left - 60)
    puppet.aim((1, 1))
    puppet.wait(44)
    assert speaker.backing.cue == Cue("twist")
    puppet.wait(2)
    assert speaker.backing.cue == Cue("twist", ("bed", "hurry"))
    dial = puppet.activity.display.run_frame.dial
    clocks = [w for w in puppet.scene.widgets() if str(getattr(w, "words", "")) == "0:14"]
    assert [dial.collidepoint(each.rect.center) for each in clocks] == [True]
    puppet.key(pygame.K_ESCAPE)
    puppet.frame()
    assert speaker.backing.cue == Cue("twist")


def test_slow_motion_holds_back_the_points_on_show_but_not_the_next_card(start):
    chain = long_chain(puppet := start())
    while next(chain) < 7:
        pass
    assert puppet.activity.round.points == 28
    assert "Score 28" not in puppet.words
    assert puppet.stage.now < puppet.activity.display.cheers.slow_until
    assert next(chain) == 8


def test_reduced_motion_keeps_a_medal_for_each_grade_and_it_stands_still(start):
    (puppet := start()).profile.change(reduced_motion=True)
    faces = set()
    for length in long_chain(puppet):
        if length in (3, 6, 7, 10):
            dial = puppet.activity.display.run_frame.dial.scale_by(0.5)
            first = pixels(puppet.picture().subsurface(dial))
            puppet.wait(0.1)
            assert pixels(puppet.picture().subsurface(dial)) == first
            puppet.wait(1.5)
            assert pixels(puppet.picture().subsurface(dial)) != first
            faces.add(first)
    assert len(faces) == 4


def test_a_frame_that_skips_effects_keeps_the_cards(start):
    chain = long_chain(puppet := start())
    while next(chain) < 10:
        pass
    pictures = []
    for spare in (False, True):
        puppet.stage.stale = True
        puppet.app.draw(0, skip_effects=spare)
        pictures.append(puppet.window.surface.copy())
    card = pygame.Rect(puppet.spot(puppet.activity.round.homes[0]), (10, 10))
    assert pixels(pictures[0]) != pixels(pictures[1])
    assert pixels(pictures[0].subsurface(card)) == pixels(pictures[1].subsurface(card))


@pytest.mark.parametrize("way", [RELAXED, ARCADE], ids=["relaxed", "arcade"])
@pytest.mark.parametrize("interface", [100, 150])
@pytest.mark.parametrize("size", [(1024, 600), (600, 1024), (800, 600)], ids=str)
def test_a_wins_panel_leaves_the_dance_in_view(start, size, interface, way):
    start().profile.change(interface=interface, arcade=way is ARCADE)
    position, moves = nearly_won("circle-eight")
    puppet = start(position=position, size=size)
    puppet.play(moves)
    puppet.wait(2)
    puppet.settle()
    picture = puppet.picture()
    panel = next(widget for widget in puppet.scene.shown() if isinstance(widget, Panel))
    picture.fill("black", panel.rect)
    cards = pygame.mask.from_threshold(picture, "#fdf8ea", "#101010")
    first, *rest = cards.get_bounding_rects()
    dance = first.unionall(rest)
    assert min(dance.size) > 150
    assert dance.width == pytest.approx(dance.height, rel=0.1)


@pytest.mark.parametrize("number", LONG_CHAINS)
def test_the_kiosks_lesson_has_a_long_chain_to_show(number):
    assert len(longest_chain(Run(number, rounds=SHORT_RUN).round.position)) >= 10


def test_the_attract_loop_is_never_still_and_tells_the_rule_in_ten_seconds(start):
    puppet, pictures = start(kiosk=True), []
    said = {}
    for second in range(21):
        pictures.append(hash(pixels(puppet.picture())))
        said[second] = "\n".join(map(str, puppet.scene.whole()))
        puppet.wait(1)
    assert len(set(pictures)) == 21
    assert "one lower" in said[0]
    assert "to make a chain" in said[5]
    assert "the more each card scores" in said[9]
    assert "Top ten" in said[18]
