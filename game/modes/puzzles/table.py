"""A puzzle, on the ordinary table."""

from functools import partial

from game.cards import TABLEAU, WASTE, Position
from game.cards.goals import Goal, InARow, PutUp
from game.context.navigator import Navigator
from game.engine.draw import marks
from game.engine.draw.canvas import Canvas
from game.engine.text import Text, joined, tr
from game.engine.ui.dialog import Action
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles import saved
from game.modes.puzzles.rules import Attempt
from game.modes.puzzles.solved import Solved
from game.modes.puzzles.star_map import StarMap
from game.table.activity import Pause
from game.table.coached import CoachedGame
from game.table.controls import Notice
from game.table.scene import show_table
from game.view import pointing
from game.view.design import ending_design


def _first_steps(position: Position, goal: Goal) -> Text:
    fits = next(position.card_moves(), None)
    if isinstance(goal, InARow):
        return tr(
            "Turning a card breaks the row. So first pass cards by, even one that fits, "
            "and then place them as they come back."
        )
    if WASTE not in position.places():
        if any(move.route == "tf" for move in position.card_moves()):
            return tr(
                "The foundations below count by suit, up or down as their arrows show. "
                "Tap a card that comes next."
            )
        return tr("Dig: move a card onto its own suit, one higher or lower.")
    if not position.waste:
        return tr("Tap the face-down cards to turn one over.")
    if fits:
        words = tr("The {card} comes next after the {other}. Tap it!")
        return words.format(card=position.waste[-1].name, other=position.pile(fits.target)[-1].name)
    words = tr("The {card} fits nowhere yet. Turn over the next card.")
    return words.format(card=position.waste[-1].name)


def show_map(go: Navigator) -> None:
    go.show(StarMap(go, partial(_show_puzzle, go)))


def _show_puzzle(go: Navigator, number: int) -> None:
    show_table(Puzzle(go, saved.attempt(go.host.store, number)))


class Puzzle(CoachedGame):
    """An attempt, with its goal and its constellation's idea always on show."""

    def __init__(self, go: Navigator, attempt: Attempt) -> None:
        super().__init__(go, saved.KIND, attempt, ending_design(attempt.deal.start))
        self._attempt, self.number = attempt, attempt.number
        self._group = puzzles.constellation_of(self.number)
        self._stars_before = saved.stars(go.host.store, go.host.player)
        self.display.title = tr("Puzzle {number}", number=self.number)
        self.display.subtitle, self.display.goal = attempt.position.title, None

    def save(self) -> None:
        # A play with no moves is not normally stored. Store it after a hint, or leaving and coming
        # back would forget that the coach helped.
        if self.game.coached and not self.game.started:
            self.profile.store.plays.begin(saved.KIND, self._attempt)
        super().save()

    def end(self) -> None:
        ways_on = partial(_show_puzzle, self.go), partial(show_map, self.go)
        self.stage.open(Solved(self.go, self.number, self._stars_before, *ways_on))

    def paused(self) -> Pause:
        every = Action(tr("All puzzles"), "star", partial(show_map, self.go))
        return Pause(self._group.name, self._group.idea, super().paused().first, [every])

    @property
    def notice(self) -> Notice | None:
        said, game = super().notice, self.game
        if not self.my_turn or (said and (said.controls or said.title or self.messages.advice)):
            return said
        task, idea = [game.goal.words], self._group.idea
        if isinstance(game.goal, InARow):
            task.append(tr("{count} so far", count=game.goal.so_far))
        if self._group is puzzles.CONSTELLATIONS[0]:
            idea = _first_steps(game.position, game.goal)
        return Notice(said.words if said else idea, title=joined(task))

    def draw_over(self, canvas: Canvas, now: float) -> None:
        goal, board = self.game.goal, self.table.board
        if isinstance(goal, PutUp) and now >= board.still_at and not self.table.hand.source:
            for place in board.places(TABLEAU):
                if goal.card in (pile := board.position.pile(place)):
                    pointing.single_out(canvas, board, [pile[depth := pile.index(goal.card)]])
                    height = board.layout.card
                    at = board.poses(place)[depth].shifted(height * 0.1, -height * 0.41).centre
                    canvas.centre(marks.badge("star", 2 * round(height * 0.075)), at)
        super().draw_over(canvas, now)
