"""Today's place on the menu. It saves nothing of its own, and a kiosk does without it."""

from game.context.navigator import Navigator
from game.engine.text import joined, tr, tr_plural
from game.modes.today import results
from game.modes.today.rules import EVENTS
from game.scenes.mode import Mode
from game.scenes.tiles import Door


class _TodayMode(Mode):
    def tile(self, go: Navigator) -> Door | None:
        profile, today = go.host, go.host.today()
        if not profile.at_home:
            return None
        done = {each.event for each in results.done(profile.store, profile.player, today, today)}
        news = [tr("{done} of {all} done", done=len(done), all=len(EVENTS))]
        if (streak := results.streak_of(profile)) > 1:
            news.append(tr_plural("{count} day", "{count} days", streak))
        return Door("today", tr("Today"), "calendar", joined(news), lambda: _open(go))


def _open(go: Navigator) -> None:
    from game.modes.today.page import Today  # It brings all of Moon Run, which a launch can spare.

    go.stage.open(Today(go))


MODE = _TodayMode()
