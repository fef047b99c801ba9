"""Applies the player's actions and returns the resulting events. It has no callbacks.

>>> from game.play import dealer
>>> referee = Referee(Playthrough(dealer.numbered("circle-eight", (), 7)))
>>> [type(event).__name__ for event in referee.play(DRAW) + referee.play(Move.parse("w-t3"))]
['Played', 'Played', 'Scored']
>>> str(referee.play(REDEAL)[0].why)
'The stock is not empty yet.'
"""

from collections.abc import Iterator
from itertools import islice

from game.cards import DRAW, FOUNDATION, KING, REDEAL, Card, Move, Position
from game.engine.text import tr
from game.play import house_rules
from game.play.events import (
    Completed,
    Consulted,
    DeadEnd,
    Ended,
    Event,
    Played,
    Redone,
    Refused,
    Scored,
    Swept,
    Ticked,
    Undone,
    is_change,
)
from game.play.finishing import finish
from game.play.playthrough import Playthrough, Result
from game.play.score import Score

_LOOKS_A_STEP = 8
"""The dead-end search does this many checks in each time step, so that it never delays a frame."""


class Referee:
    """Applies the rules of the game and of its way to play, and keeps the score."""

    def __init__(self, playthrough: Playthrough) -> None:
        self.playthrough = playthrough
        self._ways_on: Iterator[bool] | None = None
        self._scores = [Score(playthrough.deal.start.cards_left)]
        """The score at each position so far, so that a move need not score the whole game again."""
        self._followers: set[int] = set()
        """The cursor after each automatic move that is undone and redone with the one before."""
        self._recompute()

    @property
    def over(self) -> bool:
        return self.playthrough.result is not None or self._is_won

    @property
    def can_finish(self) -> bool:
        return bool(self._easy_rest)

    def play(self, move: Move) -> list[Event]:
        before = self.playthrough.position
        if self.over:
            return [Refused(tr("The game is over."))]
        if why := before.why_not(move):
            ruled = house_rules.refusal(before, lambda other: not other.why_not(move))
            return [ruled or Refused(why, before.in_the_way(move))]
        if why := self.playthrough.goal.why_too_late(before):
            return [Refused(why)]
        self.playthrough.play(move)
        self._followers = {at for at in self._followers if at < self.playthrough.cursor}
        self._recompute()
        events: list[Event] = [Played(move, before)]
        if self.score.latest:
            events.append(Scored(move, self.score.latest, self.score.combo))
        return [*events, *self._completed_since(before), *self._ending()]

    def demonstrate(self, move: Move) -> list[Event]:
        """Plays a move for the coach. If it wins, the game counts as watched, not won."""
        self.playthrough.coached += 1
        events = self.play(move)
        if Ended(won=True) in events:
            self.playthrough.result = Result.WATCHED
        return events

    def send_up(self, *, follows: bool) -> list[Event]:
        """Plays every safe card to the foundations, so that one Undo takes them all back.

        With `follows`, that Undo also takes back the move before them.
        """
        game, cards, events = self.playthrough, list[Card](), list[Event]()
        while not self.over and (move := _safe_move(game.position)):
            card, outcome = game.position.moving_card(move), self.play(move)
            events += [event for event in outcome if not isinstance(event, Played)]
            if not is_change(outcome):  # A puzzle refuses every move once its goal is out of reach.
                break
            cards.append(card)
            if follows or len(cards) > 1:
                self._followers.add(game.cursor)
        return [Swept(tuple(cards)), *events] if cards else events

    def undo(self) -> list[Event]:
        game, cursor = self.playthrough, self.playthrough.cursor
        if game.can_undo and game.restarted_from:
            game.cursor, game.restarted_from = game.restarted_from, None
            self._recompute()
            return [Undone()]
        while cursor in self._followers:
            cursor -= 1
        return self.rewind(cursor - 1)

    def restart(self) -> list[Event]:
        cursor, events = self.playthrough.cursor, self._go_back(0, Undone(restart=True))
        if is_change(events):
            self.playthrough.restarted_from = cursor
        return events

    def rewind(self, cursor: int) -> list[Event]:
        return self._go_back(cursor, Undone())

    def seek(self, cursor: int) -> None:
        """Jumps to any move of a game under review, even if its way to play has no undo."""
        self.playthrough.cursor = cursor
        self._recompute()

    def redo(self) -> list[Event]:
        if not self.playthrough.can_redo:
            return []
        self.playthrough.redo()
        while self.playthrough.cursor + 1 in self._followers:
            self.playthrough.redo()
        self._recompute()
        return [Redone()]

    def finish_off(self) -> list[Event]:
        """Plays all the remaining moves at once. The table then animates them at its own pace."""
        if not self._easy_rest:
            return []
        game, cards = self.playthrough, list[Card]()
        for move in self._easy_rest:
            if move not in (DRAW, REDEAL):
                cards += game.position.pile(move.source)[-move.cards :]
            game.play(move)
        self._recompute()
        return [Swept(tuple(cards)), *self._ending()]

    def give_up(self) -> list[Event]:
        if self.over or not self.playthrough.started:
            return []
        if self.can_finish:
            return self.finish_off()
        self.playthrough.give_up()
        self._recompute()
        return self._ending()

    def consult(self) -> list[Event]:
        """Counts a question to the coach, or refuses it if this way to play has no coach."""
        if why := self.playthrough.way.why_no_coach:
            return [Refused(why)]
        self.playthrough.coached += 1
        self.score = self._scores[-1].with_bonuses(self.playthrough)
        return [Consulted()]

    def tick(self, seconds: float) -> list[Event]:
        before = int(self.playthrough.seconds)
        self.playthrough.tick(seconds)
        second = int(self.playthrough.seconds)
        return [Ticked(second)] if second != before else []

    def look_for_dead_end(self) -> list[Event]:
        """Continues the search for a dead end. Call it on every time step."""
        if self._ways_on is None:
            return []
        looks = list(islice(self._ways_on, _LOOKS_A_STEP))
        if any(looks) or len(looks) < _LOOKS_A_STEP:
            self._ways_on, self.dead_end = None, not any(looks)
        return [DeadEnd()] if self.dead_end else []

    def _go_back(self, cursor: int, event: Undone) -> list[Event]:
        if why := self.playthrough.way.why_no_undo:
            return [Refused(why)]
        if not self.playthrough.can_rewind:
            return []
        self.playthrough.rewind(cursor)
        self._recompute()
        return [event]

    def _recompute(self) -> None:
        """Recomputes the score, the dead-end search and the automatic finish after a change."""
        game, position = self.playthrough, self.playthrough.position
        self._is_won = game.is_won
        del self._scores[game.cursor + 1 :]
        for reached in game.positions[len(self._scores) : game.cursor + 1]:
            self._scores.append(self._scores[-1].after(reached))
        self.score = self._scores[-1].with_bonuses(game)
        self.dead_end = not self.over and bool(game.goal.why_too_late(position))
        self._ways_on = None if self.over or self.dead_end else position.ways_on()
        self._easy_rest = finish(position) if game.way.has_finish and not self.over else None

    def _completed_since(self, before: Position) -> Iterator[Completed]:
        after = self.playthrough.position
        for place in after.places(FOUNDATION):
            if len(before.pile(place)) < len(after.pile(place)) == KING:
                yield Completed(place)

    def _ending(self) -> list[Event]:
        result = self.playthrough.result
        return [Ended(won=result is Result.WON)] if result else []


def _safe_move(position: Position) -> Move | None:
    moves = (move for move in position.card_moves() if move.source.kind != FOUNDATION)
    ups = (move for move in moves if move.target.kind == FOUNDATION)
    return next(filter(position.is_safe, ups), None)
