"""The migration to format 3, in which games, runs, puzzles and matches share one table.

This is the only code that reads rows of formats 1 and 2. A damaged row is migrated too, and still
fails its checksum afterwards.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from game import rules
from game.games import GAMES
from game.store import saved_play, seats, values
from game.store.saved_game import cards_of
from game.store.saved_play import SavedPlay, digest, rule_set
from game.store.values import GARBLED

Row = dict[str, Any]

_TABLES = """
ALTER TABLE players ADD COLUMN removed TEXT;
DROP INDEX seen; DROP INDEX unfinished; DROP INDEX history; DROP INDEX calendar; DROP INDEX ranking;
CREATE TABLE plays (
    serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT, game TEXT, cards TEXT,
    options TEXT, grade TEXT, number INTEGER, day TEXT, player TEXT, copy_of TEXT,
    log TEXT, cursor INTEGER, details TEXT, seated TEXT, seconds REAL, progress REAL,
    score INTEGER, board TEXT, undid INTEGER, coached INTEGER, seen_before INTEGER,
    result TEXT, finished INTEGER, aside INTEGER, writer TEXT, checksum INTEGER
);
CREATE INDEX owned ON plays (player, kind);
CREATE INDEX seen ON plays (cards);
CREATE INDEX copies ON plays (copy_of) WHERE copy_of IS NOT NULL;
CREATE INDEX unfinished ON plays (player, kind, game) WHERE result IS NULL AND NOT aside;
CREATE INDEX history ON plays (
    player, kind, game, options, finished, serial, result, undid, coached, seconds, cursor,
    seen_before, number
) WHERE result IS NOT NULL;
CREATE INDEX calendar ON plays (player, day) WHERE day IS NOT NULL;
CREATE INDEX ranking ON plays (kind, game, options, board, score DESC, finished)
    WHERE result IS NOT NULL AND board IS NOT NULL AND NOT seen_before
