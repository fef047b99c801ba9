"""Which run a player gets, where it ranks, and what their runs add up to."""

import json
from datetime import timedelta

import pytest

from game.modes.moon_run import choosing, progress
from game.modes.moon_run.course import RunType
from game.modes.moon_run.new_edition import untold_news
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND, board_of
from tests.modes.kit import DAY, charmed, days_run, ended, granted, join, keep, skipped_to
from tests.store.playing import merge, read_backup

TIMED, STROLL, DAILY, LATE = RunType.TIMED, RunType.STROLL, RunType.DAILY, RunType.LATE
YESTERDAY = DAY - timedelta(1)


def begun(*how):
    (run := Run(*how)).give_up_round()
    return run


def won(number=7, mode=TIMED, moon=1, charms=""):
    (run := skipped_to(8, number, mode, moon=moon)).charms = charmed(charms)
    return granted(run)


def test_a_run_meets_only_those_of_its_own_type_and_moon_or_day(profile):
    kinds = [(mode, moon) for mode in (TIMED, STROLL) for moon in (1, 2, 6)]
    runs = [ended(Run(n, *kind), n) for n, kind in enumerate(kinds, 1)]
    runs += [days_run(DAY, 70), days_run(YESTERDAY, 80)]
    keep(profile, *runs, late := days_run(YESTERDAY, 90, late=True))
    boards = [[entry.score for entry in profile.top_ten(board_of(run))] for run in (*runs, late)]
    assert boards == [[1], [2], [3], [4], [5], [6], [70], [80], [80]]


def test_a_run_is_exported_with_all_that_it_was_and_read_back_the_same(profile):
    run = Run(9, STROLL, moon=3, rounds=4)
    run.seen_before = True
    run.wait(30)
    run.play(move := run.round.position.legal_moves()[0])
    run.wait(60)
    assert KIND.exported(saved := profile.save(KIND, run)) == {
        "number": 9,
        "mode": "stroll",
        "moon": 3,
        "rounds": 4,
        "round": 1,
        "score": 1,
        "seconds": 1.5,
        "edition": 2,
        "seen_before": True,
        "given_up": False,
        "found": [],
        "won_with": None,
        "actions": [f"30:{move}", "90:wait"],
    }
    assert KIND.entry(KIND.saved(profile.store.plays.in_hand(KIND))) == KIND.entry(saved)


@pytest.mark.parametrize(
    ("run", "result"),
    [
        (lambda: ended(Run(20300314, DAILY), 5), "given up"),
        (lambda: days_run(DAY, late=True, again=True), "played"),
        (lambda: ended(won(moon=2, charms="ruby"), 5), "played"),
    ],
)
def test_a_finished_run_is_imported_as_it_was_exported(profile, run, result):
    entry = KIND.entry(profile.save(KIND, run()))
    assert (KIND.entry(KIND.read(entry)), KIND.read(entry).result) == (entry, result)


@pytest.mark.parametrize(
    ("how", "summary"),
    [
        ((1234, TIMED), ["Moon Run", "Run 1234 · Round 2 · 58 points"]),
        ((1234, STROLL), ["Stroll", "Run 1234 · Round 2 · 55 points"]),
        ((20300313, LATE), ["Moon Run", "13 March · Round 2 · 58 points"]),
        ((20301399, DAILY), ["Moon Run", "Run 20301399 · Round 2 · 58 points"]),
    ],
)
def test_a_waiting_run_is_summed_up(profile, how, summary):
    keep(profile, skipped_to(2, *how))
    assert [*map(str, KIND.summary(*profile.store.plays.unfinished()))] == summary


def test_only_a_run_with_no_number_asked_for_has_the_chosen_moon(profile):
    profile.change(variants={"spider": "two-suits"})
    choosing.choose_moon(profile, 6)
    asked = (TIMED, None), (STROLL, None), (TIMED, 7), (TIMED, 0), (DAILY, None)
    runs = [choosing.new_run(profile, *each) for each in asked]
    assert [(run.mode, run.moon_number, run.rounds) for run in runs] == [
        (mode, moon, 8) for (mode, _), moon in zip(asked, [6, 6, 1, 1, 1], strict=True)
    ]
    assert [run.number for run in runs[2:]] == [7, 0, 20300314]
    assert profile.options("spider") == ("two-suits",)


