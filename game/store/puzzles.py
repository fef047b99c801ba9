"""Each player's puzzles: the star, the moves that lit it, and any attempt that is under way."""

import sqlite3
from typing import Any, NamedTuple

from game.play import puzzles
from game.play.playthrough import Playthrough
from game.play.puzzles import Star
from game.store.exported_game import optional, replay, whole_in
from game.store.values import GARBLED, legible
from game.text import TextError, tr


class SavedPuzzle(NamedTuple):
    player: str
    number: int
    star: int = Star.DARK
    solution: str = ""
    moves: str = ""
    coached: int = 0
    """Whether the attempt under way has had help."""

    @staticmethod
    def of(attempt: Playthrough, player: str, number: int) -> "SavedPuzzle":
        moves = " ".join(attempt.notation[: attempt.cursor])
        if attempt.is_won:
            return SavedPuzzle(player, number, int(puzzles.star_for(attempt)), solution=moves)
        return SavedPuzzle(player, number, moves=moves, coached=int(attempt.coached))

    def attempt(self) -> Playthrough:
        """One that cannot be read begins again."""
        try:
            return _attempt(self.number, [*self.moves.split()], bool(self.coached))
        except GARBLED:
            return puzzles.attempt(self.number)

    def exported(self) -> dict[str, Any]:
        """ValueError if it would not import."""
        data = {
            "number": self.number,
            "solution": self.solution.split(),
            "alone": self.star == Star.BRIGHT,
            "moves": self.moves.split(),
            "coached": bool(self.coached),
        }
        read_puzzle(data, self.player)
        return data


def _attempt(number: int, moves: list[object], coached: bool) -> Playthrough:
    attempt = puzzles.attempt(number)
    replay(attempt, moves)
    attempt.coached = coached
    return attempt


def read_puzzle(data: object, player: str) -> SavedPuzzle:
    """A star is lit only by moves that meet the goal."""
    if not isinstance(data, dict):
        raise TextError(tr('a puzzle is a JSON object with "number" and "solution"'))
    number = whole_in(data, "number", puzzles.NUMBERS)
    solution, moves = (optional(data, key, list) or [] for key in ("solution", "moves"))
    solved = _attempt(number, solution, coached=optional(data, "alone", bool) is False)
    if solution and not solved.is_won:
        raise TextError(tr('"solution" does not solve the puzzle'))
    under_way = _attempt(number, moves, bool(optional(data, "coached", bool)))
    return _with_star_of(*(SavedPuzzle.of(each, player, number) for each in (under_way, solved)))


def _with_star_of(own: SavedPuzzle, other: SavedPuzzle) -> SavedPuzzle:
    """A star never dims."""
    return own if own.star > other.star else own._replace(star=other.star, solution=other.solution)


def of_player(db: sqlite3.Connection, player: str) -> dict[int, SavedPuzzle]:
    def whole(number: int, star: int, solution: str, moves: str, coached: int) -> SavedPuzzle:
        puzzles.NUMBERS.index(number)
        return SavedPuzzle(player, number, Star(star), str(solution), str(moves), int(coached))

    query = "SELECT number, star, solution, moves, coached FROM puzzles WHERE player = ?"
    return {row.number: row for row in legible(whole, db.execute(query, (player,)))}


def stars(db: sqlite3.Connection, player: str) -> dict[int, Star]:
    query = "SELECT number, star FROM puzzles WHERE player = ? AND star IN (1, 2)"
    return {n: Star(star) for n, star in db.execute(query, (player,)) if n in puzzles.NUMBERS}


def save(db: sqlite3.Connection, puzzle: SavedPuzzle) -> None:
    row = _with_star_of(puzzle, of_player(db, puzzle.player).get(puzzle.number, puzzle))
    db.execute("INSERT OR REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?, ?)", row)


def merge(db: sqlite3.Connection, theirs: SavedPuzzle) -> bool:
    """Whether it was news. What is here keeps its attempt, and takes the brighter star."""
    ours = of_player(db, theirs.player).get(theirs.number)
    if news := not ours or theirs.star > ours.star:
        save(db, _with_star_of(ours or theirs, theirs))
    return news
