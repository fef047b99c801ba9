"""What happened: a lost game on its timeline, stopped at the move that lost it."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cards import Card
from game.coach.adviser import losing_move
from game.coach.reasons import Reason
from game.coach.review import Account, Blame, Review
from game.context.navigator import Navigator
from game.engine.draw import marks, paint
from game.engine.draw.canvas import Canvas
from game.engine.input.intents import Aim, Intent, Press
from game.engine.text import NOTHING, joined, tr
from game.engine.ui.spacing import cut_left, cut_right
from game.engine.ui.widgets import Button, Picture, Widget
from game.play.playthrough import Playthrough
from game.play.referee import Referee
from game.scenes import timeline
from game.scenes.leaving import leave
from game.scenes.watch import Watch
from game.store.saved_game import GAME
from game.table import controls, hud
from game.table.activity import Activity
from game.table.controls import Act, Notice
from game.table.display import GameDisplay
from game.table.scene import Table
from game.view import pointing

_SHOWN_AT, _TAKEN_BACK_AT = 1.6, 3.2
"""The seconds at the last winnable position before the better move is shown, and then undone."""
_NO_ONE_MOVE = {
    Blame.THE_DEAL: tr("Not your fault: this deal cannot be won."),
    Blame.UNKNOWN: tr("I know no win for this deal."),
    Blame.LEFT_EARLY: tr("This game could still be won!"),
}


def show_review(go: Navigator, game: Playthrough, then: Act | None = None) -> None:
    """`then` is done for the player, as soon as the review has found a winnable position."""
    go.stage.open(Table(WhatHappened(go, game, then)))


def show_replay(go: Navigator, game: Playthrough, coached_from: int | None = None) -> None:
    go.stage.open(Table(Watch(go, game, partial(show_review, go, game), coached_from)))


class WhatHappened(Activity):
    """A lost game that can be wound to and fro, while the coach looks for the losing move."""

    display: GameDisplay

    def __init__(self, go: Navigator, game: Playthrough, then: Act | None) -> None:
        self.game = game.as_far_as(game.cursor)
        self.referee, self._review = Referee(self.game), Review(go.coach.worker, game)
        super().__init__(go, GameDisplay(self.referee, go.host))
        self._original, self._then = game, then
        self._heights = timeline.outline([each.cards_left for each in self.game.positions])
        self.account: Account | None = None
        self._verdict = Reason(NOTHING)
        self._waited, self._scrubbing = 0.0, False

    def begin(self) -> None:
        """Skips the animation of the deal."""

    def enter(self) -> None:
        self._review.resume()

    def leave(self) -> None:
        self._review.rest()

    def update(self, step: float) -> None:
        self.stage.stale |= self._review.poll()
        if (account := self._review.account) and account != self.account:
            self._present(account)
        elif self.account and self._at_the_turn:
            self._play_the_better_move(self.account, step / self.table.look.pace)

    def _present(self, account: Account) -> None:
        """Shows the coach's latest finding.

        The first one moves the timeline. A later one does so only if the player has not moved it.
        """
        is_first = self.account is None
        follows = is_first or (self._at_the_turn and account.last_win != self.game.cursor)
        self.account, self._verdict = account, _verdict(account, self._original)
        if is_first:
            self.table.focus = "say", Act.WAY_BACK
        if follows:
            self._seek(max(account.last_win, 0))
        if is_first and self._then and account.win:
            self.do(self._then)

    def _play_the_better_move(self, account: Account, step: float) -> None:
        before, self._waited = self._waited, self._waited + step
        position = self.game.position
        if before < _SHOWN_AT <= self._waited:
            self.table.board.show(position.after(account.win[0]), self.stage.now)
        elif before < _TAKEN_BACK_AT <= self._waited:
            self.table.board.show(position, self.stage.now)

    @property
    def is_busy(self) -> bool:
        return self._at_the_turn and self._waited < _TAKEN_BACK_AT and self.table is self.stage.top

    @property
    def _at_the_turn(self) -> bool:
        return bool(self.account and self.account.last_win == self.game.cursor)

    def _seek(self, cursor: int) -> None:
        self.referee.seek(max(0, min(cursor, self._original.cursor)))
        self.table.board.show(self.game.position, self.stage.now)
        self._waited, self.stage.stale = 0.0, True

    def _step(self, by: int) -> None:
        self._seek(self.game.cursor + by)

    def do(self, act: Act) -> None:
        game = self._original
        if act is Act.WAY_BACK:
            self._take_back(self.game.cursor)
        elif act is Act.SAME_DEAL:
            self._begin(Playthrough(game.deal, game.way, seen_before=True))
        elif act is Act.WATCH_WIN and self.account:
            won = game.as_far_as(self.account.last_win)
            for move in self.account.win:
                won.play(move)
            show_replay(self.go, won, coached_from=self.account.last_win)
        else:
            self.stage.close()

    def _take_back(self, cursor: int) -> None:
        """Rewinds an unfinished game. A finished one cannot change, so a new game starts there."""
        game = self._original
        if game.result:
            self._begin(game.as_far_as(cursor))
        else:
            game.rewind(cursor)
            self.profile.save(GAME, game)
            self.go.play(game)

    def _begin(self, game: Playthrough) -> None:
        leave(self.go, self._original, partial(self.profile.take_up, game))

    def handle(self, intent: Intent) -> bool:
        track = self._bar_parts()[1]
        if isinstance(intent, Press):
            self._scrubbing = bool(track.collidepoint(intent.at))
        if self._scrubbing and (
            isinstance(intent, Press) or (isinstance(intent, Aim) and intent.held)
        ):
            self._seek(round((intent.at[0] - track.left) / track.width * self._original.cursor))
        return False

    def _bar_parts(self) -> tuple[Rect, Rect, Rect]:
        """The button for the move before, the timeline, and the button for the move after."""
        unit, bar = self.table.frame.bar_unit, self.table.frame.bar
        room = bar.inflate(-12 * unit, -6 * unit)
        _, room = (cut_right if self.table.look.left_handed else cut_left)(room, 134 * unit)
        earlier, room = cut_left(room, 52 * unit, 16 * unit)
        later, room = cut_right(room, 52 * unit, 16 * unit)
        return earlier, room, later

    def _timeline(self) -> Iterator[Widget]:
        (earlier, track, later), (won, lost) = self._bar_parts(), self._review.bounds
        moves, cursor, theme = (
            max(self._original.cursor, 1),
            self.game.cursor,
            self.table.look.theme,
        )

        def at(step: float, side: int) -> Rect:
            return Rect(0, 0, side, side).move_to(
                center=(track.left + track.width * step / moves, track.centery)
            )

        shares = max(won, 0) / moves, 1.0 if lost is None else lost / moves
        yield Picture(track, timeline.chart(track.size, self._heights, *shares, theme))
        needle = round(3 * self.table.unit), track.height
        yield Picture(at(cursor, 1), paint.box(needle, 1, (theme.ink, theme.ink), theme.rim))
        if lost == won + 1 > 0:
            yield Picture(at(won + 0.5, 1), marks.cross(2 * round(11 * self.table.unit)))
        for rect, by, icon in ((earlier, -1, "back"), (later, 1, "next")):
            yield Button(("step", by), rect, NOTHING, partial(self._step, by), icon)

    @property
    def notice(self) -> Notice:
        if not (account := self.account):
            return Notice(tr("Looking back over the game…"))
        cursor = self.game.cursor
        offers = [controls.SAME_DEAL]
        if account.win:
            again = [controls.WAY_BACK] if cursor <= account.last_win else []
            offers = [*again, controls.WATCH_WIN]
        if cursor == max(account.last_win, 0):
            words = self._verdict.words
        elif cursor < account.last_win:
            words = tr("Here the game could still be won.")
        elif account.first_loss is not None and cursor >= account.first_loss:
            words = tr("By now the game was lost.")
        else:
            words = tr("I know no win from here.")
        if account.blame is Blame.UNPROVEN and not self._review.is_finished:
            words = joined([words, tr("I am still looking…")], " ")
        return Notice(words, tuple(offers), urges=controls.WAY_BACK in offers)

    @property
    def named(self) -> Sequence[Card]:
        return self._verdict.cards if self._to_show else ()

    def widgets(self) -> Iterator[Widget]:
        yield from hud.bar(self.table.frame, self.table.look, hud.Bar([controls.BACK], []), self.do)
        yield from self._timeline()

    @property
    def _to_show(self) -> Account | None:
        """The coach's finding, but only while the table shows the last winnable position."""
        return (
            self.account
            if self._at_the_turn and self.table.board.position is self.game.position
            else None
        )

    def draw_under(self, canvas: Canvas, now: float) -> None:
        if account := self._to_show:
            pointing.trace(canvas, self.table.board, account.win[0])

    def draw_over(self, canvas: Canvas, now: float) -> None:
        if account := self._to_show:
            if now >= self.table.board.still_at:
                pointing.single_out(canvas, self.table.board, self.display.on_the_piles(self.named))
            pointing.point_out(canvas, self.table.board, account.win[0])
            if account.blame in (Blame.SLIP, Blame.LUCK):
                pointing.cross_out(canvas, self.table.board, self.game.moves[self.game.cursor])


def _verdict(account: Account, game: Playthrough) -> Reason:
    won = account.last_win
    if account.blame in (Blame.SLIP, Blame.LUCK):
        words, cards = losing_move(game, won, account.win)
        luck = [tr("That was bad luck.")] if account.blame is Blame.LUCK else []
        better = tr("Better: {move}.", move=game.positions[won].describe(account.win[0]))
        return Reason(joined([words, *luck, better], " "), cards)
    if account.blame is not Blame.UNPROVEN:
        return Reason(_NO_ONE_MOVE[account.blame])
    words = tr("You could win from here. I know no win after move {number}.", number=won + 1)
    return Reason(words)
