"""What the public API, the flags and a stored household answer, as plain JSON.

`answers.json` is this module's output on commit 4c69c9d, the first release, and `data/` is what
playing that commit left behind: three players, and a kiosk whose PIN is 2468. The game was
killed, so the household's latest moves are only in its log. None of them may ever be made again.
"""

import json
import random
import zlib
from contextlib import closing, redirect_stderr, redirect_stdout, suppress
from dataclasses import asdict
from datetime import date, timedelta
from io import StringIO

from game import cli, rules
from game.kiosk.store import KioskStore
from game.play import dealer
from game.store import Store

RULE_SETS = [
    ("circle-eight", ()),
    *(("crescent", options) for options in ((), ("wrap",), ("transfer",), ("transfer", "wrap"))),
    ("trusty-twelve", ()),
    ("sir-tommy", ()),
    ("klondike", ()),
    ("klondike", ("draw-three",)),
]
GRADES = ("easy", "medium", "hard", "random", "daily", "chosen")
_ENDS = ("w", "s", "t", "t1", "t2", "t7", "t13", "f1", "f5", "c1")
_TRIED = ["draw", "redeal", *(f"{a}-{b}{x}" for a in _ENDS for b in _ENDS for x in ("", "x2"))]


def _checksum(value):
    return zlib.crc32(json.dumps(value).encode())


def _accepted(position):
    accepted = []
    for move in _TRIED:
        with suppress(ValueError):
            accepted.append((move, position.play(move).to_dict()))
    return accepted


def api(game, options):
    """For each of a few deals, a checksum of all that the API says along a random game."""
    checksums = []
    for number in (0, 1, 7, 999_999_999_999):
        position, dice, said = rules.deal(game, number, options), random.Random(number), []
        for turn in range(150):
            moves = position.legal_moves()
            again = rules.from_dict(position.to_dict())
            same = again == position and hash(again) == hash(position)
            said.append([position.to_dict(), [*map(str, moves)], position.is_won, same])
            if turn % 25 == 0:
                said.append(_accepted(position))
            if not moves:
                break
            position = position.play(moves[int(dice.random() ** 2 * len(moves))])
        checksums.append(_checksum(said))
    return checksums


def daily_deals(game, options):
    days = (date(2026, 1, 1) + timedelta(later) for later in range(0, 1500, 7))
    return _checksum([dealer.daily(game, options, day).start.to_dict() for day in days])


def command(line):
    """The exit status, and what was printed that does not depend on the clock or the search."""
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = cli.main(line.split())
    if status:
        return {"status": status, "printed": out.getvalue(), "lines": err.getvalue().count("\n")}
    answer = json.loads(out.getvalue())
    steady = {key: value for key, value in answer.items() if key not in ("seconds", "moves")}
    return {"status": status, "keys": sorted(answer), **steady}


def _game(playthrough):
    return playthrough and {
        "id": playthrough.id,
        "position": playthrough.position.to_dict(),
        "moves": [*map(str, playthrough.moves)],
        "cursor": playthrough.cursor,
        "seconds": playthrough.seconds,
        "unaided": playthrough.unaided,
        "can_undo": playthrough.can_undo,
    }


def _history(store, game, options):
    return [
        [record.id, record.finished.timestamp(), *record[2:5], *record[6:11], record.way.scored]
        for record in store.games.history(game, options, 100)
    ]


def days_of_march(store, game):
    """The best result of each day's deal that was played on its day."""
    query = (
        "SELECT day, max(result) FROM plays WHERE player = ? AND game = ? AND day LIKE '2030-03-%'"
        " AND result != 'watched' AND grade = 'daily' GROUP BY day"
    )
    return store.read(lambda db: dict(db.execute(query, (store.player.id, game))))


def _player(store):
    answers = {"name": store.player.name, "emblem": store.player.emblem}
    answers["settings"] = asdict(store.player.settings)
    for game, options in RULE_SETS:
        days = days_of_march(store, game)
        answers[" ".join((game, *options))] = {
            "statistics": store.games.statistics(game, options)._asdict(),
            "history": _history(store, game, options),
            "unfinished": _game(store.games.in_hand(game)),
            "met": store.games.met(game),
            "days": {str(day): result for day, result in days.items()},
        }
    return answers


def _boards(store):
    boards = ((game, options, grade) for game, options in RULE_SETS for grade in GRADES)
    return {str(board): scores for board in boards if (scores := store.top_ten(*board))}


def household(folder):
    with closing(Store(folder)) as store:
        answers = {"current": store.player.name, "boards": _boards(store.games), "players": {}}
        for player in store.household.players():
            store.household.switch(player)
            answers["players"][player.name] = _player(store)
    return json.loads(json.dumps(answers))


def kiosk(folder):
    with closing(KioskStore(folder)) as store:
        plays = [count for _, count in store.plays(date(2030, 3, 14), 3)]
        answers = {"settings": asdict(store.settings), "boards": _boards(store), "plays": plays}
        answers["pin"] = [store.try_pin("2468"), store.try_pin("2469")]
    return json.loads(json.dumps(answers))
