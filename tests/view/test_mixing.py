"""What is heard, and how loudly, on a device and a clock that the test moves on by hand."""

import gc
from array import array
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.engine.audio import music
from game.engine.audio.band import Band
from game.engine.audio.mixer import Mixer
from game.engine.audio.music import THEME, Cue
from game.engine.audio.sound import Sound
from game.engine.audio.speaker import MusicRequest, Request, serve

LAYER = 1000
DRONE = array("h", [LAYER]) * 200_000
DRUMS = Cue("run", ("bed", "beat"))


class Recording:
    """SDL's Sound. Every layer of the music is one steady level, so that layers can be counted."""

    effects = []  # noqa: RUF012

    def __init__(self, file=None, buffer=None):
        self.file, self.samples, self.volume = file, buffer, 1

    def get_raw(self):
        return DRONE.tobytes()

    def set_volume(self, volume):
        self.volume = volume

    def play(self):
        self.effects.append((self.file.stem, self.volume))


class Channel:
    """SDL's Channel: one sound is playing, and one may wait behind it."""

    def __init__(self):
        self.sounds, self.volume = [], 1

    def queue(self, sound):
        self.sounds[1:] = [sound]

    def get_busy(self):
        return bool(self.sounds)

    def get_queue(self):
        return self.sounds[1] if self.sounds[1:] else None

    def set_volume(self, volume):
        self.volume = round(volume, 3)

    def end_a_beat(self):
        return self.sounds.pop(0).samples


@pytest.fixture
def channel(monkeypatch):
    channel = Channel()
    monkeypatch.setattr("pygame.mixer", Mock(Channel=lambda _: channel))
    monkeypatch.setattr("game.engine.audio.mixer.Sound", Recording)
    monkeypatch.setattr(Recording, "effects", [])
    return channel


def playing(cue):
    (mixer := Mixer()).want(MusicRequest(cue, 1))
    mixer.keep_music_going(0)
    mixer.keep_music_going(0)
    return mixer


def chord_of_the_cards(mixer):
    for step in range(3):
        mixer.play(step, 1)
    return {int(name.removeprefix("note-")) % 12 for name, _ in Recording.effects[-3:]}


def volumes(mixer, channel, *times):
    return [mixer.keep_music_going(now) or channel.volume for now in times]


def test_a_cards_note_fits_the_beat_that_is_sounding_and_not_the_one_that_waits(channel):
    mixer, piece = playing(THEME), music.piece("theme")
    for chord, following in zip(piece.chords["A"][:9], piece.chords["A"][1:], strict=False):
        assert chord_of_the_cards(mixer) == {*chord[:3]}
        channel.end_a_beat()
        assert chord_of_the_cards(mixer) == {*following[:3]}
        mixer.keep_music_going(0)


def test_the_music_starts_at_its_volume_and_slides_to_each_new_one(channel):
    mixer = playing(THEME)
    assert channel.volume == 1
    mixer.want(MusicRequest(THEME, 0.2))
    assert volumes(mixer, channel, 0.15, 0.3, 1) == [0.5, 0.2, 0.2]
    mixer.want(MusicRequest(THEME, 0.8))
    assert volumes(mixer, channel, 1.15, 1.3) == [0.6, 0.8]


def test_after_a_slow_fade_there_is_no_music_and_the_cards_play_in_g_major(channel):
    mixer = playing(Cue("twist"))
    mixer.want(MusicRequest(seconds=6))
    assert (volumes(mixer, channel, 3), mixer.has_music) == ([0.5], True)
    assert (volumes(mixer, channel, 6), mixer.has_music) == ([0], False)
    assert chord_of_the_cards(mixer) == {7, 11, 2}


def test_a_piece_fades_with_its_layers_and_its_beats_run_out_before_the_next_starts(channel):
    mixer = playing(DRUMS)
    mixer.want(MusicRequest(THEME, 0.8))
    channel.end_a_beat()
    assert volumes(mixer, channel, 0.15, 0.4) == [0.5, 0]
    assert (channel.end_a_beat()[-1], volumes(mixer, channel, 0.5)) == (2 * LAYER, [0])
    assert mixer.has_music
    assert (channel.end_a_beat()[-1], volumes(mixer, channel, 0.6)) == (2 * LAYER, [0.8])
    assert channel.end_a_beat()[-1] == LAYER


def test_a_layer_joins_the_first_beat_that_is_not_yet_queued_and_the_volume_holds(channel):
    mixer = playing(Cue("run"))
    mixer.want(MusicRequest(DRUMS, 1))
    levels = [(channel.end_a_beat()[-1], *volumes(mixer, channel, now)) for now in (1, 2, 3)]
    assert levels == [(LAYER, 1), (LAYER, 1), (2 * LAYER, 1)]


def test_a_piece_comes_back_at_its_next_section(channel):
    mixer, piece, heard = playing(Cue("calm")), music.piece("calm"), []
    mixer.want(MusicRequest())
    mixer.keep_music_going(1)
    channel.sounds.clear()
    mixer.want(MusicRequest(Cue("calm"), 1))
    first, second = ([{*c[:3]} for c in piece.chords[name]] for name in piece.form[:2])
    for _ in second:
        mixer.keep_music_going(1)
        heard.append(chord_of_the_cards(mixer))
        channel.end_a_beat()
    assert heard == second != first


