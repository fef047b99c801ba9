"""What becomes of two copies of one play."""

from contextlib import closing

import pytest

from game.store import connections, keeping, players, saved_play
from game.store.players import Player
from game.store.saved_play import SavedPlay
from game.store.schema import HOUSEHOLD

PLAY = SavedPlay("id", "games", "crescent", "cards", player="ann", log="a b", writer="one")


@pytest.fixture
def db():
    """Holds Ann, and her PLAY."""
    with closing(connections.connect(None)) as db:
        HOUSEHOLD.migrate(db)
        players.admit(db, Player("ann", "Ann"))
        saved_play.put(db, PLAY)
        yield db


def column(db, name):
    return [getattr(row, name) for row in saved_play.select(db, "true ORDER BY serial")]


@pytest.mark.parametrize(
    ("ours", "theirs", "includes"),
    [
        ("w-t1 draw", "w-t1", True),
        ("w-t1", "w-t1", True),
        ("w-t1", "", True),
        ("w-t1", "w-t1 draw", False),
        ("w-t12", "w-t1", False),
        ("draw t1-t2x3 draw", "draw t1-t2", False),
        ("draw w-t1", "w-t1", False),
        ("a b\nc d", "a\nc", True),
        ("a\nc", "\nc", True),
        ("a\nc", "a", True),
        ("a b", "a\nc", False),
        ("a b\nc", "a\nd", False),
    ],
)
def test_a_play_includes_one_whose_whole_moves_begin_each_of_its_seats(ours, theirs, includes):
    assert PLAY._replace(log=ours).includes(PLAY._replace(log=theirs)) == includes


@pytest.mark.parametrize(
    ("ours", "theirs", "includes"),
    [
        (("a", "lost", 5), ("a", "lost", 9), True),
        (("a", None, 5), ("a", "lost", 5), False),
        (("a b", "lost", 5), ("a", "lost", 5), False),
        (("a b", "lost", 5), ("a", None, 0), True),
        (("", "played", 5), ("", "played", 5), True),
        (("", "played", 5), ("", "played", 6), False),
    ],
)
def test_a_finished_play_is_included_only_by_the_same_finish(ours, theirs, includes):
    one, other = (PLAY._replace(log=a, result=b, score=c) for a, b, c in (ours, theirs))
    assert one.includes(other) == includes


@pytest.mark.parametrize("change", [{"cursor": 1}, {"result": "watched"}], ids=str)
def test_two_endings_with_the_same_moves_are_both_kept(db, change):
    ended = PLAY._replace(id="ended", log="x y", cursor=2, result="won")
    copies = ended, ended._replace(**change)
    assert [keeping.merge(db, copy)[1] for copy in copies * 2] == [True, True, False, False]


@pytest.mark.parametrize(
    ("change", "is_news", "logs"),
    [
        ({"log": "a"}, False, ["a b"]),
        ({}, True, ["a b c"]),
        ({"id": "copy", "copy_of": "id"}, True, ["a b c"]),
        ({"log": "a c"}, True, ["a b", "a c"]),
        ({"id": "another"}, True, ["a b", "a b c"]),
        ({"player": "bea"}, True, ["a b", "a b c"]),
        ({"kind": "runs"}, True, ["a b", "a b c"]),
        ({"cards": "others"}, True, ["a b", "a b c"]),
        ({"options": "wrap"}, True, ["a b", "a b c"]),
    ],
    ids=str,
)
def test_only_a_further_copy_from_the_same_start_replaces_a_play(db, change, is_news, logs):
    incoming = PLAY._replace(**{"log": "a b c"} | change)
    assert [keeping.merge(db, incoming)[1] for _ in range(2)] == [is_news, False]
    assert column(db, "log") == logs


def test_copies_that_diverge_name_the_original_and_only_it_can_rank(db):
    copy, _ = keeping.merge(db, PLAY._replace(log="a c"))
    keeping.merge(db, copy._replace(log="a d"))
    assert column(db, "copy_of") == [None, "id", "id"]
    keeping.merge(db, PLAY._replace(log="a c e"))
    assert column(db, "log") == ["a b", "a c e", "a d"]
    assert column(db, "seen_before") == [False, True, True]


def test_a_deal_is_no_first_try_if_its_cards_were_played_while_it_lay_untouched(db):
    saved_play.put(db, second := PLAY._replace(id="second", log=""))
    keeping.save(db, second._replace(log="z"), None)
    keeping.save(db, PLAY._replace(log="a b c"), None)
    assert [saved_play.get(db, name).seen_before for name in ("id", "second")] == [False, True]


@pytest.mark.parametrize("here", [False, True])
@pytest.mark.parametrize("there", [False, True])
def test_a_play_that_was_carried_on_is_put_away_only_if_both_copies_were(db, here, there):
    saved_play.put(db, PLAY._replace(aside=here))
    keeping.merge(db, PLAY._replace(log="a b c", aside=there))
    assert column(db, "aside") == [here and there]


@pytest.mark.parametrize(
    ("writer", "read_as", "logs"),
    [
        ("one", None, ["a c"]),
        ("two", PLAY, ["a c"]),
        ("two", None, ["a b", "a c"]),
        ("two", PLAY._replace(cursor=1), ["a b", "a c"]),
        ("two", PLAY._replace(writer="three"), ["a b", "a c"]),
    ],
)
def test_a_move_after_an_undo_overwrites_only_what_its_window_has_seen(db, writer, read_as, logs):
    keeping.save(db, PLAY._replace(log="a c", writer=writer), read_as and read_as.version)
    assert column(db, "log") == logs


@pytest.mark.parametrize(
    ("stored", "incoming", "after"),
    [
        ({}, {"seconds": 11}, (11, 0, "a b", "one")),
        ({}, {"seconds": 9, "coached": 2}, (10, 2, "a b", "one")),
        ({"coached": 3}, {"seconds": 11, "coached": 2}, (11, 3, "a b", "one")),
        ({"result": "lost"}, {"seconds": 11, "result": "lost"}, (10, 0, "a b", "one")),
        ({}, {"seconds": 11, "log": "a"}, (10, 0, "a b", "one")),
        ({}, {"seconds": 11, "log": "a", "writer": "one"}, (11, 0, "a", "one")),
    ],
    ids=str,
)
def test_saving_the_clock_keeps_the_most_time_and_help_and_anothers_moves(
    db, stored, incoming, after
):
    saved_play.put(db, PLAY._replace(seconds=10, **stored))
    keeping.save_clock(db, PLAY._replace(**{"writer": "two"} | incoming))
    row = saved_play.get(db, "id")
    assert (row.seconds, row.coached, row.log, row.writer) == after


@pytest.mark.parametrize(
    ("change", "kept"),
    [({}, True), ({"player": ""}, True), ({"player": "erased"}, False), ({"log": ""}, False)],
)
def test_saving_the_clock_puts_back_a_begun_play_that_a_restored_backup_lacks(db, change, kept):
    keeping.save_clock(db, PLAY._replace(id="missing", **change))
    assert bool(saved_play.get(db, "missing")) == kept


def test_the_checksum_covers_every_column_but_the_bookkeeping(db):
    row = saved_play.get(db, "id")
    unchecked = [name for name in row._fields if row._replace(**{name: "x"}).checksum_ok]
    assert unchecked == ["aside", "writer"]
