import os
import signal
import subprocess
import sys
from contextlib import closing
from dataclasses import astuple
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from game.cards import DRAW, STOCK
from game.engine.text import joined
from game.games import GAMES
from game.kiosk import pin, power
from game.kiosk.attract import Attract
from game.kiosk.countdown import Countdown
from game.kiosk.staff import Staff
from game.kiosk.store import KioskSettings, KioskStore
from game.play import dealer
from game.play.score import score
from game.store import Store
from game.store.saved_play import SavedPlay
from game.view.board import Board
from tests.scenes.devices import Finger, Mouse, Stick, Taps
from tests.scenes.kit import (
    BARE_FELT,
    PATIENCE,
    TITLE,
    InjectedError,
    await_words,
    fail,
    offers,
    pixels,
    stumble,
)

IDLE, PIN, CORNER, MIDDLE = 30, "2468", (20, 20), (512, 300)


@pytest.fixture
def kiosk(start, home):
    with closing(KioskStore(home)) as store:
        store.set_pin(PIN)
        store.update(KioskSettings(idle_seconds=IDLE))
    return start(kiosk=True)


def attracting(puppet):
    return isinstance(puppet.scene, Attract)


def visit(puppet, *buttons):
    assert attracting(puppet)
    Finger(puppet).tap(MIDDLE)
    Finger(puppet).push(*buttons)


def hold_corner(puppet, seconds=3.2):
    puppet.press(CORNER, touch=True)
    puppet.idle(seconds)
    puppet.release(CORNER, touch=True)


def unlock(puppet):
    hold_corner(puppet)
    Finger(puppet).push(*PIN, "Done")
    assert "Quit the program" in offers(puppet)


def test_nothing_that_a_visitor_does_quits_or_leaves_full_screen(kiosk, tmp_path):
    def misbehave():
        for key in (pygame.K_F11, pygame.K_m, pygame.K_F10, *[pygame.K_ESCAPE] * 3):
            kiosk.key(key)
        kiosk.key(pygame.K_F4, pygame.KMOD_LALT)
        kiosk.post(pygame.QUIT)
        kiosk.post(pygame.WINDOWCLOSE)
        kiosk.post(pygame.DROPFILE, file=str(tmp_path))
        assert kiosk.app.running
        assert kiosk.window.fullscreen
        assert "backup" not in kiosk.words
        assert not kiosk.profile.settings.muted

    misbehave()
    kiosk.push("Crescent")
    misbehave()
    assert not pygame.display.get_allow_screensaver()


def test_a_visitor_is_offered_nothing_of_the_household_or_the_machine(kiosk):
    visit(kiosk)
    offered = offers(kiosk)
    for buttons in (["Settings"], ["Comfort"], ["Play"], ["Back", "Crescent"], ["Menu"]):
        kiosk.push(*buttons)
        offered |= offers(kiosk)
    assert {"Large print", "Left-handed controls", "Shuffle"} <= offered
    assert not offered & {"Quit", "Window", "Statistics", "Player 1", "Computer"}


def test_a_visit_leaves_nothing_for_the_next_visitor_or_the_household(kiosk, home):
    visit(kiosk, "Settings", "Comfort", "Large print", "Back", "Circle Eight")
    kiosk.play([DRAW])
    assert kiosk.stage.look.deck.large_print
    kiosk.idle(IDLE + 1)
    assert "Still playing?" in kiosk.words
    kiosk.idle(27)
    assert "cleared in 2 s" in kiosk.words
    kiosk.idle(3)
    visit(kiosk)
    assert not kiosk.stage.look.deck.large_print
    assert "Continue" not in kiosk.words
    with closing(Store(home)) as household:
        assert household.games.in_hand("circle-eight") is None
        assert not household.player.settings.large_print


def test_the_solvers_process_ends_with_each_visit(kiosk):
    kiosk.app.screens.coach.worker.close = close = Mock()
    visit(kiosk, "Circle Eight")
    kiosk.idle(IDLE + 1)
    assert close.call_count == 0
    kiosk.idle(30)
    assert close.call_count == 1


