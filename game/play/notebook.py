"""What the coach has learned about the positions of one deal."""

from game.play.playthrough import Deal, Playthrough
from game.rules import Move, Position
from game.solver.question import Lead, Question
from game.solver.verdict import Finding, Verdict

Line = tuple[Move, ...]


class Notebook:
    def __init__(self, deal: Deal | None = None, solution: Line | None = None) -> None:
        self.deal = deal
        self.wins: dict[Position, Line] = {deal.start: solution} if deal and solution else {}
        """A win is only ever replaced by a shorter one, so following first moves must end."""
        self.lost: set[Position] = set()
        self.plans: dict[Position, Line] = {}
        """What to try where no win is known."""
        self.seconds: dict[Position, float] = {}
        """The longest search that each position has had."""
        self._traced: list[Position] = []

    def is_decided(self, position: Position) -> bool:
        return position in self.wins or position in self.lost

    def tried(self, position: Position) -> bool:
        return position in self.seconds or position in self.lost

    def note(self, question: Question, finding: Finding) -> None:
        position, line = question.position, tuple(finding.line)
        self.seconds[position] = question.seconds
        if finding.verdict is Verdict.WINNABLE:
            self._note_win(position, line)
        else:
            self.plans.setdefault(position, line)
        if finding.verdict is Verdict.LOST:
            self.lost.add(position)
        self._traced = []

    def trace(self, game: Playthrough) -> None:
        """Carries what is known along the moves played: losses forward, and wins both ways."""
        positions = game.positions[: game.cursor + 1]
        # Only the new moves are looked at, since hashing a whole game would take milliseconds.
        old = sum(a is b for a, b in zip(positions, self._traced, strict=False))
        self._traced = positions
        steps = list(zip(positions, game.moves, positions[1:], strict=False))
        for before, move, after in steps[max(old - 1, 0) :]:
            if before in self.lost:
                self.lost.add(after)
            if (win := self.wins.get(before)) and win[0] == move:
                self._note_win(after, win[1:])
            if (plan := self.plans.get(before)) and plan[0] == move and plan[1:]:
                self.plans[after] = plan[1:]
        if game.position.is_won:
            self.wins[game.position] = ()
        for cursor, (before, move, after) in reversed(list(enumerate(steps))):
            if after in self.wins and before not in self.wins:
                self.wins[before] = (move, *self.wins[after])
            elif cursor < old:
                break

    def last_win(self, game: Playthrough, cursor: int) -> int:
        """The latest position up to a cursor that is known to be winnable, or -1."""
        return next((at for at in range(cursor, -1, -1) if game.positions[at] in self.wins), -1)

    def lead(self, game: Playthrough, cursor: int) -> Lead | None:
        if (won := self.last_win(game, cursor)) < 0:
            return None
        return Lead(game.positions[won], self.wins[game.positions[won]])

    def _note_win(self, position: Position, line: Line) -> None:
        self.wins[position] = min(self.wins.get(position, line), line, key=len)
