"""A match as saved play, with a line of moves for each seat. Also the family table."""

import json
from collections import Counter
from functools import lru_cache
from itertools import chain, repeat

from game import rules
from game.cards.options import checked_options
from game.engine.text import Text, TextError, joined, tr
from game.games import game_named
from game.modes.match.rules import (
    FEWEST_SEATS,
    HEAD_STARTS,
    MOST_SEATS,
    WAY,
    Match,
    Seat,
    Turns,
    places,
)
from game.modes.moon_run import saved as runs
from game.modes.moon_run import titles as run_titles
from game.modes.moon_run.course import EDITION, RUN
from game.modes.moon_run.run import Run, replayed
from game.store import fields, players, saved_game, saved_play, seats
from game.store.kind import Entry, Kind
from game.store.saved_play import CLOSED, SavedPlay, rule_set
from game.store.store import Store
from game.store.values import skip_bad_rows

_OVER, _ENDED = "over", "end"
"""A finished match's `result`, and the word that ends a seat's log when its deal is over."""


def _seats(entry: Entry) -> list[Seat]:
    listed = fields.required(entry, "seats", list)
    if not FEWEST_SEATS <= len(listed) <= MOST_SEATS:
        why = tr("a match has from {least} to {most} seats")
        raise TextError(why.format(least=FEWEST_SEATS, most=MOST_SEATS))
    return [*map(_seat, listed)]


def _seat(data: object) -> Seat:
    if not isinstance(data, dict):
        raise TextError(tr('a seat is a JSON object with "name" and "moves"'))
    if (head_start := fields.optional(data, "head_start", int) or 0) not in HEAD_STARTS:
        raise TextError(tr('"head_start" must be 0, 25 or 50'))
    name, emblem = players.checked_name(fields.required(data, "name", str)), data.get("emblem")
    return Seat(name, players.emblem_from(emblem), fields.optional(data, "player", str), head_start)


def _game_and_options(entry: Entry) -> tuple[str | None, tuple[str, ...]]:
    if not (name := fields.optional(entry, "game", str)):
        return None, ()
    kind = game_named(name)
    return kind.game, checked_options(kind, fields.listed(entry, "options"))


@lru_cache(maxsize=1)
def _cards(game: str, number: int, options: tuple[str, ...]) -> str:
    return saved_game.cards_of(rules.deal(game, number, options))


def _row(entry: Entry) -> SavedPlay:
    """Makes a row from the values that the entry states, without replaying its moves."""
    (game, options), number = _game_and_options(entry), fields.whole(entry, "number")
    edition, lines, listed = fields.optional(entry, "edition", int) or 0, [], []
    for seat, data in zip(_seats(entry), entry["seats"], strict=True):
        log, clock = runs.log_and_clock(fields.words(data, "moves"))
        lines.append(f"{log} {_ENDED}".strip() if fields.flag(data, "ended") else log)
        score = fields.whole(data, "score") if "score" in data else 0
        listed.append(seat._asdict() | {"score": score, "seconds": fields.seconds(data)})
        listed[-1]["clock"] = clock
    row = SavedPlay(
        entry.get("id") or "",
        KIND.key,
        game or RUN,
        _cards(game, number, options) if game else runs.cards_of(number, edition),
        options=rule_set(options),
        number=number,
        log="\n".join(lines).rstrip(),
        details=json.dumps(
            {"first": fields.optional(entry, "first", int) or 0, "edition": edition}
        ),
        seconds=sum(seat["seconds"] for seat in listed),
        result=_result(entry),
    )
    return seats.with_seats(row, listed)


def _result(entry: Entry) -> str | None:
    """An unfinished match from another edition of Moon Run cannot go on, so it is closed."""
    if fields.flag(entry, "over"):
        return _OVER
    return None if _is_playable(entry) else CLOSED


