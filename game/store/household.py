"""The players of a household, and which of them is playing."""

import sqlite3
from dataclasses import replace
from datetime import date

from game.engine.text import TextError, tr
from game.store import players, removal, values
from game.store.database import Database, T, Work
from game.store.players import Player


class Household:
    """There is always a current player, even if the store has lost them or cannot be read."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.player = self._someone()

    def players(self) -> list[Player]:
        everyone = self._database.read(players.everyone)
        here = any(player.id == self.player.id for player in everyone)
        return everyone if here else [*everyone, self.player]

    def refresh(self) -> None:
        """Reloads the current player, whom another process may have changed."""
        self.player = next(one for one in self.players() if one.id == self.player.id)

    def switch(self, player: Player) -> None:
        """Changes the current player. Mute carries over, since they are in the same room."""
        muted = self.player.settings.muted
        self.player = now = next((one for one in self.players() if one.id == player.id), player)
        self.write(lambda db: values.set_fact(db, "player", player.id))
        if now.settings.muted != muted:
            self.update(replace(now, settings=replace(now.settings, muted=muted)))

    def add(self, name: str, emblem: int) -> Player:
        player = self._checked(Player(players.new_id(), name, emblem))
        self._database.write(lambda db: players.admit(db, player))
        return player

    def update(self, player: Player) -> None:
        """Saves changes to a player. This and `add` raise ValueError with a message to show."""
        player = self._checked(player)
        self._database.write(lambda db: players.put(db, player), key=player.id)
        if player.id == self.player.id:
            self.player = player

    def write(self, work: Work[T], key: str | None = None) -> T:
        """Runs a write, first adding the current player to the database if they are missing.

        A restored backup may lack them, or another window may have removed them.
        """
        player = self.player

        def as_player(db: sqlite3.Connection) -> T:
            players.admit(db, player)
            return work(db)

        return self._database.write(as_player, key)

    # Removing

    def remove(self, player: Player, today: date) -> None:
        self._database.write(lambda db: removal.remove(db, player.id, today))
        if player.id == self.player.id:
            self.player = self._someone()

    def removed(self) -> list[tuple[Player, date]]:
        """Those who can still be brought back, each with the day of their removal."""
        return self._database.read(removal.removed)

    def bring_back(self, player: Player) -> None:
        self._database.write(lambda db: players.admit(db, player))

    def erase(self, player: Player) -> None:
        self._database.write(lambda db: removal.erase(db, player.id))

    def erase_overdue(self, today: date) -> None:
        for player in self._database.read(lambda db: removal.overdue(db, today)):
            self.erase(player)

    def _checked(self, player: Player) -> Player:
        name = players.checked_name(player.name)
        for other in self.players():
            if other.id != player.id and players.folded(other.name) == players.folded(name):
                raise TextError(tr("Someone here has that name already: please choose another."))
        return replace(player, name=name, emblem=players.emblem_from(player.emblem))

    def _someone(self) -> Player:
        first = Player(players.new_id(), tr("Player {number}", number=1).translated())

        def welcome(db: sqlite3.Connection) -> Player:
            # Asked again under the write lock, in case another copy has just done the same.
            player = players.current(db) or first
            players.admit(db, player)
            return player

        return self._database.read(players.current) or self._database.write(welcome)
