"""Nothing in hand is ended or overwritten, and whatever waits can be found."""

import json
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pygame
import pytest

from game.cards import DRAW
from game.modes.today.results import streak_of
from game.play import dealer
from game.store import connections
from tests.scenes.devices import Taps
from tests.scenes.kit import TITLE, await_job, await_words, drop, offers, record, short_win
from tools.backups import backup_of

RING, DAY = "circle-eight", date(2030, 3, 14)
SAME, DIFFERENT = "The same person", "Two different people"


def on(start, day, **launch):
    return start(today=lambda: DAY + timedelta(day), **launch)


def place_a_card(puppet):
    puppet.idle(TITLE)
    Taps(puppet).race(1)


def waiting(puppet):
    """From the menu: what the list says of each."""
    Taps(puppet).push("waiting")
    buttons = puppet.buttons_saying("Continue")
    return [str(button.about) for button in buttons]


def test_runs_wait_behind_each_other_and_yesterdays_counts_for_its_day(start):
    Taps(puppet := on(start, 0)).push("Today", "moon-run")
    place_a_card(puppet)
    Taps(puppet := on(start, 1)).push("Today", "moon-run")
    place_a_card(puppet)
    for number in "78":
        Taps(puppet).push("pause", "Main menu", ("new", "moon-run"), "By number", number, "Done")
        place_a_card(puppet)
    Taps(puppet).push("pause", "Main menu")
    assert "4 waiting" in offers(puppet)
    names = ["Run 8", "Run 7", "15 March", "14 March"]
    assert waiting(puppet) == [f"Moon Run · {name} · Round 1 · 1 point" for name in names]
    puppet.tap(puppet.buttons_saying("Continue")[-1].rect.center)
    puppet.push("Carry on")
    Taps(puppet).race()
    await_words(puppet, "Round cleared!")
    Taps(puppet).push(puppet.activity.run.offer[0].key)
    Taps(puppet).push("pause", "End the run", "End the run")
    assert streak_of(puppet.profile) == 1


def test_a_replay_from_the_history_leaves_the_game_in_hand_waiting(start):
    Taps(puppet := start()).push("Today", RING)
    puppet.play([DRAW])
    puppet.push("New", "Hard", "Give it up")
    puppet.play([DRAW] * 2)
    puppet.push("Menu", "Main menu", "Statistics", "Circle Eight", "History", "Replay")
    puppet.play([DRAW])
    puppet.push("Menu", "Main menu")
    assert record(puppet, RING) == (1, 0)
    assert waiting(puppet) == [
        "Circle Eight · Relaxed · 14 March · 1 move · 0%",
        "Circle Eight · Relaxed · Hard · 2 moves · 0%",
    ]


@pytest.mark.parametrize(
    ("answer", "dealt", "played", "left"),
    [("Esc", False, 0, 1), ("Keep it for later", True, 0, 1), ("Give it up", True, 1, 0)],
)
def test_a_new_deal_asks_what_becomes_of_the_game(start, answer, dealt, played, left):
    (puppet := start(RING, 7)).play([DRAW])
    puppet.key(pygame.K_n)
    puppet.key(pygame.K_ESCAPE) if answer == "Esc" else puppet.push(answer)
    assert (puppet.game.deal.number != 7, record(puppet, RING)) == (dealt, (played, 0))
    assert sum(bool(saved.log) for saved in puppet.profile.store.plays.unfinished()) == left


def test_anything_can_be_put_away_and_stays_away_after_an_import(start):
    for number in range(7):
        start(RING, number).play([DRAW])
    start(RING, 99)
    backup = backup_of((puppet := start()).profile.store)
    assert "7 waiting" in offers(puppet)
    puppet.push("7 waiting", "Put away", "Not now", "Put away", "Put away", "Back")
    assert "6 waiting" in offers(puppet)
    puppet.push("6 waiting", "Put all away", "Put away")
    assert "Nothing is waiting." in puppet.words
    drop(puppet, backup)
    puppet.push("Import")
    await_job(puppet)
    puppet.push("OK", "Back")
    assert ("waiting" in puppet.words, record(puppet, RING)) == (False, (0, 0))


def test_a_puzzle_and_a_match_are_found_there_too(start):
    (puppet := start(mode="puzzles", number=1)).play([DRAW])
    start("klondike", 7).play([DRAW])
    Taps(puppet := start()).push("Match", "Start the match", "Play")
    place_a_card(puppet)
    Taps(puppet).push("pause", "Main menu")
    assert waiting(puppet) == [
        "Match · Moon Run · Player 1, Guest 1",
        "Klondike · Relaxed · Chosen deal · 1 move · 0%",
        "Puzzle 1 · The Key · 1 move",
    ]
    puppet.push("Continue")
    assert "Your turn, Player 1!" in puppet.words


