"""What the coach has learned about the positions of one deal."""

from dataclasses import dataclass

from game.cards import Move, Position
from game.cards.goals import Goal
from game.play.playthrough import Playthrough
from game.solver.question import EarlierWin
from game.solver.verdict import Finding, Verdict

Line = tuple[Move, ...]


@dataclass(eq=False)
class Notes:
    """All that is known of one position, however it was reached."""

    position: Position
    goal: Goal
    win: Line | None = None
    lost: bool = False
    plan: Line = ()
    """What to try while no win is known."""
    seconds: float = 0
    """The time limit of the latest search of this position, or 0 if there has been none."""

    @property
    def is_decided(self) -> bool:
        return self.lost or self.win is not None

    def note_win(self, line: Line) -> None:
        """Only a shorter win replaces a known one, so that hints cannot go in circles."""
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
    """The wins and losses known for one deal's positions, kept in step with the player's moves."""

    def __init__(self, game: Playthrough, solution: Line | None) -> None:
        self.deal, start = game.deal, (game.deal.start, game.way.goal)
        self.trail: list[Notes] = []
        """Notes on each position of the game, from the deal to the present."""
        self._known = {start: Notes(*start, solution)}
        self._positions: list[Position] = []
        self._moves: list[Move] = []
        self.last_win = -1
        """The cursor of the latest position known to be winnable, or -1."""

    def follow(self, game: Playthrough) -> None:
        """Updates the trail to match the game, redoing only the part that has changed."""
        kept = min(len(self._positions), game.cursor + 1)
        while kept and self._positions[kept - 1] is not game.positions[kept - 1]:
            kept -= 1
        last = max(kept - 1, 0)
        self._positions[kept:] = new = game.positions[kept : game.cursor + 1]
        self._moves[last:] = game.moves[last : game.cursor]
        self.trail[kept:] = map(self._notes_on, new, game.goals[kept:])
        self.last_win = min(self.last_win, kept - 1)
        self._infer(last)

    def note(self, notes: Notes, finding: Finding, seconds: float) -> None:
        notes.note(finding, seconds)
        self._infer(len(self.trail) - 1 if notes is self.trail[-1] else 0)

    def _infer(self, first: int) -> None:
        """Propagates results along the trail from index `first`: losses forward, wins both ways."""
        trail = self.trail
        for at, move in enumerate(self._moves[first:], first):
            before, after = trail[at], trail[at + 1]
            after.lost |= before.lost
            if before.win and before.win[0] == move:
                after.note_win(before.win[1:])
            if before.plan[1:] and before.plan[0] == move:
                after.plan = before.plan[1:]
        won = (at for at in reversed(range(first, len(trail))) if trail[at].win is not None)
        latest = next(won, self.last_win)
        for at in reversed(range(max(self.last_win, 0), latest)):
            if trail[at].win is None:
                trail[at].win = (self._moves[at], *(trail[at + 1].win or ()))
        self.last_win = max(self.last_win, latest)

    def earlier_win(self) -> EarlierWin | None:
        notes = self.trail[self.last_win]
        return EarlierWin(notes.position, notes.win) if notes.win else None

    def _notes_on(self, position: Position, goal: Goal) -> Notes:
        fresh = Notes(position, goal, () if goal.is_met(position) else None)
        return self._known.setdefault((position, goal), fresh)
