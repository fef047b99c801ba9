"""Short games for the store's tests, and real faults to play them under."""

import json
import os
import sqlite3
from contextlib import closing, contextmanager
from functools import cache, partial

import pytest

from game import modes, rules
from game.play.playthrough import Deal, Grade, Playthrough
from game.play.ways import stored_way
from game.store import importer
from game.store.database import Database
from game.store.merge import import_into
from game.store.schema import HOUSEHOLD

GAME = "trusty-twelve"
FILE = "household.sqlite3"
WINNABLE = (2, 4, 12, 19, 26, 47, 96, 121, 127, 138, 146, 148)
"""Deals that `line` wins."""


@cache
def line(number):
    """The moves of a player who takes from the shortest pile, highest card first."""
    position, moves = rules.deal(GAME, number), []
    while not position.is_won:
        moves.append(min(position.legal_moves(), key=partial(_reluctance, position)))
        position = position.play(moves[-1])
    return moves


def _reluctance(position, move):
    return len(position.pile(move.source)), -position.moving_card(move).rank


def dealt(store, nth=0, *, arcade=False, grade=Grade.EASY, day=None):
    number = WINNABLE[nth]
    playthrough = Playthrough(
        Deal(rules.deal(GAME, number), grade, number, day), stored_way(arcade)
    )
    store.games.begin(playthrough)
    return playthrough


def play(store, playthrough, moves=1):
    for move in line(playthrough.deal.number)[playthrough.cursor :][:moves]:
        playthrough.play(move)
        store.games.save(playthrough)
    return playthrough


def won(store, nth=0, *, seconds=60, **how):
    playthrough = dealt(store, nth, **how)
    playthrough.seconds = seconds
    for move in line(playthrough.deal.number):
        playthrough.play(move)
    store.games.save(playthrough)
    return playthrough


def lost(store, nth=0, *, moves=1, **how):
    playthrough = play(store, dealt(store, nth, **how), moves)
    playthrough.give_up()
    store.games.save(playthrough)
    return playthrough


def tally(store):
    statistics = store.games.statistics(GAME, ())
    return statistics.played, statistics.won


def state(playthrough):
    return vars(playthrough) | {"positions": playthrough.position}


def typed_game(nth=0, moves=3, result=None):
    """A game with only the keys that a backup must have."""
    number = WINNABLE[nth]
    texts = [str(move) for move in line(number)[:moves]]
    return {"start": rules.deal(GAME, number).to_dict(), "moves": texts, "result": result}


def typed_file(path, *games, name="Ann"):
    path.write_text(json.dumps({"format": 1, "players": [{"name": name, "games": games}]}))
    return path


def read_backup(file):
    return importer.read_backup(file, modes.kinds())


def merge(store, backup):
    """Imports beside an open store, with every namesake taken for the same person."""
    with closing(Database(store.folder, HOUSEHOLD)) as database:
        added = import_into(database, backup, [player.id for player in backup.players])
    store.changed_elsewhere()
    return added


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


@contextmanager
def disk_full(room=0):
    """The system refuses any write beyond `room` bytes into a file."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folder):
    """Permissions do not bind root, so root becomes nobody for the while."""
    if os.name != "posix":
        pytest.skip("needs POSIX permissions")
    paths, user = [folder, *folder.rglob("*")], os.geteuid()
    for path in paths:
        path.chmod(0o555)
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755)
