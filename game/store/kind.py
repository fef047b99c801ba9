"""A kind of play: how it becomes a row, and how a row is exported, imported and resumed."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Generic, Protocol, TypeVar

from game.engine.text import Text, TextError, tr
from game.store import fields, moments
from game.store.saved_play import CLOSED, SavedPlay
from game.store.values import GARBLED

Entry = dict[str, Any]
"""A JSON object in an export."""


class Identified(Protocol):
    """A play in memory. It is hashed by identity, so a dataclass needs `eq=False`."""

    id: str

    def __hash__(self) -> int: ...


Play = TypeVar("Play", bound=Identified)


class Kind(ABC, Generic[Play]):
    """Everything that the store knows of games, or of runs, puzzles or matches."""

    key: str
    """The `kind` column of its rows, and the key of its list in an export."""
    is_shared = False
    """Whether it belongs to the household, with `seats` among its details."""
    bad_entry = tr("{name}, entry {number}: {cause}")
    not_an_entry = tr("an entry must be a JSON object")

    @abstractmethod
    def saved(self, play: Play) -> SavedPlay:
        """Converts a play to a row. The store adds the player and the time of finishing."""

    @abstractmethod
    def replayed(self, entry: Entry) -> Play:
        """Rebuilds a play from an exported entry. Raises ValueError if the entry is impossible."""

    @abstractmethod
    def summary(self, saved: SavedPlay) -> tuple[Text, Text]:
        """The play's name, and a line that says how far it has got."""

    @abstractmethod
    def exported(self, saved: SavedPlay) -> Entry:
        """The keys of an exported entry that are specific to this kind.

        It must not replay moves.
        """

    def imported(self, entry: Entry) -> SavedPlay:
        """Converts an entry to a row, checking it by replaying it.

        A finished play keeps the score in the entry, since the scoring rules may have changed.
        """
        saved = self.saved(self.replayed(entry))
        if saved.result and entry.get("score") is not None:
            return saved._replace(score=fields.whole(entry, "score"))
        return saved

    # The keys that every kind has

    def entry(self, saved: SavedPlay) -> Entry:
        finished = None if saved.finished is None else moments.in_utc(saved.finished).isoformat()
        common = {"finished": finished, "set_aside": bool(saved.aside), "copy_of": saved.copy_of}
        return {"id": saved.id} | self.exported(saved) | common

    def read(self, entry: object) -> SavedPlay:
        """Converts an entry to a row, with the common keys.

        The id is empty if the entry has none.
        """
        if not isinstance(entry, dict):
            raise TextError(self.not_an_entry)
        saved, finished = self.imported(entry), fields.moment(entry, "finished")
        return saved._replace(
            id=fields.identifier(entry),
            copy_of=fields.identifier(entry, "copy_of") or None,
            aside=fields.flag(entry, "set_aside"),
            finished=finished if saved.result else None,
        )

    def entries(self, plays: Iterable[SavedPlay]) -> Iterator[Entry]:
        """The entries to export: one for each play, unless a kind combines several into one."""
        return map(self.entry, plays)

    def plays_in(self, entry: object, player: str) -> list[SavedPlay]:
        return [self.read(entry)]

    # Rows that may have been damaged

    def resumed(self, saved: SavedPlay) -> Play | None:
        """Rebuilds the play in a row, or returns None if the row cannot be read."""
        try:
            play = self.replayed(self.entry(saved))
        except GARBLED:
            return None
        play.id = saved.id
        return play if self.saved(play).game == saved.game else None

    def is_readable(self, saved: SavedPlay) -> bool:
        """Whether a row could be exported and imported.

        It is replayed only if its checksum fails.
        """
        try:
            return saved.checksum_ok or bool(self.read(json.loads(json.dumps(self.entry(saved)))))
        except GARBLED:
            return False


def with_finish_time(saved: SavedPlay) -> SavedPlay:
    """Sets a finished play's time of finishing to now, if it has none."""
    just_now = saved.result and saved.result != CLOSED and saved.finished is None
    return saved._replace(finished=int(time.time())) if just_now else saved
