"""What a launch opens: its window, and its first screen."""

from collections.abc import Mapping

from game.app.launch import Launch
from game.context.profile import Profile
from game.engine.draw.window import Window
from game.play import dealer
from game.play.playthrough import Deal, Playthrough
from game.scenes.mode import Mode
from game.scenes.screens import Screens
from game.scenes.welcome import Welcome
from game.store import WindowState


def window(launch: Launch, last: WindowState | None) -> Window:
    offscreen = bool(launch.screenshot)
    if last and not launch.size:
        size = last.width, last.height
        opened = Window(size, last.corner, maximised=last.maximised, offscreen=offscreen)
    else:
        opened = Window(launch.size, offscreen=offscreen)
    if launch.fullscreen or (last and last.fullscreen and not launch.size):
        opened.set_fullscreen(not offscreen)
    return opened


def show(launch: Launch, screens: Screens, modes: Mapping[str, Mode]) -> None:
    if launch.mode:
        modes[launch.mode].launch(screens, launch.number)
    elif playthrough := _asked_for(launch, screens.profile):
        screens.play(playthrough)
    elif screens.host.household()[1:]:
        screens.show(Welcome(screens))
    else:
        screens.menu()


def _asked_for(launch: Launch, profile: Profile) -> Playthrough | None:
    if launch.position:
        deal = Deal(launch.position)  # One that is won already is not worth keeping.
        return Playthrough(deal) if deal.start.is_won else profile.begin(deal)
    if not launch.game:
        return None
    options = profile.options(launch.game) if launch.options is None else launch.options
    if launch.number is not None:
        return profile.begin(dealer.numbered(launch.game, options, launch.number))
    saved = profile.store.games.in_hand(launch.game)
    if saved and launch.options in (None, saved.deal.start.options):
        return saved
    return profile.deal(launch.game, options)
