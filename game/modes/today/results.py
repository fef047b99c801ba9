"""Queries for the daily deals and runs that players have completed."""

from datetime import date, timedelta

from game.context.profile import Profile
from game.modes.today.rules import EVENTS, Done, longest_streak, streak
from game.store.players import Player
from game.store.store import Store
from game.store.values import skip_bad_rows


def done(store: Store, player: Player, first: date = date.min, last: date = date.max) -> list[Done]:
    """The player's completed events between two days, in the order in which they were finished."""

    def row(day: str, event: str, grade: str, seen: int, seconds: float, score: int) -> Done:
        when, late = date.fromisoformat(day), grade != "daily"
        return Done(when, event, late, bool(seen), float(seconds), int(score))

    query = (
        "SELECT day, game, grade, seen_before, seconds, score FROM plays INDEXED BY calendar"
        f" WHERE player = ? AND day BETWEEN ? AND ? AND game IN ({', '.join('?' * len(EVENTS))})"
        " AND result IN ('won', 'played') ORDER BY finished, serial"
    )
    values = player.id, first.isoformat(), last.isoformat(), *EVENTS
    return store.read(lambda db: skip_bad_rows(row, db.execute(query, values)))


def of_the_day(store: Store, player: Player, day: date) -> dict[str, Done]:
    """Each event's result: a successful first try, or else the earliest success."""
    best_first = sorted(done(store, player, day, day), key=lambda each: each.again)
    return {each.event: each for each in reversed(best_first)}


def standings(store: Store, event: str, day: date) -> list[tuple[Player, Done]]:
    """The household's results for one event, by score, with first tries ranked above retries."""
    everyone = ((one, of_the_day(store, one, day)) for one in store.household.players())
    results = [(player, theirs[event]) for player, theirs in everyone if event in theirs]
    return sorted(results, key=lambda each: (each[1].again, -each[1].score))


def best_streak_of(profile: Profile) -> int:
    return longest_streak(
        {each.day for each in done(profile.store, profile.player) if not each.late}
    )


def streak_of(profile: Profile, player: Player | None = None) -> int:
    """The player's current streak in days.

    The menu asks for it at every launch, so it reads older days only while the streak goes on.
    """
    today, span = profile.today(), 30
    while True:
        lately = done(profile.store, player or profile.player, today - timedelta(span))
        days = streak({each.day for each in lately if not each.late}, today)
        if days < span:
            return days
        span *= 4