def test_the_touch_that_cancels_the_countdown_moves_no_card(kiosk):
    visit(kiosk, "Circle Eight")
    kiosk.idle(IDLE + 5)
    assert "Still playing?" in kiosk.words
    Finger(kiosk).tap(kiosk.spot(STOCK))
    kiosk.idle(IDLE - 5)
    assert kiosk.scene is kiosk.table
    assert not kiosk.game.started


def test_the_games_play_themselves_in_silence_and_the_waking_touch_only_wakes(kiosk, monkeypatch):
    sounds, shown, show = [], set(), Board.show
    monkeypatch.setattr(kiosk.stage.sound, "play", lambda *sound: sounds.append(sound))
    monkeypatch.setattr(Board, "show", lambda *call: (shown.add(call[1]), show(*call)))
    kiosk.wait(30)
    assert len(shown) > 10
    assert not sounds
    for _ in range(2):
        kiosk.click((300, 250), touch=True)
    assert "Settings" in offers(kiosk)
    assert kiosk.scene.button_at((300, 250))


def test_after_a_long_quiet_spell_the_screen_dims(kiosk, monkeypatch):
    monkeypatch.setattr("game.kiosk.attract.DIM_AFTER", 5)
    bright = sum(pygame.transform.average_color(kiosk.picture())[:3])
    kiosk.wait(4)
    kiosk.wait(2)
    assert sum(pygame.transform.average_color(kiosk.window.surface)[:3]) < bright / 2
    kiosk.key(pygame.K_RETURN)
    assert "Settings" in offers(kiosk)


def clear_rounds(puppet, count):
    for _ in range(count):
        puppet.idle(TITLE)
        Taps(puppet).race()
        run = puppet.activity.run
        puppet.idle(2)
        Taps(puppet).push(run.offer[0].key if run.offer else "next")
    return run


def scores(home):
    with closing(KioskStore(home)) as store:
        return [(entry.name, entry.score) for board in store.boards() for entry in board.scores]


def test_a_visitor_who_walks_away_keeps_their_scores(kiosk, home):
    visit(kiosk, ("new", "circle-eight"), "Arcade", "Easy")
    kiosk.play(dealer.solution(kiosk.game.deal)[:50])
    points = score(kiosk.game).total
    Finger(kiosk).push("Menu", "Main menu", "moon-run")
    run = clear_rounds(kiosk, 3)
    kiosk.idle(IDLE + 31)
    assert (attracting(kiosk), scores(home)) == (True, [("???", run.score), ("???", points)])


def test_a_lower_score_on_the_same_cards_is_told_the_true_reason(start, home):
    for rounds in (2, 1):
        visit(kiosk := start(kiosk=True), ("new", "moon-run"), "By number", "7", "Done")
        clear_rounds(kiosk, rounds)
        Taps(kiosk).push("pause", "End the run", "End the run")
    await_words(kiosk, "only the best score on these cards")
    assert len(scores(home)) == 1


@pytest.mark.parametrize("device", [Finger, Stick])
def test_a_high_score_takes_three_initials_and_outlasts_the_visit(kiosk, start, home, device):
    kiosk.wait(70)  # Past Moon Run, to Circle Eight's scores.
    title_page, player = pixels(kiosk.picture()), device(kiosk)
    Stick(kiosk).confirm()
    player.push(("new", "circle-eight"), "Arcade", "Easy")
    solution = dealer.solution(kiosk.game.deal)
    player.play(solution[: [n for n, move in enumerate(solution, 1) if move.route == "wt"][10]])
    points = f"{score(kiosk.game).total:,}"
    player.push("End game", "End and bank the score")
    await_words(kiosk, f"1\nYou\n{points}")
    player.push("Add your initials", *"ABCD", "Done")
    assert f"1\nABC\n{points}" in kiosk.words
    assert "Add your initials" not in offers(kiosk)
    (kiosk := start(kiosk=True)).wait(70)
    assert pixels(kiosk.picture()) != title_page
    with closing(KioskStore(home)) as store, closing(Store(home)) as household:
        assert [entry.name for entry in store.top_ten("circle-eight", (), "easy")] == ["ABC"]
        assert not household.games.top_ten("circle-eight", (), "easy")


