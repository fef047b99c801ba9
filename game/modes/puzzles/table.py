"""A puzzle, on the ordinary table."""

from functools import partial

from game.cards import TABLEAU, WASTE, Position
from game.cards.goals import Goal, InARow, PutUp
from game.coach.adviser import Adviser
from game.context.computer import Computer
from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw import marks
from game.engine.draw.canvas import Canvas
from game.engine.text import Text, joined, tr
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.scene import Stage
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.rules import Attempt
from game.modes.puzzles.saved import PUZZLES, stars
from game.modes.puzzles.solved import Solved
from game.table.controls import Notice
from game.table.hud import Heading
from game.table.scene import Table
from game.view import pointing
from game.view.design import ending_design


def _first_steps(position: Position, goal: Goal) -> Text:
    fits = next(position.card_moves(), None)
    if isinstance(goal, InARow):
        return tr(
            "Tapping Next is a break. So first pass cards by, even one that fits, "
            "and then place them as they come back."
        )
    if WASTE not in position.places():
        if any(move.route == "tf" for move in position.card_moves()):
            return tr(
                "The middle piles count by suit, up or down as their arrows show. "
                "Tap a card that comes next."
            )
        return tr("Dig: move a card onto its own suit, one higher or lower.")
    if not position.waste:
        return tr("Tap Next to turn a card.")
    if fits:
        words = tr("The {card} goes on a card one lower, as an Ace does on a King. Tap either.")
    else:
        words = tr("The {card} fits nowhere yet, so tap Next. It will come back.")
    return words.format(card=position.waste[-1].name)


class PuzzleTable(Table):
    def __init__(
        self,
        stage: Stage,
        go: Navigator,
        profile: Profile,
        computer: Computer | None,
        attempt: Attempt,
        adviser: Adviser,
    ) -> None:
        design = ending_design(attempt.deal.start)
        super().__init__(stage, go, profile, computer, attempt, adviser, design)
        self._attempt, self.number = attempt, attempt.number
        self._group = puzzles.constellation_of(self.number)
        self._stars_before = stars(profile.store, profile.player)

    def save(self) -> None:
        attempt, plays = self._attempt, self.profile.store.plays
        if attempt.started or attempt.coached:
            # A hint is kept even before any move, or leaving would wipe it out.
            (plays.save if attempt.started else plays.begin)(PUZZLES, attempt)
            self.profile.count_play(f"puzzle {self.number}")

    def refresh(self) -> None:
        if self.profile.store.plays.is_out_of_date(self._attempt):
            self._go.puzzle(self.number)

    def end(self) -> None:
        self.stage.open(Solved(self.stage, self._go, self.profile, self.number, self._stars_before))

    def pause(self) -> None:
        go = self._go
        actions = (
            Action(tr("Carry on"), "play"),
            *self.spared,
            Action(tr("How to play"), "help", partial(go.help, self.playthrough.game)),
            Action(tr("All puzzles"), "star", go.star_map),
            Action(tr("Settings"), "settings", go.settings),
            Action(tr("Main menu"), "home", go.menu),
        )
        self.stage.open(Dialog(self.stage, self._group.name, self._group.idea, actions))

    @property
    def heading(self) -> Heading:
        to_do = self.design.still_to_do(self.playthrough.position)
        return Heading(
            tr("Puzzle {number}", number=self.number), to_do, self.playthrough.position.title
        )

    @property
    def notice(self) -> Notice | None:
        said, game = super().notice, self.playthrough
        if not self.my_turn or (said and (said.controls or self.voice.advice)):
            return said
        task, idea = [game.goal.words], self._group.idea
        if isinstance(game.goal, InARow):
            task.append(tr("{count} so far", count=game.goal.so_far))
        if self._group is puzzles.CONSTELLATIONS[0]:
            idea = _first_steps(game.position, game.goal)
        return Notice(said.words if said else idea, title=joined(task))

    def draw_cards(self, canvas: Canvas, now: float) -> None:
        super().draw_cards(canvas, now)
        goal, board = self.playthrough.goal, self.board
        if isinstance(goal, PutUp) and now >= board.still_at and not self.hand.source:
            for place in board.places(TABLEAU):
                if goal.card in (pile := board.position.pile(place)):
                    pointing.single_out(canvas, board, [pile[depth := pile.index(goal.card)]])
                    height = board.layout.card
                    at = board.poses(place)[depth].shifted(height * 0.1, -height * 0.41).centre
                    canvas.centre(marks.badge("star", 2 * round(height * 0.075)), at)
