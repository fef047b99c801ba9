"""Every charm and twist on every card and pile, as docs/moon-run.md has them."""

from itertools import combinations, product

import pytest

from game.cards import Card, Move, Place
from game.modes.moon_run.chain import Chain, Rules
from game.modes.moon_run.charms import CHARMS
from game.modes.moon_run.hardships import NO_TWIST
from game.modes.moon_run.round import Charmed
from tests.modes.kit import TWIST, cards, charmed, table, tap, taps

RANKS, SUITS, PILES = "A23456789TJQK", "CDHS", range(8)
PACK = {rank + suit: Card(RANKS.index(rank) + 1, suit) for rank in RANKS for suit in SUITS}
ONE_UP = "2A 32 43 54 65 76 87 98 T9 JT QJ KQ AK"
ONE_DOWN = "A2 23 34 45 56 67 78 89 9T TJ JQ QK KA"
TWO_UP = "3A 42 53 64 75 86 97 T8 J9 QT KJ AQ 2K"
AFTER_A_HEART = Chain(1, 0, PACK["7H"])


def every(firsts, seconds):
    return {first + second for first in firsts for second in seconds}


def fitting(rules, suit):
    """The rank of each card of the suit, with the rank of each card that it may go on."""
    pairs = every(RANKS, RANKS)
    return {a + b for a, b in pairs if rules.fit(PACK[a + suit], PACK[b + "C"]) is not None}


@pytest.mark.parametrize(
    ("charm", "suits", "extra"),
    [
        ("tide", "DH", ONE_DOWN.split()),
        ("hare", "CS", TWO_UP.split()),
        ("twins", SUITS, [rank * 2 for rank in RANKS]),
        ("star", SUITS, every("A2", RANKS)),
        ("crown", SUITS, every("9TJQK", "9TJQK")),
        ("ruby", "", []),
    ],
)
def test_a_charm_lets_just_these_cards_go_on_just_these(charm, suits, extra):
    for suit in SUITS:
        expected = {*ONE_UP.split(), *(extra if suit in suits else ())}
        assert fitting(Rules(charmed(charm)), suit) == expected


@pytest.mark.parametrize("twist", TWIST)
def test_only_the_ebb_changes_what_a_card_goes_on(twist):
    expected = ONE_DOWN if twist == "ebb" else ONE_UP
    assert fitting(Rules((), TWIST[twist]), "H") == set(expected.split())


@pytest.mark.parametrize(
    ("charm", "carriers"),
    [("trumpet", every("TJQKA", SUITS)), ("thread", every(RANKS, "H")), ("pearl", set())],
)
def test_just_these_cards_carry_a_chain_to_any_pile(charm, carriers):
    rules = Rules(charmed(charm))
    for pile in range(2, 8):
        landings = {name: rules.land(AFTER_A_HEART, card, pile) for name, card in PACK.items()}
        assert {name for name, each in landings.items() if each.carries_on} == carriers
        assert {name for name, each in landings.items() if each.charms} == carriers


@pytest.mark.parametrize(
    ("charms", "twist", "steps"),
    [
        ("", "", [0, 1]),
        ("pendulum", "", [0, 1, -2, -1]),
        ("comet", "", [0, 1, 2, 3]),
        ("", "calm", [0]),
        ("comet", "calm", [0, 2, 3]),
        ("", "headwind", [0, -1]),
        ("comet", "headwind", [0, -1, -2, -3]),
        ("pendulum", "headwind", [0, -1, 2, 1]),
    ],
)
def test_from_any_pile_the_moon_takes_just_these_steps_and_shows_them(charms, twist, steps):
    rules = Rules(charmed(charms), TWIST.get(twist, NO_TWIST))
    for moon in PILES:
        chain, piles = AFTER_A_HEART._replace(pile=moon), [(moon + step) % 8 for step in steps]
        assert [p for p in PILES if rules.land(chain, PACK["5S"], p).carries_on] == sorted(piles)
        assert rules.within_reach(chain, 8) == piles


@pytest.mark.parametrize(
    ("charm", "favoured", "as_first", "as_second"),
    [
        ("sceptre", every("JQK", SUITS), 4, 8),
        ("mouse", every("A23", SUITS), 3, 6),
        ("ruby", every(RANKS, "DH"), 2, 4),
        ("raven", every(RANKS, "CS"), 2, 4),
        ("pearl", every(RANKS, "H"), 1, 6),
        ("ladybird", every(RANKS, "CS"), 1, 4),
        ("ember", PACK, 1, 7),
    ],
)
def test_a_charm_pays_for_just_these_cards(charm, favoured, as_first, as_second):
    rules = Rules(charmed(charm))
    for name, card in PACK.items():
        scored = tuple(rules.land(AFTER_A_HEART, card, pile).points for pile in (4, 1))
        assert scored == ((as_first, as_second) if name in favoured else (1, 2)), name


