"""Chooses the table's message and the move to point out. It changes nothing in the game."""

from typing import NamedTuple

from game.cards import REDEAL, WASTE, Card, Move, Place, Position
from game.coach.adviser import Advice, Advised, Ask
from game.engine.text import Text, tr, tr_plural
from game.play.events import Consulted, Event, Played, Refused, Undone, is_change
from game.play.referee import Referee
from game.table import controls
from game.table.controls import Control, Notice
from game.table.guided_start import GuidedStart

_REMARK_SECONDS = 3.0


class _Remark(NamedTuple):
    """A message that is shown for a few seconds, in place of advice or a lesson."""

    words: Text
    made_at: float
    in_the_way: tuple[Place, ...] = ()
    offers: tuple[Control, ...] = ()
    """Its buttons. A remark that has buttons stays until the next move."""


class Messages:
    """Chooses the one thing to say, among refusals, advice and lessons."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self.is_newcomer = False
        """Whether to offer the guided start."""
        self.advice: Advice | None = None
        self.guide: GuidedStart | None = None
        self.house_rule: str | None = None
        """The house rule that the last refusal offered to switch on."""
        self._remark: _Remark | None = None
        self._was_advised = False

    def hear(self, events: list[Event], now: float) -> None:
        if is_change(events):
            self._was_advised = self.hinted == REDEAL
            self.advice, self._remark = None, None
            self._teach_on(next((e.move for e in events if isinstance(e, Played)), None))
        for event in events:
            match event:
                case Refused(why, in_the_way, rule):
                    self.house_rule = rule if self._referee.playthrough.way.is_classic else None
                    offers = (controls.HOUSE_RULE,) if self.house_rule else ()
                    self._remark = _Remark(why, now, in_the_way, offers)
                case Played(move, before) if (
                    move == REDEAL and self._referee.playthrough.can_rewind
                ):
                    self._note_cards_left_behind(before, now)
                case Undone(restart=True):
                    words = tr("Back at the start. Undo brings your moves back.")
                    self._remark = _Remark(words, now)
                case Consulted():
                    self._remark = None
                case Advised(advice):
                    self.advice = advice

    def _note_cards_left_behind(self, before: Position, now: float) -> None:
        ready = {move.source for move in before.card_moves() if move.route == "tf"}
        if ready and WASTE not in before.places() and not self._was_advised:
            words = tr_plural(
                "{count} card could have gone up before that shuffle.",
                "{count} cards could have gone up before that shuffle.",
                len(ready),
            )
            self._remark = _Remark(words, now, offers=(controls.UNDO,))

    def remark(self, words: Text, now: float) -> None:
        self._remark = _Remark(words, now)

    def _teach_on(self, move: Move | None) -> None:
        if self.guide and self.guide.move:
            self.guide.follow(move, self._referee.playthrough.position)
        else:
            self.guide = None

    def update(self, now: float) -> bool:
        """Removes a remark that has timed out, and returns whether it did."""
        remark = self._remark
        if lapsed := bool(remark and not remark.offers and now > remark.made_at + _REMARK_SECONDS):
            self._remark = None
        return lapsed

    @property
    def hinted(self) -> Move | None:
        return self.advice.hinted if self.advice else None

    @property
    def named(self) -> tuple[Card, ...]:
        return self.advice.named if self.advice else ()

    @property
    def regretted(self) -> Move | None:
        return self.advice.regretted if self.advice else None

    @property
    def pointed_out(self) -> Move | None:
        taught = self.guide.move if self.guide and not self.regretted else None
        return self.hinted or taught

    @property
    def in_the_way(self) -> tuple[Place, ...]:
        return self._remark.in_the_way if self._remark else ()

    def notice(self) -> Notice | None:
        """The most pressing thing that there is to say."""
        referee, advice = self._referee, self.advice
        if referee.dead_end and not (advice and advice.asked is Ask.WAY_BACK):
            return self._dead_end()
        if self._remark:
            return Notice(self._remark.words, self._remark.offers, urges=False)
        if referee.can_finish:
            words, aim = (advice.words, advice.aim) if advice else (tr("The rest is easy!"), None)
            return Notice(words, (controls.FINISH,), title=aim)
        if advice:
            return self._advised(advice)
        if self.guide:
            return self.guide.notice
        offers = controls.GUIDE, controls.NO_GUIDE
        return Notice(tr("New to this game?"), offers, urges=False) if self.is_newcomer else None

    def _advised(self, advice: Advice) -> Notice:
        if advice.win:
            return Notice(advice.words, (controls.SHOW_ME,))
        if advice.doubtful and self._referee.playthrough.can_rewind:
            return Notice(advice.words, (controls.WAY_BACK,))
        return Notice(advice.words, title=advice.aim)

    def _dead_end(self) -> Notice:
        game = self._referee.playthrough
        stuck = tr("No move can help now.") if game.position.legal_moves() else tr("No moves left.")
        if game.way.scored and game.started:
            return Notice(stuck, (controls.BANK,))
        if not game.way.is_classic:
            ways_back = controls.RESTART, controls.UNDO, controls.WAY_BACK
            return Notice(game.goal.why_too_late(game.position) or stuck, ways_back)
        offers = (controls.UNDO, controls.WAY_BACK, controls.REVIEW) if game.can_rewind else ()
        return Notice(stuck, (*offers, controls.NEW_DEAL))