def end_a_game(kiosk, moves=15):
    visit(kiosk)
    kiosk.choose_way("Arcade")
    kiosk.push("More games", "Trusty Twelve")
    Mouse(kiosk).play(dealer.solution(kiosk.game.deal)[:moves])
    kiosk.push("End game", "End and bank the score")
    await_words(kiosk, "Game over")
    kiosk.take_in()


def names(home):
    with closing(KioskStore(home)) as store:
        return [entry.name for board in store.boards() for entry in board.scores]


def walk_away(kiosk):
    kiosk.idle(IDLE + 32)
    assert attracting(kiosk)


@pytest.mark.parametrize("initials", ["ANN", "NED"])
def test_letters_typed_on_the_win_screen_are_the_initials(kiosk, home, initials):
    end_a_game(kiosk)
    for letter in initials.lower():
        kiosk.key(ord(letter))
        kiosk.type(letter)
    kiosk.key(pygame.K_RETURN)
    assert "Game over" in kiosk.words
    assert names(home) == [initials]


def test_rude_initials_are_refused_and_an_unsigned_score_is_kept(kiosk, home):
    end_a_game(kiosk)
    kiosk.push("Add your initials", *"SEX", "Done")
    assert "Please choose other letters." in kiosk.words
    walk_away(kiosk)
    assert names(home) == ["???"]


def test_a_trivial_score_is_told_why_it_does_not_rank(kiosk, home):
    end_a_game(kiosk, moves=1)
    assert "a quarter of the cards" in kiosk.words
    assert "Add your initials" not in offers(kiosk)
    assert names(home) == []


@pytest.mark.parametrize("device", [Finger, Stick])
def test_staff_remove_one_score_or_all(kiosk, home, device):
    for initials, moves in (("AAA", 30), ("BAD", 22), ("CCC", 14)):
        end_a_game(kiosk, moves)
        kiosk.push("Add your initials", *initials, "Done")
        walk_away(kiosk)
    unlock(kiosk)
    staff = device(kiosk)
    staff.push("High scores", ("remove", 2), "Keep it", ("remove", 2), "Remove it")
    assert names(home) == ["AAA", "CCC"]
    assert "BAD" not in kiosk.words
    staff.push("Clear the high scores", "Clear them")
    assert "No scores yet." in kiosk.words


def test_a_stuck_axis_is_not_use_and_the_rest_of_the_stick_still_works(kiosk):
    visit(kiosk)
    kiosk.post(pygame.JOYAXISMOTION, instance_id=8, axis=0, value=-1)
    kiosk.idle(10)
    walk_away(kiosk)
    kiosk.post(pygame.JOYAXISMOTION, instance_id=8, axis=0, value=-0.97)
    kiosk.idle(5)
    assert attracting(kiosk)
    kiosk.post(pygame.JOYAXISMOTION, instance_id=8, axis=1, value=1)
    assert not attracting(kiosk)


@pytest.mark.parametrize(
    "tremble",
    [
        lambda kiosk, turn: kiosk.aim((3, 200 + turn % 2), held=True),
        lambda kiosk, _: kiosk.type("x"),
    ],
    ids=["something lies on the screen", "a letter is held down"],
)
def test_other_held_input_is_not_use_either(kiosk, tremble):
    visit(kiosk)
    for turn in range(IDLE + 33):
        tremble(kiosk, turn)
        kiosk.idle(1)
    assert attracting(kiosk)


def test_only_a_long_press_in_the_corner_brings_the_pin_pad(kiosk):
    hold_corner(kiosk, 2)
    kiosk.idle(2)
    kiosk.press(CORNER)
    kiosk.aim(MIDDLE, held=True)
    kiosk.idle(4)
    kiosk.release(MIDDLE)
    assert "Staff PIN" not in kiosk.words
    hold_corner(kiosk)
    assert "Staff PIN" in kiosk.words


@pytest.mark.parametrize("button", [1, 7])
def test_staff_with_only_a_stick_hold_a_button_and_exit(kiosk, button):
    kiosk.post(pygame.JOYBUTTONDOWN, instance_id=8, button=button)
    kiosk.idle(3.2)
    kiosk.post(pygame.JOYBUTTONUP, instance_id=8, button=button)
    Stick(kiosk).push(*PIN)
    assert "••••" in kiosk.words
    Stick(kiosk).push("Done", "Quit the program")
    assert not kiosk.app.running


