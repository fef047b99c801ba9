"""Whoever is playing: their settings, and the games that they deal, resume and save."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from game.cards.options import checked_options
from game.engine.audio.music import CALM, Cue
from game.engine.text import Text, tr
from game.games import GAMES
from game.play import dealer
from game.play.playthrough import Deal, Grade, Playthrough, Result
from game.play.settings import GRADES, Settings
from game.play.ways import Way
from game.store import HighScore, Player, Store, records
from game.store.kind import Identified, Kind, Play
from game.store.records import Leaderboard
from game.store.saved_game import GAME
from game.store.saved_play import SavedPlay, rule_set

_WINS_TO_MOVE_UP = 3


class Profile:
    """A household's current player. The kiosk's `Visitor` is a subclass with a temporary store."""

    at_home = True
    """False in a kiosk, which has no other players and no lasting statistics."""

    def __init__(self, store: Store, chance: Random, today: Callable[[], date]) -> None:
        self.store, self.today = store, today
        self.chance = chance
        self.has_chosen_language = False
        """Whether the player chose a language since the launch. That overrides --language."""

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
    def volume(self) -> float:
        return 0.0 if self.settings.muted else self.settings.volume / 10

    @property
    def music_volume(self) -> float:
        return self.settings.music_volume / 10

    def has_music(self, cue: Cue | None) -> bool:
        settings = self.settings
        return settings.music and not settings.muted and (cue != CALM or settings.table_music)

    def switch_music(self, cue: Cue | None) -> None:
        """Toggles the music. Turning it off silences it everywhere.

        Turning it on includes the classic games' tables only if it is done at such a table.
        """
        on = not self.has_music(cue)
        self.change(music=on, table_music=on and cue == CALM, muted=self.settings.muted and not on)

    @property
    def warning(self) -> Text | None:
        return None if self.store.database.saving else tr("Not saving")

    def depart(self) -> None:
        """Call when the player leaves: as the game quits, or as a kiosk's visit ends."""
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

    def choose_grade(self, game: str, grade: Grade) -> None:
        self.change(grades=self.settings.grades | {game: grade.value})

    def grade_to_offer(self, last: Playthrough) -> Grade | None:
        """The next harder grade, if the last few games were all won at this grade without help."""
        game, options, grade = last.game, last.position.options, last.deal.grade
        lately = self.store.games.history(game, options, _WINS_TO_MOVE_UP)
        wins = sum(r.result is Result.WON and r.unaided and r.grade is grade for r in lately)
        harder = {Grade.EASY: Grade.MEDIUM, Grade.MEDIUM: Grade.HARD}.get(grade)
        return (
            harder if wins == _WINS_TO_MOVE_UP and harder in dealer.grades(game, options) else None
        )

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
        return self.begin(dealer.graded(game, options, grade, met, self.chance))

    def deal_another(self, playthrough: Playthrough) -> Playthrough:
        return self.deal(playthrough.game, playthrough.deal.start.options)

    def resume(self, game: str) -> Playthrough:
        """The unfinished game, or else a new deal.

        A deal with no moves yet is replaced if the player has since changed the way to play or the
        options, or if it is a daily deal.
        """
        saved = self.store.games.in_hand(game)
        return saved if saved and (saved.started or self._as_chosen(saved)) else self.deal(game)

    def daily(self, game: str, day: date | None = None) -> Playthrough:
        """The daily deal, resumed if it is under way.

        A new one is not saved until its first move.
        """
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

    def _as_chosen(self, saved: Playthrough) -> bool:
        chosen = self.settings.way, self.options(saved.game)
        return (saved.way, saved.deal.start.options) == chosen and not saved.deal.day

    def begin(self, deal: Deal) -> Playthrough:
        # Only a position from a file has no number, and whoever has the file has seen its cards.
        return self.take_up(Playthrough(deal, self.settings.way, seen_before=deal.number is None))

    def take_up(self, playthrough: Playthrough) -> Playthrough:
        """Saves a new game as the current one. Any other unfinished game is kept for later."""
        playthrough.deal = playthrough.deal.begun_on(self.today())
        self.store.games.begin(playthrough)
        return playthrough

    def save(self, kind: Kind[Play], play: Play) -> SavedPlay:
        return self.store.plays.save(kind, play)

    def household(self) -> list[Player]:
        return self.store.household.players() if self.at_home else []

    # High scores

    def top_ten(self, board: Leaderboard, mine: str = "") -> list[HighScore]:
        """The board's best scores. A kiosk names the play with the id `mine` "You" until signed."""
        return self.store.read(lambda db: records.top_ten(db, board))

    def why_no_rank(self, play: Identified) -> Text | None:
        """Why a play cannot enter the top ten. Only a kiosk has such extra rules."""
        return None

    def signer(self, play_id: str) -> Callable[[str], None] | None:
        """A function that puts initials on the play's high score, or None if it needs none."""
        return None
