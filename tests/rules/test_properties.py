"""What holds in every position of every game."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rules_kit import VARIANTS, wander

from game import rules
from game.cards import DRAW, LAST_DEAL, REDEAL, Move

pytestmark = pytest.mark.parametrize(("game", "options"), VARIANTS)
seeded = settings(max_examples=12, derandomize=True, deadline=None, database=None)
games = given(number=st.integers(0, LAST_DEAL), steps=st.integers(0, 100))


@seeded
@games
def test_every_card_is_there_once(game, options, number, steps):
    start = rules.deal(game, number, options)
    pack = sorted(card.identity for card in start.pack(options))
    for position in wander(start, number, steps):
        cards = [card.identity for place in position.places() for card in position.pile(place)]
        assert sorted(cards) == pack


@seeded
@games
def test_the_legal_moves_are_those_that_play_accepts(game, options, number, steps):
    position = wander(rules.deal(game, number, options), number, steps)[-1]
    accepted = set()
    for source in position.places():
        for target in position.places():
            for count in range(min(len(position.pile(source)), position.liftable(source) + 1) + 2):
                with suppress(ValueError):
                    position.play(move := Move(source, target, count))
                    accepted.add(move)
    for move in (DRAW, REDEAL):
        with suppress(ValueError):
            position.play(move)
            accepted.add(move)
    assert sorted(position.legal_moves()) == sorted(accepted)


@seeded
@games
def test_positions_and_moves_round_trip(game, options, number, steps):
    for position in wander(rules.deal(game, number, options), number, steps)[::-25]:
        assert rules.parse(json.dumps(position.to_dict()).encode()) == position
        for move in position.legal_moves():
            assert Move.parse(str(move)) == move
            assert position.describe(move)