def test_a_wrong_pin_is_refused_and_slows_the_next_try_even_after_a_restart(
    kiosk, start, monkeypatch
):
    monkeypatch.setattr(pin.Pin, "wait", property(lambda pin: pin.wrong_tries * 3600))
    hold_corner(kiosk)
    kiosk.push(*"1111", "Done")
    assert "That is not the PIN." in kiosk.words
    kiosk = start(kiosk=True)
    hold_corner(kiosk)
    kiosk.push(*PIN, "Done")
    assert "Too many wrong tries." in kiosk.words


def test_staff_choose_the_games_the_idle_time_and_the_volume(kiosk):
    visit(kiosk, "Circle Eight")
    kiosk.play([DRAW] * 2)
    unlock(kiosk)
    assert "\n1\n14" in kiosk.words  # One play, on the 14th.
    kiosk.frame()
    assert min(min(button.rect.size) for button in kiosk.scene.buttons().values()) >= 44
    switches = [key for key, button in kiosk.scene.buttons().items() if button.on]
    Finger(kiosk).push(*switches, ("idle", 1), ("volume", -1), "Back")
    visit(kiosk)
    assert offers(kiosk) == {
        str(GAMES[switches[-1]].title),
        "Play",
        "New",
        "Moon Run",
        "Puzzles",
        "Match",
        "Settings",
        "Aa",
    }
    assert kiosk.profile.volume == 0.6
    kiosk.idle(IDLE + 20)
    assert "Still playing?" not in kiosk.words
    await_words(kiosk, "Still playing?", seconds=15)


def test_a_staff_screen_left_open_locks_itself(kiosk):
    unlock(kiosk)
    kiosk.push("High scores")
    kiosk.idle(IDLE + 1)
    assert attracting(kiosk)


def test_with_no_pin_the_staff_screen_stays_shut_and_the_terminal_says_why(start, capsys):
    kiosk = start(kiosk=True)
    assert "moonlit pin" in capsys.readouterr().err
    hold_corner(kiosk)
    assert "PIN" not in kiosk.words


def test_the_settings_screen_sets_the_pin_and_previews_the_kiosk(start):
    puppet = start()
    puppet.push("Settings", "Computer", "Set the kiosk PIN", *"24", "Done")
    assert "at least 4 digits" in puppet.words
    puppet.push(*PIN, "Done", *"2469", "Done")
    assert "not the same" in puppet.words
    puppet.push(*PIN, "Done", "OK", "Preview the kiosk")
    assert attracting(puppet)
    unlock(puppet)
    assert not start(size=None).window.fullscreen


@pytest.mark.parametrize("fault", ["damaged", "unwritable"])
def test_a_faulty_store_still_gives_a_locked_kiosk_that_plays(start, home, fault):
    home.mkdir()
    (file := home / "kiosk.sqlite3").write_bytes(b"not a database" * 500)
    kiosk = start(kiosk=True, folder=home if fault == "damaged" else file / "data")
    visit(kiosk, "Circle Eight")
    kiosk.play([DRAW])
    kiosk.post(pygame.QUIT)
    hold_corner(kiosk)
    assert kiosk.app.running
    assert "1 move" in kiosk.words


def test_an_error_is_logged_and_returns_to_attract_mode(kiosk, home, monkeypatch):
    visit(kiosk, "Crescent")
    with monkeypatch.context() as fault:
        fault.setattr(Board, "draw", fail)
        stumble(kiosk)
    kiosk.frame()
    assert "InjectedError" in (home / "errors.log").read_text("utf-8")
    visit(kiosk, "Crescent")
    assert "96 cards left" in kiosk.words


def test_a_kiosk_that_fails_as_it_starts_is_locked_all_the_same(start, monkeypatch):
    puppet = start(kiosk=True)
    with monkeypatch.context() as fault:
        fault.setattr(Attract, "enter", fail)
        try:
            puppet.app.open()
        except InjectedError:
            fault.undo()
            puppet.app.recover()
        else:
            pytest.fail("the kiosk did not fail")
    puppet.post(pygame.QUIT)
    assert puppet.app.running
    assert puppet.window.fullscreen
    assert attracting(puppet)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to catch")
