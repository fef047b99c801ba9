"""What runs and rounds are called on the screen."""

from game.engine.text import Text, joined, tr, tr_context
from game.games import GAMES
from game.modes.moon_run.charms import Charm
from game.modes.moon_run.course import RUN, Leg, RunType
from game.modes.moon_run.hardships import MOONS, Twist

TITLE = tr("Moon Run")
MODES = {
    RunType.TIMED: TITLE,
    RunType.STROLL: tr_context("a run with no clock", "Stroll"),
    RunType.DAILY: tr("Today’s run"),
    RunType.LATE: tr("A day’s run, played late"),
    RunType.MATCH: tr_context("a contest", "Match"),
}
TO_LIGHT_THE_MOON = tr("Clear a round, or play to your last life, to light today’s moon.")
FIRST_EDITION = tr("First edition")


def board(mode: RunType, moon: int) -> Text:
    return joined([MODES[mode], MOONS[moon - 1].name]) if moon > 1 else MODES[mode]


def leg(leg: Leg, rounds: int) -> Text:
    if leg.is_crescent:
        return tr("Crescent round")
    if leg.round > rounds:
        return tr("Round {number}", number=leg.round)
    return tr("Round {number} of {rounds}", number=leg.round, rounds=rounds)


def explained(what: Charm | Twist) -> Text:
    return tr("{name}: {about}", name=what.name, about=what.about)


def of_game(name: str) -> Text:
    """The title of Moon Run or of a classic game, where either may be meant."""
    return TITLE if name == RUN else GAMES[name].title
