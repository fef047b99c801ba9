"""What runs and rounds are called on the screen."""

from game.engine.text import Text, tr, tr_context
from game.modes.moon_run.course import Leg, RoundType, RunType
from game.play.ways import Way

WAY = Way(
    tr("Moon Run"),
    tr("Quick rounds. Beat the moon!"),
    "moon",
    has_finish=False,
    why_no_undo=tr("In a run, every move is final."),
    why_no_coach=tr("A run has no hints."),
)
MODES = {
    RunType.TIMED: tr("Moon Run"),
    RunType.STROLL: tr_context("a run with no clock", "Stroll"),
    RunType.DAILY: tr("Today’s run"),
    RunType.LATE: tr("A day’s run, played late"),
    RunType.MATCH: tr_context("a contest", "Match"),
}
KINDS = {
    RoundType.RING: tr_context("kind of round", "Ring"),
    RoundType.ARC: tr_context("kind of round", "Arc"),
    RoundType.ECLIPSE: tr_context("kind of round", "Eclipse"),
}


def leg(leg: Leg) -> Text:
    return tr("Bonus round") if leg.eclipse else tr("Round {number}", number=leg.round)
