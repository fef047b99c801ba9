"""Merging a checked backup into the household. Nothing already there is lost or doubled."""

import sqlite3
import time
from dataclasses import replace

from game.play.playthrough import Result
from game.play.settings import Settings
from game.store import connections, current_game, matches, players, puzzles, runs, saved_game
from game.store.backup import Backup, Watch
from game.store.database import Database
from game.store.players import Player
from game.store.saved_game import SavedGame, digest


def import_into(database: Database, backup: Backup, watch: Watch = iter) -> int:
    """Returns how many games were added, counting those that the backup takes further.

    ValueError, and no change, if they cannot be saved.
    """
    database.read(connections.check)  # A repair after the import would take it away again.
    return database.write_or_refuse(lambda db: merge(db, backup, watch))


def merge(db: sqlite3.Connection, backup: Backup, watch: Watch) -> int:
    owners, now = _owners(db, backup.players), int(time.time())
    added, latest = 0, {}
    for game in watch(backup.games):
        finished = now if game.result and game.finished is None else game.finished
        if news := _news(db, game._replace(player=owners[game.player], finished=finished)):
            if saved_game.get(db, news.id) is None:
                current_game.meet(db, news)
            saved_game.put(db, news)
            added += 1
            if news.unfinished:
                latest[news.player, news.game] = news
    for game in latest.values():
        held, _ = current_game.held(db, game.player, game.game)
        if not (held and held.unfinished) or (game.moves and not held.moves):
            current_game.hold(db, game)
    added += sum(runs.merge(db, run._replace(player=owners[run.player])) for run in backup.runs)
    added += sum(puzzles.merge(db, p._replace(player=owners[p.player])) for p in backup.puzzles)
    return added + sum(matches.merge(db, match.with_players(owners)) for match in backup.matches)


def _owners(db: sqlite3.Connection, incoming: tuple[Player, ...]) -> dict[str, str]:
    """Which player here each of the backup's is: the same id, else the same name, else new."""
    here = {player.id: player for player in players.everyone(db)}
    claimed = {player.id for player in incoming}
    by_name = {players.folded(one.name): one for one in here.values() if one.id not in claimed}
    owners, newcomers = {}, []
    for player in incoming:
        owner = here.get(player.id) or by_name.get(players.folded(player.name))
        if owner is None:
            newcomers.append(player)
        elif (owner.emblem, owner.settings) == (0, Settings()) and not _has_played(db, owner):
            # A new machine's first player has made no choices that the backup's could spoil.
            players.put(db, replace(owner, emblem=player.emblem, settings=player.settings))
        owners[player.id] = (owner or player).id
    players.admit(db, *newcomers)
    return owners


def _has_played(db: sqlite3.Connection, player: Player) -> bool:
    query = "SELECT 1 FROM games WHERE player = ? AND moves != ''"
    games = db.execute(query, (player.id,)).fetchone()
    return bool(games or runs.of_player(db, player.id) or puzzles.of_player(db, player.id))


def _news(db: sqlite3.Connection, theirs: SavedGame) -> SavedGame | None:
    """The row to write for a game of the backup, or None if it tells us nothing."""
    ours = saved_game.get(db, theirs.id)
    if ours is None:
        return theirs._replace(
            seen_before=int(theirs.seen_before or current_game.has_played(db, theirs))
        )
    if ours.checksum != ours.true_checksum and ours.replayed() is None:
        db.execute("DELETE FROM games WHERE id = ?", (ours.id,))
        return theirs._replace(player=ours.player)
    if ours.start == theirs.start:
        further = theirs._replace(
            player=ours.player, seen_before=ours.seen_before, board=ours.board
        )
        if ours.result:
            played_out = theirs.result in (Result.WON, Result.WATCHED)
            return further if ours.result == Result.LOST and played_out else None
        if not theirs.result and ours.continues(theirs):
            return None
        if theirs.continues(ours):
            return further
    # The two sides have played on in different ways, so they are two games now.
    return _news(db, theirs._replace(id=digest(theirs.id, theirs.start, theirs.moves)))
