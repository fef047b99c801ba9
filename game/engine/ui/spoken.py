"""Widgets in words, for speech."""

from collections.abc import Iterable

from game.engine.text import NOTHING, Text, joined, tr, tr_context
from game.engine.ui.widgets import Button, Label, Style, Widget

_ICONS = {
    "back": tr_context("spoken button", "Previous"),
    "next": tr_context("spoken button", "Next"),
    "minus": tr_context("spoken button", "Less"),
    "plus": tr_context("spoken button", "More"),
    "close": tr("Remove"),
    "pause": tr("Pause"),
}
_ON, _OFF = tr_context("a switch", "on"), tr_context("a switch", "off")
_CHOSEN = tr_context("spoken button", "chosen")


def labels(widgets: Iterable[Widget]) -> list[Text]:
    """The labels to read out, the topmost first. Those on a button are read with the button."""
    widgets = list(widgets)
    buttons = [widget.rect for widget in widgets if isinstance(widget, Button)]
    free = [
        w
        for w in widgets
        if isinstance(w, Label)
        and (w.words if w.spoken is None else w.spoken) != NOTHING
        and not any(rect.contains(w.rect) for rect in buttons)
    ]
    heading = min(free, key=lambda label: label.rect.top, default=None)
    return [each.spoken or each.words for each in sorted(free, key=lambda w: w is not heading)]


def button(button: Button, among: Iterable[Widget]) -> Text:
    words = [button.about, _ICONS.get(button.icon) if button.words == NOTHING else button.words]
    on_it = (w for w in among if isinstance(w, Label) and button.rect.contains(w.rect))
    words += [label.spoken or label.words for label in on_it if label.spoken != NOTHING]
    if button.style is Style.SWITCH:
        words.append(_ON if button.on else _OFF)
    elif button.on:
        words.append(_CHOSEN)
    return joined(dict.fromkeys(filter(None, words)), ", ")
