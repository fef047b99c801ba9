"""What a daily deal's or run's result shows: the streak, the family's scores and what is next."""

import math
from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator, Onward
from game.engine.text import Text, tr, verbatim
from game.engine.ui.figures import named
from game.engine.ui.spacing import centred, columns, cut_bottom, grid
from game.engine.ui.widgets import Label, Widget
from game.modes.moon_run import choosing
from game.modes.moon_run import titles as run_titles
from game.modes.moon_run.course import RUN
from game.modes.moon_run.solo import play_run
from game.modes.today import results
from game.modes.today.rules import EVENTS, Done, in_a_row
from game.store import Player

_MOST_SHOWN = 6


def score_of(done: Done) -> Text:
    return tr("{result} (retry)", result=done.score) if done.again else verbatim(done.score)


def play(go: Navigator, event: str, day: date) -> None:
    if event == RUN:
        play_run(go, choosing.days_run(go.host, day))
    else:
        go.play(go.host.daily(event, day))


def after(go: Navigator, event: str, day: date) -> Onward | None:
    from game.modes.today.page import Today

    profile = go.host
    done = results.of_the_day(profile.store, profile.player, day)
    if event not in done:
        return None
    streak = results.streak_of(profile)
    heading = in_a_row(streak)
    family = results.standings(profile.store, event, day)
    show = partial(_standings, heading if streak else tr("Played late"), family, profile.player)
    if to_do := next((each for each in EVENTS if each not in done), None):
        return Onward(
            show, tr("Next: {game}", game=run_titles.of_game(to_do)), partial(play, go, to_do, day)
        )

    def look_back() -> None:
        go.menu()
        go.stage.open(Today(go))

    return Onward(show, tr("All three done!"), look_back)


def _standings(
    heading: Text, family: list[tuple[Player, Done]], own: Player, area: Rect, unit: float
) -> Iterator[Widget]:
    # Always keep the player's own line, however many have done better.
    others = [each for each in family if each[0].id != own.id][_MOST_SHOWN - 1 :]
    shown = [each for each in family if each not in others]
    across = 1 if (40 + len(shown) * 28) * unit <= area.height else 2
    down = math.ceil(len(shown) / across)
    line, area = cut_bottom(centred(area, area.width, (40 + down * 36) * unit), 36 * unit, 4 * unit)
    yield Label(line, heading, 26, "gold", weight="Black")
    for cell, (player, done) in zip(grid(area, across, down, 4 * unit), shown, strict=False):
        name, score = columns(cell, 3, 2)
        size = 20 if across == 1 else 16
        yield from named(name, player.emblem, verbatim(player.name), size)
        yield Label(score, score_of(done), size, "gold" if player.id == own.id else "ink", "right")