def test_a_moon_that_there_is_not_is_the_first_and_a_kiosks_runs_are_short(profile):
    choosing.choose_moon(profile, 7)
    profile.at_home = False
    runs = [choosing.new_run(profile, TIMED, number) for number in (None, 7)]
    assert [(run.moon_number, run.rounds) for run in runs] == [(1, 4), (1, 4)]


def test_a_run_has_been_seen_only_by_whoever_played_that_number(profile):
    keep(profile, begun(7, STROLL))
    assert [choosing.new_run(profile, TIMED, n).seen_before for n in (7, 8)] == [True, False]
    join(profile, "Bo")
    assert not choosing.new_run(profile, TIMED, 7).seen_before


def test_the_run_in_hand_is_the_latest_of_the_type_number_and_moon_that_are_asked_for(profile):
    waiting = (1, TIMED), (2, TIMED), (3, TIMED, 2), (4, STROLL), (20300314, DAILY)
    keep(profile, *(begun(*how) for how in (*waiting, (20300313, DAILY))), ended(Run(5), 9))
    expected = {
        (None, None, None): 20300313,
        (TIMED, None, None): 3,
        (TIMED, None, 1): 2,
        (TIMED, None, 3): None,
        (TIMED, 1, None): 1,
        (TIMED, 3, None): None,
        (STROLL, 1, None): None,
        (STROLL, None, None): 4,
        (DAILY, None, None): 20300314,
    }
    found = {asked: choosing.in_hand(profile, *asked) for asked in expected}
    assert {asked: saved and saved.number for asked, saved in found.items()} == expected
    assert choosing.resumed(profile, TIMED, moon=1).number == 2


def test_each_day_has_its_own_run_which_is_late_unless_it_was_begun_on_that_day(profile):
    keep(profile, begun(20300312, DAILY))
    runs = [choosing.days_run(profile, DAY - timedelta(back)) for back in range(3)]
    assert [(run.number, run.mode, run.lives) for run in runs] == [
        (20300314, DAILY, 3),
        (20300313, LATE, 3),
        (20300312, DAILY, 2),
    ]


def test_the_hardest_moon_that_was_won_opens_the_next_and_there_are_six(profile):
    opened = []
    for run in (ended(skipped_to(8, moon=4), 1), won(moon=2), won(), won(moon=5), won(moon=6)):
        keep(profile, run)
        opened.append(progress.of(profile.store).moons)
    assert opened == [1, 3, 3, 6, 6]
    join(profile, "Bo")
    assert progress.of(profile.store) == (1, set(), set(), 0)


def test_charms_add_up_over_all_runs_and_a_winner_is_one_held_at_the_full_moon(profile):
    first, second, lost = won(charms="ruby"), won(charms="star hare"), Run(7, STROLL)
    first.found, lost.found = charmed("ruby tide"), charmed("ember")
    second.go_on(later := second.offer[0])
    keep(profile, ended(first, 300), second, ended(lost, 500), ended(Run(8), 400))
    found = {"ruby", "tide", "ember", later.key}
    assert progress.of(profile.store) == (2, found, {"ruby", "star", "hare"}, 500)


def test_a_record_is_of_the_finished_runs_of_one_type_and_moon(profile):
    others = ended(won(mode=STROLL, moon=2), 900), ended(won(), 800), won(moon=2)
    own = (won(moon=2), 20), (skipped_to(3, moon=2), 30), (Run(7, moon=2), 10)
    keep(profile, *others, *(ended(*each) for each in own))
    assert progress.record(profile.store, TIMED, 2) == (3, 1, 30, 8, [20, 30, 10])


def test_the_chart_has_the_last_thirty_scores_and_the_best_is_of_all(profile):
    keep(profile, *(ended(Run(score), score) for score in range(31, 0, -1)))
    assert progress.record(profile.store, TIMED) == (31, 0, 31, 1, [*range(30, 0, -1)])


def test_each_player_is_told_once_of_their_own_closed_runs(profile, tmp_path):
    def close_a_run(number):
        run = {"number": number, "round": 2, "score": 9, "edition": 1, "actions": ["0:w-t1"]}
        player = {"name": profile.player.name, "games": [], "runs": [run]}
        (file := tmp_path / "old.json").write_text(json.dumps({"format": 1, "players": [player]}))
        merge(profile.store, read_backup(file))

    def told():
        return [bool(untold_news(profile.store)) for _ in range(2)]

    for name in ("Bo", "Cy"):
        join(profile, name)
        keep(profile, ended(Run(7), 9))
        assert told() == [False, False]
        close_a_run(1)
        assert told() == [True, False]