@pytest.mark.parametrize(
    ("answer", "names"),
    [(DIFFERENT, ["Player 1", "Player 1 (2)"]), (SAME, ["Player 1"])],
)
def test_the_window_asks_about_a_namesake(start, tmp_path, answer, names):
    (elsewhere := start(RING, 7, folder=tmp_path / "elsewhere")).play([DRAW])
    backup = backup_of(elsewhere.profile.store)
    drop(puppet := start(), backup)
    puppet.push("Import")
    assert "There is a player called Player 1 here" in puppet.words
    puppet.push(answer)
    await_job(puppet)
    assert [player.name for player in puppet.profile.household()] == names


@pytest.mark.parametrize(
    ("answers", "added"),
    [
        ([SAME, SAME], []),
        ([SAME, DIFFERENT], ["Bea (2)"]),
        ([DIFFERENT, SAME], ["Player 1 (2)"]),
        ([DIFFERENT, "Cancel"], []),
    ],
)
def test_each_answer_about_several_namesakes_counts(start, tmp_path, answers, added):
    (puppet := start()).profile.store.household.add("Bea", 1)
    theirs = [
        {"id": f"other{len(name)}", "name": name, "games": []} for name in ("Player 1", "Bea")
    ]
    (file := tmp_path / "two.json").write_text(json.dumps({"format": 1, "players": theirs}))
    drop(puppet, file)
    puppet.push("Import", *answers)
    if "Cancel" not in answers:
        await_job(puppet)
    assert [player.name for player in puppet.profile.household()] == ["Player 1", "Bea", *added]


