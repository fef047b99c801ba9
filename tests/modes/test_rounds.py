"""A round of Moon Run at its boundaries: the target, the clock, the bonuses and the words."""

import pytest

from game.cards import Move, Place
from game.modes.moon_run import course, verdict
from game.modes.moon_run.chain import Chain, Rules
from game.modes.moon_run.course import SECOND, Leg, RunType
from game.modes.moon_run.round import CrescentRound, Outcome, Reached, RingRound
from game.modes.moon_run.run import Run
from game.modes.moon_run.teaching import advice, lesson
from game.play.events import Scored
from tests.modes.kit import TWIST, charmed, skipped_to, table, tap, taps


def paid(round_):
    return {str(name): points for name, points in round_.bonuses}


def crescent(charms="", *, timed=True):
    return CrescentRound(Leg(2, is_crescent=True), Rules(charmed(charms)), course.arc(7, 2), timed)


@pytest.mark.parametrize(("target", "card"), [(1, 1), (2, 2), (3, 2), (4, 3), (6, 3), (7, 4)])
def test_the_one_card_that_meets_or_passes_the_target_announces_it(target, card):
    round_ = table("3H 4H 5H 6H 7H", target=target)
    assert [slot for slot in range(1, 6) if Reached() in tap(round_, slot)] == [card]


def test_a_card_announces_its_points_and_the_length_of_its_chain():
    taps(round_ := table("7H 8H", charms="ruby"), 1)
    assert Scored(Move.parse("h2-t3"), 4, 2) in tap(round_, 2)


@pytest.mark.parametrize(("target", "outcome"), [(3, Outcome.CLEARED), (4, Outcome.OUT_OF_CARDS)])
def test_exactly_the_target_clears_a_round_and_only_that_earns_a_bonus(target, outcome):
    taps(round_ := table("3H 4H", target=target), 1, 2)
    assert (round_.outcome, bool(round_.bonuses)) == (outcome, outcome is Outcome.CLEARED)


@pytest.mark.parametrize(
    ("hand", "stock", "charms", "slots", "is_over"),
    [
        ("7H 8H KH AH", "", "", [1], False),
        ("7H 8H KH AH", "", "", [1, 3], True),
        ("7H 8H 2D", "3H", "", [1, 3], True),
        ("7H 2D", "2H 8H", "", [1], True),
        ("7H 2D", "2H 8H", "feather", [1], False),
        ("7H 2D", "2H", "feather", [1], True),
        ("7H KD", "KH 8H", "feather", [1], True),
    ],
)
def test_past_the_target_a_round_lasts_as_long_as_its_chain(hand, stock, charms, slots, is_over):
    taps(round_ := table(hand, stock=stock, charms=charms, target=1), *slots)
    assert round_.outcome is (Outcome.CLEARED if is_over else None)


def test_short_of_the_target_a_round_goes_on_while_a_card_is_still_to_come():
    round_ = table("8D", stock="6D TD")
    assert [tap(round_, 1) and round_.outcome for _ in range(2)] == [None, Outcome.OUT_OF_CARDS]


@pytest.mark.parametrize(
    ("slots", "breaks"), [([1, 2], 0), ([1, 3], 1), ([1, 4], 1), ([1, 2, 3], 0), ([4, 1], 0)]
)
def test_a_break_is_needless_only_if_a_card_could_have_carried_on(slots, breaks):
    taps(round_ := table("7H 8H KH 2D", stock="2H 2H 2H 2H"), *slots)
    assert round_.needless_breaks == breaks


@pytest.mark.parametrize(
    ("charms", "twist", "fewer", "held", "dealt"),
    [
        ("", "ebb", 4, 7, 26),
        ("lantern", "frost", 0, 6, 35),
        ("lantern", "dawn", 4, 8, 21),
        ("", "dawn", 0, 7, 20),
    ],
)
def test_a_sorted_hand_is_dealt_with_six_seconds_for_each_card(charms, twist, fewer, held, dealt):
    round_ = RingRound(Leg(), Rules(charmed(charms), TWIST[twist]), 25, 1, fewer, timed=True)
    ranks = [card.rank for card in round_.position.hand.values()]
    assert (len(ranks), round_.position.cards_left, ranks) == (held, dealt, sorted(ranks))
    assert round_.seconds_left == 6 * dealt


@pytest.mark.parametrize(
    ("ticks", "shown", "urgent"), [(901, 16, False), (900, 15, True), (1, 1, True), (0, 0, False)]
)
def test_the_last_fifteen_seconds_count_down_rounded_up(ticks, shown, urgent):
    taps(round_ := table("3H 4H"), 1)
    round_.wait(180 * SECOND - ticks)
    assert (round_.seconds_left, round_.is_urgent) == (shown, urgent)


def test_no_time_is_counted_past_moonset():
    taps(round_ := table("3H 4H"), 1)
    round_.wait(999 * SECOND)
    assert (round_.light, round_.ticks, round_.outcome) == (0, 180 * SECOND, Outcome.MOONSET)


@pytest.mark.parametrize(
    ("target", "spent", "bonuses"),
    [
        (200, 0, {"2 cards left × 10": 20, "3:00 left": 20}),
        (200, 90, {"2 cards left × 10": 20, "1:30 left": 10}),
        (199, 179, {"2 cards left × 9": 18, "0:01 left": 1}),
        (15, 180, {"2 cards left × 1": 2, "0:00 left": 0}),
    ],
)
def test_a_card_left_pays_a_twentieth_of_the_target_and_time_a_tenth(target, spent, bonuses):
    taps(round_ := table("3H 4H", stock="8D", target=target), 1)
    round_.points = target
    round_.wait(spent * SECOND)
    round_.end(Outcome.GIVEN_UP)
    assert paid(round_) == bonuses


