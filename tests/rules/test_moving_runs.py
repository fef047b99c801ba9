"""How many cards a pile takes in one move."""

import pytest
from rules_kit import moves, pile

from game.cards import Move, Position
from tests.outside.cells.free_cell import FreeCell


class WithNoLimit(FreeCell):
    takes_at_once = Position.takes_at_once


def table(free_cells, kind=FreeCell):
    """A run of five on t1, a card that takes it on t2, and one gap at t3."""
    tableau = ["9S 8H 7S 6H 5S", "TH", "", "KC", "KD", "KH", "KS", "QC"]
    cells = [""] * free_cells + ["2C", "2D", "2H", "2S"][free_cells:]
    return kind.laid_out(tableau=[*map(pile, tableau)], cells=[*map(pile, cells)])


def from_the_run(position):
    return {move for move in moves(position) if move.startswith("t1-")}


def test_by_default_only_the_tableau_takes_a_run():
    into_the_gap = {"t1-t3", "t1-t3x2", "t1-t3x3", "t1-t3x4", "t1-t3x5"}
    assert from_the_run(table(1, WithNoLimit)) == {"t1-c1", "t1-t2x5", *into_the_gap}


@pytest.mark.parametrize(
    ("free_cells", "legal"),
    [
        (0, "t1-t3"),
        (1, "t1-c1 t1-t3 t1-t3x2"),
        (2, "t1-c1 t1-c2 t1-t3 t1-t3x2 t1-t3x3 t1-t2x5"),
    ],
)
def test_the_longest_run_can_depend_on_its_target(free_cells, legal):
    assert from_the_run(table(free_cells)) == set(legal.split())


@pytest.mark.parametrize(
    ("free_cells", "move", "why"),
    [
        (1, "t1-c1x2", "Only one card can go there at a time."),
        (1, "t1-f1x2", "Foundations take one card at a time."),
        (0, "t1-t3x2", "Only one card can go there at a time."),
        (1, "t1-t3x3", "Only 2 cards can go there at once."),
        (1, "t1-t2x5", "Only 4 cards can go there at once."),
    ],
)
def test_a_refusal_says_how_many_cards_can_go(free_cells, move, why):
    assert str(table(free_cells).why_not(Move.parse(move))) == why
