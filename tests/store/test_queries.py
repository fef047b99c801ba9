"""Each query of the store, among rows that differ from a counted one in a single column."""

from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from game.modes.match.saved import KIND as MATCHES
from game.modes.moon_run.saved import KIND as RUNS
from game.play.statistics import Statistics
from game.play.ways import ARCADE, RELAXED
from game.store import HighScore, Store, records, saved_play
from game.store.records import Leaderboard
from game.store.saved_game import GAME as CLASSIC
from game.store.saved_play import SavedPlay
from tests.store.playing import GAME, WINNABLE, dealt

WIN = SavedPlay("", "games", GAME, "cards", grade="easy", number=1, log="draw", result="won")
WIN = WIN._replace(cursor=50, seconds=100, score=500, finished=1000)
ELSEWHERE = [{"kind": "puzzles"}, {"game": "spider"}, {"options": "wrap"}, {"result": None}]


@pytest.fixture
def store():
    with closing(Store(None)) as store:
        yield store


@pytest.fixture
def put(store):
    """Stores a win of the current player's, changed in the given columns."""

    def put(id_, **columns):
        row = WIN._replace(**{"id": id_, "player": store.player.id} | columns)
        store.database.write(lambda db: saved_play.put(db, row))

    return put


def ranked(store, day=None):
    board = Leaderboard("games", GAME, "", "easy", day)
    return [entry.game_id for entry in store.read(lambda db: records.top_ten(db, board))]


def ids(rows):
    return [row.id for row in rows]


@pytest.mark.parametrize("other", [*ELSEWHERE, {"player": "bea"}], ids=str)
def test_records_are_of_one_players_finished_games_under_one_set_of_rules(store, put, other):
    put("mine")
    put("other", seconds=1, cursor=1, score=999, **other)
    assert store.games.statistics(GAME, ()) == Statistics(1, 1, 1, 1, 1, 100, 50, 100, 50, 500)
    assert ids(store.games.history(GAME, (), 9)) == ["mine"]
    assert store.games.history_length(GAME, ()) == 1


@pytest.mark.parametrize(
    ("better", "figures"),
    [
        ({}, (2, 2, 2, 2, 2, 20, 10, 60, 30, 900)),
        ({"undid": 2}, (2, 2, 1, 2, 2, 20, 10, 60, 30, 900)),
        ({"coached": 1, "score": 400}, (2, 2, 1, 2, 2, 100, 50, 60, 30, 500)),
        ({"seen_before": True}, (2, 2, 2, 2, 2, 20, 10, 60, 30, 500)),
        ({"number": None}, (2, 2, 2, 2, 2, 20, 10, 60, 30, 900)),
        ({"number": None, "seen_before": True}, (2, 2, 2, 2, 2, 100, 50, 60, 30, 500)),
        ({"seconds": 0}, (2, 2, 2, 2, 2, 100, 10, 100, 30, 900)),
        ({"board": "easy"}, (2, 2, 2, 2, 2, 20, 10, 60, 30, 500)),
        ({"details": '{"timed_score": true}'}, (2, 2, 2, 2, 2, 20, 10, 60, 30, 500)),
        ({"result": "lost"}, (2, 1, 1, 0, 1, 100, 50, 100, 50, 500)),
        ({"result": "watched"}, (1, 1, 1, 1, 1, 100, 50, 100, 50, 500)),
    ],
    ids=str,
)
def test_a_better_game_sets_only_the_records_that_it_earned(store, put, better, figures):
    put("usual")
    put("better", **{"seconds": 20, "cursor": 10, "score": 900} | better)
    assert store.games.statistics(GAME, ()) == Statistics(*figures)


def test_streaks_and_history_go_by_the_time_of_finishing_and_then_of_saving(store, put):
    for name, finished in (("e", 5), ("c", 3), ("d", 3), ("a", 1), ("b", 2)):
        put(name, finished=finished, result="lost" if name == "d" else "won")
    assert store.games.statistics(GAME, ())[:5] == (5, 4, 4, 1, 3)
    assert ids(store.games.history(GAME, (), 9)) == [*"edcba"]
    assert ids(store.games.history(GAME, (), 2, offset=1)) == [*"dc"]


def test_a_fresh_start_is_for_one_set_of_rules_and_counts_a_win_of_the_same_second(store, put):
    boards = [(GAME, ()), (GAME, ["wrap"]), ("spider", ())]

    def played():
        return [store.games.statistics(*board).played for board in boards]

    store.games.start_afresh(GAME, ())
    put("old", finished=0), put("last"), put("wrap", options="wrap"), put("web", game="spider")
    assert played() == [2, 1, 1]
    store.games.start_afresh(GAME, ())
    put("same second"), put("imported", finished=999)
    assert played() == [1, 1, 1]
    store.games.start_afresh(GAME, ["wrap"])
    assert played() == [1, 0, 1]


@pytest.mark.parametrize(
    ("columns", "shown"),
    [
        ({}, {"way": RELAXED, "unaided": True, "late": False, "moves": 50, "score": 500}),
        ({}, {"finished": datetime(1970, 1, 1, 0, 16, 40, tzinfo=UTC), "seconds": 100}),
        ({"board": "hard"}, {"way": ARCADE, "grade": "easy"}),
        ({"undid": 1}, {"unaided": False}),
        ({"coached": 1}, {"unaided": False}),
        ({"day": "2030-01-02", "grade": "daily"}, {"late": False}),
        ({"day": "2030-01-02", "grade": "chosen"}, {"late": True}),
        ({"number": 0, "progress": -1}, {"number": 0, "progress": 0}),
        ({"number": None, "progress": 2}, {"number": None, "progress": 1}),
    ],
    ids=str,
)
def test_a_line_of_the_history_says_how_the_game_was_played(store, put, columns, shown):
    put("game", **columns)
    [record] = store.games.history(GAME, (), 9)
    assert {name: getattr(record, name) for name in shown} == shown


