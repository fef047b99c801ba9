import gc
import subprocess
import sys
from itertools import count

import pytest

from game import rules
from game.cards import DRAW
from game.engine.paths import ASSETS
from game.games import GAMES
from game.solver import Finding, Verdict, budget, solve
from game.solver.detours import replay

HARD_DEALS = [rules.deal("circle-eight", 341), rules.deal("crescent", 1)]


@pytest.mark.parametrize(
    ("game", "number", "options"),
    [("circle-eight", 70, []), ("crescent", 2, []), ("crescent", 1, ["transfer", "wrap"])],
)
def test_a_win_replays_through_the_rules_and_repeats_exactly(game, number, options):
    position = rules.deal(game, number, options)
    solution = solve(position, states=20_000)
    assert solution.verdict is Verdict.WINNABLE
    assert replay(position, solution.moves)[-1].is_won
    again = solve(position, states=solution.states + 1)
    assert (again.moves, again.states) == (solution.moves, solution.states)


def test_a_whole_ring_deal_can_be_proven_lost():
    solution = solve(rules.deal("circle-eight", 51), states=5000)
    assert (solution.verdict, solution.moves) == (Verdict.LOST, ())
    assert solution.line[0] == DRAW


def test_a_won_game_needs_no_moves():
    position = rules.deal("circle-eight", 7)
    solution = solve(replay(position, solve(position).moves)[-1])
    assert (solution.verdict, solution.line) == (Verdict.WINNABLE, ())


@pytest.mark.parametrize("position", HARD_DEALS)
def test_an_unfinished_search_still_offers_a_line_that_makes_progress(position):
    solution = solve(position, states=200)
    assert (solution.verdict, solution.moves, solution.states) == (Verdict.UNKNOWN, (), 200)
    assert replay(position, solution.line)[-1].cards_left < position.cards_left


@pytest.mark.parametrize("position", HARD_DEALS)
def test_a_search_stops_before_its_deadline(position, monkeypatch):
    monkeypatch.setattr(budget, "perf_counter", count(step=0.01).__next__)
    solution = solve(position, seconds=0.5)
    assert solution.verdict is Verdict.UNKNOWN
    assert solution.cut_short
    assert 0.4 < solution.seconds <= 0.5


@pytest.mark.parametrize("position", HARD_DEALS)
def test_a_cancelled_search_stops_at_once_with_a_legal_hint(position):
    solution = solve(position, cancelled=lambda: True)
    assert (solution.verdict, solution.states) == (Verdict.UNKNOWN, 0)
    assert solution.line[0] in position.legal_moves()


@pytest.mark.parametrize("game", GAMES)
def test_a_search_leaves_the_collector_on_and_nothing_for_it_to_do(game):
    position = rules.deal(game, 3)
    solve(position, states=1)  # Importing a search does leave garbage.
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    solve(position, states=100)
    gc.collect()
    gc.set_debug(0)
    garbage, gc.garbage[:] = gc.garbage.copy(), []
    assert gc.isenabled()
    assert not garbage


def test_a_false_win_is_never_passed_on(monkeypatch):
    monkeypatch.setattr(
        "game.games.circle_eight.search.search", lambda *_: Finding(Verdict.WINNABLE, [DRAW])
    )
    with pytest.raises(RuntimeError, match="does not win"):
        solve(rules.deal("circle-eight", 7))


def test_importing_the_solver_loads_no_search():
    code = "import sys, game.rules, game.solver; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ASSETS.parent, text=True)
    heavy = {
        "pygame",
        "multiprocessing",
        "game.games.crescent.search",
        "game.games.circle_eight.search",
    }
    assert "game.solver" in loaded.split()
    assert heavy.isdisjoint(loaded.split())