def test_sigterm_ends_the_kiosk_cleanly(home):
    command = [sys.executable, "-m", "game", "--kiosk", "--mute", "--data-dir", home]
    root = Path(__file__).parent.parent
    with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE, text=True) as kiosk:
        try:
            assert any("No PIN is set" in line for line in kiosk.stderr)
            kiosk.send_signal(signal.SIGTERM)
            assert kiosk.wait(PATIENCE) == 0
        finally:
            kiosk.kill()
    assert not (home / "errors.log").exists()


def test_a_puzzle_counts_as_one_play(kiosk, home):
    kiosk.tap((500, 300))
    kiosk.app.screens.modes[2].launch(kiosk.app.screens, 1)
    kiosk.play(kiosk.game.deal.line[:2])
    with closing(KioskStore(home)) as store:
        assert store.plays(kiosk.profile.today(), 1)[0][1] == 1


def test_help_names_a_sticks_buttons_once_one_is_plugged_in(kiosk, monkeypatch):
    monkeypatch.setattr("pygame.joystick.Joystick", lambda _: Mock())
    visit(kiosk, "Circle Eight")
    kiosk.push("Help")
    assert "Button 1" not in kiosk.words
    kiosk.post(pygame.JOYDEVICEADDED, device_index=0)
    assert "Button 1" in kiosk.words


def test_staff_see_the_plays_of_each_game_with_the_most_played_first(kiosk, home):
    with closing(KioskStore(home)) as store:
        for _ in range(3):
            store.count_play(kiosk.profile.today() - timedelta(7), "crescent")
    visit(kiosk, "moon-run")
    kiosk.idle(TITLE)
    Taps(kiosk).race(2)
    for _ in range(2):
        kiosk.deal("circle-eight")
        kiosk.play([DRAW])
    unlock(kiosk)
    kiosk.push("Plays of each game")
    assert "Crescent\n3\nCircle Eight\n2\nMoon Run\n1\nPuzzles\n0\n" in kiosk.words
    kiosk.push("7 days")
    assert "days\nCircle Eight\n2\nMoon Run\n1\nPuzzles\n0\n" in kiosk.words


def test_staff_shut_the_computer_down_only_after_a_question(kiosk):
    kiosk.app.computer.shut_down = shut_down = Mock()
    unlock(kiosk)
    kiosk.push("Shut down", "Not now", "Shut down")
    assert shut_down.call_count == 0
    kiosk.push("Shut down")
    assert shut_down.call_count == 1


def test_only_a_real_kiosk_offers_to_shut_down(kiosk):
    unlock(kiosk)
    assert "Shut down" not in offers(kiosk)


@pytest.mark.parametrize(
    ("system", "program"), [("linux", "systemctl"), ("win32", "shutdown"), ("darwin", "osascript")]
)
def test_a_system_that_will_not_shut_down_says_why(monkeypatch, system, program):
    run = Mock(return_value=subprocess.CompletedProcess([], 1, "", "Access denied\n"))
    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setenv("LD_LIBRARY_PATH", "the built app's own")
    with pytest.raises(OSError, match=r"^Access denied$"):
        power.shut_down()
    assert run.call_args.args[0][0] == program
    assert "LD_LIBRARY_PATH" not in run.call_args.kwargs["env"]


def test_a_visitor_who_walks_away_from_a_match_keeps_their_earlier_score(kiosk, home):
    visit(kiosk, "moon-run")
    run = clear_rounds(kiosk, 1)
    kiosk.app.screens.menu()
    kiosk.push("Match", "Start the match")
    kiosk.idle(IDLE + 31)
    assert (attracting(kiosk), scores(home)) == (True, [("???", run.score)])


def test_the_staffs_volumes_hold_in_a_match(start, home):
    with closing(KioskStore(home)) as store:
        store.update(KioskSettings(volume=3, music_volume=0))
    visit(kiosk := start(kiosk=True), "Match", "Start the match")
    assert kiosk.profile is not kiosk.app.screens.host
    assert (kiosk.profile.volume, kiosk.profile.music_volume) == (0.3, 0)


