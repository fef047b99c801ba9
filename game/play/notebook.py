"""What the coach has learned about the positions of one deal."""

from dataclasses import dataclass
from itertools import pairwise

from game.cards import Move, Position
from game.play.playthrough import Deal, Playthrough
from game.solver.question import Lead
from game.solver.verdict import Finding, Verdict

Line = tuple[Move, ...]


@dataclass(eq=False)
class Notes:
    """All that is known of one position, however it was reached."""

    position: Position
    win: Line | None = None
    lost: bool = False
    plan: Line = ()
    """What to try while no win is known."""
    seconds: float = 0
    """The longest search that it has had."""

    @property
    def is_decided(self) -> bool:
        return self.lost or self.win is not None

    def note_win(self, line: Line) -> None:
        """A win gives way only to a shorter one, so following first moves cannot go in circles."""
        if self.win is None or len(line) < len(self.win):
            self.win = line

    def note(self, finding: Finding, seconds: float) -> None:
        self.seconds = seconds
        if finding.verdict is Verdict.WINNABLE:
            self.note_win(tuple(finding.line))
        else:
            self.lost = finding.verdict is Verdict.LOST
            self.plan = self.plan or tuple(finding.line)


class Notebook:
    def __init__(self, deal: Deal, solution: Line | None) -> None:
        self.deal = deal
        self.trail: list[Notes] = []
        """Notes on each position of the game, from the deal to the present."""
        self._known = {deal.start: Notes(deal.start, solution)}
        self._positions: list[Position] = []
        self._moves: list[Move] = []

    def follow(self, game: Playthrough) -> None:
        positions = game.positions[: game.cursor + 1]
        # Only new positions are looked up, since hashing a whole game would take milliseconds.
        kept = sum(new is old for new, old in zip(positions, self._positions, strict=False))
        self.trail[kept:] = [self._notes_on(position) for position in positions[kept:]]
        self._positions, self._moves = positions, game.played
        self.infer()

    def infer(self) -> None:
        """Carries what is known along the moves played: losses forward, and wins both ways."""
        steps = list(zip(self._moves, pairwise(self.trail), strict=True))
        for move, (before, after) in steps:
            after.lost |= before.lost
            if before.win and before.win[0] == move:
                after.note_win(before.win[1:])
            if before.plan[1:] and before.plan[0] == move:
                after.plan = before.plan[1:]
        for move, (before, after) in reversed(steps):
            if before.win is None and after.win is not None:
                before.win = (move, *after.win)

    def last_win(self) -> int:
        """The cursor of the latest position known to be winnable, or -1."""
        return max((at for at, notes in enumerate(self.trail) if notes.win is not None), default=-1)

    def lead(self) -> Lead | None:
        notes = self.trail[self.last_win()]
        return Lead(notes.position, notes.win) if notes.win else None

    def _notes_on(self, position: Position) -> Notes:
        return self._known.setdefault(position, Notes(position, () if position.is_won else None))
