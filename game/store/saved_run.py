"""A run as a row, and in its exported form: its edition, its number and its timed actions."""

import time
import zlib
from typing import Any, NamedTuple

from game.cards import LAST_DEAL
from game.play.run.course import EDITION, RANKED, Mode
from game.play.run.run import Run, replayed
from game.store import moments
from game.store.exported_game import (
    finished_in,
    id_in,
    optional,
    seconds_in,
    whole_in,
    word_in,
)
from game.store.values import GARBLED
from game.text import TextError, tr

_NO_EDITION = 0
"""Of an imported run that came without its actions. It has no board."""


class SavedRun(NamedTuple):
    id: str
    player: str
    edition: int
    number: int
    mode: str
    seen_before: int
    actions: str
    round: int
    score: int
    seconds: float
    finished: int | None
    checksum: int = 0

    @staticmethod
    def of(run: Run, player: str) -> "SavedRun":
        return SavedRun(
            id=run.id,
            player=player,
            edition=EDITION,
            number=run.number,
            mode=str(run.mode),
            seen_before=int(run.seen_before),
            actions=" ".join(run.actions),
            round=run.round.leg.round,
            score=run.score,
            seconds=run.seconds,
            finished=int(time.time()) if run.over else None,
        )

    @property
    def true_checksum(self) -> int:
        return zlib.crc32(ascii(self[:-1]).encode())

    @property
    def is_whole(self) -> bool:
        return self.checksum == self.true_checksum

    def continues(self, earlier: "SavedRun") -> bool:
        """Whether it has all of another's actions. The last one only tells the time."""
        return self.actions.startswith(earlier.actions.rpartition(" ")[0])

    def replayed(self) -> Run | None:
        """None if the row is unreadable."""
        try:
            run = replayed(self.number, Mode(self.mode), self.actions.split())
        except GARBLED:
            return None
        run.id, run.seen_before = self.id, bool(self.seen_before)
        return run

    def exported(self) -> dict[str, Any]:
        finished = None if self.finished is None else moments.in_utc(self.finished)
        return {
            "id": self.id,
            "number": self.number,
            "round": self.round,
            "score": self.score,
            "mode": self.mode,
            "edition": self.edition,
            "seconds": self.seconds,
            "finished": finished.isoformat() if finished else None,
            "seen_before": bool(self.seen_before),
            "actions": self.actions.split(),
        }


def read_run(data: object, player: str) -> SavedRun:
    """A run of this edition is replayed. Any other keeps the figures that it states."""
    if not isinstance(data, dict):
        raise TextError(tr('a run is a JSON object with "number", "round" and "score"'))
    number, mode = (
        whole_in(data, "number"),
        word_in(data, "mode", (*RANKED, Mode.LATE)) or Mode.TIMED,
    )
    actions, finished = optional(data, "actions", list) or [], finished_in(data)
    edition = whole_in(data, "edition") if actions else _NO_EDITION
    if edition == EDITION:
        run = SavedRun.of(replayed(number, mode, actions), player)
    elif all(isinstance(action, str) and action.isascii() for action in actions):
        figures = (
            whole_in(data, "round", range(1, LAST_DEAL)),
            whole_in(data, "score"),
            seconds_in(data),
        )
        run = SavedRun("", player, edition, number, str(mode), 0, " ".join(actions), *figures, None)
    else:
        raise TextError(tr('"actions" must be a list of words'))
    return run._replace(
        id=id_in(data),
        seen_before=int(bool(optional(data, "seen_before", bool))),
        finished=run.finished if finished is None else finished,
    )
