from types import SimpleNamespace

import pygame
import pytest

from game.app.loop import HIDDEN_NAP, MOST_CATCH_UP, STEP, Loop
from game.cards import DRAW
from game.play.score import score
from tests.scenes.kit import InjectedError, pixels, short_win


class Metronome:
    """A program that only keeps time."""

    running, nap = True, 0

    def __init__(self):
        self.steps, self.drawn, self.spared = [], [], []

    def listen(self):
        pass

    def update(self, step):
        self.steps.append(step)

    def draw(self, ahead, skip_effects):
        self.spared.append(skip_effects)
        self.drawn.append(sum(self.steps) + ahead)


@pytest.mark.parametrize("rate", [7, 30, 60, 144, 1000])
def test_time_moves_in_whole_steps_and_each_frame_is_drawn_at_its_own_instant(rate):
    loop = Loop(program := Metronome())
    for _ in range(rate):
        loop.frame(1 / rate)
    assert set(program.steps) == {STEP}
    assert program.drawn == pytest.approx([(frame + 1) / rate for frame in range(rate)])


def test_the_rate_holds_though_every_sleep_ends_late(monkeypatch):
    now, program = [0.0], Metronome()

    def sleep(seconds):
        now[0] += seconds + 0.001
        program.running = now[0] < 10

    monkeypatch.setattr(
        "game.app.loop.time", SimpleNamespace(perf_counter=lambda: now[0], sleep=sleep)
    )
    Loop(program).run(pytest.fail)
    assert len(program.drawn) == 600


def test_a_doze_is_longer_than_a_stall_may_be_and_loses_no_time(monkeypatch):
    now, program = [0.0], Metronome()
    program.nap, program.has_input = HIDDEN_NAP, False

    def sleep(seconds):
        now[0] += seconds
        program.running = now[0] < 12.5

    monkeypatch.setattr(
        "game.app.loop.time", SimpleNamespace(perf_counter=lambda: now[0], sleep=sleep)
    )
    Loop(program).run(pytest.fail)
    assert program.drawn == pytest.approx([1.2 * frame for frame in range(11)])


@pytest.mark.parametrize(("cost", "first"), [(0.015, None), (0.04, 21)])
def test_a_slow_machine_drops_its_effects_for_a_minute(monkeypatch, cost, first):
    now = [0.0]

    class Slow(Metronome):
        def draw(self, ahead, skip_effects):
            super().draw(ahead, skip_effects)
            now[0] += cost if len(self.drawn) < 30 else 0
            self.running = now[0] < 62

    def sleep(seconds):
        now[0] += seconds

    monkeypatch.setattr(
        "game.app.loop.time", SimpleNamespace(perf_counter=lambda: now[0], sleep=sleep)
    )
    Loop(program := Slow()).run(pytest.fail)
    assert next((n for n, skip_effects in enumerate(program.spared) if skip_effects), None) == first
    assert not program.spared[-1]


def test_an_error_is_handed_over_and_the_loop_goes_on():
    class Faulty(Metronome):
        def draw(self, ahead, skip_effects):
            super().draw(ahead, skip_effects)
            self.running = len(self.drawn) < 3
            if len(self.drawn) == 1:
                raise InjectedError

    program, failed_at, drawn_at = Faulty(), [], []
    Loop(program).run(
        lambda: failed_at.append(len(program.drawn)), lambda: drawn_at.append(len(program.drawn))
    )
    assert (failed_at, drawn_at) == ([1], [2, 3])


def test_the_same_input_gives_the_same_game_and_picture_at_any_frame_rate(start, tmp_path):
    number, moves = short_win("trusty-twelve")

    def played_at(rate):
        puppet = start(folder=tmp_path / str(rate), size=(800, 480))
        puppet.choose_way("Arcade")
        puppet = start("trusty-twelve", number, folder=tmp_path / str(rate), size=(800, 480))
        puppet.frame(STEP / 2)  # Off the edge of a step, where rounding could tip it either way.
        for move in moves[:4]:
            puppet.play([move], by_dragging=True)
            for _ in range(rate // 2):
                puppet.frame(1 / rate)
        puppet.wait(3)
        game = puppet.game
        assert game.played == list(moves[:4])
        return game.seconds, score(game).total, hash(pixels(puppet.picture()))

    assert played_at(6) == played_at(60) == played_at(144)


@pytest.mark.parametrize("stall", [30, 8 * 3600], ids=["a stall", "a night's sleep"])
def test_a_long_gap_between_frames_is_not_caught_up(start, stall):
    puppet = start("circle-eight", 7)
    puppet.key(pygame.K_SPACE)
    puppet.frame(stall)
    puppet.frame(0)
    assert 0 < puppet.game.seconds <= MOST_CATCH_UP + STEP


def test_a_press_shows_in_the_very_next_frame(start):
    puppet = start("circle-eight", 7)
    puppet.wait(5)
    before = pixels(puppet.picture())
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=puppet.spot(DRAW.source), button=1))
    assert pixels(puppet.picture()) != before


def test_a_table_at_rest_is_shown_again_only_when_its_clock_ticks(start, monkeypatch):
    puppet, flips = start("circle-eight", 7), []
    puppet.play([DRAW])
    puppet.wait(5)
    monkeypatch.setattr(puppet.window, "flip", lambda: flips.append(puppet.game.seconds))
    for _ in range(180):
        puppet.frame()
    assert [int(seconds) for seconds in flips] == [6, 7, 8]
    assert puppet.app.nap


def test_a_minimised_window_draws_nothing_until_it_is_restored(start, monkeypatch):
    puppet, flips = start("circle-eight", 7), []
    monkeypatch.setattr(puppet.window, "flip", lambda: flips.append(True))
    puppet.post(pygame.WINDOWMINIMIZED)
    puppet.frame()
    assert (flips, puppet.app.nap) == ([], HIDDEN_NAP)
    puppet.post(pygame.WINDOWRESTORED)
    puppet.frame()
    assert (flips, puppet.app.nap) == ([True], 0)


def test_a_pointer_crossing_a_window_in_the_background_opens_no_audio_device(start, monkeypatch):
    puppet, wakings = start("circle-eight", 7), []
    monkeypatch.setattr(puppet.stage.sound, "get_ready", lambda: wakings.append(True))
    puppet.post(pygame.WINDOWFOCUSLOST)
    puppet.aim((300, 300))
    assert not wakings
    puppet.post(pygame.WINDOWFOCUSGAINED)
    assert wakings
