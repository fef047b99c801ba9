"""What was done of each day's deals and run."""

from datetime import date

from game.modes.today.rules import EVENTS, Done
from game.store.players import Player
from game.store.store import Store
from game.store.values import skip_bad_rows


def done(store: Store, player: Player, first: date = date.min, last: date = date.max) -> list[Done]:
    """In the order of their finishing."""

    def row(day: str, event: str, grade: str, seen: int, seconds: float, score: int) -> Done:
        when, late = date.fromisoformat(day), grade != "daily"
        return Done(player.id, when, event, late, bool(seen), float(seconds), int(score))

    query = (
        "SELECT day, game, grade, seen_before, seconds, score FROM plays INDEXED BY calendar"
        f" WHERE player = ? AND day BETWEEN ? AND ? AND game IN ({', '.join('?' * len(EVENTS))})"
        " AND result IN ('won', 'played') ORDER BY finished, serial"
    )
    values = player.id, first.isoformat(), last.isoformat(), *EVENTS
    return store.read(lambda db: skip_bad_rows(row, db.execute(query, values)))
