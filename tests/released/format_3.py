"""What the stores of format 3 answer, as plain JSON.

`format-3/answers.json` is this module's output in release 3.0.0, and `format-3/data/` is what
playing that release in April 2030 left behind. Play began on a copy of format 2's stores, so these
also hold what only an upgrade leaves, such as closed runs. The kiosk's PIN is now 80417. The game
was killed, so the household's latest moves are only in its log. None may ever be made again.
"""

from contextlib import closing
from dataclasses import asdict
from datetime import date
from functools import partial

from game.kiosk.store import KioskStore
from game.modes.match import saved as matches
from game.modes.moon_run import progress
from game.modes.moon_run import saved as runs
from game.modes.moon_run.course import RunType
from game.modes.moon_run.new_edition import untold_news
from game.modes.moon_run.run import Run
from game.modes.puzzles import saved as puzzles
from game.modes.today import results as days
from game.store import Store
from game.store.records import top_ten
from game.store.saved_game import GAME
from tests.released.format_2 import (
    GAMES,
    MODES,
    RULE_SETS,
    _boards,
    _fields,
    _game,
    _plain,
    _record,
    _scores,
    _waiting,
)

DAYS = [date(2030, 4, day) for day in range(7, 17)]
MOONS = (1, 2)


def _keys(charms):
    return [charm.key for charm in charms]


def _deal(game):
    return _game(game) | _fields(game, "id restarted_from") | {"moves": " ".join(game.notation)}


def _run(run):
    return {
        **_fields(run, "number mode moon_number rounds lives score seconds seen_before playing"),
        **_fields(run.round, "leg target points ticks light"),
        "position": run.round.position.to_dict(),
        "chain": run.round.chain.length,
        "charms": _keys(run.charms),
        "offer": _keys(run.offer),
    }


def run_state(run):
    return _plain(_fields(run, "id") | _run(run))


def _turns(turns):
    return _run(turns) if isinstance(turns, Run) else _game(turns)


def _match(match):
    return {
        **_fields(match, "id game options number first next_up scores"),
        "seats": [seat._asdict() for seat in match.seats],
        "turns": [*map(_turns, match.entries)],
    }


def _finished_match(saved):
    entry = matches.KIND.entry(saved)
    seats = [
        [seat[key] for key in ("name", "player", "head_start", "score")] for seat in entry["seats"]
    ]
    return {key: entry[key] for key in ("id", "game", "over", "finished")} | {"seats": seats}


def _rule_sets(store):
    histories = {rules: store.games.history(*rules, 100) for rules in RULE_SETS}
    return [
        {
            "rules": " ".join((game, *options)),
            "statistics": store.games.statistics(game, options)._asdict(),
            "history": [_record(store, record) for record in history],
        }
        for (game, options), history in histories.items()
        if history
    ]


def _moon_run(store):
    achieved = progress.of(store)
    records = {(m, moon): progress.record(store, RunType(m), moon) for m in MODES for moon in MOONS}
    return {
        **_fields(achieved, "moons best"),
        "found": sorted(achieved.found),
        "winners": sorted(achieved.winners),
        "records": [(*which, one._asdict()) for which, one in records.items() if one.played],
        "finished": [(run.id, run.result, run.score) for run in store.plays.finished(runs.KIND)],
        "has_news": bool(untold_news(store)),
    }


def _unfinished(store):
    """The current player's own unfinished plays, as they resume. The last played come first."""
    return {
        "games": [*map(_deal, _waiting(store, GAME))],
        "runs": [*map(run_state, _waiting(store, runs.KIND))],
        "puzzles": [_deal(one) | _fields(one, "number") for one in _waiting(store, puzzles.KIND)],
    }


def _player(store, player):
    store.household.switch(player)
    done, stars = days.done(store, player), sorted(puzzles.stars(store, player).items())
    return {
        **_fields(player, "id name emblem"),
        "settings": asdict(player.settings),
        "met": {game: store.games.met(game) for game in GAMES},
        "rule_sets": _rule_sets(store),
        "moon_run": _moon_run(store),
        "done": [_fields(each, "day event late again seconds score") for each in done],
        "stars": [(number, star.name.lower()) for number, star in stars],
        "unfinished": _unfinished(store),
    }


def _run_boards(store):
    boards = [(mode, None, moon) for mode in MODES[:2] for moon in MOONS]
    boards += [("daily", day, 1) for day in DAYS]
    scores = {
        (mode, *which): store.read(partial(top_ten, board=runs.board(RunType(mode), *which)))
        for mode, *which in boards
    }
    return [(*which, _scores(board)) for which, board in scores.items() if board]


def household(folder):
    with closing(Store(folder)) as store:
        removed = store.household.removed()
        answers = {
            "current": store.player.name,
            "window": asdict(store.window),
            "speech": store.speech,
            "removed": [(player.name, day) for player, day in removed],
            "boards": _boards(store.games),
            "run_boards": _run_boards(store),
            "family_table": sorted(
                (by or "guests", *n) for by, n in matches.family_table(store).items()
            ),
            "finished_matches": [*map(_finished_match, store.plays.finished(matches.KIND))],
            "unfinished_matches": [*map(_match, _waiting(store, matches.KIND))],
        }
        for player, _ in removed:
            store.household.bring_back(player)
        answers["players"] = [_player(store, player) for player in store.household.players()]
    return _plain(answers)


def kiosk(folder):
    with closing(KioskStore(folder)) as store:
        answers = {
            "settings": asdict(store.settings),
            "boards": _boards(store),
            "run_boards": {
                f"{mode} {edition}": _scores(store.top_ten("moon-run", [edition], mode))
                for mode in MODES[:2]
                for edition in "12"
            },
            "plays": [(day, count) for day, count in store.plays(DAYS[-1], 40) if count],
            "plays_by_game": [(day, sorted(store.plays_by_game(day, 1).items())) for day in DAYS],
            "pin": [store.try_pin("80417"), store.try_pin("1357")],
        }
    return _plain(answers)
