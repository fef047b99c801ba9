"""What was done of each day's deals and run."""

from datetime import date, timedelta

from game.context.profile import Profile
from game.modes.today.rules import EVENTS, Done, streak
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


def streak_of(profile: Profile) -> int:
    """The menu asks at every launch, so it reads further back only while the streak lasts."""
    today, span = profile.today(), 30
    while True:
        lately = done(profile.store, profile.player, today - timedelta(span))
        days = streak({each.day for each in lately if not each.late}, today)
        if days < span:
            return days
        span *= 4
