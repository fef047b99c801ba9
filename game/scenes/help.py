"""How to play one game, on one screen."""

from collections.abc import Iterator

from pygame import Rect

from game.cards import DRAW, FOUNDATION, REDEAL, STOCK, WASTE, Position
from game.context.navigator import Navigator
from game.engine.text import NOTHING, Text, joined, tr
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_right, rows
from game.engine.ui.widgets import Button, Label, Style, Widget
from game.games import GAMES
from game.play.playthrough import Playthrough
from game.play.ways import Way
from game.scenes.rule_cards import PAD_BUTTONS, rule_cards
from game.view.design import design_of


def _notes(kind: type[Position], way: Way, has_pad: bool) -> list[tuple[Text, Text]]:
    keys = [tr("Arrows move; Enter or A picks up and drops.")]
    if DRAW.route in kind.routes:
        keys.append(tr("Space draws."))
    elif REDEAL.route in kind.routes:
        keys.append(tr("S shuffles."))
    if way.has_undo:
        keys.append(tr("U undoes, and H hints."))
    pointer = tr("Tap a card or drag it. A double-click takes its best place.")
    if any(place.kind == FOUNDATION for place in kind.targets()):
        pointer = joined([pointer, tr("A right-click sends it to a foundation.")], " ")
    elif WASTE in kind.sources() and not way.scored:
        pointer = joined([pointer, tr("A right-click plays or draws.")], " ")
    buttons = PAD_BUTTONS if has_pad else joined(keys, " ")
    notes = [(tr("Touch or mouse"), pointer), (tr("Keys or pad"), buttons)]
    coach = tr("Ask for a hint, or whether you can win. It plans far ahead.")
    if STOCK in kind.places():
        coach = tr("Ask for a hint, or whether you can win. It can see the stock.")
    return [
        *notes,
        (tr("The coach"), coach) if way.has_coach else (way.title, way.why_no_undo or NOTHING),
    ]


class Help(Page):
    """A game's rules as they stand for this player, and its controls."""

    def __init__(self, go: Navigator, game: str, on_table: Playthrough | None) -> None:
        super().__init__(go.stage)
        self._on_table, self._way = on_table, on_table.way if on_table else go.profile.settings.way
        self._go, self._profile, self._kind = go, go.profile, GAMES[game]
        self.title = tr("How to play {game}", game=self._kind.title)

    @property
    def _house_rules(self) -> Text:
        """The house rules of the game on the table, or else those of the next deal."""
        game, rules = self._on_table, self._kind.house_rules
        options = game.position.options if game else self._profile.options(self._kind.game)
        if in_force := [rules[option].about for option in options if option in rules]:
            return tr("House rules in force: {rules}", rules=joined(in_force))
        return tr("No house rule is in force. New has their switches.")

    def _guided_start(self) -> None:
        self._go.play(self._on_table or self._profile.resume(self._kind.game), guided=True)

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, tall = self.unit, self.look.tall
        foot, area = cut_bottom(area, (290 if tall else 116) * unit, self.gap * 1.4)
        if self._kind.house_rules:
            line, area = cut_bottom(area, (66 if tall else 26) * unit, self.gap)
            yield Label(line, self._house_rules, 17, "gold")
        yield from rule_cards(design_of(self._kind).rules, area, self.look)
        if self._way.is_classic:
            if tall:
                button, foot = cut_bottom(foot, (ROW + 6) * unit, self.gap)
            else:
                button, foot = cut_right(foot, 176 * unit, self.gap * 2)
            button, words = centred(button, button.width, (ROW + 6) * unit), tr("Guided start")
            yield Button("guide", button, words, self._guided_start, "hand", Style.PRIMARY)
        split = rows if tall else columns
        for cell, (heading, note) in zip(
            split(foot, 1, 1, 1, gap=self.gap * (1.4 if tall else 3)),
            _notes(self._kind, self._way, self.stage.has_pad),
            strict=True,
        ):
            title, line = rows(cell, 1, 2 if tall else 3)
            yield Label(title, heading, 17, "gold", "left", "Bold")
            yield Label(line, note, 16, "ink", "left", "Regular", top=True)
