"""Stored times, which are seconds since 1970 by a clock that may have been wildly wrong."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta


def in_utc(seconds: int) -> datetime:
    """Not `fromtimestamp`, which on Windows refuses years before 1970 and after 3000."""
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)


def here(seconds: int) -> datetime:
    moment = in_utc(seconds)
    with suppress(OSError, OverflowError):
        return moment.astimezone()
    return moment
