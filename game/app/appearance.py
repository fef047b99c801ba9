"""Builds the `Look`, and picks the language, from a player's settings and the command line."""

from collections.abc import Iterable

from game.app import locales
from game.app.launch import Launch
from game.context.profile import Profile
from game.engine.draw.look import THEMES, DeckStyle, Look, least_scale
from game.engine.draw.window import Window
from game.engine.text import dates, languages
from game.play.settings import PACES
from game.scenes.mode import Mode
from game.view import backs


def language(launch: Launch, profile: Profile | None = None) -> str:
    own = profile.settings.language if profile else None
    just_chosen = own if profile and profile.has_chosen_language else None
    return languages.first_known((just_chosen, launch.language, own, *locales.languages()))


def look(window: Window, launch: Launch, profile: Profile, modes: Iterable[Mode]) -> Look:
    settings, code = profile.settings, language(launch, profile)
    back = settings.back if settings.back in backs.BACKS else next(iter(backs.BACKS))
    return Look(
        size=window.surface.size,
        density=window.density,
        theme=THEMES.get(settings.theme, THEMES["midnight"]),
        deck=DeckStyle(
            back, settings.four_colour, settings.large_print, languages.card_letters(code)
        ),
        left_handed=settings.left_handed,
        pace=PACES[settings.speed],
        reduced_motion=settings.reduced_motion,
        ornaments=tuple(each for mode in modes for each in mode.ornaments(profile)),
        scale=max(settings.interface / 100, least_scale(window.surface.size, window.density)),
        upright=settings.upright or settings.large_print,
        language=code,
        first_weekday=dates.first_weekday(locales.region()),
    )
