"""A run as saved play: its edition, its number and its timed actions."""

import json
from datetime import date

from game.cards import LAST_DEAL
from game.engine.text import Text, joined, tr, tr_plural
from game.modes.moon_run import titles
from game.modes.moon_run.course import EDITION, FULL_RUN, RANKED, RUN, SHORT_RUN, RunType, day_of
from game.modes.moon_run.hardships import MOONS
from game.modes.moon_run.run import Run, replayed
from game.play.titles import day as day_title
from game.store import fields
from game.store.kind import Entry, Kind
from game.store.records import Leaderboard
from game.store.saved_play import CLOSED, SavedPlay

PLAYED, GIVEN_UP = "played", "given up"
"""A finished run's `result`. One given up without a real try does not count as a day's run done."""
_NO_EDITION = 0
"""The edition recorded for an imported run that came without its actions."""


OF_A_PLAYER = (
    "player IN (?1, '') AND kind IN ('runs', 'matches') AND game = 'moon-run'"
    " AND (player = ?1 OR instr(seated, ?1))"
)
"""An SQL condition for a player's own runs, and the matches of Moon Run that they played in."""


def cards_of(number: int, edition: int = EDITION) -> str:
    return f"run {edition} {number}"


def log_and_clock(actions: list[str]) -> tuple[str, list[str]]:
    """Splits the moves from a final "wait" action, which only records the clock."""
    moves = len(actions) - bool(actions and actions[-1].endswith(":wait"))
    return " ".join(actions[:moves]), actions[moves:]


def _row(entry: Entry, edition: int, result: str | None) -> SavedPlay:
    """Makes a row from the values that the entry states, without replaying its actions."""
    number, score, mode = fields.whole(entry, "number"), fields.whole(entry, "score"), _mode(entry)
    (log, clock), day = log_and_clock(fields.words(entry, "actions")), None
    if mode in (RunType.DAILY, RunType.LATE):
        try:
            day = day_of(number).isoformat()
        except (ValueError, OverflowError):
            mode = RunType.TIMED  # Its number is not a date, so it cannot be a daily run.
    details = {"round": fields.whole(entry, "round", range(1, LAST_DEAL)), "clock": clock}
    course = _course(entry)
    if edition == EDITION:
        details |= course | _charms(entry)
    return SavedPlay(
        entry.get("id") or "",
        KIND.key,
        RUN,
        cards_of(number, edition),
        options=str(edition),
        grade=str(mode),
        number=number,
        day=day,
        log=log,
        details=json.dumps(details),
        seconds=fields.seconds(entry),
        score=score,
        board=_board_name(mode, course["moon"]) if score and mode in RANKED else None,
        seen_before=fields.flag(entry, "seen_before"),
        result=result,
    )


def _course(entry: Entry) -> Entry:
    moon = fields.whole(entry, "moon", range(1, len(MOONS) + 1)) if "moon" in entry else 1
    lengths = range(SHORT_RUN, FULL_RUN + 1, FULL_RUN - SHORT_RUN)
    rounds = fields.whole(entry, "rounds", lengths) if "rounds" in entry else FULL_RUN
    return {"moon": moon, "rounds": rounds}


def _charms(entry: Entry) -> Entry:
    won_with = None if entry.get("won_with") is None else fields.words(entry, "won_with")
    return {"found": fields.words(entry, "found"), "won_with": won_with}


def _board_name(mode: RunType, moon: int) -> str:
    return f"{mode} {moon}" if moon > 1 else str(mode)


def _mode(entry: Entry) -> RunType:
    return fields.choice(entry, "mode", (*RANKED, RunType.LATE)) or RunType.TIMED


class _RunKind(Kind[Run]):
    """Saves runs. Only an unfinished run of the current edition is ever replayed."""

    key = "runs"
    bad_entry = tr("{name}, run {number}: {cause}")
    not_an_entry = tr('a run is a JSON object with "number", "round" and "score"')

    def saved(self, play: Run) -> SavedPlay:
        keys = "id", "number", "score", "seconds", "seen_before", "actions", "rounds"
        entry = {key: getattr(play, key) for key in keys}
        entry |= {"mode": str(play.mode), "round": play.round.leg.round, "moon": play.moon_number}
        entry["found"] = [charm.key for charm in play.found]
        entry["won_with"] = play.won_with and [charm.key for charm in play.won_with]
        return _row(entry, EDITION, (PLAYED if play.was_tried else GIVEN_UP) if play.over else None)

    def exported(self, saved: SavedPlay) -> Entry:
        facts = saved.facts
        clock = facts.pop("clock")
        return facts | {
            "number": saved.number,
            "score": saved.score,
            "mode": saved.grade,
            "edition": int(saved.options),
            "seconds": saved.seconds,
            "seen_before": bool(saved.seen_before),
            "given_up": saved.result == GIVEN_UP,
            "actions": [*saved.log.split(), *clock],
        }

    def replayed(self, entry: Entry) -> Run:
        new = Run(fields.whole(entry, "number"), _mode(entry), **_course(entry))
        run = replayed(new, fields.listed(entry, "actions"))
        run.seen_before = fields.flag(entry, "seen_before")
        return run

    def imported(self, entry: Entry) -> SavedPlay:
        fields.whole(entry, "number")  # These two are checked first, for the clearest refusal.
        _mode(entry)
        edition = fields.whole(entry, "edition") if fields.words(entry, "actions") else _NO_EDITION
        if edition == EDITION and not entry.get("finished"):
            return super().imported(entry)
        if edition and not entry.get("finished"):
            return _row(entry, edition, CLOSED)
        return _row(entry, edition, GIVEN_UP if fields.flag(entry, "given_up") else PLAYED)

    def summary(self, saved: SavedPlay) -> tuple[Text, Text]:
        which = day_title(saved.day) if saved.day else tr("Run {number}", number=str(saved.number))
        far = tr("Round {number}", number=round_of(saved))
        points = tr_plural("{count} point", "{count} points", saved.score)
        name = titles.MODES[RunType.STROLL if saved.grade == RunType.STROLL else RunType.TIMED]
        return name, joined([which, far, points])


KIND = _RunKind()


def round_of(saved: SavedPlay) -> int:
    return int(saved.facts["round"]) if saved.checksum_ok else 1


def moon_of(saved: SavedPlay) -> int:
    return int(saved.facts.get("moon", 1)) if saved.checksum_ok else 1


def board(mode: RunType, day: date | None = None, moon: int = 1) -> Leaderboard:
    """Each day's run has a board of its own."""
    return Leaderboard(
        KIND.key, RUN, str(EDITION), _board_name(mode, moon), day if mode is RunType.DAILY else None
    )


def board_of(run: Run) -> Leaderboard:
    is_a_days = run.mode in (RunType.DAILY, RunType.LATE)
    return (
        board(RunType.DAILY, day_of(run.number))
        if is_a_days
        else board(run.mode, moon=run.moon_number)
    )
