"""Reading and checking a backup file. ValueError names what is wrong, and where."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Protocol, TypeVar

from game.engine.text import TextError, cause_of, tr
from game.store import fields, players
from game.store.format_3 import with_a_grade_each
from game.store.kind import Kind, with_finish_time
from game.store.players import Player
from game.store.saved_game import GAME
from game.store.saved_play import SHARED, SavedPlay, digest

FORMAT = 1
MOST_MEGABYTES = 200
_MEGABYTE = 1_000_000
_ONLY_EXPORTS = tr(
    "not a backup. Import takes only the JSON files that this game writes,"
    " with “Save a backup” or “moonlit export”"
)

Item = TypeVar("Item")


class Progress(Protocol):
    """Iterates over the items, and may report its progress as it does."""

    def __call__(self, items: Sequence[Item], /) -> Iterable[Item]: ...


Listed = tuple[Kind[Any], Player, int, object]
"""An entry still to be checked: its kind, its player, its place in their list, and its JSON."""


@dataclass
class Backup:
    players: list[Player] = field(default_factory=list)
    without_id: set[str] = field(default_factory=set)
    """The ids that were generated for players who had only a name in the file."""
    removed: dict[str, date] = field(default_factory=dict)
    plays: list[tuple[Kind[Any], SavedPlay]] = field(default_factory=list)


def is_too_large(size: int) -> bool:
    return size > MOST_MEGABYTES * _MEGABYTE


def read_backup(path: Path, kinds: Sequence[Kind[Any]], progress: Progress = iter) -> Backup:
    backup = Backup()
    try:
        backup.plays = _plays(progress(_listed(_checked_top(_json_in(path)), kinds, backup)))
    except MemoryError:
        raise TextError(tr("there is not enough memory to read this file")) from None
    return backup


def _listed(data: dict[str, Any], kinds: Sequence[Kind[Any]], backup: Backup) -> list[Listed]:
    """Adds the players to the backup, and lists every entry."""

    def lists_of(player: Player, holder: dict[str, Any]) -> Iterable[Listed]:
        for kind in kinds:
            if kind.is_shared == (player.id == SHARED):
                entries = enumerate(fields.listed(holder, kind.key), 1)
                yield from ((kind, player, count, entry) for count, entry in entries)

    listed: list[Listed] = []
    everyone: dict[str, Player] = {}
    for place, entry in enumerate(fields.required(data, "players", list), 1):
        try:
            player = _player(entry, backup)
            listed += lists_of(everyone.setdefault(player.id, player), entry)
        except ValueError as error:
            why = tr("player {number}: {cause}", number=place, cause=cause_of(error))
            raise TextError(why) from None
    backup.players = [*everyone.values()]
    return [*listed, *lists_of(Player(SHARED, ""), data)]


def _player(data: object, backup: Backup) -> Player:
    if not isinstance(data, dict):
        raise TextError(tr('a player is a JSON object with "name" and "games"'))
    name = players.checked_name(fields.required(data, "name", str))
    fields.required(data, GAME.key, list)
    if not (player_id := fields.identifier(data)):
        backup.without_id.add(player_id := digest(players.folded(name))[:16])
    if removed := fields.day(data, "removed"):
        backup.removed[player_id] = removed
    settings = players.settings_from(with_a_grade_each(data.get("settings")))
    return Player(player_id, name, players.emblem_from(data.get("emblem")), settings)


def _plays(listed: Iterable[Listed]) -> list[tuple[Kind[Any], SavedPlay]]:
    plays, repeats = [], Counter[str]()
    for kind, player, count, entry in listed:
        try:
            found = kind.plays_in(entry, player.id)
        except ValueError as error:
            why = kind.bad_entry.format(name=player.name, number=count, cause=cause_of(error))
            raise TextError(why) from None
        for play in found:
            owned = play._replace(player=player.id)
            owned = owned._replace(id=play.id or _id_from(owned, repeats))
            # Statistics and the history are in the order of the games' finishing.
            plays.append((kind, with_finish_time(owned) if kind.key == GAME.key else owned))
    return plays


def _id_from(play: SavedPlay, repeats: Counter[str]) -> str:
    """Derives an id from a play's contents, so that importing it twice adds no duplicate."""
    start = json.dumps(play.facts.get("start", play.cards))
    repeats[name := digest(play.player, start, play.log, play.result, play.finished)] += 1
    return digest(name, repeats[name])


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # Read in chunks: a pipe has no size to check first, and one large read would allocate
            # the whole limit up front.
            pieces = islice(iter(partial(file.read, _MEGABYTE), b""), MOST_MEGABYTES + 1)
            too_large = is_too_large(path.stat().st_size) or is_too_large(
                len(content := b"".join(pieces))
            )
    except OSError as error:
        why = tr("cannot read {file}: {cause}", file=str(path), cause=cause_of(error))
        raise TextError(why) from None
    if too_large:
        raise TextError(
            tr("a backup is at most {most} MB, and this file is larger", most=MOST_MEGABYTES)
        )
    if not content or content.isspace():
        raise TextError(tr("not a backup: the file is empty"))
    return content


def _json_in(path: Path) -> object:
    content = _content(path)
    try:
        return json.loads(content, object_pairs_hook=_compact)
    except RecursionError:
        raise TextError(tr("not a backup: the JSON is nested too deeply")) from None
    except UnicodeDecodeError as error:
        if error.object.lstrip().startswith(b"{"):
            raise TextError(tr("not a backup: the file is not UTF-8 or UTF-16 text")) from None
        raise TextError(_ONLY_EXPORTS) from None
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise TextError(_ONLY_EXPORTS) from None
        why = tr("not valid JSON at line {line}, column {column}")
        raise TextError(why.format(line=error.lineno, column=error.colno)) from None
    except ValueError as error:
        raise TextError(tr("not valid JSON: {cause}", cause=cause_of(error))) from None


def _compact(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Builds each JSON object, interning its moves and rejecting duplicate keys.

    As separate strings, the moves would take ten times as much memory as they do in the file.
    """
    data = dict(pairs)
    if isinstance(moves := data.get("moves"), list):
        data["moves"] = [sys.intern(move) if isinstance(move, str) else move for move in moves]
    # By default, `json` would silently drop the first of two "games" lists.
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise TextError(tr("the key {key} is there twice", key=f"{key!r:.30}"))
    return data


def _checked_top(data: object) -> dict[str, Any]:
    if not isinstance(data, dict) or "format" not in data:
        raise TextError(_ONLY_EXPORTS)
    number = fields.required(data, "format", int)
    if number > FORMAT:
        raise TextError(
            tr("this backup is from a newer version of the game; update the game first")
        )
    if number < 1:
        raise TextError(tr('"format" must be {number}', number=FORMAT))
    return data
