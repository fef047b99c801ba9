"""Runs in the store, the export and the import."""

from contextlib import closing
from datetime import date

import pytest
from run_kit import clear, reach

from game.modes.match import saved as matches
from game.modes.moon_run import progress
from game.modes.moon_run import saved as runs
from game.modes.moon_run.course import Leg, RunType
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND as RUNS
from game.store import Store
from game.store.records import top_ten
from tests.store.playing import FILE, sql


def finished(round_, number=7, mode=RunType.TIMED):
    (run := reach(Leg(round_), mode, number)).quit()
    return run


def board(store, mode=RunType.TIMED, day=None):
    return [entry.score for entry in store.read(lambda db: top_ten(db, runs.board(mode, day)))]


def typed(*listed):
    return {"format": 1, "players": [{"name": "Player 1", "games": [], "runs": list(listed)}]}


def test_an_untouched_run_counts_for_nothing(store):
    store.plays.save(RUNS, Run(7))
    assert (store.plays.unfinished(RUNS), store.plays.has_seen(runs.cards_of(7))) == ([], False)


def test_a_new_run_ends_no_other(store):
    first, stroll, second = reach(Leg(2)), reach(Leg(2), RunType.STROLL, 8), reach(Leg(3), number=9)
    for run in (first, stroll, second):
        store.plays.save(RUNS, run)
    assert [saved.number for saved in store.plays.unfinished(RUNS)] == [9, 8, 7]
    assert board(store) == []


def test_each_mode_and_each_day_has_its_own_board(store):
    ended = [finished(2, 1), finished(3, 2), finished(2, 3, RunType.STROLL)]
    for run in (
        *ended,
        today := finished(2, 20300314, RunType.DAILY),
        finished(3, 20300313, RunType.DAILY),
    ):
        store.plays.save(RUNS, run)
    assert board(store) == [ended[1].score, ended[0].score]
    assert board(store, RunType.STROLL) == [ended[2].score]
    assert board(store, RunType.DAILY, date(2030, 3, 14)) == [today.score]
    assert progress.record(store, RunType.TIMED) == (
        2,
        0,
        ended[1].score,
        3,
        [ended[0].score, ended[1].score],
    )


def test_runs_move_to_a_new_machine_whole_and_once(launch, exported, imported, tmp_path):
    store, done, going = launch(), finished(3), reach(Leg(2), number=8)
    going.wait(200)
    store.plays.save(RUNS, done)
    store.plays.save(RUNS, going)
    data = exported()
    listed = [(run["number"], run["round"], run["score"]) for run in data["players"][0]["runs"]]
    assert listed == [(7, 3, done.score), (8, 2, going.score)]
    assert imported(data) == "Added 0 games"
    assert imported(data, tmp_path / "new") == "Added 2 games"
    assert imported(data, tmp_path / "new") == "Added 0 games"
    with closing(Store(tmp_path / "new")) as other:
        assert board(other) == [done.score]
        assert other.plays.in_hand(RUNS).round.light == going.round.light


def test_an_import_takes_a_run_further_and_never_back(launch, exported, imported):
    store, run = launch(), reach(Leg(2))
    store.plays.save(RUNS, run)
    earlier = exported()
    clear(run)
    later = typed(earlier["players"][0]["runs"][0] | {"actions": run.actions})
    assert (imported(later), imported(earlier)) == ("Added 1 game", "Added 0 games")
    assert [saved.score for saved in store.plays.unfinished(RUNS)] == [run.score]


def test_a_finished_run_keeps_its_score_and_one_in_hand_is_replayed(
    launch, exported, imported, tmp_path, monkeypatch
):
    store, done, going = launch(), finished(3), reach(Leg(2), number=8)
    scores = done.score, going.score
    for run in (done, going):
        store.plays.save(RUNS, run)
    monkeypatch.setattr("game.modes.moon_run.round.RingRound.bonuses", [])
    imported(exported(), tmp_path / "new")
    with closing(Store(tmp_path / "new")) as other:
        assert board(other) == [scores[0]]
        assert other.plays.unfinished()[0].score == reach(Leg(2), number=8).score < scores[1]