@pytest.mark.parametrize(
    "other",
    [*ELSEWHERE, {"board": "hard"}, {"board": None}, {"seen_before": True}, {"score": 0}],
    ids=str,
)
def test_a_top_ten_is_of_the_first_tries_with_any_points_on_one_board(store, put, other):
    put("least", board="easy", score=1, result="lost")
    put("other", **{"board": "easy"} | other)
    assert ranked(store) == ["least"]


def test_a_days_top_ten_is_of_that_day_alone(store, put):
    for day in ("2030-01-01", "2030-01-02", "2030-01-03", None):
        put(str(day), board="easy", day=day)
    assert ranked(store, date(2030, 1, 2)) == ["2030-01-02"]
    assert len(ranked(store)) == 4


def test_a_removed_player_gives_up_their_places_until_they_are_brought_back(store, put):
    bea = store.household.add("Bea", 1)
    put("hers", board="easy", player=bea.id, score=999)
    for name in "abcdefghijk":
        put(name, board="easy")
    store.household.remove(bea, date(2030, 3, 14))
    assert ranked(store) == [*"abcdefghij"]
    store.household.bring_back(bea)
    assert ranked(store) == ["hers", *"abcdefghi"]


@pytest.mark.parametrize(("score", "target"), [(0, 10), (10, 10), (11, 30), (30, 30), (31, None)])
def test_the_score_to_beat_is_the_lowest_not_yet_passed(score, target):
    board = [HighScore("Ann", points, "") for points in (30, 10, 0)]
    assert records.next_to_beat(board, score) == (target and HighScore("Ann", target, ""))


def test_the_deals_that_were_met_are_each_players_own_and_include_deal_zero(store):
    dealt(store)
    store.household.switch(bea := store.household.add("Bea", 1))
    store.database.write(lambda db: [records.meet(db, bea.id, GAME, n) for n in (0, None)])
    dealt(store, 1)
    assert store.games.met(GAME) == [0, WINNABLE[1]]


def test_what_waits_is_the_players_and_the_households_with_the_latest_first(store, put):
    waiting = {
        "game": {},
        "spider": {"game": "spider"},
        "run": {"kind": "runs"},
        "match": {"kind": "matches", "player": ""},
        "untouched": {"log": ""},
        "hers": {"player": "bea"},
        "put away": {"aside": True},
    }
    for name, columns in waiting.items():
        put(name, result=None, **columns)
    put("won")
    assert ids(store.plays.unfinished()) == ["match", "run", "spider", "game", "untouched"]
    assert ids(store.plays.unfinished(CLASSIC, GAME)) == ["game", "untouched"]
    assert [store.plays.offered(kind) for kind in (CLASSIC, RUNS)] == ["spider", "run"]
    store.plays.bring_forward(store.plays.get("game"))
    assert ids(store.plays.unfinished(CLASSIC)) == ["game", "spider"]


@pytest.mark.parametrize(
    "other",
    [{"player": "bea"}, {"kind": "runs"}, {"game": "spider"}, {"aside": True}, {"result": "won"}],
    ids=str,
)
def test_a_new_deal_replaces_only_the_players_untouched_deal_of_that_game(store, put, other):
    put("replaced", log="", result=None)
    put("other", **{"log": "", "result": None} | other)
    dealt(store)
    assert (store.plays.get("replaced"), store.plays.get("other").id) == (None, "other")


def test_finished_plays_are_of_one_kind_and_owner_with_the_oldest_first(store, put):
    put("c", finished=3), put("a", finished=1), put("b", finished=1)
    put("hers", player="bea"), put("run", kind="runs"), put("waiting", result=None)
    put("match", kind="matches", player="")
    assert ids(store.plays.finished(CLASSIC)) == [*"abc"]
    assert ids(store.plays.finished(MATCHES)) == ["match"]


def test_lately_gives_the_last_few_plays_that_the_player_touched(store, put):
    for name, columns in {
        "oldest": {},
        "older": {},
        "old": {"kind": "runs"},
        "first": {},
        "second": {"kind": "runs", "log": ""},
        "third": {"result": None},
        "hers": {"player": "bea"},
        "untouched": {"log": "", "result": None},
        "puzzle": {"kind": "puzzles"},
    }.items():
        put(name, game=name, **columns)
    assert store.plays.lately([CLASSIC, RUNS], 3) == ["first", "second", "third"]
    assert store.plays.lately([CLASSIC], 1) == ["third"]


@pytest.mark.parametrize(
    ("columns", "seen"),
    [
        ({"result": None, "aside": True, "seen_before": True}, True),
        ({"log": ""}, False),
        ({"cards": "others"}, False),
        ({"player": "bea"}, False),
        ({"player": "", "seated": "bea {me}"}, True),
        ({"player": "", "seated": "{me} bea"}, True),
        ({"player": "", "seated": "{me}2 2{me}"}, False),
    ],
    ids=str,
)
def test_cards_are_seen_by_a_move_on_them_or_a_seat_at_their_match(store, put, columns, seen):
    put("play", **columns | {"seated": columns.get("seated", "").format(me=store.player.id)})
    assert store.plays.has_seen("cards") == seen


def test_a_finished_play_cannot_be_put_away(store, put):
    put("won"), put("waiting", result=None), put("unwanted", result=None)
    store.plays.put_away("won"), store.plays.put_away("unwanted")
    assert [store.plays.get(name).aside for name in ("won", "waiting", "unwanted")] == [0, 0, 1]
