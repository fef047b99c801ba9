"""Moon Run's rules, with no window."""

from functools import reduce
from random import Random

import pytest
from run_kit import clear, reach

from game.cards import DRAW, Position
from game.modes.challenge import ChallengeFile
from game.modes.moon_run import course
from game.modes.moon_run.charms import OF_THE_CLOCK, Charm
from game.modes.moon_run.course import SECOND, Leg, RoundType, RunType
from game.modes.moon_run.round import MOONRISE, Outcome
from game.modes.moon_run.run import Run, replayed
from game.play.finishing import finish
from game.store.saved_game import digest
from tools.make_rounds import RECIPES, found
from tools.players import eager
from tools.run_balance import play, repeats
from tools.run_players import BLIND, PEOPLE


@pytest.mark.parametrize(("kind", "strength"), RECIPES)
def test_every_round_on_a_shelf_is_won_by_its_line(kind, strength):
    shelf = ChallengeFile(course.shelf_file(kind, strength))
    assert len(shelf) == RECIPES[kind, strength].size
    for start, line, _ in shelf:
        position = start
        for move in line:
            position = position.play(move)
            if position.stock and not position.waste:
                position = position.play(DRAW)
        assert position.is_won
        if kind is RoundType.ARC:
            assert not finish(start)
        else:
            assert eager(start, Random(0)).won == (kind is RoundType.RING)


def test_the_ring_shelves_are_what_the_tool_finds():
    assert next(found(RoundType.RING, 2)) == ChallengeFile(course.shelf_file(RoundType.RING, 2))[0]


def test_the_tool_finds_arcs_that_can_be_won():
    start, line, _ = next(found(RoundType.ARC, 2))
    assert start.cards_left == 24
    assert reduce(Position.play, line, start).is_won


def test_a_number_keeps_its_rounds_offers_and_score_within_the_edition():
    run = reach(Leg(18), number=2026)
    assert (course.EDITION, run.score, digest(run.actions)[:8]) == (1, 390970, "11812838")


def test_a_month_is_eight_rounds_and_two_eclipses_and_the_next_is_quicker():
    legs = [reduce(lambda leg, _: leg.next, range(count), Leg()) for count in range(11)]
    assert "".join(leg.kind[0] for leg in legs) == "raraeraraer"
    allowances = [Leg(number).allowance(40) for number in range(1, 60, 2)]
    assert allowances == sorted(set(allowances), reverse=True)


def test_the_first_round_costs_nothing_until_a_card_is_placed():
    run = Run(7)
    run.wait(600 * SECOND)
    run.miss()
    assert (run.round.light, run.round.misses) == (run.round.most_light, 0)
    run.play(run.round.challenge.line[0])
    run.wait(SECOND)
    assert run.round.light == run.round.most_light - SECOND


def test_a_card_lifts_the_moon_and_a_miss_drops_it_and_breaks_the_combo():
    run = reach(Leg(4))
    run.combo.snap()
    run.wait(MOONRISE + 9 * SECOND)
    low, combo = run.round.light, run.combo.multiplier
    assert low == run.round.most_light - 9 * SECOND
    for move in run.round.challenge.line[:4]:
        run.play(move)
    lifted = run.round.light
    assert lifted > low
    assert run.combo.multiplier > combo
    run.miss()
    assert (run.round.light, run.combo.multiplier) == (lifted - 3 * SECOND, 0)


def test_the_combo_drains_with_time_and_multiplies_each_card():
    run = Run(7)
    scores = [
        e for move in run.round.challenge.line[:-1] for e in run.play(move) if hasattr(e, "points")
    ]
    assert [event.points for event in scores] == [50, 100, 150, 200, 250, 300, 350]
    run.wait(6 * SECOND)
    assert 0 < run.combo.multiplier < 6


def test_moonset_costs_a_life_and_brings_new_cards_of_the_same_strength():
    run = reach(Leg(3))
    starts = set()
    for lives in (2, 1, 0):
        starts.add(run.round.challenge.start)
        run.wait(200 * SECOND)
        assert (run.round.outcome, run.lives, run.round.leg) == (Outcome.MOONSET, lives, Leg(3))
        if lives:
            run.go_on()
    assert run.over
    assert [start.cards_left for start in starts] == [14] * 3


def test_a_dead_end_is_noticed_and_costs_a_life():
    run = Run(7)
    while not (position := run.round.playthrough.position).why_not(position.stock_move):
        run.play(position.stock_move)
    while move := next(run.round.playthrough.position.card_moves(), None):
        run.play(move)
    run.look_for_dead_end()
    assert (run.round.outcome, run.lives) == (Outcome.STUCK, 2)


def test_an_eclipse_gives_a_life_and_costs_none():
    won, lost = reach(Leg(4, eclipse=True)), reach(Leg(4, eclipse=True))
    lives = won.lives
    clear(won)
    lost.give_up_round()
    lost.go_on()
    assert (won.lives, lost.lives, lost.round.leg) == (lives + 1, lives, Leg(5))


