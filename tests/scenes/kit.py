"""Games to sit down to, and ways of looking at the screen, for tests of the whole application."""

import time
from functools import cache
from itertools import accumulate

import pygame
import pytest
from rules_kit import is_dead_end, wander

from game import rules
from game.cards import DRAW, REDEAL, Position
from game.engine.ui.widgets import Label
from game.games import GAMES
from game.play import dealer
from game.play.ways import ARCADE
from game.solver.book import book, book_name
from tests.scenes.devices import Taps

BARE_FELT = (3, 200)
TITLE = 3.0
"""Seconds for a round's title to pass, and its cards to be dealt."""
PATIENCE = 60
"""Seconds to wait for another thread or process. Only a failing test ever waits so long."""


class InjectedError(Exception):
    pass


@cache
def short_win(game, options=()):
    """The number of a deal in the book, and the few moves that win it."""
    entries = book(book_name(GAMES[game], options))
    number = min(entries, key=lambda number: len(entries[number].notation))
    return number, entries[number].moves


def nearly_won(game, moves_left=1):
    number, moves = short_win(game)
    trail = accumulate(moves[:-moves_left], Position.play, initial=rules.deal(game, number))
    return [*trail][-1], moves[-moves_left:]


def situation(game, find):
    """The first position of some seeded games in which `find` finds anything, and what it found."""
    for number in range(1, 200):
        for position in wander(rules.deal(game, number), number, 150):
            if found := find(position):
                return position, found
    raise LookupError(f"no game of {game} came to that")


@cache
def road_to_a_dead_end(game):
    """A deal, and moves that lose it. Redeals come last among legal moves, so they are wasted."""
    for number in range(1, 50):
        trail, moves = [rules.deal(game, number)], []
        while onward := [m for m in trail[-1].legal_moves() if trail[-1].after(m) not in trail]:
            moves.append(onward[-1])
            trail.append(trail[-1].after(onward[-1]))
            if is_dead_end(trail[-1]):
                return number, tuple(moves)
    raise LookupError(f"no game of {game} came to a dead end")


def lose_in_arcade(puppet, game):
    """Half of a win, and then only draws and redeals."""
    number, moves = short_win(game)
    puppet.profile.choose_way(ARCADE)
    lost = puppet.profile.begin(dealer.numbered(game, (), number))
    for move in moves[: len(moves) // 2]:
        lost.play(move)
    while not lost.position.why_not(lost.position.stock_move):
        lost.play(lost.position.stock_move)
    puppet.app.screens.play(lost)
    puppet.settle()
    Taps(puppet).push("end_game", 1)
    return lost


def moves_from(position, source):
    return [move for move in position.legal_moves() if move.source == source and move != REDEAL]


def only_moves(position):
    """The moves of cards that have just one place to go."""
    moves = [move for move in position.legal_moves() if move not in (DRAW, REDEAL)]
    return [move for move in moves if len(moves_from(position, move.source)) == 1]


def cards_are_home(puppet):
    """Whether every card is drawn just where the position has it."""
    board, position, now = puppet.table.board, puppet.game.position, puppet.stage.now
    return all(
        board.sprites[card.identity].motion.at(now)[0] == pose
        for place in position.places()
        for card, pose in zip(position.pile(place), board.poses(place), strict=True)
    )


def offers(puppet):
    """The words of every button that can be pressed."""
    return {str(button.words) for button in puppet.scene.buttons().values()} - {""}


def figure(puppet, name):
    """The number that is written over a caption."""
    labels = [str(widget.words) for widget in puppet.scene.widgets() if isinstance(widget, Label)]
    return labels[labels.index(name) - 1]


def record(puppet, game):
    """Games played, and games won."""
    statistics = puppet.profile.store.games.statistics(game, ())
    return statistics.played, statistics.won


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


def await_words(puppet, words, seconds=10):
    """Lets the game's own time pass until the screen says something."""
    for _ in range(seconds * 10):
        if words in puppet.words:
            return
        puppet.idle(0.1)
    assert words in puppet.words


def eventually(condition):
    """Lets real time pass until something outside this thread has happened."""
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return outcome


def drop(puppet, file):
    puppet.post(pygame.DROPFILE, file=str(file))
    await_job(puppet)


def await_job(puppet):
    """Until the other process has had its say."""
    eventually(lambda: puppet.idle(0.5) or "Cancel" not in offers(puppet))


def fail(*_):
    raise InjectedError


def stumble(puppet):
    """One frame that fails, dealt with as the loop deals with it."""
    puppet.stage.stale = True
    try:
        puppet.frame()
    except InjectedError:
        puppet.app.recover()
    else:
        pytest.fail("the frame did not fail")
