"""Trials that need real processes. They fork, because 200 fresh interpreters would be slow."""

import os
import random
import signal
import sys
import time
import traceback
from contextlib import closing
from pathlib import Path

from game.store import Store, background
from tests.store.playing import FILE, GAME, WINNABLE, dealt, line, play, sql, tally, won

DEALS = 5


def fork(work):
    if child := os.fork():
        return child
    try:
        work()
    except BaseException:
        traceback.print_exc()
    os._exit(0)


def moves_in(store):
    """Every move ever made here. Each game is played to its win, so the count only rises."""
    in_hand = store.games.in_hand(GAME)
    past = sum(record.moves for record in store.games.history(GAME, (), 10**6))
    return past + (in_hand.cursor if in_hand else 0)


def play_for_ever(folder, screen):
    store = Store(folder)
    count = moves_in(store)
    assert store.database.notice is None
    os.write(screen, b"%d " % count)
    while True:
        playthrough = store.games.in_hand(GAME) or dealt(store, count % DEALS)
        while not playthrough.result:
            play(store, playthrough)
            assert store.database.saving
            count += 1
            os.write(screen, b"%d " % count)


def kills(folder):
    """A child plays flat out and shows each move through a pipe. The next must find them all."""
    chance, shown = random.Random(1), 0
    # So that kills also land in syncs, checkpoints and backups.
    background.PAUSE_SECONDS, background.MOST_LOG_BYTES = 0.001, 100_000
    for trial in range(200):
        eye, screen = os.pipe()
        child = fork(lambda screen=screen: play_for_ever(folder, screen))
        os.close(screen)
        with os.fdopen(eye, "rb", buffering=0) as pipe:
            first = pipe.read(4096)
            while len(first.split()) <= trial % 4:  # However slow the machine, moves are made.
                first += (more := pipe.read(4096))
                assert more
            time.sleep(chance.uniform(0, 0.008))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            counts = [int(word) for word in (first + pipe.readall()).split()]
        assert counts[0] in (shown, shown + 1), (counts[0], shown)
        shown = counts[-1]
    assert shown > 200
    assert sql(folder / FILE, "PRAGMA integrity_check") == [("ok",)]
    with closing(Store(folder)) as store:
        assert moves_in(store) in (shown, shown + 1)
    return "200 kills"


def copies(folder):
    """Two copies start together, and win as the same player."""

    def win_thirty():
        with closing(Store(folder)) as store:
            for count in range(30):
                won(store, count % DEALS)

    for child in [fork(win_thirty), fork(win_thirty)]:
        os.waitpid(child, 0)
    assert sql(folder / FILE, "PRAGMA integrity_check") == [("ok",)]
    with closing(Store(folder)) as store:
        assert len(store.household.players()) == 1
        played, wins = tally(store)
    assert played == wins
    return f"{wins} wins"


if __name__ == "__main__":
    for number in WINNABLE[:DEALS]:
        line(number)  # Cached here, for all the children.
    print({"kills": kills, "copies": copies}[sys.argv[1]](Path(sys.argv[2])))