def test_the_pearl_goes_by_suit_and_the_ladybird_by_colour_after_any_card():
    def paid(charm):
        land, pairs = Rules(charmed(charm)).land, product(SUITS, repeat=2)
        return {a + b for a, b in pairs if land(Chain(1, 0, Card(7, a)), Card(8, b), 0).charms}

    assert paid("pearl") == {"CC", "DD", "HH", "SS"}
    assert paid("ladybird") == every("CS", "DH") | every("DH", "CS")


@pytest.mark.parametrize(("charm", "points"), [("anchor", [4] + [2] * 7), ("wheel", [2] + [4] * 7)])
def test_the_anchor_pays_on_the_moons_pile_and_the_wheel_on_any_other(charm, points):
    rules = Rules(charmed(f"{charm} trumpet"))
    assert [rules.land(AFTER_A_HEART, PACK["KS"], pile).points for pile in PILES] == points
    assert [rules.land(Chain(), PACK["KS"], pile).points for pile in PILES] == [1] * 8


def test_the_rocket_doubles_every_card_from_the_fifth():
    land = Rules(charmed("rocket")).land
    scored = [land(Chain(length), PACK["5S"], 0).points for length in range(8)]
    assert scored == [1, 2, 3, 4, 10, 12, 14, 16]


def test_just_these_charms_are_pairs():
    doubling = {
        " ".join(sorted(charm.key for charm in two))
        for two in combinations(CHARMS.values(), 2)
        if (first := Rules(two).land(Chain(), PACK["7H"], 0)).points > 2 ** len(first.charms)
    }
    assert ", ".join(sorted(doubling)) == (
        "acorn ladybird, anchor tide, comet ruby, crown sceptre, ember lantern, feather rocket, "
        "hare mouse, pearl raven, pendulum trumpet, star twins, thread wheel"
    )


def test_these_charms_rest_in_a_crescent_round():
    resting = {key for key, charm in CHARMS.items() if charm.is_for_the_ring}
    assert resting == {"star", "twins", "hare", "crown", "tide", "feather", "lantern"}


def test_a_charm_is_named_only_when_it_was_needed():
    def named(charms, hand):
        round_ = table(hand, stock="6H 6D", charms=charms)
        events = tap(round_, 1) + tap(round_, 2)
        return [charm.key for e in events if isinstance(e, Charmed) for charm in e.charms]

    assert named("twins trumpet", "9H JH") == []
    assert named("twins trumpet", "3H TH") == ["twins", "trumpet"]
    assert named("feather", "3H 8H") == ["feather"]
    assert named("feather", "8H 3H") == named("", "3H 8H") == []


@pytest.mark.parametrize(("charms", "counted"), [("acorn", [0] * 5 + [1] * 2), ("", [0] * 7)])
def test_the_acorn_counts_a_chain_once_as_it_reaches_six(charms, counted):
    round_ = table("3H 4H 5H 6H 7H 8H 9H", ring="2C" + " KC" * 7, charms=charms)
    assert [tap(round_, slot) and round_.rules.long_chains for slot in range(1, 8)] == counted


def test_what_the_acorn_adds_is_multiplied_even_for_a_chains_first_card():
    rules = Rules(charmed("ruby acorn"), long_chains=3)
    assert [rules.land(AFTER_A_HEART, PACK["5D"], pile).points for pile in (4, 1)] == [8, 10]


def test_in_an_eclipse_no_charm_makes_a_heart_score_and_it_still_grows_the_chain():
    round_ = table("3D 4H 5C 6S", charms="ember ruby", twist=TWIST["eclipse"])
    assert taps(round_, 1, 2, 3, 4) == [2, 0, 8, 9]


def test_the_third_and_seventh_piles_are_the_ones_under_a_cloud():
    round_ = table("3H", ring="2C " * 8, twist=TWIST["cloud"])
    assert sorted(move.target.number for move in round_.landings()) == [1, 2, 4, 5, 6, 8]
    assert str(round_.position.why_not(Move.parse("h1-t3"))) == "That pile is under a cloud."
    assert round_.rules.within_reach(Chain(1, 1), 8) == [1]


@pytest.mark.parametrize(("twist", "ranks"), [("", [2, 1, 8]), ("ebb", [13, 12, 6])])
def test_a_pile_says_which_rank_it_needs(twist, ranks):
    position = table("3H", ring="AC KC" + " 7C" * 6, twist=TWIST.get(twist, NO_TWIST)).position
    assert [position.need(Place("t", pile)).ranks for pile in (1, 2, 3)] == [(r,) for r in ranks]


@pytest.mark.parametrize(("charm", "piles"), [("anchor", [0, 1, 5]), ("wheel", [1, 0, 5])])
def test_of_the_piles_that_carry_the_chain_a_tap_takes_the_one_that_pays_most(charm, piles):
    tops = cards("7H 7C KC KC KC 7S KC KC")
    best_first = Rules(charmed(charm)).best_first(AFTER_A_HEART, PACK["8S"], tops, [])
    assert [landing.chain.pile for landing in best_first] == piles


def test_a_heart_that_scores_nothing_still_goes_where_it_carries_the_chain():
    round_ = table("KD 3H", twist=TWIST["eclipse"], stock="6H")
    taps(round_, 1, 2)
    assert round_.chain == Chain(2, 6, PACK["3H"])
