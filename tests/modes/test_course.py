"""A run from round to round: its targets, twists, lives, charms and score."""

import pytest

from game.modes.moon_run import course, titles, verdict
from game.modes.moon_run.charms import ACORN, CHARMS, PARTNERS
from game.modes.moon_run.course import SECOND, Leg, RunType
from game.modes.moon_run.hardships import MOONS
from game.modes.moon_run.run import Run, replayed
from tests.modes.kit import charmed, granted, skipped_to


def tally(run):
    return {str(name): points for name, points in run.tally}


def lose(run, lives):
    for _ in range(lives):
        run.playing or run.go_on()
        run.give_up_round()
    return run


@pytest.mark.parametrize(
    ("moon", "targets"),
    [
        (1, [25, 50, 110, 200, 330, 540, 880, 1400, 2100, 3100, 4700]),
        (2, [35, 75, 160, 300, 490, 810, 1300, 2100, 3100, 4700, 7000]),
    ],
)
def test_the_usual_targets(moon, targets):
    untwisted = MOONS[moon - 1]._replace(twist_every=99)
    assert [course.target(7, untwisted, round_) for round_ in range(1, 12)] == targets


def test_each_twist_has_its_share_of_the_usual_200():
    assert {run.twist(4).key: run.target(4) for run in map(Run, range(100))} == {
        "cloud": 150,
        "eclipse": 160,
        "frost": 150,
        "headwind": 200,
        "calm": 140,
        "ebb": 180,
        "dawn": 150,
    }


def test_under_the_storm_moon_all_seven_twists_come_in_the_even_rounds_before_any_repeats():
    twists = [Run(7, moon=3).twist(round_).key for round_ in range(1, 15)]
    assert (set(twists[::2]), len({*twists[1::2]} - {""})) == ({""}, 7)
    assert skipped_to(2, arc=True, moon=3).round.rules.twist.key == ""


def test_endless_play_keeps_its_crescent_rounds_and_stops_after_round_48():
    run, arcs = Run(7), []
    while not granted(run).over:
        run.go_on()
        arcs += [run.round.leg.round] * run.round.leg.is_crescent
    assert arcs == [2, 5, 10, 13, 18, 21, 26, 29, 34, 37, 42, 45]
    assert (run.round.leg, run.lives, run.won, run.offer) == (Leg(48), 3, True, ())


@pytest.mark.parametrize("lost", [0, 2])
def test_each_life_left_at_the_full_moon_pays_that_rounds_target_once(lost):
    run = lose(skipped_to(8), lost)
    run.playing or run.go_on()
    assert (run.won, tally(run)) == (False, {"Chains": 0})
    assert tally(granted(run))["Lives left"] == (3 - lost) * run.target(8)
    run.go_on()
    assert "Lives left" not in tally(granted(run))


@pytest.mark.parametrize(("percent", "added"), [(25, 14), (50, 29)])
def test_a_head_start_is_a_share_of_the_round_with_its_bonuses_rounded_down(percent, added):
    run = granted(Run(7, RunType.MATCH, head_start=percent))
    assert [*tally(run).values()] == [25, 30, 3, added]


def test_a_failed_round_keeps_its_points_its_time_and_its_longest_chain():
    (run := Run(7)).play(run.round.position.legal_moves()[0])
    run.wait(90)
    lose(run, 1).go_on()
    run.wait(SECOND)
    assert (run.score, run.seconds, run.longest, run.round.longest) == (1, 2.5, 1, 0)


def test_a_short_run_has_more_than_one_try_at_its_last_round():
    assert [lose(skipped_to(4, rounds=4), lives).over for lives in (1, 2, 3)] == [0, 0, 1]


def test_in_a_match_a_missed_target_costs_nothing_and_the_last_round_wins_no_moon():
    run = Run(7, RunType.MATCH, rounds=4)
    offered = [len(lose(run, 1).offer) for _ in range(3)]
    run.go_on()
    assert (offered, run.lives, run.round.leg, run.offer) == ([3, 3, 3], 3, Leg(4), ())
    assert (granted(run).over, run.won, "Lives left" in tally(run)) == (True, False, False)


