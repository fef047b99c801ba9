"""Moon Run's rules, with no window."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest
from run_kit import best_charm, clear, reach

from game.cards import Card, Move, Place
from game.modes.moon_run import course
from game.modes.moon_run.chain import Chain, Rules
from game.modes.moon_run.charms import CHARMS, PAIRS, PARTNERS
from game.modes.moon_run.course import SECOND, Leg, RunType
from game.modes.moon_run.hardships import MOONS
from game.modes.moon_run.open_hand import GONE
from game.modes.moon_run.round import Charmed, CrescentRound, Outcome, Reached, RingRound
from game.modes.moon_run.run import Run, replayed
from game.play.events import Refused
from tests.modes.kit import TWIST, cards, table, taps
from tools import run_balance
from tools.run_players import blind


def test_a_chain_goes_on_the_same_pile_or_the_next_and_any_other_begins_a_new_one():
    round_ = table("3H 4H 7H 9H JH 5D KH")
    assert taps(round_, 1, 2, 3, 4, 5, 7) == [1, 2, 1, 2, 3, 4]
    assert (round_.longest, round_.needless_breaks, round_.chain.pile) == (4, 1, 5)


def test_the_chain_goes_on_round_the_ring_and_an_ace_goes_on_a_king():
    assert taps(table("KH AH 3H 9D", ring="2C 6C 6D 6H 6S TC TD QC"), 1, 2, 3) == [1, 2, 3]


def test_a_tap_takes_the_pile_that_carries_the_chain_and_a_drag_may_take_the_other():
    round_ = table("KH 3H 5D")
    taps(round_, 1)
    assert [*map(str, round_.choices(Place("h", 2)))] == ["h2-t7"]
    round_.play(Move.parse("h2-t1"))
    assert (round_.points, round_.chain.length) == (2, 1)


def test_between_equal_piles_a_tap_takes_the_one_that_another_card_can_follow():
    assert (
        str(table("3H 5D", ring="2C 8C 8D 2S 4S 8H 8S TC").position.tap(Place("h", 1))) == "h1-t4"
    )


def test_only_a_card_that_fits_nowhere_can_be_let_go_and_the_next_takes_its_place():
    round_ = table("3H 8D", stock="4D 9S")
    assert isinstance(round_.play(Move(Place("h", 1), GONE))[0], Refused)
    assert taps(round_, 1, 2, 1) == [1, 0, 1]
    assert [*round_.position.hand.values()] == cards("9S")


def test_a_round_ends_itself_when_nothing_fits_and_no_card_is_left_to_come():
    round_ = table("3H 8D TD")
    taps(round_, 1)
    assert round_.outcome is Outcome.OUT_OF_CARDS


def test_once_the_target_is_reached_the_round_ends_with_the_chain_and_unused_cards_pay():
    round_ = table("3H 4H 5H JH 8D", target=3)
    round_.target, round_.points = 100, 98
    taps(round_, 1)
    assert Reached() in round_.play(round_.position.tap(Place("h", 2)))
    assert round_.outcome is None
    taps(round_, 3)
    assert (round_.outcome, round_.points) == (Outcome.CLEARED, 104)
    assert [points for _, points in round_.bonuses] == [10, 10]


@pytest.mark.parametrize(
    ("charm", "hand", "plain", "charmed"),
    [
        ("tide", "AH", [0], [1]),
        ("tide", "AS", [0], [0]),
        ("hare", "8S", [0], [1]),
        ("hare", "8H", [0], [0]),
        ("twins", "8H", [0], [1]),
        ("star", "2H", [0], [1]),
        ("crown", "TH", [0], [1]),
        ("thread", "7H KH", [1, 1], [1, 2]),
        ("trumpet", "7H KD", [1, 1], [1, 2]),
        ("pendulum", "9H 7H", [1, 1], [1, 2]),
        ("comet", "7H JH", [1, 1], [1, 2]),
        ("feather", "7H 2D 9H", [1, 0, 1], [1, 0, 3]),
        ("sceptre", "9H JH", [1, 2], [1, 8]),
        ("mouse", "3H 4H", [1, 2], [3, 2]),
        ("ruby", "7S 8H", [1, 2], [1, 4]),
        ("raven", "7S 8H", [1, 2], [2, 2]),
        ("pearl", "7H 8H 9D", [1, 2, 3], [1, 6, 3]),
        ("ladybird", "7H 8S 9S", [1, 2, 3], [1, 4, 3]),
        ("anchor", "7H 8H JH", [1, 2, 1], [1, 4, 1]),
        ("wheel", "7H 9H TH", [1, 2, 3], [1, 4, 3]),
        ("rocket", "7H 9H JH KH AH", [1, 2, 3, 4, 5], [1, 2, 3, 4, 10]),
        ("ember", "7H 8H", [1, 2], [1, 7]),
        ("acorn", "7H 9H JH KH AH 2H 3H", [1, 2, 3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 6, 8]),
    ],
)
def test_each_charm_does_what_it_says(charm, hand, plain, charmed):
    slots = range(1, len(plain) + 1)
    scored = [taps(table(hand, stock="6H 6D", charms=held), *slots) for held in ("", charm)]
    assert scored == [plain, charmed]


def test_with_the_feather_a_cleared_round_goes_on_while_a_card_can_be_let_go():
    round_ = table("7H 2D", stock="2H 8H", charms="feather", target=1)
    assert (taps(round_, 1, 2, 2), round_.outcome) == ([1, 0, 3], Outcome.CLEARED)


def test_the_lantern_gives_an_eighth_place_and_five_more_cards():
    position = RingRound(Leg(), Rules([CHARMS["lantern"]]), 25, 1, 0, timed=True).position
    assert (len(position.hand), position.cards_left) == (8, 35)


def test_charms_multiply_each_other_and_each_that_acts_is_named():
    round_ = table("JH 9S", stock="6H", charms="ember ruby sceptre mouse")
    taps(round_, 2)
    events = round_.play(round_.position.tap(Place("h", 1)))
    assert round_.points == 1 + (2 + 5) * 2 * 4
    acted = tuple(CHARMS[key] for key in ("ember", "ruby", "sceptre"))
    assert Charmed(acted) in events


def test_every_charm_has_one_partner_and_a_pair_doubles_every_card():
    assert sorted(charm.key for pair in PAIRS for charm in pair) == sorted(CHARMS)
    assert taps(table("7S 8S", charms="star twins"), 1, 2) == [2, 4]
    assert taps(table("7S 8S", charms="star twins hare mouse"), 1, 2) == [4, 8]


@pytest.mark.parametrize(
    ("twist", "hand", "scored"),
    [
        ("cloud", "7H 9H", [0, 1]),
        ("eclipse", "7H 8D", [0, 2]),
        ("headwind", "9H 7H JH", [1, 2, 1]),
        ("calm", "7H 8H JH", [1, 2, 1]),
        ("ebb", "9H 8H KH", [1, 2, 0]),
    ],
)
def test_each_twist_does_what_it_says(twist, hand, scored):
    round_ = table(hand, stock="6H 6D 6S", twist=TWIST[twist])
    assert taps(round_, *range(1, len(scored) + 1)) == scored


@pytest.mark.parametrize(("twist", "counts"), [("frost", (5, 30)), ("dawn", (7, 20))])
def test_two_twists_take_cards_away(twist, counts):
    position = RingRound(Leg(), Rules((), TWIST[twist]), 25, 1, 0, timed=True).position
    assert (len(position.hand), position.cards_left) == counts


def test_the_moon_shows_the_piles_that_any_card_would_carry_the_chain_to():
    chain = Chain(2, 7, Card(5, "H"))
    assert Rules().within_reach(chain, 8) == [7, 0]
    assert Rules([CHARMS["comet"], CHARMS["thread"]]).within_reach(chain, 8) == [7, 0, 1, 2]
    assert Rules((), TWIST["headwind"]).within_reach(chain, 8) == [7, 6]
    assert Rules().within_reach(Chain(), 8) == []


def test_a_run_is_eight_rounds_with_two_crescent_rounds_and_two_twists_and_then_goes_on():
    run, legs = Run(7), []
    while not run.won:
        legs.append((*run.round.leg, bool(run.round.rules.twist.key)))
        clear(run)
        run.won or run.go_on(*best_charm(run))
    assert [number for number, is_crescent, _ in legs if is_crescent] == [2, 5]
    assert [number for number, _, twisted in legs if twisted] == [4, 8]
    assert (run.at_full_moon, run.over, run.won_with) == (True, False, run.charms)
    run.go_on()
    assert (run.round.leg, run.won, run.round.target) == (Leg(9), True, run.target(9))
    assert run.target(9) > run.target(7)


def test_a_short_run_ends_at_its_full_moon():
    clear(run := reach(Leg(4), rounds=4))
    assert (run.won, run.over, run.offer) == (True, True, ())


def test_a_missed_target_costs_a_life_earns_no_charm_and_brings_new_cards():
    run, deals = Run(7), set()
    for lives in (2, 1, 0):
        deals.add(run.round.position)
        run.give_up_round()
        assert (run.lives, run.offer, run.over) == (lives, (), not lives)
        lives and run.go_on()
    assert (len(deals), run.round.leg) == (3, Leg(1))


def test_a_crescent_round_risks_no_life_and_its_target_earns_a_charm():
    (lost := reach(Leg(2, is_crescent=True))).give_up_round()
    clear(won := reach(Leg(2, is_crescent=True)))
    assert (lost.lives, lost.offer, lost.next_leg) == (3, (), Leg(3))
    assert (len(won.offer), won.round.position.is_won) == (3, True)


def test_every_crescent_ending_can_be_cleared_by_its_line():
    for number in range(0, 211, 7):
        round_ = CrescentRound(
            Leg(2, is_crescent=True), Rules(), course.arc(number, 2), timed=False
        )
        for move in round_.line:
            round_.play(move)
        assert (round_.outcome, round_.position.is_won) == (Outcome.CLEARED, True)


def test_the_clock_waits_for_the_first_card_and_moonset_judges_the_round_as_it_stands():
    (run := Run(7)).wait(999 * SECOND)
    assert (run.playing, run.round.seconds_left) == (True, 180)
    run.play(run.round.position.legal_moves()[0])
    run.wait(179 * SECOND)
    assert run.playing
    run.wait(SECOND)
    assert (run.round.outcome, run.lives, run.score) == (Outcome.MOONSET, 2, 1)
    (round_ := table("3H 4H", target=1)).play(round_.position.tap(Place("h", 1)))
    round_.wait(999 * SECOND)
    assert round_.outcome is Outcome.CLEARED


def test_a_stroll_has_no_clock():
    (run := reach(Leg(2), RunType.STROLL)).wait(10**6)
    assert (run.playing, run.round.bonuses) == (True, [])


def test_a_sixth_charm_takes_the_place_of_one_that_is_held_and_a_pair_stands_together():
    clear(run := reach(Leg(6)))
    held, new = [*run.charms], run.offer[0]
    with pytest.raises(ValueError, match="that charm cannot be taken now"):
        run.go_on(new)
    run.go_on(new, held[0])
    assert set(run.charms) == {*held[1:], new}
    for first, second in product(run.charms, repeat=2):
        if PARTNERS[first] is second:
            assert abs(run.charms.index(first) - run.charms.index(second)) == 1


def test_each_moon_adds_a_hardship_to_the_one_before():
    def hardships(run):
        twists = sum(bool(run.twist(round_).key) for round_ in range(1, 9))
        return run.target(1), twists, run.lives, run.round.position.cards_left, run.moon.most_charms

    assert [hardships(Run(7, moon=moon)) for moon in range(1, len(MOONS) + 1)] == [
        (25, 2, 3, 30, 5),
        (35, 2, 3, 30, 5),
        (35, 4, 3, 30, 5),
        (35, 4, 2, 30, 5),
        (35, 4, 2, 26, 5),
        (35, 4, 2, 26, 4),
    ]


def test_a_number_gives_the_same_cards_whatever_happened_in_earlier_rounds():
    (unlucky := Run(7)).give_up_round()
    unlucky.go_on()
    clear(unlucky)
    unlucky.go_on()
    (clear(lucky := Run(7)), lucky.go_on())
    assert unlucky.round.position == lucky.round.position


def test_a_head_start_adds_its_share():
    clear(plain := Run(7, RunType.MATCH))
    clear(helped := Run(7, RunType.MATCH, head_start=50))
    assert helped.score == plain.score * 3 // 2


@pytest.mark.parametrize("number", range(6))
def test_any_play_replays_to_the_same_run(number):
    run, chance = reach(Leg(2), number=number), Random(number)
    while not run.over:
        run.wait(chance.randrange(500))
        if run.playing:
            run.play(blind(run.round, chance))
        elif not run.over:
            run.go_on(*best_charm(run))
    again = replayed(Run(number), run.actions)
    assert (again.score, again.charms, again.seconds, again.over) == (
        run.score,
        run.charms,
        run.seconds,
        True,
    )


@pytest.mark.parametrize(
    ("actions", "why"),
    [
        (["h1-t1"], "action 1: it must be a tick and a word"),
        (["0:t1-t2"], "action 1: Tap one of the cards in your hand"),
        (["0:next"], "action 1: there is no next round yet"),
        (["9:wait", "3:wait"], "action 2: it does not fit the round’s clock"),
        (["0:give-up", "0:tide"], "action 2: that charm cannot be taken now"),
        (["0:give-up", "0:h1-t1"], "action 2: The round is over"),
    ],
)
def test_an_action_that_cannot_have_happened_is_named(actions, why):
    with pytest.raises(ValueError, match=why):
        replayed(Run(7), actions)


def test_a_saved_run_of_this_edition_replays_to_its_score():
    """If this fails after the edition is released, the change needs a new EDITION."""
    run = replayed(Run(7), Path(__file__).with_name("run-7.txt").read_text().split())
    assert (course.EDITION, run.won, run.score) == (2, True, 44492)


def test_the_balance_tool_reports_each_player(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["run_balance", "--json", "--runs", "1"])
    monkeypatch.setattr(run_balance, "each", lambda work, numbers: [*map(work, numbers)])
    run_balance.main()
    report = json.loads(capsys.readouterr().out)
    assert [*report] == ["blind", "greedy", "follower", "planner", "slow-planner", "quick-greedy"]
    assert report["blind"]["wins"] == 0 < report["greedy"]["median_score"]
    assert report["greedy"]["median_score"] < report["slow-planner"]["median_score"]
