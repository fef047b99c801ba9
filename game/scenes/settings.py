"""The player's settings. Each takes effect as it is touched."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.play.settings import PACES
from game.scenes.parts.dialog import Action, Dialog
from game.scenes.parts.entry import PIN, Entry
from game.scenes.parts.house import Right
from game.scenes.parts.page import Page
from game.scenes.scene import Stage
from game.view import art
from game.view.look import THEMES
from game.view.pictures import row_of
from game.view.spacing import columns, cut_bottom, cut_top, grid, inset
from game.view.widgets import Button, Label, Panel, Picture, Style, Widget

_SPEEDS = {speed: speed.title() for speed in PACES}
_PLAY_SWITCHES = {
    "left_handed": ("Left-handed controls", "Undo, Hint and Shuffle move to the left."),
    "mark_playable": ("Mark the cards that can move", "A bar shows under each one."),
    "hide_clock": ("Hide the clock and score", "They are still counted for your records."),
    "always_verdict": ("Always say if I can still win", "In Relaxed. This counts as help."),
    "reduced_motion": ("Reduced motion", "No sweeping deals, sparks or dancing cards."),
}
_COMPUTER_NOTES = [
    "",
    "The M key does this too.",
    "The F11 key does this too.",
    "To Documents. Drop one on this window to import it.",
    "Staff need it to change or leave the kiosk.",
    "Locks the game to the screen, for visitors.",
]


class SettingsPage(Page):
    title = "Settings"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._tab = "Look"

    def _turn_to(self, tab: str) -> None:
        self._tab = tab

    def _chooser(self, setting: str) -> Callable[[str], None]:
        return lambda value: self.house.change(**{setting: value})

    def body(self, area: Rect) -> Iterator[Widget]:
        tabs = {"Look": self._look_tab, "Play": self._play_tab}
        if Right.MACHINE in self.house.rights:
            tabs["Computer"] = self._computer_tab
        line, area = self.row(area)
        yield from self.choices(line, {tab: tab for tab in tabs}, self._tab, self._turn_to)
        yield Panel(area)
        yield from tabs[self._tab](inset(area, 18 * self.unit))

    def _lines(self, area: Rect, count: int, height: float = 54) -> list[Rect]:
        """Cells in one column or two, whichever suits the window."""
        across, down = (1, count) if self.look.tall else (2, -(-count // 2))
        return grid(self.row(area, (height + 14) * down - 14)[0], across, down, 14 * self.unit)

    def _noted(self, area: Rect, notes: list[str]) -> tuple[list[Rect], list[Widget]]:
        """Cells for controls, and a line of explanation under each."""
        cells = [cut_top(cell, 54 * self.unit) for cell in self._lines(area, len(notes), 94)]
        labels: list[Widget] = [
            Label(
                under.inflate(-26 * self.unit, -8 * self.unit), note, 15, "soft", "left", top=True
            )
            for (_, under), note in zip(cells, notes, strict=False)
        ]
        return [control for control, _ in cells], labels

    def _named(self, line: Rect, name: str) -> tuple[Widget, Rect]:
        label, rest = columns(line, 1, 4 if self.look.tall else 6)
        return Label(label, name, 18, "soft", "left"), rest

    def _look_tab(self, area: Rect) -> Iterator[Widget]:
        look, settings = self.look, self.house.settings
        themes = {name: theme.title for name, theme in THEMES.items()}
        backs = {name: name.capitalize() for name in art.BACKS}
        for name, setting, values, chosen in (
            ("Table", "theme", themes, settings.theme),
            ("Card back", "back", backs, look.deck.back),
        ):
            line, area = self.row(area, 52)
            label, rest = self._named(line, name)
            yield label
            yield from self.choices(rest, values, chosen, self._chooser(setting))
        first, second = self._lines(area, 2)
        yield self.switch(first, "Four-colour deck", "four_colour")
        yield self.switch(second, "Large print", "large_print")
        preview = cut_bottom(area, area.bottom - second.bottom - self.gap)[0]
        cards = "# QH 7D KS AC" if not look.tall else "# QH 7D AC"
        yield Picture(preview, row_of(cards, preview.size, look.theme, look.deck))

    def _play_tab(self, area: Rect) -> Iterator[Widget]:
        line, area = self.row(area, 56)
        label, rest = self._named(line, "Animation")
        yield label
        yield from self.choices(rest, _SPEEDS, self.house.settings.speed, self._chooser("speed"))
        cells, notes = self._noted(self.row(area, 8)[1], [n for _, n in _PLAY_SWITCHES.values()])
        for cell, (setting, (name, _)) in zip(cells, _PLAY_SWITCHES.items(), strict=False):
            yield self.switch(cell, name, setting)
        yield from notes

    def _computer_tab(self, area: Rect) -> Iterator[Widget]:
        stage, window = self.stage, self.stage.window
        (volume, mute, screen, backup, pin, kiosk), notes = self._noted(area, _COMPUTER_NOTES)
        yield from notes
        level = f"Volume {self.house.settings.volume}"
        yield from self.stepper(volume, "volume", level, self._turn_volume, "minus plus")
        yield self.switch(mute, "Mute", "muted")
        flip = partial(window.set_fullscreen, not window.fullscreen)
        yield Button(screen, "Full screen", flip, style=Style.SWITCH, on=window.fullscreen)
        yield Button(
            backup, "Save a backup", lambda: stage.open(stage.screens.backup(stage, None)), "save"
        )
        yield Button(pin, "Set the kiosk PIN", self._ask_pin, "lock")
        yield Button(kiosk, "Start the kiosk", self._ask_kiosk, "fullscreen")

    def _turn_volume(self, by: int) -> None:
        self.house.change(volume=max(0, min(10, self.house.settings.volume + by)), muted=False)

    def _ask_pin(self) -> None:
        self.stage.open(Entry(self.stage, "New PIN: 4 to 8 digits", PIN, self._repeat_pin))

    def _repeat_pin(self, digits: str) -> None:
        def confirm(again: str) -> None:
            if again != digits:
                raise ValueError("That is not the same. Try again, or go back.")
            self.stage.set_pin(digits)
            self.stage.open(
                Dialog(self.stage, "The PIN is set", "It opens the kiosk’s staff screen.")
            )

        if len(digits) < 4:
            raise ValueError("A PIN needs at least 4 digits.")
        self.stage.open(Entry(self.stage, "The same PIN again", PIN, confirm))

    def _ask_kiosk(self) -> None:
        stage = self.stage
        if not stage.has_pin():
            stage.open(
                Dialog(stage, "Set a PIN first", "Without one, nobody could leave the kiosk.")
            )
            return
        way_out = "To leave it, hold the top left corner for three seconds and enter the PIN."
        actions = Action("Not now", "back"), Action("Start the kiosk", "lock", stage.start_kiosk)
        stage.open(Dialog(stage, "Start the kiosk?", way_out, actions))
