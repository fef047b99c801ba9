"""What runs and rounds are called on the screen."""

from game.engine.text import Text, tr, tr_context
from game.modes.moon_run.course import Kind, Leg, Mode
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
    Mode.TIMED: tr("Moon Run"),
    Mode.STROLL: tr_context("a run with no clock", "Stroll"),
    Mode.DAILY: tr("Today’s run"),
    Mode.LATE: tr("A day’s run, played late"),
    Mode.MATCH: tr_context("a contest", "Match"),
}
KINDS = {
    Kind.RING: tr_context("kind of round", "Ring"),
    Kind.ARC: tr_context("kind of round", "Arc"),
    Kind.ECLIPSE: tr_context("kind of round", "Eclipse"),
}


def leg(leg: Leg) -> Text:
    return tr("Bonus round") if leg.eclipse else tr("Round {number}", number=leg.round)
