"""Days, months and lengths of time. `strftime` would follow the system, not the player."""

import calendar
from datetime import date

from game.engine.text import Text, joined, tr, tr_context, tr_plural, verbatim

WEEKDAY_INITIALS = (
    tr_context("Monday's initial", "M"),
    tr_context("Tuesday's initial", "T"),
    tr_context("Wednesday's initial", "W"),
    tr_context("Thursday's initial", "T"),
    tr_context("Friday's initial", "F"),
    tr_context("Saturday's initial", "S"),
    tr_context("Sunday's initial", "S"),
)
# Many languages give a month another form after the number of a day.
_MONTHS_IN_A_DATE = (
    tr_context("month, in a date", "January"),
    tr_context("month, in a date", "February"),
    tr_context("month, in a date", "March"),
    tr_context("month, in a date", "April"),
    tr_context("month, in a date", "May"),
    tr_context("month, in a date", "June"),
    tr_context("month, in a date", "July"),
    tr_context("month, in a date", "August"),
    tr_context("month, in a date", "September"),
    tr_context("month, in a date", "October"),
    tr_context("month, in a date", "November"),
    tr_context("month, in a date", "December"),
)
_SHORT_MONTHS = (
    tr_context("month, shortened", "Jan"),
    tr_context("month, shortened", "Feb"),
    tr_context("month, shortened", "Mar"),
    tr_context("month, shortened", "Apr"),
    tr_context("month, shortened", "May"),
    tr_context("month, shortened", "Jun"),
    tr_context("month, shortened", "Jul"),
    tr_context("month, shortened", "Aug"),
    tr_context("month, shortened", "Sep"),
    tr_context("month, shortened", "Oct"),
    tr_context("month, shortened", "Nov"),
    tr_context("month, shortened", "Dec"),
)
_MONTHS = (
    tr_context("month, as a heading", "January"),
    tr_context("month, as a heading", "February"),
    tr_context("month, as a heading", "March"),
    tr_context("month, as a heading", "April"),
    tr_context("month, as a heading", "May"),
    tr_context("month, as a heading", "June"),
    tr_context("month, as a heading", "July"),
    tr_context("month, as a heading", "August"),
    tr_context("month, as a heading", "September"),
    tr_context("month, as a heading", "October"),
    tr_context("month, as a heading", "November"),
    tr_context("month, as a heading", "December"),
)
_NOT_MONDAY = {
    calendar.FRIDAY: "MV",
    calendar.SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    calendar.SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE "
    "KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE "
    "ZA ZW",
}
"""Where the week begins on another day, as Unicode's locale data has it."""


def first_weekday(region: str) -> int:
    """
    >>> first_weekday("DE"), first_weekday("US")
    (0, 6)
    """
    days = (day for day, regions in _NOT_MONDAY.items() if region in regions.split())
    return int(next(days, calendar.MONDAY))


def day_and_month(day: date) -> Text:
    return tr("{day} {month}", day=day.day, month=_MONTHS_IN_A_DATE[day.month - 1])


def month_and_year(day: date) -> Text:
    return tr("{month} {year}", month=_MONTHS[day.month - 1], year=str(day.year))


def short_date(day: date) -> Text:
    """
    >>> str(short_date(date(2030, 3, 14)))
    '14 Mar 2030'
    """
    month = _SHORT_MONTHS[day.month - 1]
    return tr("{day} {month} {year}", day=day.day, month=month, year=str(day.year))


def clock(seconds: float) -> Text:
    """
    >>> str(clock(65)), str(clock(3725))
    ('1:05', '1:02:05')
    """
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return verbatim(f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}")


def duration(seconds: int) -> Text:
    """
    >>> str(duration(3660)), str(duration(0))
    ('1 hour 1 minute', '0 seconds')
    """
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    parts = (
        (hours, tr_plural("{count} hour", "{count} hours", hours)),
        (minute, tr_plural("{count} minute", "{count} minutes", minute)),
        (second or not seconds, tr_plural("{count} second", "{count} seconds", second)),
    )
    return joined((words for is_said, words in parts if is_said), " ")
