"""Up to four rules, each beside its picture."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.engine.draw.look import Look
from game.engine.text import tr
from game.engine.ui.page import GAP
from game.engine.ui.spacing import centred, centred_grid, columns, inset
from game.engine.ui.widgets import Label, Panel, Picture, Widget
from game.view.design import Rule
from game.view.pictures import row_of


def rule_cards(rules: Sequence[Rule], area: Rect, look: Look) -> Iterator[Widget]:
    unit, tall = look.unit, look.tall
    cells = centred_grid(area, len(rules), *((1, 4) if tall else (2, 2)), GAP * unit)
    for cell, rule in zip(cells, rules, strict=True):
        picture, line = columns(inset(cell, 12 * unit), 1 if tall else 1.25, 1, gap=14 * unit)
        picture = centred(picture, picture.width, 128 * unit)
        yield Panel(cell)
        yield Picture(picture, row_of(rule.picture, picture.size, look.theme, look.deck))
        yield Label(line, rule.words, 18, align="left")


PAD_BUTTONS = tr("Button 1 or A chooses, 2 or B goes back, 3 or X draws, and 4 or Y hints.")
