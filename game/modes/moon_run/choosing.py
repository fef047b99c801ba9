"""Which run a player gets: one that is waiting, or a new one."""

from datetime import date

from game.context.profile import Profile
from game.modes.moon_run.course import RunType, todays_number
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND, cards_of
from game.play import dealer
from game.store.saved_play import SavedPlay


def usual_type(profile: Profile) -> RunType:
    return RunType.STROLL if profile.settings.stroll else RunType.TIMED


def new_run(profile: Profile, mode: RunType, number: int | None = None) -> Run:
    if mode is RunType.DAILY:
        number = todays_number(profile.today())
    run = Run(dealer.any_number(profile.chance) if number is None else number, mode)
    run.seen_before = profile.store.plays.has_seen(cards_of(run.number))
    return run


def in_hand(
    profile: Profile, mode: RunType | None = None, number: int | None = None
) -> SavedPlay | None:
    """The last played, perhaps of one mode or number. Another day's run is not Today's."""
    if mode is RunType.DAILY:
        number = todays_number(profile.today())
    waiting = (run for run in profile.store.plays.unfinished(KIND) if mode in (None, run.grade))
    return next((run for run in waiting if number in (None, run.number)), None)


def resumed(profile: Profile, mode: RunType | None = None, number: int | None = None) -> Run:
    saved = in_hand(profile, mode, number)
    run = saved and profile.store.plays.resume(KIND, saved)
    return run or new_run(profile, mode or usual_type(profile), number)


def days_run_in_hand(profile: Profile, day: date) -> SavedPlay | None:
    waiting = profile.store.plays.unfinished(KIND)
    return next((run for run in waiting if run.day == day.isoformat()), None)


def days_run(profile: Profile, day: date) -> Run:
    saved = days_run_in_hand(profile, day)
    run = saved and profile.store.plays.resume(KIND, saved)
    mode = RunType.DAILY if day == profile.today() else RunType.LATE
    return run or new_run(profile, mode, todays_number(day))
