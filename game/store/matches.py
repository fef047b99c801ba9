"""Matches, each kept in its exported form: the one in hand, the family table, and merging."""

import json
import sqlite3
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.cards.options import checked_options
from game.games import game_named
from game.play.match import FEWEST_SEATS, HEAD_STARTS, MOST_SEATS, Entry, Match, Seat, places
from game.play.run.course import EDITION, Mode
from game.play.run.run import Run, replayed
from game.store import players
from game.store.exported_game import id_in, optional, replay, required, seconds_in, whole_in
from game.store.saved_game import digest
from game.store.values import decoded, legible
from game.text import TextError, tr


class SavedMatch(NamedTuple):
    """A finished match keeps its scores, even when its edition can no longer be replayed."""

    id: str
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    over: bool
    data: dict[str, Any]

    @staticmethod
    def of(match: Match) -> "SavedMatch":
        seats = zip(match.seats, match.scores, match.entries, strict=True)
        return _stated(
            {key: getattr(match, key) for key in ("id", "game", "number", "first")}
            | {"options": [*match.options], "edition": EDITION, "over": match.next_up is None}
            | {"seats": [seat._asdict() | {"score": n} | _play(entry) for seat, n, entry in seats]}
        )

    @property
    def is_playable(self) -> bool:
        return bool(self.data.get("game")) or self.data.get("edition") == EDITION

    @property
    def length(self) -> int:
        return sum(len(seat.get("moves") or ()) for seat in self.data["seats"])

    def replayed(self) -> Match:
        """ValueError names what cannot have happened."""
        data, name = self.data, optional(self.data, "game", str)
        kind, first = game_named(name) if name else None, optional(data, "first", int) or 0
        options = checked_options(kind, optional(data, "options", list) or ()) if kind else ()
        game = kind.game if kind else None
        match = Match(self.seats, whole_in(data, "number"), game, options, first, self.id)
        for place, (seat, play) in enumerate(zip(self.seats, data["seats"], strict=True)):
            moves, entry = optional(play, "moves", list) or [], match.entries[place]
            if isinstance(entry, Run):
                match.entries[place] = replayed(match.number, Mode.MATCH, moves, seat.head_start)
                continue
            replay(entry, moves)
            entry.seconds = seconds_in(play)
            if optional(play, "ended", bool):
                entry.give_up()
        return match

    def with_players(self, ids: Mapping[str, str]) -> "SavedMatch":
        """Anyone who is not among them becomes a guest."""
        seats = [seat | {"player": ids.get(seat.get("player"))} for seat in self.data["seats"]]
        return _stated(self.data | {"seats": seats})


def _play(entry: Entry) -> dict[str, Any]:
    if isinstance(entry, Run):
        return {"moves": entry.actions}
    return {"moves": [*entry.notation], "seconds": entry.seconds, "ended": bool(entry.result)}


def _stated(data: object) -> SavedMatch:
    """What it says of itself, with no replay."""
    if not isinstance(data, dict):
        raise TextError(tr('a match is a JSON object with "number" and "seats"'))
    listed = required(data, "seats", list)
    if not FEWEST_SEATS <= len(listed) <= MOST_SEATS:
        why = tr("a match has from {least} to {most} seats")
        raise TextError(why.format(least=FEWEST_SEATS, most=MOST_SEATS))
    seats = tuple(map(_seat, listed))
    scores = tuple(whole_in(seat, "score") if "score" in seat else 0 for seat in listed)
    over = bool(optional(data, "over", bool))
    return SavedMatch(id_in(data) or digest(data), seats, scores, over, data)


def _seat(data: object) -> Seat:
    if not isinstance(data, dict):
        raise TextError(tr('a seat is a JSON object with "name" and "moves"'))
    if (head_start := optional(data, "head_start", int) or 0) not in HEAD_STARTS:
        raise TextError(tr('"head_start" must be 0, 25 or 50'))
    optional(data, "moves", list)
    name, emblem = players.checked_name(required(data, "name", str)), data.get("emblem")
    return Seat(name, players.emblem_from(emblem), optional(data, "player", str), head_start)


def read_match(data: object) -> SavedMatch:
    stated = _stated(data)
    return SavedMatch.of(stated.replayed()) if stated.is_playable else stated


def stored(db: sqlite3.Connection, where: str = "true", *words: object) -> list[SavedMatch]:
    """Oldest first."""
    rows = db.execute(f"SELECT data FROM matches WHERE {where} ORDER BY serial", words)
    return legible(lambda text: _stated(decoded(text)), rows)


def unfinished(db: sqlite3.Connection) -> list[SavedMatch]:
    return [match for match in stored(db, "NOT over") if match.is_playable]


def in_hand(db: sqlite3.Connection) -> Match | None:
    return next(iter(legible(SavedMatch.replayed, zip(unfinished(db)))), None)


def latest(db: sqlite3.Connection) -> SavedMatch | None:
    return next(iter(stored(db, "serial = (SELECT max(serial) FROM matches)")), None)


def merge(db: sqlite3.Connection, theirs: SavedMatch) -> bool:
    """Whether an imported match was news."""
    known = stored(db, "id = ?", theirs.id)
    further = all((theirs.over, theirs.length) > (ours.over, ours.length) for ours in known)
    if news := further and not any(ours.over for ours in known):
        save(db, theirs)
    return news


def save(db: sqlite3.Connection, match: SavedMatch) -> None:
    """A match that is over stays as it is."""
    db.execute(
        "INSERT INTO matches VALUES (NULL, ?, ?, ?) ON CONFLICT (id)"
        " DO UPDATE SET over = excluded.over, data = excluded.data WHERE NOT over",
        (match.id, match.over, json.dumps(match.data)),
    )


def abandon(db: sqlite3.Connection, match_id: str) -> None:
    db.execute("DELETE FROM matches WHERE id = ? AND NOT over", (match_id,))


def family_table(db: sqlite3.Connection) -> dict[str | None, tuple[int, int]]:
    """Each player's wins and matches, and under None the guests'. A tie is a win for both."""
    won, played = Counter[str | None](), Counter[str | None]()
    for match in stored(db, "over"):
        ranked = list(zip(match.seats, places(match.scores), strict=True))
        played.update({seat.player for seat, _ in ranked})
        won.update({seat.player for seat, place in ranked if place == 1})
    return {player: (won[player], count) for player, count in played.items()}
