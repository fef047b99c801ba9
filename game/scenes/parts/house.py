"""Whoever is playing: their settings, their games, and what they are allowed to do."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from enum import Flag, auto
from random import Random
from typing import Any

from game.games import GAMES
from game.play import dealer
from game.play.playthrough import Deal, Grade, Playthrough
from game.play.settings import Settings
from game.store import HighScore, Store


class Right(Flag):
    HOUSEHOLD = auto()
    """Players, statistics, backups and the kiosk's PIN."""
    MACHINE = auto()
    """The window, the volume, and quitting."""


class House:
    """A household at its own computer. A kiosk's visitor is a House with fewer rights."""

    rights = Right.HOUSEHOLD | Right.MACHINE

    def __init__(self, store: Store, chance: Random, today: Callable[[], date]) -> None:
        self.store, self.today = store, today
        self._chance = chance

    @property
    def games(self) -> tuple[str, ...]:
        return tuple(GAMES)

    @property
    def settings(self) -> Settings:
        return self.store.player.settings

    @property
    def volume(self) -> float:
        return 0.0 if self.settings.muted else self.settings.volume / 10

    @property
    def warning(self) -> str:
        return "" if self.store.saving else "Not saving"

    def change(self, **settings: Any) -> None:
        changed = replace(self.settings, **settings)
        self.store.update_player(replace(self.store.player, settings=changed))

    def options(self, game: str) -> tuple[str, ...]:
        return tuple(sorted(set(self.settings.house_rules) & set(GAMES[game].house_rules)))

    def deal(self, game: str, options: tuple[str, ...] | None = None) -> Playthrough:
        """A fresh deal of the player's usual grade."""
        options = self.options(game) if options is None else options
        grade, met = Grade(self.settings.grade), self.store.met(game)
        return self.begin(dealer.graded(game, options, grade, met, self._chance))

    def deal_another(self, playthrough: Playthrough) -> Playthrough:
        return self.deal(playthrough.game, playthrough.deal.start.options)

    def resume(self, game: str) -> Playthrough:
        """The game in hand. One never touched is dealt again if the player's choices changed."""
        saved = self.store.unfinished(game)
        return saved if saved and (saved.started or self._as_chosen(saved)) else self.deal(game)

    def daily(self, game: str) -> Playthrough:
        deal = dealer.daily(game, self.options(game), self.today())
        saved = self.store.unfinished(game)
        return (
            saved if saved and saved.deal == deal and self._as_chosen(saved) else self.begin(deal)
        )

    def _as_chosen(self, saved: Playthrough) -> bool:
        chosen = self.settings.arcade, self.options(saved.game)
        return (saved.arcade, saved.deal.start.options) == chosen

    def begin(self, deal: Deal) -> Playthrough:
        # Only a position from a file has no number, and whoever has the file has seen its cards.
        playthrough = Playthrough(deal, self.settings.arcade, seen_before=deal.number is None)
        self.store.begin(playthrough)
        return playthrough

    def save(self, playthrough: Playthrough) -> None:
        self.store.save(playthrough)

    def top_ten(self, playthrough: Playthrough) -> list[HighScore]:
        deal = playthrough.deal
        return self.store.top_ten(playthrough.game, deal.start.options, deal.grade)

    def signer(self, playthrough: Playthrough) -> Callable[[str], None] | None:
        """What to do with the player's initials, where a high score needs them."""
        return None