@pytest.mark.parametrize(
    "use",
    [
        lambda kiosk: kiosk.tap(BARE_FELT),
        lambda kiosk: kiosk.key(pygame.K_DOWN),
        lambda kiosk: kiosk.type("x"),
    ],
    ids=["a tap", "an arrow", "a letter"],
)
def test_any_use_starts_the_idle_time_again(kiosk, use):
    visit(kiosk)
    kiosk.idle(IDLE - 5, step=0.25)
    use(kiosk)
    kiosk.idle(IDLE - 1, step=0.25)
    assert "Still playing?" not in kiosk.words
    kiosk.idle(1.5, step=0.25)
    assert "Still playing?" in kiosk.words


def test_the_pin_pad_takes_three_seconds_within_the_corner_on_both_axes(kiosk):
    visit(kiosk)
    inside, outside = (round(min(kiosk.stage.look.size) * share) for share in (0.11, 0.13))
    for at, seconds in (((20, outside), 4), ((outside, 20), 4), (CORNER, 2.75)):
        kiosk.press(at, touch=True)
        kiosk.idle(seconds, step=0.25)
        kiosk.release(MIDDLE, touch=True)
        assert "Staff PIN" not in kiosk.words
    kiosk.press(CORNER, touch=True)
    kiosk.post(pygame.WINDOWFOCUSLOST)
    kiosk.idle(4, step=0.25)
    assert "Staff PIN" not in kiosk.words
    kiosk.press(CORNER, touch=True)
    kiosk.aim((inside, inside), held=True)
    kiosk.idle(3.25, step=0.25)
    assert "Staff PIN" in kiosk.words


def test_each_of_the_staffs_steppers_changes_its_own_setting_and_stops_at_its_ends(start, home):
    with closing(KioskStore(home)) as store:
        store.update(KioskSettings(idle_seconds=45, volume=10, music_volume=0))
        staff = start(kiosk=True)
        staff.stage.go(Staff(staff.stage, store, date(2030, 3, 14), Mock(), staff.app.computer))
        for key, after in (
            (("idle", -1), (30, 10, 0)),
            (("idle", -1), (30, 10, 0)),
            (("volume", 1), (30, 10, 0)),
            (("music_volume", -1), (30, 10, 0)),
            (("music_volume", 1), (30, 10, 1)),
        ):
            Taps(staff).push(key)
            assert astuple(store.settings)[1:] == after


def test_the_countdown_is_spoken_at_thirty_and_ten_seconds_and_then_clears_the_table(kiosk):
    countdown = Countdown(kiosk.stage, reset := Mock())
    for step, said, resets in ((19.5, 30, 0), (0.5, 10, 0), (9.5, 10, 0), (0.5, 10, 1)):
        countdown.update(step)
        assert str(countdown.news()[1]) == f"The table will be cleared in {said} s."
        assert reset.call_count == resets


def test_the_title_pages_take_turns_through_the_open_boards_of_the_games_on_offer(start, home):
    with closing(KioskStore(home)) as store:
        store.update(KioskSettings(("circle-eight", "trusty-twelve")))
        for name, game, options, board in (
            ("RUN", "moon-run", "2", "timed"),
            ("STR", "moon-run", "2", "stroll"),
            ("OLD", "moon-run", "1", "timed"),
            ("CE1", "circle-eight", "", "easy"),
            ("CE2", "circle-eight", "", "hard"),
            ("TT1", "trusty-twelve", "", "easy"),
            ("OFF", "crescent", "", "easy"),
        ):
            store.add_score(SavedPlay(name, "", game, "", options, board=board, score=50))
            store.sign(name, name)
    attract, shown = start(kiosk=True).scene, []
    for _ in range(14):
        attract.update(31)  # Longer than any one page lasts.
        shown += [name for name in names(home) if name in str(joined(attract.whole()))]
    assert shown == ["RUN", "CE1", "STR", "TT1", "RUN", "CE2"]


def test_the_screen_dims_after_a_quarter_of_an_hour(kiosk):
    kiosk.idle(899, step=899)
    assert not kiosk.scene.dimmed
    kiosk.idle(2, step=1)
    assert kiosk.scene.dimmed
