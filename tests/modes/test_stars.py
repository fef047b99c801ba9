"""Which puzzles are open, which comes next, and what is kept of each try."""

import pytest

from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.rules import NUMBERS, Star
from game.modes.puzzles.saved import KIND, attempt, stars
from tests.modes.kit import join, tried


def lit(bright=(), pale=()):
    return dict.fromkeys(bright, Star.BRIGHT) | dict.fromkeys(pale, Star.PALE)


def test_each_six_puzzles_in_turn_are_a_constellation():
    keys = ["key", "shovel", "scales", "candle", "whale", "boat", "anchor", "crown"]
    assert [puzzles.constellation_of(n).key for n in NUMBERS] == [k for k in keys for _ in range(6)]


@pytest.mark.parametrize(
    ("solved", "firsts"),
    [
        (range(1, 6), [1, 7, 13]),
        (range(2, 7), [1, 7, 13]),
        (range(1, 13), [1, 7, 13, 19, 25]),
        ([48], [1, 7, 13, 43]),
    ],
)
def test_only_all_six_stars_open_another_constellation_and_one_keeps_its_own_open(solved, firsts):
    assert [group.first for group in puzzles.open_constellations(lit(solved))] == firsts


@pytest.mark.parametrize(
    ("so_far", "after", "expected"),
    [
        (lit(), 0, 1),
        (lit([5, 6]), 5, 7),
        (lit([1, 18]), 18, 2),
        (lit([5], pale=[6]), 5, 7),
        (lit(NUMBERS[1:], pale=[30]), 20, 1),
        (lit(NUMBERS, pale=[3, 30]), 20, 30),
        (lit(NUMBERS, pale=[3, 30]), 30, 3),
        (lit(NUMBERS, pale=[30]), 30, None),
        (lit(NUMBERS), 0, None),
    ],
)
def test_the_next_puzzle_is_an_open_unsolved_one_further_on_before_any_pale_one(
    so_far, after, expected
):
    assert puzzles.next_to_try(so_far, after) == expected


def test_stars_and_tries_belong_to_one_player_and_one_puzzle(profile):
    store, first = profile.store, profile.player
    for each in (tried(1), tried(7, coached=2), tried(7, short_by=1), tried(8, short_by=2)):
        profile.save(KIND, each)
    assert [attempt(store, number).cursor for number in (1, 7, 8)] == [
        0,
        tried(7).cursor - 1,
        tried(8).cursor - 2,
    ]
    join(profile, "Bo")
    assert (stars(store, profile.player), attempt(store, 7).cursor) == ({}, 0)
    assert stars(store, first) == lit([1], pale=[7])


def test_an_export_sums_up_each_puzzle_by_its_best_solution_and_its_latest_try():
    (undone := tried(7, coached=1, short_by=1)).rewind(2)
    tries = [tried(7), tried(7, coached=1), tried(7, short_by=2), undone, tried(2, coached=1)]
    aside = KIND.saved(tried(7, short_by=1))._replace(aside=True)
    second, seventh = KIND.entries([*map(KIND.saved, tries), aside])
    assert (len(seventh.pop("tries")), second["alone"], second["moves"]) == (5, False, [])
    line = tried(7).notation
    assert seventh == {
        "number": 7,
        "solution": line,
        "alone": True,
        "moves": line[:2],
        "coached": True,
    }


@pytest.mark.parametrize(
    ("more", "plays"),
    [
        ({}, [("won", False)]),
        ({"alone": False}, [("won", True)]),
        ({"coached": True}, [("won", False), (None, True)]),
        ({"solution": [], "moves": tried(7).notation[:1]}, [(None, False)]),
    ],
)
def test_an_entry_with_no_tries_is_imported_with_the_help_that_it_states(more, plays):
    read = KIND.plays_in({"number": 7, "solution": tried(7).notation} | more, "ann")
    assert [(each.result, bool(each.coached)) for each in read] == plays


def test_a_waiting_try_is_summed_up_by_the_moves_that_stand():
    (undone := tried(7, short_by=1)).rewind(2)
    assert [*map(str, KIND.summary(KIND.saved(undone)))] == ["Puzzle 7", "The Shovel · 2 moves"]