"""
_GAME_COLUMNS = (
    "id, player, game, options, grade, number, day, arcade, cards, start, moves, cursor, seconds,"
    " undid, coached, seen_before, result, finished, progress, score, aside, board, checksum"
)
_RUN_COLUMNS = (
    "id, player, edition, number, mode, seen_before, actions, round, score, seconds, finished,"
    " checksum"
)
# Games in progress are inserted last, because the menu offers the play that was stored last.
_IN_HAND = "result IS NULL AND id IN (SELECT held FROM hands)"
_OLDEST_MATCH = "serial = (SELECT min(serial) FROM matches WHERE NOT over)"


def migrate(db: sqlite3.Connection) -> None:
    for statement in _TABLES.split(";"):
        db.execute(statement)
    everyone = {player for (player,) in db.execute("SELECT id FROM players")}
    sources: dict[str, Callable[[Row], Iterator[tuple[SavedPlay, bool]]]] = {
        f"{_GAME_COLUMNS} FROM games ORDER BY {_IN_HAND}, serial": _game,
        f"{_RUN_COLUMNS} FROM runs ORDER BY serial": _run,
        "* FROM puzzles": _puzzle,
        f"* FROM matches ORDER BY {_OLDEST_MATCH}, serial": lambda row: _match(row, everyone),
    }
    for query, convert in sources.items():
        rows = db.execute(f"SELECT {query}")
        for row in rows:
            old = {column[0]: value for column, value in zip(rows.description, row, strict=True)}
            for play, checksum_ok in convert(old):
                _put(db, play, checksum_ok)
    for table in ("games", "hands", "runs", "puzzles", "matches"):
        db.execute(f"DROP TABLE {table}")
    for player, text in db.execute("SELECT id, settings FROM players").fetchall():
        settings = json.dumps(with_a_grade_each(values.decoded(text)))
        db.execute("UPDATE players SET settings = ? WHERE id = ?", (settings, player))


def with_a_grade_each(settings: object) -> object:
    """Converts older settings, which have a single `grade`, to a grade for each game.

    An imported backup may hold such settings too.
    """
    if not isinstance(settings, dict) or settings.get("grade") not in ("medium", "hard", "random"):
        return settings
    grades = dict.fromkeys(GAMES, settings.pop("grade"))
    own = settings.get("grades")
    return settings | {"grades": grades | own if isinstance(own, dict) else grades}


def _put(db: sqlite3.Connection, play: SavedPlay, checksum_ok: bool) -> None:
    while saved_play.get(db, play.id):  # An id was only unique in its own table.
        play = play._replace(id=digest(str(play.id)), copy_of=play.id)
    saved_play.put(db, play)
    if not checksum_ok:
        db.execute("UPDATE plays SET checksum = -1 WHERE id = ?", (play.id,))


def _game(old: Row) -> Iterator[tuple[SavedPlay, bool]]:
    board = str(old["board"] or old["grade"])  # Format 1 ranked a game by its grade.
    details = f'{{"start": {old["start"]}, "board": {json.dumps(board)}, "restarted_from": null}}'
    if old["result"] and not old["arcade"]:
        details = details[:-1] + ', "timed_score": true}'  # Relaxed was scored as Arcade is.
    same = {name: old[name] for name in SavedPlay._fields if name in old}
    same["board"] = board if old["arcade"] else None
    play = SavedPlay(**same, kind="games", log=old["moves"], details=details)
    yield play, old["checksum"] == _game_checksum(old)


def _game_checksum(old: Row) -> int:
    if old["board"] is None:
        return zlib.crc32(ascii((*old.values(),)[:-2]).encode())
    rest = zlib.crc32(ascii((*(old | {"moves": ""}).values(),)[:-1]).encode())
    return zlib.crc32(str(old["moves"]).encode(errors="replace"), rest)


def _run(old: Row) -> Iterator[tuple[SavedPlay, bool]]:
    """Converts a Moon Run row.

    A finished run still counts for its day. An unfinished one is closed, because the rules that it
    was played under no longer exist.
    """
    (log, clock), mode, day = _log_and_clock(str(old["actions"]).split()), old["mode"], None
    if mode in ("daily", "late"):
        try:
            day = datetime.strptime(f"{old['number']!s:0>8}", "%Y%m%d").date().isoformat()
        except ValueError:
            mode = "timed"
    play = SavedPlay(
        **{name: old[name] for name in SavedPlay._fields if name in old},
        kind="runs",
        game="moon-run",
        cards=f"run {old['edition']} {old['number']}",
        options=str(old["edition"]),
        grade=mode,
        day=day,
        log=log,
        details=json.dumps({"round": old["round"], "clock": clock}, default=str),
        board=mode if old["score"] and mode != "late" else None,
        result="closed" if old["finished"] is None and old["edition"] else "played",
    )
    yield play, old["checksum"] == zlib.crc32(ascii((*old.values(),)[:-1]).encode())


def _log_and_clock(actions: list[str]) -> tuple[str, list[str]]:
    moves = len(actions) - bool(actions and actions[-1].endswith(":wait"))
    return " ".join(actions[:moves]), actions[moves:]


def _puzzle(old: Row) -> Iterator[tuple[SavedPlay, bool]]:
    """Converts a puzzle row.

    It gets the ids that importing the same puzzle from an older export would give, so that such an
    import adds no duplicates.
    """
    player, number = str(old["player"]), old["number"]

    def attempt(name: tuple[object, ...], moves: object, coached: bool) -> SavedPlay:
        return SavedPlay(
            digest(player, number if isinstance(number, int) else 0, *name),
            "puzzles",
            str(number),
            f"puzzle {number}",
            number=number,
            player=player,
            log=str(moves),
            cursor=len(str(moves).split()),
            coached=coached,
        )

    if old["star"]:
        helped = old["star"] == 1
        solved = attempt(("solution", helped), old["solution"], helped)
        yield solved._replace(result="won"), True
    if old["moves"] or old["coached"]:
        yield attempt(("moves",), old["moves"], bool(old["coached"])), True


def _match(old: Row, everyone: set[str]) -> Iterator[tuple[SavedPlay, bool]]:
    try:
        play = _readable_match(old["id"], json.loads(old["data"]))
    except GARBLED:
        yield SavedPlay(old["id"], "matches", "", "", details=str(old["data"]), aside=True), False
        return
    # The older format kept the names of removed players in their matches.
    for player in set(play.seated.split()) - everyone:
        play = seats.without(play, player)
    yield play, True


def _readable_match(match_id: str, data: Row) -> SavedPlay:
    game, number, edition = data.get("game"), int(data["number"]), data.get("edition") or 0
    options, lines, listed = data.get("options") or [], [], []
    for seat in data["seats"]:
        log, clock = _log_and_clock(seat.get("moves") or [])
        lines.append(f"{log} end".strip() if seat.get("ended") else log)
        defaults = {"emblem": 0, "player": None, "head_start": 0, "score": 0, "seconds": 0.0}
        known = {key: seat.get(key) or default for key, default in defaults.items()}
        listed.append({"name": seat["name"], **known, "clock": clock})
    play = SavedPlay(
        match_id,
        "matches",
        game or "moon-run",
        cards_of(rules.deal(game, number, options)) if game else f"run {edition} {number}",
        options=rule_set(options),
        number=number,
        log="\n".join(lines).rstrip(),
        details=json.dumps({"first": data.get("first") or 0, "edition": edition}),
        seconds=sum(seat["seconds"] for seat in listed),
        result="over" if data.get("over") else None if game else "closed",
    )
    return seats.with_seats(play, listed)
