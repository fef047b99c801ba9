"""What the table shows besides its buttons: the cards' layout, the counters and the scenery."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from game.cards import Card, Position
from game.cards.goals import CLEAR
from game.context.profile import Profile
from game.engine.audio.music import CALM, Cue
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import Look
from game.engine.text import Text
from game.engine.ui.widgets import Widget
from game.play import titles
from game.play.referee import Referee
from game.play.score import MOST_COMBO
from game.store.records import HighScore, next_to_beat
from game.table import hud
from game.table.combo_show import Gauge
from game.table.seen_cards import SeenCards
from game.view.design import Design, design_of
from game.view.frame import Frame, frame_for

if TYPE_CHECKING:
    from game.table.scene import Table


class Display(ABC):
    """The look of an activity. One display can serve a game being played, watched or reviewed."""

    table: "Table"
    shows_cards = True

    @property
    @abstractmethod
    def position(self) -> Position: ...

    @abstractmethod
    def frame(self, look: Look) -> Frame: ...

    @abstractmethod
    def headline(self) -> list[Text]:
        """What speech says when the table opens."""

    @abstractmethod
    def widgets(self) -> Iterable[Widget]: ...

    @property
    def shows_score(self) -> bool:
        return False

    @property
    def gauge(self) -> Gauge:
        return Gauge(0, MOST_COMBO)

    @property
    def music(self) -> Cue:
        return CALM

    @property
    def still_at(self) -> float:
        return 0

    def draw_scenery(self, canvas: Canvas, now: float) -> None:  # noqa: B027
        """Whatever moves behind the words and the cards."""


class GameDisplay(Display):
    """A deal in its game's own layout, with a heading in one corner and counters in the other."""

    rivals: Sequence[HighScore] = ()
    """The high scores to beat."""

    def __init__(self, referee: Referee, profile: Profile, design: Design | None = None) -> None:
        self.referee, self.game, self._profile = referee, referee.playthrough, profile
        self.design = design or design_of(type(self.game.position))
        way, self.seen = self.game.way, SeenCards(self.game)
        self.goal = None if way.goal == CLEAR else way.goal.words
        """The goal in words, shown in place of the number of cards left."""
        self.title = self.game.position.title
        self.subtitle = titles.grade(self.game.deal) if way.is_classic else way.title

    @property
    def position(self) -> Position:
        return self.game.position

    def frame(self, look: Look) -> Frame:
        return frame_for(self.design, self.game.deal.start.options, look)

    def on_the_piles(self, cards: Iterable[Card]) -> list[Card]:
        """The cards to highlight on the piles.

        The rest are highlighted in the tray of seen cards.
        """
        aside = self.seen.cards if self.design.shows_seen_cards else ()
        return [card for card in cards if card not in aside or (card,) == self.position.waste[-1:]]

    def headline(self) -> list[Text]:
        return [self.title]

    @property
    def shows_score(self) -> bool:
        return self.game.way.scored and not self._profile.settings.hide_clock

    @property
    def gauge(self) -> Gauge:
        return Gauge(self.referee.score.combo if self.shows_score else 0, MOST_COMBO)

    def widgets(self) -> Iterator[Widget]:
        game, frame, total = self.game, self.table.frame, self.referee.score.total
        to_do = self.goal or self.design.still_to_do(game.position)
        heading = hud.Heading(self.title, to_do, self.subtitle)
        yield from hud.heading(frame, heading, game.way.title, self._profile)
        if self.shows_score:
            yield from hud.arcade_counters(frame, game, total, next_to_beat(self.rivals, total))
        else:
            score = total if game.way.is_classic else None
            yield from hud.counters(frame, game, score, self._profile.settings.hide_clock)
        if frame.tray and not self.table.face_down:
            yield from self.seen.widgets(self.table, frame.tray)
        yield from hud.markings(frame, game.position, self.design, self.table.look)
