"""The pruned searches must agree with a search that prunes nothing, on small positions."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from game.cards import KING, SUITS, Card
from game.games.circle_eight.rules import CircleEight
from game.games.crescent import packed, search
from game.games.crescent.rules import Crescent
from game.solver import Verdict, solve


def brute_force(position):
    seen, waiting = {position}, [position]
    while waiting:
        here = waiting.pop()
        if here.is_won:
            return Verdict.WINNABLE
        onward = [there for there in map(here.after, here.legal_moves()) if there not in seen]
        seen.update(onward)
        waiting += onward
    return Verdict.LOST


def small_ring(seed, cards=11):
    """Cards that would all fit in some order, of so few ranks that they compete for places."""
    dice = random.Random(seed)
    tops = [dice.choice((12, 13, 1, 2)) for _ in range(3)]
    ring = tuple((Card(rank, "C"),) for rank in tops + [10] * 5)
    rest, copies = [], Counter()
    for _ in range(cards):
        pile = dice.randrange(len(tops))
        if copies[rank := tops[pile] % KING + 1] < len(SUITS) and rank != 11:
            rest.append(Card(rank, SUITS[copies[rank]]))
            tops[pile] = rank
            copies[rank] += 1
    redeals = dice.randrange(2)
    rest.sort(
        key=lambda card, order=tuple(rest): order.index(card) + dice.gauss(0, 4 + 8 * redeals)
    )
    drawn = dice.randrange(len(rest) + 1) if dice.random() < 0.3 else 0
    waste, stock = tuple(rest[:drawn]), tuple(reversed(rest[drawn:]))
    return replace(CircleEight.laid_out(tableau=ring, stock=stock, waste=waste), redeals=redeals)


def small_crescent(seed, options, cards=10):
    """A game with a few cards of two suits left, in any order, on a few piles."""
    dice = random.Random(seed)
    foundations = [[Card(rank, suit) for rank in range(1, KING + 1)] for suit in SUITS]
    foundations += [pile[::-1] for pile in foundations]
    piles = [[] for _ in range(16)]
    used = dice.sample(range(16), dice.randint(2, 4))
    if "transfer" in options:  # Only foundations that are near to meeting can transfer.
        drained = [0] * (up := dice.randint(4, 8)) + [4] * (dice.randint(13, 14) - up)
    else:
        drained = dice.choices((0, 4, 1, 5), (3, 3, 1, 1), k=cards)
    for foundation in drained:
        if len(foundations[foundation]) > 1:
            piles[dice.choice(used)].append(foundations[foundation].pop())
    for pile in piles:
        dice.shuffle(pile)
    position = Crescent.laid_out(options, tableau=piles, foundations=foundations)
    return replace(position, redeals=dice.choice((0, 0, 1, 2)))


def agreed_verdicts(positions):
    verdicts = Counter()
    for position in positions:
        verdict = solve(position, states=1_000_000).verdict
        assert verdict is brute_force(position), position.to_dict()
        verdicts[verdict] += 1
    return verdicts


@pytest.fixture
def no_beam(monkeypatch):
    """Leaves the wins to the exhaustive search too, where the beam would hide a missed one."""
    monkeypatch.setattr(search, "_WIDTHS", ())


def test_circle_eight():
    verdicts = agreed_verdicts(map(small_ring, range(120)))
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.LOST]) > 20


@pytest.mark.parametrize("options", [(), ("wrap",), ("transfer",), ("transfer", "wrap")])
def test_crescent(no_beam, options):
    verdicts = agreed_verdicts(small_crescent(seed, options) for seed in range(40))
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.LOST]) >= 4


def test_crescent_with_more_arrangements_than_it_keeps(no_beam, monkeypatch):
    monkeypatch.setattr(packed, "_MOST_ARRANGEMENTS", 2)
    packed.choices.cache_clear()
    verdicts = agreed_verdicts(small_crescent(seed, ("transfer",)) for seed in range(40, 60))
    packed.choices.cache_clear()
    assert verdicts[Verdict.WINNABLE] > 0


@pytest.mark.parametrize("rule", ["wrap", "transfer"])
def test_a_house_rule_can_save_a_lost_game(rule):
    positions = (small_crescent(seed, (rule,)) for seed in range(300))
    assert any(
        solve(replace(position, options=())).verdict is Verdict.LOST and solve(position).moves
        for position in positions
    )


@pytest.mark.parametrize("small", [small_ring, lambda seed: small_crescent(seed, ())])
def test_running_out_of_states_is_never_taken_for_a_loss(no_beam, small):
    for position in map(small, range(12)):
        whole = solve(position)
        for states in range(min(whole.states, 25)):
            assert solve(position, states=states).verdict is Verdict.UNKNOWN