def test_a_run_was_tried_if_it_cleared_a_round_or_scored_and_lost_every_life():
    def scored(lives):
        (run := Run(7)).play(run.round.position.legal_moves()[0])
        return lose(run, lives)

    assert [run.was_tried for run in (Run(7), lose(Run(7), 3), scored(2))] == [False] * 3
    assert [run.was_tried for run in (scored(3), granted(Run(7)))] == [True] * 2


def test_a_crescent_round_is_not_counted_among_the_rounds_cleared():
    runs = skipped_to(2), granted(skipped_to(2)), skipped_to(2, arc=True), skipped_to(3)
    assert [run.rounds_cleared for run in runs] == [1, 2, 2, 2]


@pytest.mark.parametrize(("moon", "most"), [(5, 5), (6, 4)])
def test_only_a_full_hand_of_charms_swaps_and_no_charm_is_offered_twice(moon, most):
    run = Run(7, moon=moon)
    for _ in range(most):
        assert (len({*granted(run).offer} - {*run.charms}), run.is_full) == (3, False)
        with pytest.raises(ValueError, match="cannot be taken"):
            run.go_on(run.offer[0], next(iter(run.charms), ACORN))
        run.go_on(run.offer[0])
    dropped, new = run.charms[1], granted(run).offer[0]
    run.go_on(new, dropped)
    assert (len(run.charms), {*run.found} - {*run.charms}) == (most, {dropped})
    assert (run.actions[-2], run.round.rules.charms) == (
        f"0:{new.key}-for-{dropped.key}",
        tuple(run.charms),
    )


def test_a_new_charm_stands_after_its_partner():
    new = (run := granted(Run(7))).offer[0]
    run.charms = [PARTNERS[new], other := next(c for c in CHARMS.values() if c not in run.offer)]
    run.go_on(new)
    assert run.charms == [PARTNERS[new], new, other]


@pytest.mark.parametrize(("dropped", "count"), [(0, 0), (1, 2)])
def test_the_acorns_count_lasts_from_round_to_round_until_it_is_given_up(dropped, count):
    (run := granted(Run(7))).charms = charmed("acorn ruby star hare tide")
    run.round.rules.long_chains = 2
    run.go_on(run.offer[0], run.charms[dropped])
    assert run.round.rules.long_chains == count


def test_a_run_that_was_ended_does_nothing_more():
    (run := Run(7)).quit()
    run.quit()
    [refused] = run.play(run.round.position.legal_moves()[0])
    assert (run.wait(9), run.give_up_round(), str(refused.why)) == ([], [], "The round is over.")
    assert (run.actions, replayed(Run(7), run.actions).over) == (["0:quit", "0:wait"], True)


def test_no_two_tries_in_a_run_have_the_same_cards():
    tries = [(round_, failures) for round_ in range(1, 9) for failures in range(3)]
    assert len({course.ring_deal(7, *each) for each in tries}) == 24
    assert course.arc(7, 2) != course.arc(7, 5)


@pytest.mark.parametrize(
    ("round_", "arc", "course_", "coming", "twisted"),
    [
        (1, False, {}, "round 2, target 50.", []),
        (2, False, {}, "a Crescent round, with no life at stake.", [4]),
        (2, True, {}, "round 3, target 110.", [4]),
        (4, False, {}, "round 5, target 330.", []),
        (5, False, {}, "a Crescent round, with no life at stake.", []),
        (6, False, {}, "round 7, target 880.", [8]),
        (8, False, {"moon": 3}, "round 9, target 3,100.", [10]),
        (10, True, {}, "round 11, target 4,700.", [12]),
        (2, False, {"moon": 3}, "a Crescent round, with no life at stake.", [4]),
    ],
)
def test_the_next_target_is_told_and_a_twist_two_rounds_ahead(
    round_, arc, course_, coming, twisted
):
    run = granted(skipped_to(round_, arc=arc, **course_))
    twists = [f"Round {n} has a twist. {titles.explained(run.twist(n))}" for n in twisted]
    assert [*map(str, verdict.ahead(run))] == [f"Next: {coming}", *twists]


def test_a_round_is_named_by_its_place_in_the_run():
    legs = Leg(8), Leg(9), Leg(2, is_crescent=True)
    assert [str(titles.leg(leg, 8)) for leg in legs] == [
        "Round 8 of 8",
        "Round 9",
        "Crescent round",
    ]
