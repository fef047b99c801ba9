"""What the stores of format 2 answer, as plain JSON.

`format-2/answers.json` is this module's output on commit 20c4cf2, and `format-2/data/` is what
playing that commit in March 2030 left behind: three players, and a kiosk whose PIN is 1357. The
game was killed, so the household's latest moves are only in its log. None may ever be made again.
"""

import json
from contextlib import closing
from dataclasses import asdict, replace
from datetime import date
from functools import partial

from game.kiosk.store import KioskStore
from game.modes.match import saved as matches
from game.modes.moon_run import saved as runs
from game.modes.moon_run.course import RunType
from game.modes.puzzles import saved as puzzles
from game.modes.today import results as days
from game.play.score import score
from game.play.ways import ARCADE
from game.store import Store, saved_play
from game.store.records import top_ten
from game.store.saved_game import GAME
from tests.released.answers import GRADES, days_of_march
from tests.released.answers import RULE_SETS as FIRST_RULE_SETS

RULE_SETS = [
    *FIRST_RULE_SETS,
    *(("spider", options) for options in (("one-suit",), ("two-suits",), ())),
    ("forty-thieves", ()),
]
GAMES = list(dict(RULE_SETS))
DAYS = [date(2030, 3, day) for day in (12, 13, 14)]
MODES = ("timed", "stroll", "daily", "late")
PUZZLES = range(1, 49)


def _fields(thing, names):
    return {name: getattr(thing, name) for name in names.split()}


def _game(game):
    return game and {
        **_fields(game, "cursor seconds result undid coached seen_before"),
        **_fields(game.deal, "number grade board day"),
        "arcade": game.way.scored,
        "position": game.position.to_dict(),
        "moves": [*map(str, game.moves)],
        "score": score(replace(game, way=ARCADE)).total,
    }


def _runs(store, *, closed):
    """The first edition of Moon Run is gone, so what was in hand has been closed."""
    ended = store.plays.finished(runs.KIND)
    return [runs.KIND.exported(run) for run in ended if (run.result == "closed") == closed]


def _run_record(store, mode):
    played = [run for run in _runs(store, closed=False) if run["mode"] == mode]
    scores = [run["score"] for run in played]
    furthest = max((run["round"] for run in played), default=0)
    best = max(scores, default=0)
    return {"played": len(played), "best_score": best, "furthest_round": furthest, "recent": scores}


def _record(store, record):
    return {
        **_fields(record, "id result grade number unaided seconds progress score late"),
        "finished": record.finished.timestamp(),
        "arcade": record.way.scored,
        "moves": " ".join(map(str, store.games.load(record.id).played)),
    }


def _waiting(store, kind, game=None):
    return [store.plays.resume(kind, saved) for saved in store.plays.unfinished(kind, game)]


def _rule_set(store, game, options):
    waiting = (one for one in _waiting(store, GAME, game) if one.deal.start.options == options)
    return {
        "statistics": store.games.statistics(game, options)._asdict(),
        "history": [_record(store, record) for record in store.games.history(game, options, 100)],
        "days_under_way": {
            str(one.deal.day): _game(one) for one in waiting if one.deal.day in DAYS
        },
    }


def _kind(store, game):
    return {
        "in_hand": _game(store.games.in_hand(game)),
        "met": store.games.met(game),
        "calendar": [*days_of_march(store, game).items()],
    }


def _player(store):
    player = store.player
    deals_first = sorted(days.done(store, player), key=lambda done: done.event == "moon-run")
    attempts = {number: puzzles.attempt(store, number) for number in PUZZLES}
    return {
        **_fields(player, "id name emblem"),
        "settings": asdict(player.settings),
        "games": {game: _kind(store, game) for game in GAMES},
        "rule_sets": {" ".join((g, *o)): _rule_set(store, g, o) for g, o in RULE_SETS},
        "run_records": {mode: _run_record(store, mode) for mode in MODES},
        "runs_in_hand": _runs(store, closed=True),
        "done": [_fields(done, "day event late seconds score") for done in deals_first],
        "stars": [
            (n, star.name.lower()) for n, star in sorted(puzzles.stars(store, player).items())
        ],
        "attempts": [
            {"number": number, "moves": [*map(str, game.played)], "coached": game.coached}
            for number, game in attempts.items()
            if game.started
        ],
    }


def _scores(board):
    return [(entry.name, entry.score, entry.game_id) for entry in board]


def _boards(store):
    boards = ((game, options, grade) for game, options in RULE_SETS for grade in GRADES)
    scores = {" ".join((g, *o, grade)): store.top_ten(g, o, grade) for g, o, grade in boards}
    return [(name, _scores(board)) for name, board in scores.items() if board]


def _run_boards(store):
    boards = [("timed", DAYS[-1]), ("stroll", DAYS[-1]), *(("daily", day) for day in DAYS)]
    first = {(m, day): runs.board(RunType(m), day)._replace(options="1") for m, day in boards}

    def scores(board):
        closed = {run.id for run in store.read(_closed)}
        found = store.read(partial(top_ten, board=board))
        return _scores(entry for entry in found if entry.game_id not in closed)

    return [(*which, scores(board)) for which, board in first.items()]


def _closed(db):
    return [*saved_play.select(db, "result = 'closed'")]


def _closed_match(store):
    [match] = [matches.KIND.entry(row) for row in store.read(_closed) if row.kind == "matches"]
    plays = [seat | {"actions": seat["moves"]} for seat in match["seats"]]
    return match | {"scores": [seat["score"] for seat in plays], "plays": plays}


def _plain(answers):
    return json.loads(json.dumps(answers, default=date.isoformat))


def household(folder):
    with closing(Store(folder)) as store:
        answers = {
            "current": store.player.name,
            "boards": _boards(store.games),
            "run_boards": _run_boards(store),
            "family_table": sorted(
                (by or "guests", *n) for by, n in matches.family_table(store).items()
            ),
            "match_in_hand": _closed_match(store),
            "players": [],
        }
        for player in store.household.players():
            store.household.switch(player)
            answers["players"].append(_player(store))
    return _plain(answers)


def kiosk(folder):
    with closing(KioskStore(folder)) as store:
        answers = {
            "settings": asdict(store.settings),
            "boards": _boards(store),
            "run_boards": {
                mode: _scores(store.top_ten("moon-run", ["1"], mode)) for mode in MODES[:2]
            },
            "plays": store.plays(DAYS[-1], len(DAYS)),
            "pin": [store.try_pin("1357"), store.try_pin("1358")],
        }
    return _plain(answers)
