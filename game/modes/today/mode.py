"""Today's place on the menu. It saves nothing of its own, and a kiosk does without it."""

from datetime import date
from functools import partial

from game.context.navigator import Navigator, Onward
from game.engine.text import tr, verbatim
from game.modes.today import results
from game.modes.today.rules import EVENTS, in_a_row
from game.scenes.mode import Mode, Summary
from game.scenes.tiles import MenuButton
from game.store.saved_play import SavedPlay


class _TodayMode(Mode):
    def tile(self, go: Navigator) -> MenuButton | None:
        profile, today = go.host, go.host.today()
        if not profile.at_home:
            return None
        done = results.of_the_day(profile.store, profile.player, today)
        news = tr("{done} of {all} done", done=len(done), all=len(EVENTS))
        if not done and (streak := results.streak_of(profile)) > 1:
            news = in_a_row(streak)
        return MenuButton("today", tr("Today"), "calendar", news, lambda: _open(go))

    def summary(self, go: Navigator) -> Summary | None:
        from game.modes.today.family import Family

        figures = [
            (verbatim(results.streak_of(go.host)), tr("Days in a row")),
            (verbatim(results.best_streak_of(go.host)), tr("Most days in a row")),
        ]
        door = self.tile(go)
        if go.host.household()[1:]:
            news, family = tr("Everyone’s scores"), partial(go.stage.open, Family(go))
            door = MenuButton("family", Family.title, "players", news, family)
        return Summary(door, figures) if door else None

    def onward(self, go: Navigator, saved: SavedPlay) -> Onward | None:
        if not (saved.day and saved.game in EVENTS and go.host.at_home):
            return None
        from game.modes.today.onward import after

        return after(go, saved.game, date.fromisoformat(saved.day))


def _open(go: Navigator) -> None:
    # Imported late, since it imports all of Moon Run and would slow the launch.
    from game.modes.today.page import Today

    go.stage.open(Today(go))


MODE = _TodayMode()
