"""Which run a player gets: one that is waiting, or a new one."""

from datetime import date

from game.context.profile import Profile
from game.modes.moon_run.course import FULL_RUN, RUN, SHORT_RUN, RunType, todays_number
from game.modes.moon_run.hardships import MOONS
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND, cards_of, moon_of
from game.play import dealer
from game.store.saved_play import SavedPlay


def usual_type(profile: Profile) -> RunType:
    return RunType.STROLL if profile.settings.stroll else RunType.TIMED


def usual_moon(profile: Profile) -> int:
    """The number of the moon, or difficulty level, that the player chose last."""
    numbers = {str(number): number for number in range(1, len(MOONS) + 1)}
    return numbers.get(profile.settings.variants.get(RUN, ""), 1)


def choose_moon(profile: Profile, moon: int) -> None:
    profile.change(variants=profile.settings.variants | {RUN: str(moon)})


def new_run(profile: Profile, mode: RunType, number: int | None = None) -> Run:
    """A new run. A given number always uses the first moon, to be the same for everyone."""
    if mode is RunType.DAILY:
        number = todays_number(profile.today())
    moon, rounds = usual_moon(profile), FULL_RUN if profile.at_home else SHORT_RUN
    if number is None:
        run = Run(dealer.any_number(profile.chance), mode, moon, rounds)
    else:
        run = Run(number, mode, rounds=rounds)
    run.seen_before = profile.store.plays.has_seen(cards_of(run.number))
    return run


def in_hand(
    profile: Profile,
    mode: RunType | None = None,
    number: int | None = None,
    moon: int | None = None,
) -> SavedPlay | None:
    """The unfinished run that was played last, of the given mode, number or moon if any.

    For DAILY, only today's run counts.
    """
    if mode is RunType.DAILY:
        number = todays_number(profile.today())
    waiting = (run for run in profile.store.plays.unfinished(KIND) if mode in (None, run.grade))
    if number is not None:
        waiting = (run for run in waiting if run.number == number and moon_of(run) == 1)
    return next((run for run in waiting if moon in (None, moon_of(run))), None)


def resumed(
    profile: Profile,
    mode: RunType | None = None,
    number: int | None = None,
    moon: int | None = None,
) -> Run:
    saved = in_hand(profile, mode, number, moon)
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
