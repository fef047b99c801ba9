"""Simulated players of Moon Run. They go through the real rules, and see only what is on show."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.cards import Card, Move, Position
from game.modes.moon_run.chain import Chain, Landing, Rules
from game.modes.moon_run.charms import FEATHER, Charm, pairs_among, rise
from game.modes.moon_run.course import SECOND
from game.modes.moon_run.open_hand import GONE, OpenHand
from game.modes.moon_run.round import CrescentRound, RingRound, Round
from game.modes.moon_run.run import Run

WORTH_FILE = Path(__file__).with_name("charm_worth.json")
_RING_BEAM, _ARC_BEAM = 4, 24

Habit = Callable[[Round, Random], Move]
Taste = Callable[[Sequence[Charm]], float]
"""How much a player likes a set of charms."""


def _taps(round_: Round) -> dict[Move, Landing]:
    """The best move of each card that scores, which is what a tap on it makes."""
    best = {move.source: (move, landing) for move, landing in reversed(round_.landings().items())}
    return dict(reversed(best.values()))


def blind(round_: Round, chance: Random) -> Move:
    position = round_.position
    if isinstance(position, OpenHand):
        return position.tap(chance.choice([*position.hand]))
    return chance.choice(position.legal_moves())


def greedy(round_: Round, chance: Random) -> Move:
    """Plays anything that fits."""
    return chance.choice([*_taps(round_)]) if round_.landings() else blind(round_, chance)


def follower(round_: Round, chance: Random) -> Move:
    """Carries on the chain when it can."""
    onward = [move for move, landing in _taps(round_).items() if landing.carries_on]
    return chance.choice(onward) if onward else greedy(round_, chance)


def planner(round_: Round, chance: Random, *, drags: bool = True) -> Move:
    """Finds the best chain in its hand, and lets go of loners first."""
    if isinstance(round_, CrescentRound):
        return _planned(round_)
    assert isinstance(round_, RingRound)
    position, worths = round_.position, chain_worths(round_, drags=drags)
    loners = [place for place in position.hand if position.tap(place).target == GONE]
    waits = FEATHER in round_.rules.charms and round_.chain.length
    if worths and not (waits and loners and not round_.can_carry_on):
        return max(worths, key=worths.__getitem__)
    near = [*position.hand.values(), *position.tops]

    def company(card: Card) -> int:
        return sum(rise(card, other) in (1, 2) or rise(other, card) == 1 for other in near)

    return Move(min(loners, key=lambda place: company(position.hand[place])), GONE)


def good_move(round_: Round) -> Move:
    """For tools and tests that only need a round played well, by taps, and soon."""
    if isinstance(round_, CrescentRound):
        position = round_.start
        for move in round_.line:
            if position == round_.position:
                return move
            position = position.after(move)
    return planner(round_, Random(0), drags=False)


def chain_worths(round_: RingRound, *, drags: bool = False) -> dict[Move, int]:
    """For each move, the points of the best chain that it leads to with the cards in hand."""
    position, rules = round_.position, round_.rules
    beam, worths = [], {}
    for move, landing in (round_.landings() if drags else _taps(round_)).items():
        rest = tuple(card for place, card in position.hand.items() if place != move.source)
        beam.append((landing.points, move, landing.chain, _topped(position.tops, landing), rest))
        worths[move] = landing.points
    width = len(beam) + _RING_BEAM
    while beam:
        beam = [
            (points + landing.points, first, landing.chain, _topped(tops, landing), rest)
            for points, first, chain, tops, hand in beam
            for landing, rest in _onward(rules, chain, tops, hand)
        ]
        beam = sorted(beam, key=lambda line: -line[0])[:width]
        for points, first, *_ in beam:
            worths[first] = max(worths[first], points)
    return worths


def _topped(tops: Sequence[Card], landing: Landing) -> list[Card]:
    after = [*tops]
    after[landing.chain.pile] = landing.chain.last or tops[0]
    return after


def _onward(
    rules: Rules, chain: Chain, tops: list[Card], hand: tuple[Card, ...]
) -> Iterator[tuple[Landing, tuple[Card, ...]]]:
    for at, card in enumerate(hand):
        if found := [each for each in rules.landings(chain, card, tops) if each.carries_on]:
            yield max(found, key=lambda each: each.points), hand[:at] + hand[at + 1 :]


def _planned(round_: CrescentRound) -> Move:
    """Every card is on show, so it plans once."""
    if not (plan := _PLANS.get(round_)) or round_.position.why_not(plan[0]):
        _PLANS.clear()
        plan = _PLANS[round_] = [*best_line(round_, _ARC_BEAM)[1]]
    return plan.pop(0) if plan else round_.position.legal_moves()[0]


_PLANS: dict[Round, list[Move]] = {}


def best_line(round_: CrescentRound, width: int) -> tuple[int, tuple[Move, ...]]:
    """A beam search, with one level for each card that goes up, and two digs at most before it."""
    best: tuple[int, tuple[Move, ...]] = 0, ()
    beam = {(round_.position, round_.chain): best}
    while beam:
        onward: dict[tuple[Position, Chain], tuple[int, tuple[Move, ...]]] = {}
        for (position, chain), (points, line) in beam.items():
            for here, moves in _ways_up(position):
                landing = round_.landing(here, chain, moves[-1])
                key, way = (
                    (here.after(moves[-1]), landing.chain),
                    (points + landing.points, line + moves),
                )
                onward[key] = max(onward.get(key, way), way, key=_merit)
        ranked = sorted(onward.items(), key=lambda each: _merit(each[1]), reverse=True)
        beam = dict(ranked[:width])
        best = max([best, *beam.values()], key=_merit)
    return best


def _merit(way: tuple[int, tuple[Move, ...]]) -> tuple[int, int]:
    return way[0], -len(way[1])


def _ways_up(position: Position, digs: int = 2) -> Iterator[tuple[Position, tuple[Move, ...]]]:
    """Each position from which a card goes up, with the digs that lead there and that move."""
    for move in position.card_moves():
        if move.route == "tf":
            yield position, (move,)
        elif digs and move.route == "tt" and len(position.pile(move.source)) > 1:
            for there, moves in _ways_up(position.after(move), digs - 1):
                if moves[0].source == move.source:
                    yield there, (move, *moves)


# Charms


@cache
def _worth() -> dict[str, float]:
    """The logarithm of what each charm, and each pair, multiplies a planner's round by."""
    return dict(json.loads(WORTH_FILE.read_bytes()))