def test_an_imported_run_waits_behind_the_one_in_hand(launch, imported):
    (store := launch()).plays.save(RUNS, reach(Leg(2)))
    imported(typed({"number": 8, "edition": 2, "actions": reach(Leg(3), number=8).actions}))
    assert [saved.number for saved in store.plays.unfinished(RUNS)] == [7, 8]


@pytest.mark.parametrize(
    "more", [{}, {"edition": 1, "actions": ["0:w-t1"]}, {"edition": 3, "actions": ["0:new"]}]
)
def test_a_run_that_cannot_be_replayed_keeps_its_score_off_the_board(
    launch, imported, exported, more
):
    data = typed({"number": 7, "round": 9, "score": 5000} | more)
    assert (imported(data), imported(data)) == ("Added 1 game", "Added 0 games")
    assert imported(exported()) == "Added 0 games"
    store = launch()
    assert [saved.score for saved in store.plays.finished(RUNS)] == [5000]
    assert (progress.record(store, RunType.TIMED).played, board(store)) == (0, [])


@pytest.mark.parametrize(
    ("run", "why"),
    [
        (7, "a run is a JSON object"),
        ({"round": 1, "score": 0}, '"number" is missing'),
        ({"number": 10**30, "round": 1, "score": 0}, '"number" must be from 0'),
        ({"number": 7, "round": 1, "score": "lots"}, '"score" must be a whole number'),
        ({"number": 7, "mode": "sprint"}, '"mode" must be timed, stroll, daily'),
        ({"number": 7, "edition": 2, "actions": ["0:t1-t2"]}, "action 1: "),
        ({"number": 7, "edition": 2, "moon": 7, "actions": ["0:wait"]}, '"moon" must be from 1'),
        ({"number": 7, "edition": 2, "actions": [None]}, '"actions" must be a list of words'),
    ],
)
def test_a_bad_run_is_named(imported, run, why):
    with pytest.raises(ValueError, match=f"Player 1, run 1: {why}"):
        imported(typed(run))


def test_a_spoilt_run_is_set_aside_and_spoils_no_export(launch, folder, exported):
    (store := launch()).plays.save(RUNS, reach(Leg(2)))
    sql(folder / FILE, "UPDATE plays SET log = '0:t1-t2'")
    assert store.plays.in_hand(RUNS) is None
    assert "set aside" in str(store.database.notice)
    assert (store.plays.unfinished(RUNS), exported()["players"][0]["runs"]) == ([], [])


def test_a_win_opens_the_next_moon_which_has_its_own_board_and_travels_in_an_export(
    launch, exported, imported, tmp_path
):
    store, won, harder = launch(), reach(Leg(8)), reach(Leg(2), number=8, moon=2)
    store.plays.save(RUNS, won)
    assert progress.of(store) == (1, {charm.key for charm in won.found}, set(), 0)
    clear(won)
    harder.quit()
    for run in (won, harder):
        store.plays.save(RUNS, run)
    imported(exported(), tmp_path / "new")
    with closing(Store(tmp_path / "new")) as other:
        so_far = progress.of(other)
        assert (so_far.moons, so_far.winners) == (2, {charm.key for charm in won.charms})
        second = other.read(lambda db: top_ten(db, runs.board(RunType.TIMED, moon=2)))
        assert ([entry.score for entry in second], board(other)) == ([harder.score], [])


def test_an_unfinished_match_of_the_first_edition_is_closed_with_no_winner(launch, imported):
    seats = [{"name": name, "moves": ["9:w-t1"], "score": n} for name, n in (("A", 50), ("B", 0))]
    imported(typed() | {"matches": [{"number": 7, "edition": 1, "seats": seats}]})
    [match] = (store := launch()).plays.finished(matches.KIND)
    assert [seat["score"] for seat in match.facts["seats"]] == [50, 0]
    assert (store.plays.unfinished(), matches.family_table(store)) == ([], {})