@pytest.mark.parametrize("how", ["Quit", "close"])
def test_quitting_while_not_saving_says_so_and_offers_a_backup(
    start, home, documents, monkeypatch, how
):
    monkeypatch.setattr(connections, "LOCK_SECONDS", 0.01)
    puppet = start(RING, 7)
    with closing(sqlite3.connect(home / "household.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        puppet.play([DRAW] * 2)
        puppet.push("Menu", "Main menu")
        assert "Not saving: another program is using the file" in puppet.words
        if how == "Quit":
            puppet.key(pygame.K_ESCAPE)
            puppet.push(how)
        else:
            puppet.post(pygame.QUIT), puppet.post(pygame.QUIT)
        puppet.push("Save a backup")
        await_job(puppet)
        [game] = json.loads(next(documents.iterdir()).read_text())["players"][0]["games"]
        assert (game["moves"], puppet.app.running) == (["draw"] * 2, True)
        puppet.push("OK", "Leave anyway")
        assert not puppet.app.running


def test_a_backup_is_whole_if_saving_resumes_halfway(start, home, documents, monkeypatch):
    monkeypatch.setattr(connections, "LOCK_SECONDS", 0.01)
    monkeypatch.setattr("game.store.database.RETRY_SECONDS", 0)
    monkeypatch.setattr("game.scenes.backup._ROWS_A_STEP", 1)
    puppet = start(RING, 7)
    with closing(sqlite3.connect(home / "household.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        puppet.play([DRAW])
        puppet.post(pygame.QUIT)
        puppet.click(puppet.buttons_saying("Save a backup")[0].rect.center)
        puppet.idle(0.05)
    await_job(puppet)
    [game] = json.loads(next(documents.iterdir()).read_text())["players"][0]["games"]
    assert game["moves"] == ["draw"]


@pytest.mark.parametrize("focus_first", [True, False])
def test_the_click_that_brings_back_a_paused_run_only_focuses(start, focus_first):
    place_a_card(puppet := start(mode="moon_run", number=7))
    puppet.post(pygame.WINDOWFOCUSLOST)
    puppet.idle(5)
    at = puppet.buttons_saying("Give up this round")[0].rect.center
    steps = [lambda: puppet.post(pygame.WINDOWFOCUSGAINED), lambda: puppet.press(at)]
    for step in steps if focus_first else reversed(steps):
        step()
    puppet.release(at)
    puppet.idle(0.6)
    assert "Paused" in puppet.words
    puppet.tap(at)
    assert ("That costs a life." in puppet.words, puppet.activity.run.lives) == (True, 3)


def test_the_click_that_brings_back_a_relaxed_table_also_plays(start):
    (puppet := start(RING, 7)).settle()
    puppet.post(pygame.WINDOWFOCUSLOST)
    puppet.post(pygame.WINDOWFOCUSGAINED)
    puppet.play([DRAW])
    assert puppet.game.cursor == 1


def test_one_undo_returns_from_a_restart_even_after_quitting(start):
    (puppet := start(RING, 7)).play([DRAW] * 4)
    puppet.push("Undo", "Menu", "Restart")
    assert (puppet.game.cursor, "Restart" in offers(puppet)) == (0, False)
    (puppet := start(RING)).push("Undo")
    assert puppet.game.cursor == 3
    puppet.push("Undo")
    assert puppet.game.cursor == 2


def test_trying_again_from_a_dead_end_is_the_same_game(start):
    puppet = start(RING, short_win(RING)[0])
    while not puppet.game.position.why_not(move := puppet.game.position.stock_move):
        puppet.play([move])
    while moves := puppet.game.position.legal_moves():
        puppet.play(moves[:1])
    await_words(puppet, "No moves left.")
    moves = puppet.game.played
    game, seconds = puppet.game.id, puppet.game.seconds
    puppet.push("What happened?")
    await_words(puppet, "Take me back", seconds=60)
    puppet.push("Take me back")
    assert (puppet.game.id, record(puppet, RING)) == (game, (0, 0))
    assert (puppet.game.cursor < len(moves), puppet.game.seconds >= seconds) == (True, True)


def test_a_game_tried_again_after_its_end_keeps_its_time_and_is_marked_for_the_family(start):
    Taps(puppet := start()).push("Today", RING)
    win = dealer.solution(puppet.game.deal)
    puppet.play(win[:5])
    puppet.idle(60)
    puppet.push(
        "New",
        "Hard",
        "Give it up",
        "Menu",
        "Main menu",
        "Statistics",
        "Circle Eight",
        "History",
        "Watch",
    )
    puppet.push("What happened?")
    await_words(puppet, "Take me back")
    puppet.push("Take me back")
    assert (puppet.game.cursor, puppet.game.seconds > 60) == (5, True)
    puppet.play(win[5:])
    await_words(puppet, "You won!")
    puppet.push("Menu", "Players", "Add a player", "B", "Done", "Back", "Today")
    [line] = (line for line in puppet.words.splitlines() if line.startswith("Player 1 "))
    assert line.endswith(" (retry)")


def test_a_rehearsed_run_is_marked_and_one_given_up_at_once_keeps_no_streak(start):
    place_a_card(puppet := start(mode="moon_run", number=20300314))
    Taps(puppet := start()).push("Today", "moon-run")
    puppet.idle(TITLE)
    for _ in range(3):
        Taps(puppet).push("pause", "Give up this round", "Give up this round")
        puppet.idle(3)
        Taps(puppet).push("next")
    await_words(puppet, "to light today’s moon")
    puppet.push("Menu")
    assert ("0 of 3 done" in puppet.words, streak_of(puppet.profile)) == (True, 0)
    Taps(puppet).push("Today", "moon-run")
    puppet.idle(TITLE)
    Taps(puppet).race()
    await_words(puppet, "Round cleared!")
    Taps(puppet).push(puppet.activity.run.offer[0].key)
    Taps(puppet).push("pause", "End the run", "End the run", "Menu", "Today")
    assert (" points (retry)" in puppet.words, streak_of(puppet.profile)) == (True, 1)


@pytest.mark.parametrize(("days", "offered"), [(29, True), (30, False)])
def test_a_removed_player_can_be_brought_back_for_thirty_days(start, days, offered):
    (puppet := on(start, 0, game=RING, number=7)).play([DRAW])
    puppet.push("Menu", "Main menu", "Players", "Rename", "B", "Done", "Remove", "Remove")
    (puppet := on(start, days)).push("Players")
    assert ("Removed players" in offers(puppet)) == offered
    if offered:
        puppet.push("Removed players")
        assert "Erased in 1 day" in puppet.words
        puppet.push("Bring back", "B", "Back")
        assert "Continue · 0%" in offers(puppet)


def test_erase_now_takes_the_name_out_of_matches_and_exports(start):
    (puppet := start()).push("Players", "Rename")
    puppet.type("Ottilie")
    puppet.push("Done", "Back", "Match", "Start the match", "Play")
    place_a_card(puppet)
    Taps(puppet).push("pause", "Main menu", "Players", "Remove", "Remove", "Removed players")
    puppet.push("Erase now", "Erase for ever", "Back", "Match")
    assert "Your turn, ???!" in puppet.words
    assert "Ottilie" not in backup_of(puppet.profile.store).read_text()