def terms(charms: Sequence[Charm]) -> list[str]:
    keys = sorted(charm.key for charm in charms)
    return [*keys, *map(" ".join, combinations(keys, 2))]


def paired(charms: Sequence[Charm]) -> float:
    """Makes one pair when it can, and otherwise takes the first that it has room for."""
    return len(charms) + bool(pairs_among(charms))


def suited(charms: Sequence[Charm]) -> float:
    """Likes charms that work together."""
    return math.fsum(_worth().get(term, 0) for term in terms(charms))


def by_order(order: Sequence[str], charms: Sequence[Charm]) -> float:
    return sum(len(order) - order.index(charm.key) for charm in charms)


def choose(run: Run, taste: Taste | None, chance: Random) -> tuple[Charm | None, Charm | None]:
    """What to take and what to give up. With no taste, it takes any until its hands are full."""
    if not run.offer or not taste:
        return (chance.choice(run.offer) if run.offer and not run.is_full else None), None
    drops = run.charms if run.is_full else [None]
    choices = [(None, None), *((new, old) for new in run.offer for old in drops)]

    def held_after(choice: tuple[Charm | None, Charm | None]) -> list[Charm]:
        return [charm for charm in (*run.charms, choice[0]) if charm and charm != choice[1]]

    return max(choices, key=lambda choice: taste(held_after(choice)))


class Player(NamedTuple):
    habit: Habit
    seconds: float = 2.5
    """For each move."""
    taste: Taste | None = None


PLAYERS = {
    "blind": Player(blind),
    "greedy": Player(greedy),
    "follower": Player(follower),
    "planner": Player(planner, taste=paired),
    "slow-planner": Player(planner, 5, paired),
    "quick-greedy": Player(greedy, 0.7),
}
CONNOISSEUR = Player(planner, taste=suited)


def play_round(run: Run, player: Player, chance: Random) -> None:
    while run.playing:
        run.wait(round(player.seconds * SECOND))
        if run.playing:
            run.play(player.habit(run.round, chance))
