"""Runs in the store, the export and the import."""

from contextlib import closing

import pytest
from run_kit import clear, reach

from game.play.run.course import Leg, Mode
from game.play.run.run import Run
from game.store import Store
from tests.store.playing import FILE, sql


def finished(round_, number=7, mode=Mode.TIMED):
    (run := reach(Leg(round_), mode, number)).quit()
    return run


def board(store, mode=Mode.TIMED, today=0):
    return [entry.score for entry in store.run_top_ten(mode, today)]


def typed(*runs):
    return {"format": 1, "players": [{"name": "Player 1", "games": [], "runs": list(runs)}]}


def test_an_untouched_run_counts_for_nothing(store):
    store.save_run(Run(7))
    assert (store.runs_in_hand(), store.has_played_run(7)) == ([], False)


def test_a_new_run_ends_only_the_one_of_its_own_mode(store):
    first, stroll, second = reach(Leg(2)), reach(Leg(2), Mode.STROLL, 8), reach(Leg(3), number=9)
    for run in (first, stroll, second):
        store.save_run(run)
    assert [saved.number for saved in store.runs_in_hand()] == [8, 9]
    assert board(store) == [first.score]


def test_each_mode_and_each_day_has_its_own_board(store):
    runs = [finished(2, 1), finished(3, 2), finished(2, 3, Mode.STROLL)]
    for run in (
        *runs,
        today := finished(2, 20300314, Mode.DAILY),
        finished(3, 20300313, Mode.DAILY),
    ):
        store.save_run(run)
    assert board(store) == [runs[1].score, runs[0].score]
    assert board(store, Mode.STROLL) == [runs[2].score]
    assert board(store, Mode.DAILY, 20300314) == [today.score]
    assert store.run_record(Mode.TIMED) == (2, runs[1].score, 3, [runs[0].score, runs[1].score])


def test_runs_move_to_a_new_machine_whole_and_once(launch, exported, imported, tmp_path):
    store, done, going = launch(), finished(3), reach(Leg(2), number=8)
    going.wait(200)
    store.save_run(done)
    store.save_run(going)
    data = exported()
    listed = [(run["number"], run["round"], run["score"]) for run in data["players"][0]["runs"]]
    assert listed == [(7, 3, done.score), (8, 2, going.score)]
    assert imported(data) == "Added 0 games"
    assert imported(data, tmp_path / "new") == "Added 2 games"
    assert imported(data, tmp_path / "new") == "Added 0 games"
    with closing(Store(tmp_path / "new")) as other:
        assert board(other) == [done.score]
        assert other.take_up_run(*other.runs_in_hand()).round.light == going.round.light


def test_an_import_takes_a_run_further_and_never_back(launch, exported, imported):
    store, run = launch(), reach(Leg(2))
    store.save_run(run)
    earlier = exported()
    clear(run)
    later = typed(earlier["players"][0]["runs"][0] | {"actions": run.actions})
    assert (imported(later), imported(earlier)) == ("Added 1 game", "Added 0 games")
    assert [saved.score for saved in store.runs_in_hand()] == [run.score]


def test_a_claimed_score_is_worked_out_anew(launch, imported):
    run = finished(2)
    imported(typed({"number": 7, "round": 9, "score": 10**6, "edition": 1, "actions": run.actions}))
    assert board(launch()) == [run.score]


@pytest.mark.parametrize("more", [{}, {"edition": 2, "actions": ["0:something-new"]}])
def test_a_run_that_cannot_be_replayed_keeps_its_score_off_the_board(
    launch, imported, exported, more
):
    data = typed({"number": 7, "round": 9, "score": 5000} | more)
    assert (imported(data), imported(data)) == ("Added 1 game", "Added 0 games")
    assert imported(exported()) == "Added 0 games"
    store = launch()
    assert (store.run_record(Mode.TIMED)[:3], board(store), store.runs_in_hand()) == (
        (1, 5000, 9),
        [],
        [],
    )


@pytest.mark.parametrize(
    ("run", "why"),
    [
        (7, "a run is a JSON object"),
        ({"round": 1, "score": 0}, '"number" is missing'),
        ({"number": 10**30, "round": 1, "score": 0}, '"number" must be from 0'),
        ({"number": 7, "round": 1, "score": "lots"}, '"score" must be a whole number'),
        ({"number": 7, "mode": "sprint"}, '"mode" must be timed, stroll, daily'),
        ({"number": 7, "edition": 1, "actions": ["0:t1-t2"]}, "action 1: "),
        ({"number": 7, "edition": 2, "actions": [None]}, '"actions" must be a list of words'),
    ],
)
def test_a_bad_run_is_named(imported, run, why):
    with pytest.raises(ValueError, match=f"Player 1, run 1: {why}"):
        imported(typed(run))


def test_a_spoilt_run_is_set_aside_and_spoils_no_export(launch, folder, exported):
    (store := launch()).save_run(reach(Leg(2)))
    sql(folder / FILE, "UPDATE runs SET actions = '0:t1-t2'")
    assert store.take_up_run(*store.runs_in_hand()) is None
    assert "set aside" in str(store.notice)
    assert (store.runs_in_hand(), exported()["players"][0]["runs"]) == ([], [])


def test_a_removed_player_takes_their_runs_with_them(launch, folder):
    (store := launch()).save_run(finished(2))
    store.remove_player(store.player)
    assert not sql(folder / FILE, "SELECT * FROM runs")
