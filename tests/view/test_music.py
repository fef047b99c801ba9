"""The score, its recordings, and the band that mixes them."""

from itertools import pairwise

import pygame
import pytest

from game.engine.audio import music
from game.engine.audio.band import Band, card_note
from game.engine.audio.mixer import decode
from game.engine.audio.music import MUSIC, NOTES, RATE, SOUNDS
from game.engine.audio.sound import NAMES
from tools.music import notation, score


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", score.PIECES)
def test_each_piece_is_rendered_from_the_score_as_it_stands(name):
    written = score.read(name)
    assert music.piece(name) == written.piece
    assert set(written.form) == set(written.sections)
    assert RATE * 60 % written.tempo == 0
    for section in written.sections:
        assert [[*bar] for bar in music.bars(name, section)] == [written.piece.layers] * score.BARS


@pytest.mark.parametrize("name", score.PIECES)
def test_every_note_held_for_two_beats_is_in_its_chord(name):
    written = score.read(name)
    strays = [
        (called, part, note)
        for called, section in written.sections.items()
        for part, notes in section.notes.items()
        for note in notes
        if written.parts[part].kit is None and note.end - note.start >= 2
        if note.key % 12 not in ((under := section.chords[int(note.start)]).bass, *under.notes)
    ]
    assert strays == []


def test_a_chain_of_any_length_plays_a_tune_on_any_chord():
    pieces = map(music.piece, score.PIECES)
    for chord in {(*c,) for piece in pieces for chords in piece.chords.values() for c in chords}:
        tune = [card_note(chord, step) for step in range(40)]
        assert {key % 12 for key in tune} <= {*chord}
        assert all(one != next_ for one, next_ in pairwise(tune))
        assert tune[0] < tune[2] < tune[5] < tune[9]


def test_every_sound_has_its_file_and_all_fit_in_ten_megabytes():
    assert {file.stem for file in SOUNDS.iterdir()} == {*NAMES, *(f"note-{key}" for key in NOTES)}
    assert score.effects()[1].keys() == {*NAMES}
    files = (file for folder in (MUSIC, SOUNDS) for file in folder.rglob("*") if file.is_file())
    assert sum(file.stat().st_size for file in files) < 10_000_000


def test_a_layer_comes_in_on_the_next_beat_and_leaves_over_two(mixer):
    plain, alone, both = (Band("run", 0, decode) for _ in range(3))
    alone.layers, added = ["beat"], []
    for number in range(9):
        both.layers = ["bed", "beat"] if 3 <= number < 6 else ["bed"]
        bed, drums, mix = (band.beat().samples for band in (plain, alone, both))
        extra = [whole - part for whole, part in zip(mix, bed, strict=True)]
        added.append("all" if extra[1000:] == [*drums[1000:]] else "some" if any(extra) else "none")
    assert added == ["none"] * 3 + ["all"] * 3 + ["some", "some", "none"]


def test_the_form_goes_round_with_each_beat_of_one_length_and_its_chord(mixer):
    piece = music.piece("theme")
    band = Band("theme", len(piece.form) - 1, decode)
    beats = [band.beat() for _ in range(48)]
    assert [beat.chord for beat in beats] == piece.chords["box"] + piece.chords["A"]
    assert {len(beat.samples) for beat in beats} == {40_000}
    # The last section rings on over the first, which it does not when the piece begins there.
    assert beats[24].samples[1000:] != Band("theme", 0, decode).beat().samples[1000:]


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        (lambda: [*notation.words("G4 | A4 | B4", 4, 8)], "does not fill 8 bars"),
        (lambda: notation.chord("H7"), "H7 is not a chord"),
        (lambda: notation.pitch("G"), "G is not a note"),
    ],
)
def test_a_slip_in_the_score_is_named(wrong, why):
    with pytest.raises(ValueError, match=why):
        wrong()
