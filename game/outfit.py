"""How the window is to look and speak, for a player and a launch."""

import pygame

from game.launch import Launch
from game.play.settings import PACES
from game.profile import Profile
from game.text import languages
from game.view import art
from game.view.look import THEMES, DeckStyle, Look
from game.view.window import Window


def language(launch: Launch, profile: Profile | None = None) -> str:
    own = profile.settings.language if profile else None
    just_chosen = own if profile and profile.has_chosen_language else None
    system = (locale["language"] for locale in pygame.system.get_pref_locales())
    return languages.first_known((just_chosen, launch.language, own, *system))


def look(window: Window, launch: Launch, profile: Profile) -> Look:
    settings, code = profile.settings, language(launch, profile)
    back = settings.back if settings.back in art.BACKS else next(iter(art.BACKS))
    return Look(
        size=window.surface.size,
        density=window.density,
        theme=THEMES.get(settings.theme, THEMES["midnight"]),
        deck=DeckStyle(
            back, settings.four_colour, settings.large_print, languages.card_letters(code)
        ),
        left_handed=settings.left_handed,
        pace=PACES[settings.speed],
        calm=settings.reduced_motion,
        constellations=profile.constellations,
        scale=settings.interface / 100,
        upright=settings.upright or settings.large_print,
        language=code,
    )
