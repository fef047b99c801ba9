"""Merging a checked backup into the household. Nothing already there is lost or doubled."""

import sqlite3
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from game.play.settings import Settings
from game.store import connections, keeping, players, records, removal, saved_play, seats
from game.store.database import Database
from game.store.importer import Backup, Progress
from game.store.kind import Kind
from game.store.players import Player
from game.store.saved_game import GAME
from game.store.saved_play import SavedPlay


def import_into(
    database: Database, backup: Backup, same: Collection[str] = (), progress: Progress = iter
) -> int:
    """Returns how many plays were added, counting those that the backup takes further.

    `same` holds the ids of the `namesakes` who were confirmed to be the existing player of that
    name. Raises ValueError, and changes nothing, if the file cannot be written.
    """
    # Repair any damage first: restoring a backup later would discard the import.
    database.read(connections.check)
    return database.write_or_refuse(lambda db: _merge(db, backup, same, progress))


def namesakes(db: sqlite3.Connection, backup: Backup) -> list[Player]:
    """The backup's players who match an existing player only by name, so the user must confirm."""
    pairs = _of_one_name(db, backup)
    return [theirs for theirs, ours in pairs if not _is_surely(db, backup, theirs, ours)]


def _of_one_name(db: sqlite3.Connection, backup: Backup) -> list[tuple[Player, Player]]:
    claimed = {player.id for player in backup.players}
    here = {players.folded(one.name): one for one in players.everyone(db) if one.id not in claimed}
    strangers = (theirs for theirs in backup.players if not players.exists(db, theirs.id))
    return [(one, ours) for one in strangers if (ours := here.pop(players.folded(one.name), None))]


def _is_surely(db: sqlite3.Connection, backup: Backup, theirs: Player, ours: Player) -> bool:
    """Whether two players with the same name are the same person, with no need to ask.

    They are if the backup gives no id to go by, or if they share a play from an earlier import.
    """
    own = (play for _, play in backup.plays if play.player == theirs.id)
    stored = ((saved_play.get(db, play.id), play.cards) for play in own)
    return theirs.id in backup.without_id or any(
        known and (known.player, known.cards) == (ours.id, cards) for known, cards in stored
    )


def _merge(
    db: sqlite3.Connection, backup: Backup, same: Collection[str], progress: Progress
) -> int:
    owners = _owners(db, backup, same)
    in_hand = [*saved_play.select(db, f"{keeping.UNFINISHED} AND log != '' ORDER BY serial")]
    added = 0
    for kind, play in progress(backup.plays):
        if kind.is_shared:
            added += _add(db, kind, seats.with_players(play, owners))
        else:
            added += _add(db, kind, play._replace(player=owners[play.player]))
    if added:
        for play in in_hand:
            keeping.make_latest(db, play.id)
    return added


def _add(db: sqlite3.Connection, kind: Kind[Any], play: SavedPlay) -> bool:
    known = saved_play.get(db, play.id)
    if known and not kind.is_readable(known):
        db.execute("DELETE FROM plays WHERE id = ?", (known.id,))
    if play.is_untouched and any(
        other.is_untouched and other.game == play.game
        for other in keeping.unfinished(db, play.player, play.kind)
    ):
        return False
    _, is_news = keeping.merge(db, play)
    if is_news and not known and kind.key == GAME.key:
        records.meet(db, play.player, play.game, play.number)
    return is_news


def _owners(db: sqlite3.Connection, backup: Backup, same: Collection[str]) -> dict[str, str]:
    """Maps the backup's player ids to ids in this database, adding the players who are new."""
    matched = {
        theirs.id: ours
        for theirs, ours in _of_one_name(db, backup)
        if theirs.id in same or _is_surely(db, backup, theirs, ours)
    }
    here = {player.id: player for player in players.everyone(db)} | matched
    for theirs in backup.players:
        # A player with default settings and no play, as on a new install, takes the backup's.
        if (ours := here.get(theirs.id)) and _is_blank(db, ours):
            players.put(db, replace(ours, emblem=theirs.emblem, settings=theirs.settings))
    _admit(db, backup, [player for player in backup.players if player.id not in here])
    return {player.id: here.get(player.id, player).id for player in backup.players}


def _admit(db: sqlite3.Connection, backup: Backup, newcomers: Sequence[Player]) -> None:
    players.admit(db, *(player for player in newcomers if player.id not in backup.removed))
    for player in newcomers:
        if not players.exists(db, player.id):
            players.put(db, player)
            removal.remove(db, player.id, backup.removed[player.id])


def _is_blank(db: sqlite3.Connection, player: Player) -> bool:
    query = "SELECT 1 FROM plays WHERE player = ? AND log != '' LIMIT 1"
    has_played = db.execute(query, (player.id,)).fetchone()
    return (player.emblem, player.settings) == (0, Settings()) and not has_played