def test_a_failure_changes_no_later_round():
    unlucky = Run(7)
    unlucky.give_up_round()
    unlucky.go_on()
    clear(unlucky)
    unlucky.go_on()
    assert unlucky.round.challenge == reach(Leg(2)).round.challenge


def effect(charms):
    """What can be measured in round 5 and the start of round 6, with just these charms."""
    run = reach(Leg(4, eclipse=True))
    run.give_up_round()
    run.charms, run.lives = [], 3
    for charm in charms:
        run.take(charm)
    run.go_on()
    run.combo.snap()
    time = run.round.most_light
    clear(run, ticks=1)
    flawless, best = dict(run.round.tally), run.round.best_combo
    run.go_on()
    run.play(
        next(move for move in run.round.playthrough.position.card_moves() if move.route == "tf")
    )
    before = run.combo.height
    run.wait(SECOND)
    drained = before - run.combo.height
    points = {str(name): points for name, points in flawless.items()}
    return {
        "time": time,
        "drained": round(drained, 3),
        "cleared": points["Round cleared"],
        "flawless": points["No misses"],
        "best": best,
        "lives": run.lives,
        "forgiven": run.miss()[0].forgiven,
    }


@pytest.mark.parametrize(
    ("charm", "more", "less"),
    [
        (Charm.HOURGLASS, {"time"}, set()),
        (Charm.EMBER, set(), {"drained"}),
        (Charm.COMET, {"cleared", "flawless"}, {"time"}),
        (Charm.FEATHER, {"forgiven"}, set()),
        (Charm.FIREFLY, {"lives"}, set()),
        (Charm.STAR, {"best"}, set()),
        (Charm.PEARL, {"flawless"}, set()),
    ],
)
def test_each_charm_does_what_it_says_and_nothing_else(charm, more, less):
    plain, charmed = effect([]), effect([charm])
    assert {name for name in plain if charmed[name] > plain[name]} == more
    assert {name for name in plain if charmed[name] < plain[name]} == less
    assert effect([charm] * 2) != charmed or charm is Charm.FEATHER


def test_a_charm_must_be_one_of_the_two_on_offer():
    clear(run := reach(Leg(2)))
    assert len(set(run.offer)) == 2
    for wrong in (None, min(set(Charm) - set(run.offer))):
        with pytest.raises(ValueError, match="on offer"):
            run.go_on(wrong)


def test_a_stroll_has_no_clock_no_clock_charms_and_an_end():
    run, offered = Run(7, RunType.STROLL), set()
    while not run.over:
        clear(run, ticks=3600 * SECOND)
        offered |= set(run.offer)
        if not run.over:
            run.go_on(next(iter(run.offer), None))
    assert (run.completed, run.round.leg) == (True, Leg(8, eclipse=True))
    assert offered
    assert offered.isdisjoint(OF_THE_CLOCK)


def test_in_a_stroll_only_idle_moves_break_the_combo():
    run = Run(7, RunType.STROLL)
    clear(run)
    assert run.round.best_combo == 8  # Although it had to draw.
    run = reach(Leg(3), RunType.STROLL)
    game, passed_over = run.round.playthrough, 0
    while passed_over < 2:
        assert run.combo.multiplier
        passed_over += any(game.position.card_moves())
        run.play(game.position.stock_move)
    assert not run.combo.multiplier


@pytest.mark.parametrize("number", range(3))
@pytest.mark.parametrize("mode", [RunType.TIMED, RunType.STROLL])
def test_the_actions_replay_to_the_same_run(number, mode):
    run, rng = Run(number, mode), Random(number)
    while not run.over:
        PEOPLE["hasty"](run, rng)
        again = replayed(number, mode, run.actions)
        for part in ("score", "lives", "charms", "over", "actions", "seconds"):
            assert getattr(again, part) == getattr(run, part)
        assert (again.combo.height, again.round.light) == (run.combo.height, run.round.light)
        if run.round.leg.round > 3:
            break
        if not run.over:
            run.go_on(rng.choice(run.offer) if run.offer else None)


@pytest.mark.parametrize(
    ("actions", "why"),
    [
        (["w-t1"], "action 1: it must be a tick and a word"),
        ([5], "action 1: it must be a tick and a word"),
        (["9:miss", "8:miss"], "action 2: it does not fit the round’s clock"),
        (["0:t1-t2"], "action 1: That card stays"),
        (["0:next"], "action 1: there is no next round yet"),
        (["0:stuck", "0:firefly"], "action 2: one of the charms on offer"),
        (["0:quit", "0:draw"], "action 2: The round is over"),
    ],
)
def test_actions_that_cannot_have_happened_are_refused(actions, why):
    with pytest.raises(ValueError, match=why):
        replayed(7, RunType.TIMED, actions)


def test_blind_tapping_gets_nowhere_and_rounds_seldom_repeat():
    beginner = [play(PEOPLE["beginner"], number) for number in range(10)]
    blind = [play(player, number) for player in BLIND.values() for number in range(3)]
    assert max(run.round for run in blind) <= 2
    assert 10 * sum(run.score for run in blind) / len(blind) < sum(r.score for r in beginner) / 10
    assert repeats(beginner) < 0.05
