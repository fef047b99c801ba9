"""Whoever is playing: their settings, and the games that they deal, resume and save."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from typing import Any

from game.cards.options import checked_options
from game.engine.text import Text, tr
from game.games import GAMES
from game.modes.match.rules import Match, Seat
from game.modes.match.saved import MATCHES
from game.modes.moon_run import saved as runs
from game.modes.moon_run.course import Mode, day_of, todays_number
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import RUNS
from game.modes.puzzles import saved as puzzles
from game.modes.puzzles.rules import CONSTELLATIONS
from game.modes.today import rules as days
from game.modes.today.results import done
from game.play import dealer
from game.play.playthrough import Deal, Grade, Playthrough
from game.play.settings import GRADES, Settings
from game.play.ways import Way
from game.store import HighScore, Player, Store
from game.store.records import RUN_SEEN_BEFORE, SEEN_BEFORE
from game.store.saved_game import GAME
from game.store.saved_play import SavedPlay, rule_set


class Profile:
    """A household's current player. A kiosk's visitor is a Profile that forgets."""

    at_home = True
    """Whether there are other players, and statistics to look back on."""

    def __init__(self, store: Store, chance: Random, today: Callable[[], date]) -> None:
        self.store, self.today = store, today
        self._chance = chance
        self.has_chosen_language = False
        """In this launch, which outranks the command line."""

    @property
    def games(self) -> tuple[str, ...]:
        return tuple(GAMES)

    @property
    def player(self) -> Player:
        return self.store.player

    @property
    def is_named(self) -> bool:
        """Whether the table says who is playing."""
        return self.at_home

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def constellations(self) -> tuple[str, ...]:
        stars = puzzles.stars(self.store, self.player)
        return tuple(each.key for each in CONSTELLATIONS if each.is_finished(stars))

    @property
    def volume(self) -> float:
        return 0.0 if self.settings.muted else self.settings.volume / 10

    @property
    def warning(self) -> Text | None:
        return None if self.store.database.saving else tr("Not saving")

    def depart(self) -> None:
        """The player has gone."""
        self.store.close()

    def change(self, **settings: Any) -> None:
        self._keep(replace(self.settings, **settings))

    def choose_language(self, code: str) -> None:
        self.has_chosen_language = True
        self.change(language=code)

    def choose_way(self, way: Way) -> None:
        self._keep(self.settings.with_way(way))

    def _keep(self, settings: Settings) -> None:
        self.store.household.update(replace(self.player, settings=settings))

    def grade(self, game: str) -> Grade:
        grade = self.settings.grades.get(game)
        return Grade(grade if grade in GRADES else Grade.EASY)

    def options(self, game: str) -> tuple[str, ...]:
        kind, settings = GAMES[game], self.settings
        variant = settings.variants.get(game)
        if variant not in kind.variants:
            variant = next(iter(kind.variants), "")
        switched = (rule for rule in settings.house_rules if rule in kind.house_rules)
        return checked_options(kind, filter(None, (variant, *switched)))

    def deal(self, game: str, options: tuple[str, ...] | None = None) -> Playthrough:
        """A fresh deal of the player's usual grade."""
        options = self.options(game) if options is None else options
        grade, met = self.grade(game), self.store.games.met(game)
        return self.begin(dealer.graded(game, options, grade, met, self._chance))

    def deal_another(self, playthrough: Playthrough) -> Playthrough:
        return self.deal(playthrough.game, playthrough.deal.start.options)

    def resume(self, game: str) -> Playthrough:
        """The game in hand. One never touched is dealt again if the player's choices changed."""
        saved = self.store.games.in_hand(game)
        return saved if saved and (saved.started or self._as_chosen(saved)) else self.deal(game)

    def daily(self, game: str, day: date | None = None) -> Playthrough:
        """It is stored from its first move."""
        deal = dealer.daily(game, self.options(game), day := day or self.today())
        saved = self.days_deal_in_hand(game, day)
        if saved and (resumed := self.store.plays.resume(GAME, saved)):
            return resumed
        fresh = Playthrough(deal.begun_on(self.today()), self.settings.way)
        fresh.seen_before = self.store.games.has_seen(fresh)
        return fresh

    def days_deal_in_hand(self, game: str, day: date) -> SavedPlay | None:
        wanted, games = (
            (day.isoformat(), rule_set(self.options(game))),
            self.store.plays.unfinished(GAME, game),
        )
        return next((one for one in games if one.log and (one.day, one.options) == wanted), None)

    def streak(self) -> int:
        """The menu asks at every launch, so it reads further back only while the streak lasts."""
        today, span = self.today(), 30
        while True:
            lately = done(self.store, self.player, today - timedelta(span))
            streak = days.streak({each.day for each in lately if not each.late}, today)
            if streak < span:
                return streak
            span *= 4

    def _as_chosen(self, saved: Playthrough) -> bool:
        chosen = self.settings.way, self.options(saved.game)
        return (saved.way, saved.deal.start.options) == chosen and not saved.deal.day

    def begin(self, deal: Deal) -> Playthrough:
        # Only a position from a file has no number, and whoever has the file has seen its cards.
        return self.take_up(Playthrough(deal, self.settings.way, seen_before=deal.number is None))

    def take_up(self, playthrough: Playthrough) -> Playthrough:
        """A new game goes on the table, and any other waits."""
        playthrough.deal = playthrough.deal.begun_on(self.today())
        self.store.games.begin(playthrough)
        return playthrough

    def save(self, playthrough: Playthrough) -> None:
        self.store.games.save(playthrough)

    def count_play(self, game_id: str) -> None:
        """A kiosk counts each game that is played, once."""

    def top_ten(self, playthrough: Playthrough) -> list[HighScore]:
        deal = playthrough.deal
        return self.store.games.top_ten(playthrough.game, deal.start.options, deal.board)

    def why_no_rank(self, playthrough: Playthrough) -> Text | None:
        return SEEN_BEFORE if playthrough.seen_before else None

    def signer(self, game_id: str) -> Callable[[str], None] | None:
        """What to do with the player's initials, where a high score needs them."""
        return None

    # Moon Run

    @property
    def usual_mode(self) -> Mode:
        return Mode.STROLL if self.settings.stroll else Mode.TIMED

    def new_run(self, mode: Mode, number: int | None = None) -> Run:
        if mode is Mode.DAILY:
            number = todays_number(self.today())
        run = Run(dealer.any_number(self._chance) if number is None else number, mode)
        run.seen_before = self.store.plays.has_seen(runs.cards_of(run.number))
        return run

    def run_in_hand(self, mode: Mode | None = None, number: int | None = None) -> SavedPlay | None:
        """The last played, perhaps of one mode or number. Another day's run is not Today's."""
        if mode is Mode.DAILY:
            number = todays_number(self.today())
        waiting = (run for run in self.store.plays.unfinished(RUNS) if mode in (None, run.grade))
        return next((run for run in waiting if number in (None, run.number)), None)

    def resume_run(self, mode: Mode | None = None, number: int | None = None) -> Run:
        saved = self.run_in_hand(mode, number)
        resumed = saved and self.store.plays.resume(RUNS, saved)
        return resumed or self.new_run(mode or self.usual_mode, number)

    def days_run(self, day: date) -> Run:
        saved = self.days_run_in_hand(day)
        mode = Mode.DAILY if day == self.today() else Mode.LATE
        resumed = saved and self.store.plays.resume(RUNS, saved)
        return resumed or self.new_run(mode, todays_number(day))

    def days_run_in_hand(self, day: date) -> SavedPlay | None:
        waiting = self.store.plays.unfinished(RUNS)
        return next((run for run in waiting if run.day == day.isoformat()), None)

    def save_run(self, run: Run) -> None:
        self.store.plays.save(RUNS, run)

    def run_top_ten(self, mode: Mode, run: Run | None = None) -> list[HighScore]:
        """As the player of a run sees it."""
        if mode not in (Mode.DAILY, Mode.LATE):
            return runs.top_ten(self.store, mode)
        return runs.top_ten(self.store, Mode.DAILY, day_of(run.number) if run else self.today())

    def why_run_does_not_rank(self, run: Run) -> Text | None:
        if run.mode is Mode.LATE:
            return tr("A run played late does not rank.")
        return RUN_SEEN_BEFORE if run.seen_before else None

    # Matches

    def household(self) -> list[Player]:
        return self.store.household.players() if self.at_home else []

    def new_match(self, seats: Sequence[Seat], game: str | None, first: int = 0) -> Match:
        number, options = dealer.any_number(self._chance), self.options(game) if game else ()
        if game:
            met = self.store.games.met(game)
            number = dealer.graded(game, options, Grade.EASY, met, self._chance).number or 0
        match = Match(tuple(seats), number, game, options, first % len(seats))
        self.store.plays.begin(MATCHES, match)
        return match
