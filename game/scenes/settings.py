"""The player's settings. Each takes effect as it is touched."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from pygame import Rect

from game.context.computer import Computer
from game.context.navigator import Navigator
from game.engine.draw.look import THEMES
from game.engine.text import Text, TextError, languages, tr, tr_context, verbatim
from game.engine.ui.dialog import Dialog
from game.engine.ui.page import LESS_AND_MORE, Item, Page, Tab
from game.engine.ui.spacing import columns, cut_bottom, cut_top, grid, inset, rows
from game.engine.ui.text_entry import PIN, TextEntry
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.play.settings import INTERFACE_SIZES
from game.scenes.backup import Saving
from game.scenes.language import Languages
from game.scenes.not_saving import unless_unsaved
from game.view import backs
from game.view.pictures import row_of

_SPEEDS = {"gentle": tr("Gentle"), "normal": tr("Normal"), "brisk": tr("Brisk")}
_SIZES = {size: tr("{percent}%", percent=size) for size in INTERFACE_SIZES}
_PLAY_SWITCHES = {
    "send_up": (tr("Send safe cards up"), tr("In Relaxed. Never one that you may still need.")),
    "tap_prefers_up": (
        tr("A tap prefers the foundation"),
        tr("It does not ask about other places."),
    ),
    "mark_playable": (tr("Mark the cards that can move"), tr("A bar shows under each one.")),
    "hide_clock": (tr("Hide the clock and score"), tr("They are still counted for your records.")),
    "always_verdict": (
        tr("Always say if I can still win"),
        tr("In Relaxed. Each answer costs points."),
    ),
}
_COMFORT_SWITCHES = {
    "large_print": (tr("Large print"), tr("Bold ranks, on cards that stand upright.")),
    "upright": (tr("Upright Crescent"), tr("Its cards do not lean.")),
    "left_handed": (tr("Left-handed controls"), tr("Undo, Hint and Shuffle move to the left.")),
    "reduced_motion": (tr("Reduced motion"), tr("No sweeping deals, sparks or dancing cards.")),
}
_SOUND_SWITCHES = {
    "music": (tr("Music"), tr("In the menu and Moon Run.")),
    "table_music": (tr("Music at every table"), tr("A calm piece for the classic games.")),
    "muted": (tr("Mute"), tr("The M key does this too.")),
}
_COMPUTER_NOTES = [
    tr("The F11 key does this too."),
    tr("To Documents. Drop one on this window to import it."),
    tr("Staff need it to change or leave the kiosk."),
    tr("What visitors would see. Close the window to end it."),
]


class SettingsPage(Page):
    """Five tabs of switches, of which a kiosk's visitor gets three."""

    title = tr("Settings")
    length = 820

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self._computer = go, go.profile, go.computer

    def body(self, area: Rect) -> Iterator[Widget]:
        tabs = [
            Tab(tr("Look"), self._look_tab),
            Tab(tr_context("settings", "Comfort"), self._comfort_tab),
            Tab(tr_context("settings", "Play"), self._play_tab),
        ]
        if self._computer:
            tabs.append(Tab(tr("Sound"), self._sound_tab))
            tabs.append(Tab(tr("Computer"), partial(self._computer_tab, self._computer)))
        line, area = self.row(area)
        yield Panel(area)
        yield from self.tabs(tabs, line, inset(area, 18 * self.unit))

    def _switch(self, rect: Rect, words: Text, setting: str) -> Widget:
        settings = self._profile.settings
        forced = setting == "upright" and settings.large_print
        on, flip = forced or getattr(settings, setting), partial(self._flip, setting)
        return Button(setting, rect, words, flip, style=Style.SWITCH, on=on, enabled=not forced)

    def _flip(self, setting: str) -> None:
        settings = self._profile.settings
        self._profile.change(**{setting: not getattr(settings, setting)})
        if setting == "large_print" and not settings.large_print:
            self._profile.change(interface=max(settings.interface, INTERFACE_SIZES[1]))
        elif setting == "music":
            self._profile.change(table_music=False)
        elif setting == "table_music":
            self._profile.change(music=True)

    def _chooser(
        self, line: Rect, name: Text, setting: str, values: Mapping[Item, Text], chosen: Item
    ) -> Iterator[Widget]:
        label, rest = rows(line, 1, 2) if self.look.tall else columns(line, 1, 5, gap=self.gap)
        yield Label(label, name, 18, "soft", "left")
        yield from self.choices(
            setting,
            rest,
            values,
            chosen,
            lambda value: self._profile.change(**{setting: value}),
            name,
        )

    def _chooser_row(self, area: Rect) -> tuple[Rect, Rect]:
        return self.row(area, 78 if self.look.tall else 52)

    def _switches(
        self, cells: list[Rect], switches: Mapping[str, tuple[Text, Text]]
    ) -> Iterator[Widget]:
        for cell, (setting, (name, _)) in zip(cells, switches.items(), strict=False):
            yield self._switch(cell, name, setting)

    def _lines(self, area: Rect, count: int, height: float = 54) -> list[Rect]:
        """Cells in one column or two, whichever suits the window."""
        across, down = (1, count) if self.look.tall else (2, math.ceil(count / 2))
        return grid(self.row(area, (height + 14) * down - 14)[0], across, down, 14 * self.unit)

    def _noted(self, area: Rect, notes: list[Text]) -> tuple[list[Rect], list[Widget]]:
        """Cells for controls, and a line of explanation under each."""
        cells = [cut_top(cell, 54 * self.unit) for cell in self._lines(area, len(notes), 94)]
        labels: list[Widget] = [
            Label(
                under.inflate(-26 * self.unit, -8 * self.unit), note, 15, "soft", "left", top=True
            )
            for (_, under), note in zip(cells, notes, strict=False)
        ]
        return [control for control, _ in cells], labels

    def _look_tab(self, area: Rect) -> Iterator[Widget]:
        look, themes = self.look, {name: theme.title for name, theme in THEMES.items()}
        line, area = self._chooser_row(area)
        yield from self._chooser(line, tr("Table"), "theme", themes, self._profile.settings.theme)
        line, area = self._chooser_row(area)
        yield from self._chooser(line, tr("Card back"), "back", backs.BACKS, look.deck.back)
        first, second = self._lines(area, 2)
        yield self._switch(first, tr("Four-colour deck"), "four_colour")
        name = verbatim(languages.NAMES[look.language])
        yield Button("language", second, name, self._choose_language, "globe", about=tr("Language"))
        preview = cut_bottom(area, area.bottom - second.bottom - self.gap)[0]
        cards = "# QH 7D AC" if look.tall else "# QH 7D KS AC"
        yield Picture(preview, row_of(cards, preview.size, look.theme, look.deck))

    def _comfort_tab(self, area: Rect) -> Iterator[Widget]:
        store, size = self._profile.store, self._profile.settings.interface
        line, area = self._chooser_row(area)
        yield from self._chooser(line, tr("Words and buttons"), "interface", _SIZES, size)
        notes = [*(note for _, note in _COMFORT_SWITCHES.values()), tr("The F2 key does this too.")]
        cells, labels = self._noted(self.row(area, 4)[1], notes)
        yield from self._switches(cells, _COMFORT_SWITCHES)
        flip = partial(store.set_speech, on=not store.speech)
        yield Button("speech", cells[4], tr("Speech"), flip, style=Style.SWITCH, on=store.speech)
        yield from labels

    def _play_tab(self, area: Rect) -> Iterator[Widget]:
        line, area = self._chooser_row(area)
        speed = self._profile.settings.speed
        yield from self._chooser(line, tr("Animation"), "speed", _SPEEDS, speed)
        cells, notes = self._noted(self.row(area, 4)[1], [n for _, n in _PLAY_SWITCHES.values()])
        yield from self._switches(cells, _PLAY_SWITCHES)
        yield from notes

    def _sound_tab(self, area: Rect) -> Iterator[Widget]:
        settings = self._profile.settings
        levels = {
            "volume": tr("Volume {level} of 10", level=settings.volume),
            "music_volume": tr("Music volume {level} of 10", level=settings.music_volume),
        }
        lines = self._lines(area, len(levels))
        for line, (setting, words) in zip(lines, levels.items(), strict=True):
            turn = partial(self._turn_volume, setting)
            yield from self.stepper(setting, line, words, turn, LESS_AND_MORE)
        area = cut_bottom(area, area.bottom - lines[-1].bottom - 2 * self.gap)[0]
        cells, notes = self._noted(area, [note for _, note in _SOUND_SWITCHES.values()])
        yield from self._switches(cells, _SOUND_SWITCHES)
        yield from notes

    def _computer_tab(self, computer: Computer, area: Rect) -> Iterator[Widget]:
        (screen, backup, pin, kiosk), notes = self._noted(area, _COMPUTER_NOTES)
        yield from notes
        full = computer.window.fullscreen
        flip = partial(computer.window.set_fullscreen, not full)
        yield Button("fullscreen", screen, tr("Full screen"), flip, style=Style.SWITCH, on=full)
        yield Button("backup", backup, tr("Save a backup"), self._save_backup, "save")
        ask_pin = partial(self._ask_pin, computer)
        preview = partial(unless_unsaved, self._go, computer.preview_kiosk)
        yield Button("pin", pin, tr("Set the kiosk PIN"), ask_pin, "lock")
        yield Button("kiosk", kiosk, tr("Preview the kiosk"), preview, "eye")

    def _choose_language(self) -> None:
        self.stage.open(Languages(self._go))

    def _save_backup(self) -> None:
        self.stage.open(Saving(self._go))

    def _turn_volume(self, setting: str, by: int) -> None:
        level = max(0, min(10, getattr(self._profile.settings, setting) + by))
        self._profile.change(**{setting: level}, muted=False)

    def _ask_pin(self, computer: Computer) -> None:
        stage = self.stage

        def repeat(digits: str) -> None:
            if len(digits) < 4:
                raise TextError(tr("A PIN needs at least 4 digits."))
            stage.open(TextEntry(stage, tr("The same PIN again"), PIN, partial(confirm, digits)))

        def confirm(digits: str, again: str) -> None:
            if again != digits:
                raise TextError(tr("That is not the same. Try again, or go back."))
            computer.set_pin(digits)
            stage.open(
                Dialog(stage, tr("The PIN is set"), tr("It opens the kiosk’s staff screen."))
            )

        stage.open(TextEntry(stage, tr("New PIN: 4 to 8 digits"), PIN, repeat))