def test_a_layer_rises_in_an_instant_and_loses_half_its_volume_in_each_beat():
    band = Band("run", 0, lambda _: DRONE)
    assert [*band.beat().samples[:961:320]] == pytest.approx([0, 500, 1000, 1000], abs=1)
    band.layers = []
    for levels in ([1000, 750, 500], [500, 250, 0]):
        beat = band.beat().samples
        assert [beat[0], beat[len(beat) // 2], beat[-1]] == pytest.approx(levels, abs=1)


def test_a_late_sound_is_dropped_unless_it_is_the_first(channel, monkeypatch):
    for unwanted in ("os", "faulthandler"):
        monkeypatch.setattr(f"game.engine.audio.speaker.{unwanted}", Mock())
    monkeypatch.setattr("game.engine.audio.speaker.time", Mock(monotonic=lambda: 10))
    sounds = Request("deal", 0.1, 5), Request("draw", 0.2, 9.69), Request("place", 0.3, 9.71)
    serve(Mock(receive=Mock(side_effect=[MusicRequest(THEME, 0.4), *sounds, OSError])))
    assert (Recording.effects, channel.volume) == ([("deal", 0.1), ("place", 0.3)], 0.4)


class Desk:
    """The game's side of the sound, at full volume, and each speaker that it has started."""

    def __init__(self, monkeypatch):
        self.now, self.speakers, self.sound = 0, [], Sound()
        monkeypatch.setattr("game.engine.audio.sound.time", Mock(monotonic=lambda: self.now))
        monkeypatch.setattr("game.engine.audio.sound.Helper", self.start)
        self.sound.set_volume(1)

    def start(self, _):
        told = []
        self.speakers.append(SimpleNamespace(told=told, send=told.append, kill=Mock(), ended=False))
        return self.speakers[-1]

    def gains(self, *times):
        for self.now in times:
            self.sound.accompany(THEME, 1)
            yield [m for m in self.speakers[-1].told if isinstance(m, MusicRequest)][-1].gain


@pytest.fixture
def desk(monkeypatch):
    return Desk(monkeypatch)


@pytest.mark.parametrize(
    ("fanfare", "seconds"), [("reached", 1.6), ("moonset", 1.6), ("record", 2.4), ("win", 3)]
)
def test_a_fanfare_hushes_the_music_to_its_end_whatever_else_sounds(desk, fanfare, seconds):
    desk.sound.play("place")
    assert [*desk.gains(0)] == [1]
    for sound in (fanfare, "place", 3):
        desk.sound.play(sound)
    assert [*desk.gains(0, seconds - 0.01, seconds)] == [0.2, 0.2, 1]


@pytest.mark.parametrize(
    ("second_at", "at_once", "until"), [(1, True, 3), (1, False, 6), (9, False, 11)]
)
def test_speech_hushes_the_music_for_each_line_that_will_be_spoken(desk, second_at, at_once, until):
    desk.sound.duck_for_speech("x" * 36, at_once=True)
    desk.now = second_at
    desk.sound.duck_for_speech("x" * 12, at_once=at_once)
    assert [*desk.gains(until - 0.01, until)] == [0.2, 1]


def test_the_speaker_is_told_each_change_once_and_at_the_square_of_the_volume(desk):
    desk.sound.set_volume(0.5)
    desk.sound.get_ready()
    desk.now = 7
    desk.sound.play(0)
    for cue, level in [(Cue("run"), 1), (Cue("run"), 1), (DRUMS, 1), (DRUMS, 0.5), (DRUMS, 0)]:
        desk.sound.accompany(cue, level)
    assert desk.speakers[0].told[1:] == [
        (0, 0.25, 7),
        (Cue("run"), 0.25, 0.3),
        (DRUMS, 0.25, 0.3),
        (DRUMS, 0.125, 0.3),
        (None, 0, 0.3),
    ]


def test_a_speaker_that_ends_is_replaced_after_fifteen_seconds_and_given_the_music(desk):
    desk.sound.accompany(THEME, 1)
    desk.speakers[0].ended = True
    for desk.now, speakers in ((14.9, 1), (15, 2)):
        desk.sound.get_ready()
        assert len(desk.speakers) == speakers
    assert desk.speakers[1].told == [MusicRequest(THEME, 1)]


def test_the_speaker_is_kept_for_twenty_seconds_after_the_last_sound(desk):
    desk.sound.get_ready()
    desk.now = 5
    desk.sound.play("tap")
    for desk.now, is_let_go in ((25, False), (25.1, True)):
        desk.sound.accompany(None, 1)
        assert desk.speakers[0].kill.called == is_let_go


def test_the_music_is_back_at_once_after_mute(desk):
    for volume in (1, 0, 1):
        desk.sound.set_volume(volume)
        desk.sound.accompany(THEME, 1)
    assert [speaker.told[-1] for speaker in desk.speakers] == [MusicRequest(THEME, 1)] * 2


def test_a_piece_that_has_ended_is_freed_at_once(channel):
    def bands():
        return sum(type(each) is Band for each in gc.get_objects())

    gc.collect()
    before, mixer = bands(), playing(DRUMS)
    mixer.want(MusicRequest())
    mixer.keep_music_going(10)
    assert bands() == before