def test_a_crescent_round_has_eighteen_cards_four_piles_and_three_minutes():
    round_ = crescent()
    suits = [round_.position.pile(home)[0].suit for home in round_.homes]
    assert (round_.position.cards_left, len(suits), suits) == (18, 4, sorted(suits))
    assert (round_.seconds_left, crescent(timed=False).time_limit) == (180, 0)


@pytest.mark.parametrize(
    ("charms", "points", "target", "bonus"), [("", 138, 80, 40), ("star twins", 276, 160, 80)]
)
def test_a_crescent_target_follows_the_charms_and_the_last_card_pays_half_of_it(
    charms, points, target, bonus
):
    *most, last = (round_ := crescent(charms, timed=False)).line
    for move in most:
        round_.play(move)
    assert (round_.has_reached, round_.outcome, paid(round_)) == (True, None, {})
    round_.play(last)
    assert (round_.points, round_.target, paid(round_)) == (
        points,
        target,
        {"Every card placed": bonus},
    )


@pytest.mark.parametrize("length", [1, 6])
def test_digging_neither_ends_a_chain_nor_counts_it_again(length):
    round_ = crescent("acorn comet")
    round_.chain = chain = Chain(length)
    assert round_.can_carry_on
    round_.play(next(move for move in round_.position.legal_moves() if move.route == "tt"))
    assert (round_.chain, round_.needless_breaks, round_.rules.long_chains) == (chain, 0, 0)


def test_a_crescent_round_lists_the_longest_chain_first_and_warns_only_of_a_card_that_scores():
    for move in (round_ := crescent()).line:
        lengths = [landing.chain.length for landing in round_.landings().values()]
        assert lengths == sorted(lengths, reverse=True)
        assert round_.choices(move.source) or not round_.would_end_chain(move.source)
        assert str(lesson(round_).words).startswith("Dig") == (not lengths)
        round_.play(move)


@pytest.mark.parametrize(
    ("round_", "charms", "target", "hand", "played", "words", "move"),
    [
        (1, "", 99, "7H 8H", 0, "Tap a card in your hand.", "h1-t3"),
        (1, "", 99, "7H KH 8H", 1, "Play on the moon’s pile", "h3-t3"),
        (1, "", 99, "7H 8H 9H TH", 2, "Play on the moon’s pile", "h3-t3"),
        (1, "", 99, "7H 8H 9H TH", 3, "Play on the moon’s pile", "None"),
        (2, "", 3, "7H 8H 9H", 2, "Target reached!", "None"),
        (2, "", 99, "7H", 1, "Nothing fits. Tap", "None"),
        (2, "", 99, "7H 8H", 2, "Nothing fits, so your chain is over.", "None"),
        (2, "feather", 99, "7H 8H", 2, "Nothing fits. Tap", "None"),
    ],
)
def test_the_lesson_suits_the_table(round_, charms, target, hand, played, words, move):
    laid = table(hand, stock="2H " * 4, charms=charms, target=target, round_=round_)
    taps(laid, *range(1, played + 1))
    assert (str(lesson(laid).words)[: len(words)], str(lesson(laid).move)) == (words, move)


def test_a_later_round_or_one_that_is_over_has_no_lesson():
    taps(over := table("7H", round_=1), 1)
    assert [lesson(over), lesson(table("7H", round_=2))] == [None, None]
    assert [skipped_to(n, arc=True).round.teaches for n in (2, 5)] == [True, False]


@pytest.mark.parametrize(
    ("round_", "charms", "played", "slot", "words"),
    [
        (2, "", 1, 4, "None"),
        (2, "", 2, 3, "It fits more than one pile. Drag it to choose."),
        (1, "", 2, 3, "None"),
        (2, "", 2, 4, "This card would end your chain of 2."),
        (2, "", 2, 5, "This card would end your chain of 2."),
        (2, "feather", 2, 5, "None"),
    ],
)
def test_a_card_that_is_pointed_at_tells_what_may_be_missed(round_, charms, played, slot, words):
    laid = table("7H 8H 9H KH 2D", charms=charms, round_=round_)
    taps(laid, *range(1, played + 1))
    assert str(advice(laid, Place("h", slot))) == words


@pytest.mark.parametrize(
    ("arc", "outcome", "heading"),
    [
        (False, Outcome.CLEARED, "Round cleared!"),
        (False, Outcome.MOONSET, "The moon has set"),
        (False, Outcome.GIVEN_UP, "Round given up"),
        (False, Outcome.OUT_OF_CARDS, "Out of cards"),
        (True, Outcome.OUT_OF_CARDS, "No charm this time"),
    ],
)
def test_the_heading_says_how_the_round_ended(arc, outcome, heading):
    (run := skipped_to(2, arc=arc)).round.end(outcome)
    assert str(verdict.heading(run)) == heading


@pytest.mark.parametrize(
    ("target", "slots", "reason"),
    [
        (9, [], "You played no card."),
        (3, [1, 2], "Your longest chain was 2 cards."),
        (9, [1, 2, 3], "You were 5 points short of 9. Your longest chain was 2 cards."),
        (9, [1, 3], "You were 7 points short of 9. You ended 1 chain that another card could"),
    ],
)
def test_the_reason_gives_the_rounds_own_figures(target, slots, reason):
    (run := Run(7, RunType.STROLL)).round = table("7H 8H KH", target=target)
    taps(run.round, *slots)
    run.give_up_round()
    assert str(verdict.reason(run)).startswith(reason)
