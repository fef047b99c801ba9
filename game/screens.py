"""Builds each scene, and hands it just what it uses."""

from pathlib import Path

from game.computer import Computer
from game.play.adviser import Adviser
from game.play.coach import Coach
from game.play.playthrough import Playthrough
from game.play.review import Review
from game.play.run.run import Run
from game.profile import Profile
from game.scenes import backup
from game.scenes.help import Help
from game.scenes.menu import Menu, MoreGames
from game.scenes.navigator import Sequel
from game.scenes.new_game import NewGame
from game.scenes.players import Players
from game.scenes.settings import SettingsPage
from game.scenes.statistics import Statistics
from game.scenes.table.review import WhatHappened
from game.scenes.table.scene import Table
from game.scenes.table.watch import Watch
from game.scenes.win import Win
from game.ui.scene import Stage
from game.view.board import Board


class Screens:
    """The application's Navigator."""

    def __init__(self, stage: Stage, coach: Coach, profile: Profile, computer: Computer) -> None:
        self.coach, self.profile = coach, profile
        self._stage = stage
        self._computer: Computer | None = computer
        self._in_hand: Playthrough | None = None

    def admit(self, visitor: Profile) -> None:
        """From now on scenes are built for a visitor, and none is given the computer."""
        self.profile, self._computer = visitor, None

    def abandon(self) -> Playthrough | None:
        """Drops every scene, as one has failed, and returns the game that was being played."""
        self._stage.abandon()
        self.coach.follow(None)
        playthrough, self._in_hand = self._in_hand, None
        return playthrough

    def menu(self) -> None:
        self._in_hand = None
        self._stage.go(Menu(self._stage, self, self.profile, self._computer))

    def table(self, playthrough: Playthrough, *, guided: bool = False) -> None:
        self._in_hand, adviser = playthrough, Adviser(self.coach, playthrough)
        table = Table(self._stage, self, self.profile, self._computer, playthrough, adviser)
        if guided:
            table.guide()
        self._stage.go(table)

    def win(self, playthrough: Playthrough, board: Board) -> None:
        self._stage.go(Win(self._stage, self, self.profile, playthrough, board))

    # Moon Run is imported when it is first played, which keeps the launch quick.

    def run(self, run: Run) -> None:
        from game.scenes.run.table import RunTable

        self._in_hand = None
        self._stage.go(RunTable(self._stage, self, self.profile, run))

    def run_over(self, run: Run) -> None:
        from game.scenes.run.over import RunOver

        self._stage.go(RunOver(self._stage, self, self.profile, run))

    def new_run(self) -> None:
        from game.scenes.run.pages import NewRun

        self._stage.open(NewRun(self._stage, self, self.profile))

    def run_help(self) -> None:
        from game.scenes.run.pages import RunHelp

        self._stage.open(RunHelp(self._stage))

    def more_games(self) -> None:
        self._stage.open(MoreGames(self._stage, self, self.profile))

    def new_game(self, game: str) -> None:
        self._stage.open(NewGame(self._stage, self, self.profile, game))

    def help(self, game: str) -> None:
        self._stage.open(Help(self._stage, self, self.profile, game))

    def watch(self, playthrough: Playthrough, coached_from: int | None = None) -> None:
        self._stage.open(Watch(self._stage, self, self.profile, playthrough, coached_from))

    def review(self, playthrough: Playthrough, sequel: Sequel | None = None) -> None:
        review = Review(self.coach.worker, playthrough)
        self._stage.open(WhatHappened(self._stage, self, self.profile, playthrough, review, sequel))

    def settings(self) -> None:
        self._stage.open(SettingsPage(self._stage, self, self.profile, self._computer))

    def players(self) -> None:
        self._stage.open(Players(self._stage, self.profile.store))

    def statistics(self) -> None:
        self._stage.open(Statistics(self._stage, self, self.profile))

    def save_backup(self) -> None:
        self._stage.open(backup.saved(self._stage, self.profile.store))

    def import_backup(self, path: Path) -> None:
        if folder := self.profile.store.folder:
            self._stage.open(backup.Importing(self._stage, path, folder))
