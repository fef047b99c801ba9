"""Rows of format 2 that the released databases do not happen to hold."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game import rules
from game.store import saved_play
from game.store.saved_game import cards_of
from game.store.schema import HOUSEHOLD

USUAL = {
    "games": {"player": "ann", "game": "spider", "grade": "easy", "start": "{}", "result": None},
    "runs": {"player": "ann", "edition": 1, "number": 20300102, "mode": "timed", "score": 50},
    "puzzles": {"player": "ann", "number": 7, "solution": "a b", "moves": ""},
}


@pytest.fixture
def old():
    with closing(sqlite3.connect(":memory:")) as db:
        HOUSEHOLD._replace(steps=HOUSEHOLD.steps[:2]).migrate(db)
        db.execute("""INSERT INTO players VALUES ('ann', 'Ann', 0, '{"grade": "hard"}')""")
        yield db


def insert(db, table, **given):
    """Any other column that must have a value gets 0."""
    needed = db.execute('SELECT name, 0 FROM pragma_table_info(?) WHERE "notnull"', (table,))
    row = dict(needed) | USUAL.get(table, {}) | given
    marks = ", ".join("?" * len(row))
    db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])


def migrated(db):
    HOUSEHOLD.migrate(db)
    return [*saved_play.select(db, "true ORDER BY serial")]


@pytest.mark.parametrize(
    ("table", "before", "after"),
    [
        ("games", {"arcade": 1}, {"board": "easy", "timed_score": None}),
        ("games", {"arcade": 1, "board": "hard"}, {"board": "hard", "grade": "easy"}),
        ("games", {"arcade": 1, "result": "won"}, {"timed_score": None}),
        ("games", {"result": "won"}, {"board": None, "timed_score": True}),
        ("games", {"aside": 1, "seen_before": 1}, {"aside": 1, "seen_before": 1}),
        ("games", {"undid": 1, "day": "2030-01-02"}, {"undid": 1, "day": "2030-01-02"}),
        ("runs", {"finished": 0}, {"result": "played", "board": "timed", "day": None}),
        ("runs", {"seen_before": 1}, {"result": "closed", "seen_before": 1, "options": "1"}),
        ("runs", {"edition": 0}, {"result": "played", "cards": "run 0 20300102"}),
        ("runs", {"score": 0}, {"board": None}),
        ("runs", {"mode": "daily"}, {"day": "2030-01-02", "board": "daily"}),
        ("runs", {"mode": "late"}, {"day": "2030-01-02", "board": None, "grade": "late"}),
        ("runs", {"mode": "daily", "number": 7}, {"day": None, "grade": "timed"}),
        ("runs", {"actions": "1:draw 2:wait"}, {"log": "1:draw", "clock": ["2:wait"]}),
        ("runs", {"actions": "1:draw", "round": 3}, {"log": "1:draw", "clock": [], "round": 3}),
        ("puzzles", {"star": 1}, {"result": "won", "coached": 1, "log": "a b", "cursor": 2}),
        ("puzzles", {"star": 2}, {"result": "won", "coached": 0, "cards": "puzzle 7"}),
        ("puzzles", {"moves": "c"}, {"result": None, "coached": 0, "log": "c", "game": "7"}),
        ("puzzles", {"coached": 1}, {"result": None, "coached": 1, "log": ""}),
    ],
    ids=str,
)
def test_an_old_row_keeps_its_meaning(old, table, before, after):
    insert(old, table, **before)
    [row] = migrated(old)
    assert (row.kind, row.player) == (table, "ann")
    assert {key: (row.facts | row._asdict()).get(key) for key in after} == after


@pytest.mark.parametrize("table", ["games", "runs", "matches"])
def test_a_damaged_row_is_still_known_to_be_damaged(old, table):
    insert(old, table)
    assert [row.checksum_ok for row in migrated(old)] == [False]


def test_a_sound_row_is_still_known_to_be_sound():
    here = Path(__file__).parent
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript((here / "format-1.sql").read_text(encoding="utf-8"))
        assert [row.checksum_ok for row in migrated(db)] == [True] * 3


def test_a_game_and_a_run_with_one_id_are_both_kept(old):
    insert(old, "games", id="same"), insert(old, "runs", id="same")
    assert [(row.kind, row.copy_of) for row in migrated(old)] == [("games", None), ("runs", "same")]


def test_the_game_and_the_match_that_were_on_offer_still_are(old):
    for name in ("held", "older", "newer"):
        insert(old, "games", id=name)
    insert(old, "hands", player="ann", game="spider", held="held")
    for name in ("over", "offered", "behind"):
        insert(old, "matches", id=name, over=name == "over")
    order = ["older", "newer", "held", "over", "behind", "offered"]
    assert [row.id for row in migrated(old)] == order


def test_a_match_keeps_its_rules_and_seats_but_not_the_name_of_a_player_who_has_gone(old):
    ann = {"name": "Ann", "emblem": 3, "player": "ann", "head_start": 25, "score": 9, "seconds": 2}
    gone = {"name": "Bea", "player": "bea", "moves": ["draw"], "seconds": 3}
    match = {"game": "spider", "number": 7, "options": ["one-suit"], "first": 1}
    insert(old, "matches", data=json.dumps(match | {"seats": [ann | {"ended": True}, gone]}))
    [row] = migrated(old)
    assert (row.options, row.log, row.seconds, row.result) == ("one-suit", "end\ndraw", 5, None)
    assert (row.cards, row.seated) == (cards_of(rules.deal("spider", 7, ["one-suit"])), "ann")
    kept, erased = row.facts["seats"]
    assert (row.facts["first"], kept, erased["name"]) == (1, ann | {"clock": []}, "???")


def test_a_players_one_grade_becomes_that_of_every_game(old):
    migrated(old)
    [(settings,)] = old.execute("SELECT settings FROM players")
    assert json.loads(settings)["grades"]["crescent"] == "hard"
