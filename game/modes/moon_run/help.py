"""How to play Moon Run."""

from collections.abc import Iterator

from pygame import Rect

from game.engine.text import tr
from game.engine.ui.page import Page
from game.engine.ui.spacing import cut_bottom
from game.engine.ui.widgets import Label, Widget
from game.scenes.rule_cards import PAD_BUTTONS, rule_cards
from game.view.design import Rule

_RULES = (
    Rule(
        "8H next 7S",
        tr(
            "Ring: tap the card that is one lower than the turned card, or a King for an Ace. "
            "If there is none, tap the stock."
        ),
    ),
    Rule(
        "4C next 3C",
        tr(
            "Arc: tap cards to build the middle piles by suit. Dig by laying a card on its own "
            "suit, one higher or lower. Shuffle brings up the bottom cards."
        ),
    ),
    Rule(
        "9D 8C 9S",
        tr("Eclipse: every card is on show. Plan ahead: you may have to skip a card that fits."),
    ),
    Rule(
        "moon life life life",
        tr(
            "Cards lift the moon and your combo, and both sink with time. A wrong tap costs "
            "3 seconds. Moonset or a dead end costs a life."
        ),
    ),
)


class RunHelp(Page):
    title = tr("How to play {game}", game=tr("Moon Run"))

    def body(self, area: Rect) -> Iterator[Widget]:
        foot, area = cut_bottom(area, 50 * self.unit, self.gap)
        yield from rule_cards(_RULES, area, self.look)
        keys = tr("Keys or pad: arrows move, and Enter or A taps. Space draws, and Esc pauses.")
        yield Label(foot, PAD_BUTTONS if self.stage.has_pad else keys, 17, "soft")