def _turns(turns: Turns) -> Entry:
    if isinstance(turns, Run):
        return {"moves": turns.actions, "seconds": turns.seconds}
    return {"moves": turns.notation, "seconds": turns.seconds, "ended": bool(turns.result)}


class _MatchKind(Kind[Match]):
    """Saves matches. A finished one keeps its stored scores, since it is never replayed."""

    key, is_shared = "matches", True
    bad_entry = tr("match {number}: {cause}")
    not_an_entry = tr('a match is a JSON object with "number" and "seats"')

    def saved(self, play: Match) -> SavedPlay:
        sitting = zip(play.seats, play.scores, play.entries, strict=True)
        return _row(
            {key: getattr(play, key) for key in ("id", "game", "number", "first")}
            | {"options": [*play.options], "edition": EDITION, "over": play.next_up is None}
            | {"seats": [seat._asdict() | {"score": n} | _turns(its) for seat, n, its in sitting]}
        )

    def exported(self, saved: SavedPlay) -> Entry:
        entry = saved.facts
        for seat, line in zip(
            entry["seats"], chain(saved.log.split("\n"), repeat("")), strict=False
        ):
            moves = line.split()
            seat["ended"] = moves[-1:] == [_ENDED]
            seat["moves"] = (moves[:-1] if seat["ended"] else moves) + seat.pop("clock")
        return entry | {
            "game": None if saved.game == RUN else saved.game,
            "options": [*filter(None, saved.options.split(","))],
            "number": saved.number,
            "over": saved.result == _OVER,
        }

    def replayed(self, entry: Entry) -> Match:
        sitting, first = tuple(_seats(entry)), fields.optional(entry, "first", int) or 0
        match = Match(sitting, fields.whole(entry, "number"), *_game_and_options(entry), first)
        if not _is_playable(entry):
            raise TextError(tr("it is from another edition of Moon Run"))
        for turns, data in zip(match.entries, entry["seats"], strict=True):
            moves = fields.listed(data, "moves")
            if isinstance(turns, Run):
                replayed(turns, moves)
                continue
            saved_game.replay(turns, moves)
            turns.seconds = fields.seconds(data)
            if fields.flag(data, "ended"):
                turns.give_up()
        return match

    def imported(self, entry: Entry) -> SavedPlay:
        stated = _row(entry)
        has_scores = stated.result and all("score" in seat for seat in entry["seats"])
        return stated if has_scores or not _is_playable(entry) else super().imported(entry)

    def summary(self, saved: SavedPlay) -> tuple[Text, Text]:
        cards = run_titles.of_game(saved.game)
        names = (seat["name"] for seat in saved.facts["seats"])
        return joined([WAY.title, cards]), joined(names, ", ")


KIND = _MatchKind()


def _is_playable(entry: Entry) -> bool:
    return bool(entry.get("game")) or entry.get("edition") == EDITION


def _seats_and_scores(match: SavedPlay) -> tuple[list[Seat], list[int]]:
    entry = match.facts
    return _seats(entry), [int(seat["score"]) for seat in entry["seats"]]


def last_seats(store: Store) -> list[Seat]:
    where = "player = '' AND kind = ? ORDER BY serial DESC LIMIT 1"
    last = store.read(lambda db: [*saved_play.select(db, where, KIND.key)])
    readable = skip_bad_rows(_seats_and_scores, [(match,) for match in last])
    return next((seated for seated, _ in readable), [])


def family_table(store: Store) -> dict[str | None, tuple[int, int]]:
    """Each player's wins and matches played, with all guests under None.

    A tie is a win for each.
    """
    won, played = Counter[str | None](), Counter[str | None]()
    decided = (match for match in store.plays.finished(KIND) if match.result == _OVER)
    for seated, scores in skip_bad_rows(_seats_and_scores, zip(decided)):
        ranked = list(zip(seated, places(scores), strict=True))
        played.update({seat.player for seat, _ in ranked})
        won.update({seat.player for seat, place in ranked if place == 1})
    return {player: (won[player], count) for player, count in played.items()}
