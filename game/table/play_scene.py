"""A scene whose cards can be played: by pointer, keys or pad, each ending in `attempt`."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import Rect

from game.cards import DRAW, FOUNDATION, REDEAL, WASTE, Move, Place
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.input.intents import Aim, Command, Intent, Point, Press, Release, Signal, Step
from game.engine.text import NOTHING, Text, tr
from game.engine.ui.focus import in_turn
from game.engine.ui.widgets import Button, Widget
from game.table.card_scene import CardScene
from game.table.cursor import Cursor
from game.table.hand import Hand, Outcome, Stranded
from game.table.reader import Reader


class PlayScene(CardScene):
    card_cursor: Cursor
    double_click = False
    _offered: object = None
    """The position and the pile of the move that was last read first."""

    @property
    def pointed_out(self) -> Move | None:
        return None

    @property
    def hand(self) -> Hand:
        return self.card_cursor.hand

    @property
    def my_turn(self) -> bool:
        raise NotImplementedError

    @property
    def takes_first_click(self) -> bool:
        return self.playthrough.way.has_undo

    def play(self, move: Move) -> None:
        raise NotImplementedError

    def refuse(self, why: Text) -> None:
        raise NotImplementedError

    def strand(self, stranded: Stranded) -> None:
        self.refuse(stranded.why)

    def pause(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        super().leave()
        self.hand.let_go(self.stage.now)

    def back(self) -> None:
        if self.hand.source:
            self.hand.let_go(self.stage.now)
        else:
            self.pause()

    def handle(self, intent: Intent) -> None:
        position = self.playthrough.position
        if isinstance(intent, Press | Command):
            self.double_click = isinstance(intent, Press) and intent.again
        if intent in (Signal.BLURRED, Signal.CHANGED):
            self.hand.let_go(self.stage.now)
        if intent in (Command.READ_PILE, Command.READ_TOPS, Command.READ_MOVES):
            self.stage.say(*self._read(intent))
        elif not self.my_turn:
            if intent is not Command.DRAW:
                super().handle(intent)
        elif intent is Command.SHUFFLE and self.frame.layout.redeal_button:
            self.attempt(REDEAL)
        elif intent is Command.DRAW and DRAW.route in position.routes:
            self.focus = WASTE if WASTE in self.stops() else self.focus
            self.attempt(position.stock_move)
        elif not self._on_the_cards(intent):
            super().handle(intent)

    def invites(self, point: Point) -> bool:
        if self.hand.dragging:
            return True
        seat = self.board.seat_at(point) if self.my_turn else None
        return self.card_cursor.invites(seat) if seat else super().invites(point)

    @property
    def _reader(self) -> Reader:
        return Reader(self.playthrough.position, self.frame.layout)

    def describe(self, stop: Hashable) -> Text:
        if self.referee.over:
            return NOTHING  # The result is on its way.
        return self._reader.top(stop) if isinstance(stop, Place) else super().describe(stop)

    def _read(self, what: Intent) -> list[Text]:
        if self.stage.to_say is None or not self.my_turn:
            return []
        if what is Command.READ_MOVES:
            return self.read_moves()
        if what is Command.READ_PILE and isinstance(place := self.cursor(), Place):
            return self._reader.pile(place)
        return self._reader.tops()

    def read_moves(self) -> list[Text]:
        """The cursor goes to the first that is read, and at each further press to the next."""
        position, held = self.playthrough.position, self.hand.source
        offers: dict[Place, list[Text]] = {}
        for move in sorted(position.card_moves(), key=lambda move: move.target.kind != FOUNDATION):
            if held in (None, move.source):
                stop = move.source if move.source in self.stops() and not held else move.target
                offers.setdefault(stop, []).append(position.describe(move))
        if not (stops := [*offers]):
            return [tr("No card can move yet.")]
        again = self._offered == (position, self.focus) and self.focus in stops
        first = (stops.index(self.focus) + 1) % len(stops) if again else 0  # type: ignore[arg-type]
        self.focus, self.stage.by_cursor = stops[first], True
        self._offered = position, self.focus
        return [
            tr("{pile}: {cards}", pile=position.name_of(stop), cards=words)
            for stop in stops[first:] + stops[:first]
            for words in dict.fromkeys(offers[stop])
        ]

    def _on_the_cards(self, intent: Intent) -> bool:
        """Whether the intent was for the cards rather than for a button."""
        now, hand = self.stage.now, self.hand
        match intent:
            case Press(at) if self.board.seat_at(at) or not self.button_at(at):
                self.attempt(self.card_cursor.press(intent, now))
            case Release(at) if hand.dragging:
                self.attempt(hand.release(at, now))
            case Aim():
                self.card_cursor.aim(intent, now)
                return hand.dragging
            case Command.CONFIRM if isinstance(place := self.cursor(), Place):
                self._confirm(place)
            case Step():
                self._step(intent)
            case _:
                return False
        return True

    def _confirm(self, place: Place) -> None:
        source, hinted = self.hand.source, self.pointed_out
        self.attempt(outcome := self.card_cursor.confirm(place, self.stage.now))
        if source or not self.hand.source:
            self.focus = source or place
        elif hinted and hinted.source == place and hinted.target in self.hand.moves:
            self.focus = hinted.target
        else:
            self.focus = self.card_cursor.likeliest_target()
        if source and not (outcome or self.hand.source):
            self.stage.say(tr("Put back"))

    def _step(self, step: Step) -> None:
        here = self.cursor()
        super().handle(step)
        if not self.hand.source:
            self.board.open(self.focus if isinstance(self.focus, Place) else None, self.stage.now)
        elif self.cursor() == here:
            self.focus = in_turn(list(self.stops()), here, step.dx + step.dy)

    def attempt(self, outcome: Outcome) -> None:
        if isinstance(outcome, Move):
            if not self._is_echo(outcome):
                self.play(outcome)
        elif isinstance(outcome, Stranded):
            self.strand(outcome)
        elif outcome:
            self.refuse(outcome)
        elif self.hand.source:
            self.play_sound("lift")
            self.stage.say(tr("Picked up: {card}", card=self.hand.cards[0].name))

    def _is_echo(self, move: Move) -> bool:
        """A double-click never spends two shuffles, or two draws that cover the piles."""
        game = self.playthrough
        costly = move == REDEAL or (move == DRAW and WASTE not in game.position.places())
        return costly and self.double_click and game.played[-1:] == [move]

    def stops(self) -> dict[Hashable, Rect]:
        piles = self.card_cursor.stops() if self.my_turn else {}
        return piles if self.hand.source else piles | super().stops()

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        if rect := self.frame.layout.redeal_button:
            ready = self.my_turn and not self.playthrough.position.why_not(REDEAL)
            shuffle = partial(self.attempt, REDEAL)
            yield Button("shuffle", rect, tr("Shuffle"), shuffle, "shuffle", enabled=ready)

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        yield from super().lit()
        if self.my_turn:
            yield from self.card_cursor.targets()
            if self.stage.by_cursor and isinstance(place := self.cursor(), Place):
                yield Mark.CURSOR_HEAD, self.board.head(place)
                yield Mark.CURSOR, self.board.top(place)
