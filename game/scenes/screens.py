"""Builds each scene, and hands it just what it uses.

Each is imported when it is first wanted, which keeps the launch quick.
"""

from collections.abc import Callable
from pathlib import Path

from game.coach.adviser import Adviser
from game.coach.coach import Coach
from game.context.computer import Computer
from game.context.navigator import Sequel
from game.context.profile import Profile
from game.engine.ui.scene import Scene, Stage
from game.modes.match.player import Contender
from game.modes.match.rules import Match
from game.modes.match.saved import MATCHES
from game.modes.moon_run.run import Run
from game.modes.puzzles import saved as puzzles
from game.modes.puzzles.rules import Attempt
from game.play.playthrough import Playthrough
from game.view.board import Board


class Screens:
    """The application's Navigator."""

    def __init__(self, stage: Stage, coach: Coach, profile: Profile, computer: Computer) -> None:
        self.coach, self._host, self._stage = coach, profile, stage
        self._contender: Contender | None = None
        self._computer: Computer | None = computer
        self._in_hand: Playthrough | None = None
        self._latest: Playthrough | Run | None = None

    @property
    def profile(self) -> Profile:
        return self._contender or self._host

    def admit(self, visitor: Profile) -> None:
        """From now on scenes are built for a visitor, and none is given the computer."""
        self._host, self._contender, self._computer = visitor, None, None

    def abandon(self) -> Playthrough | None:
        """Drops every scene, as one has failed, and returns the game that was being played."""
        self._stage.abandon()
        self.coach.follow(None)
        playthrough, self._in_hand, self._contender = self._in_hand, None, None
        return playthrough

    def menu(self) -> None:
        from game.scenes.menu import Menu

        self._clear_for(Menu(self._stage, self, self._host, self._computer))

    def _clear_for(self, scene: Scene) -> None:
        self._in_hand = self._contender = None
        self._stage.go(scene)

    def table(self, playthrough: Playthrough, *, guided: bool = False) -> None:
        from game.table.scene import Table

        self._in_hand, adviser = playthrough, Adviser(self.coach, playthrough)
        self._latest = playthrough
        table = Table(self._stage, self, self.profile, self._computer, playthrough, adviser)
        if guided:
            table.guide()
        self._stage.go(table)

    def win(self, playthrough: Playthrough, board: Board) -> None:
        from game.scenes.win import Win

        if not self._ends_a_turn():
            self._stage.go(Win(self._stage, self, self.profile, playthrough, board))

    def run(self, run: Run) -> None:
        from game.modes.moon_run.table import RunTable

        self._latest = run
        if not self._ends_a_turn():
            self._clear_for(RunTable(self._stage, self, self.profile, run))

    def run_over(self, run: Run) -> None:
        from game.modes.moon_run.over import RunOver

        if not self._ends_a_turn():
            self._clear_for(RunOver(self._stage, self, self.profile, run))

    def today(self) -> None:
        from game.modes.today.page import Today

        self._stage.open(Today(self._stage, self, self.profile))

    def star_map(self) -> None:
        from game.modes.puzzles.star_map import StarMap

        self._clear_for(StarMap(self._stage, self, self.profile))

    def puzzle(self, number: int) -> None:
        self._attempt(puzzles.attempt(self.profile.store, number))

    def _attempt(self, attempt: Attempt) -> None:
        from game.modes.puzzles.table import PuzzleTable

        stage, adviser = self._stage, Adviser(self.coach, attempt)
        self._clear_for(PuzzleTable(stage, self, self.profile, self._computer, attempt, adviser))

    def resume(self, play: object) -> None:
        match play:
            case Attempt():
                self._attempt(play)
            case Playthrough():
                self.table(play)
            case Run():
                self.run(play)
            case Match():
                self.match(play)

    def waiting(self) -> None:
        from game.scenes.waiting import Waiting

        self._stage.open(Waiting(self._stage, self, self.profile))

    def new_match(self) -> None:
        from game.modes.match.seating import Seating

        if match := self.profile.store.plays.in_hand(MATCHES):
            self.match(match)
        else:
            self._stage.open(Seating(self._stage, self, self.profile))

    def match(self, match: Match) -> None:
        from game.modes.match.hand_over import HandOver
        from game.modes.match.podium import Podium

        if (seat := match.next_up) is None:
            self._clear_for(Podium(self._stage, self, self._host, match))
        else:
            self._clear_for(HandOver(self._stage, self, self._host, match, seat))

    def turn(self, match: Match, seat: int) -> None:
        from game.modes.moon_run.table import RunTable
        from game.table.scene import Table

        stage, entry = self._stage, match.entries[seat]
        self._contender = player = Contender(self._host, match, seat)
        if isinstance(entry, Run):
            stage.go(RunTable(stage, self, player, entry))
        else:
            stage.go(Table(stage, self, player, self._computer, entry, Adviser(self.coach, entry)))

    def _ends_a_turn(self) -> bool:
        """In a match, whatever would follow a round or a deal gives way to the next player."""
        if contender := self._contender:
            self.match(contender.match)
        return bool(contender)

    def new_run(self) -> None:
        from game.modes.moon_run.pages import NewRun

        self._stage.open(NewRun(self._stage, self, self.profile))

    def run_help(self) -> None:
        from game.modes.moon_run.pages import RunHelp

        self._stage.open(RunHelp(self._stage))

    def more_games(self) -> None:
        from game.scenes.more_games import MoreGames

        self._stage.open(MoreGames(self._stage, self, self.profile))

    @property
    def _on_table(self) -> Playthrough | None:
        from game.table.scene import Table

        ground = self._stage.scenes[0]
        return ground.playthrough if isinstance(ground, Table) else None

    def new_game(self, game: str) -> None:
        from game.scenes.new_game import NewGame

        self._stage.open(NewGame(self._stage, self, self.profile, game, self._on_table))

    def help(self, game: str) -> None:
        from game.scenes.help import Help

        self._stage.open(Help(self._stage, self, self.profile, game, self._on_table))

    def watch(self, playthrough: Playthrough, coached_from: int | None = None) -> None:
        from game.table.watch import Watch

        self._stage.open(Watch(self._stage, self, self.profile, playthrough, coached_from))

    def review(self, playthrough: Playthrough, sequel: Sequel | None = None) -> None:
        from game.coach.review import Review
        from game.table.review import WhatHappened

        review = Review(self.coach.worker, playthrough)
        self._stage.open(WhatHappened(self._stage, self, self.profile, playthrough, review, sequel))

    def settings(self) -> None:
        from game.scenes.settings import SettingsPage

        self._stage.open(SettingsPage(self._stage, self, self.profile, self._computer))

    def languages(self) -> None:
        from game.scenes.language import Languages

        self._stage.open(Languages(self._stage, self.profile))

    def players(self) -> None:
        from game.scenes.players import Players

        self._stage.open(Players(self._stage, self.profile.store.household, self.profile.today()))

    def statistics(self) -> None:
        from game.scenes.statistics import Statistics

        self._stage.open(Statistics(self._stage, self, self.profile, self._latest))

    def save_backup(self) -> None:
        from game.scenes import backup

        self._stage.open(backup.Saving(self._stage, self.profile.store, self.profile.today()))

    def quit(self) -> None:
        if self._computer:
            self.unless_unsaved(self._computer.quit)

    def unless_unsaved(self, leave: Callable[[], None]) -> None:
        from game.scenes.not_saving import NotSaving

        if not (cause := self.profile.store.database.why_not_saving):
            leave()
        elif not any(isinstance(scene, NotSaving) for scene in self._stage.scenes):
            self._stage.open(NotSaving(self._stage, cause, self.save_backup, leave))

    def import_backup(self, path: Path) -> None:
        from game.scenes import backup

        if folder := self.profile.store.folder:
            self._stage.open(backup.Importing(self._stage, path, folder))
