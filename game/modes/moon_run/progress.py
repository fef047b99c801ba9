"""What a player's runs add up to: the moons that are open, the charms found, and their bests."""

import json
from typing import NamedTuple

from game.modes.moon_run.charms import CHARMS
from game.modes.moon_run.course import EDITION, RunType
from game.modes.moon_run.hardships import MOONS
from game.modes.moon_run.saved import KIND
from game.store.store import Store
from game.store.values import skip_bad_rows

RECENT = 30


class _RunFacts(NamedTuple):
    mode: str
    is_finished: bool
    score: int
    round: int
    moon: int
    found: set[str]
    won_with: set[str] | None


def _runs(store: Store) -> list[_RunFacts]:
    """The player's runs of the current edition, oldest first."""

    def played(mode: str, result: object, score: int, details: str) -> _RunFacts:
        facts = json.loads(details)
        won_with = None if facts["won_with"] is None else CHARMS.keys() & facts["won_with"]
        figures = int(score), int(facts["round"]), int(facts["moon"])
        return _RunFacts(mode, bool(result), *figures, CHARMS.keys() & facts["found"], won_with)

    query = (
        "SELECT grade, result, score, details FROM plays"
        " WHERE player = ? AND kind = ? AND options = ? ORDER BY finished, serial"
    )
    values = store.player.id, KIND.key, str(EDITION)
    return skip_bad_rows(played, store.read(lambda db: db.execute(query, values).fetchall()))


class Achieved(NamedTuple):
    moons: int
    """How many moons are unlocked."""
    found: set[str]
    winners: set[str]
    """The charms that were held at a full moon."""
    best: int
    """The best score of any finished run, whatever its type."""


def of(store: Store) -> Achieved:
    runs = _runs(store)
    won = [run for run in runs if run.won_with is not None]
    return Achieved(
        min(len(MOONS), 1 + max((run.moon for run in won), default=0)),
        {charm for run in runs for charm in run.found},
        {charm for run in won for charm in run.won_with or ()},
        max((run.score for run in runs if run.is_finished), default=0),
    )


class RunRecord(NamedTuple):
    played: int
    won: int
    best_score: int
    furthest_round: int
    recent: list[int]
    """Scores, oldest first."""


def record(store: Store, mode: RunType, moon: int = 1) -> RunRecord:
    runs = [run for run in _runs(store) if run.is_finished and (run.mode, run.moon) == (mode, moon)]
    scores, won = [run.score for run in runs], sum(run.won_with is not None for run in runs)
    furthest = max((run.round for run in runs), default=0)
    return RunRecord(len(runs), won, max(scores, default=0), furthest, scores[-RECENT:])
