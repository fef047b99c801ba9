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
        tr("Tap a card in your hand. It goes on a card one lower, or an Ace on a King."),
    ),
    Rule(
        "moon 8H 9C TD",
        tr(
            "Play on the moon’s pile, or the next one clockwise, to grow your chain. "
            "Its cards score 1, 2, 3… Any other pile starts a new chain."
        ),
    ),
    Rule(
        "star life life life",
        tr(
            "Reach the target before the moon sets to win a charm. Miss it, and you lose a life. "
            "A dim card fits nowhere: tap it to let it go, which ends your chain."
        ),
    ),
    Rule(
        "4C next 3C",
        tr(
            "In a Crescent round, make your chains on four piles, building by suit. "
            "Dig by laying a card on its own suit, one higher or lower."
        ),
    ),
)


class RunHelp(Page):
    title = tr("How to play {game}", game=tr("Moon Run"))

    def body(self, area: Rect) -> Iterator[Widget]:
        foot, area = cut_bottom(area, 50 * self.unit, self.gap)
        yield from rule_cards(_RULES, area, self.look)
        keys = tr("Keys or pad: arrows move, and Enter or A taps. Esc pauses.")
        yield Label(foot, PAD_BUTTONS if self.stage.has_pad else keys, 17, "soft")
