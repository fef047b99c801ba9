"""In words: how a round has ended, why, and what lies ahead."""

from collections.abc import Iterator

from game.engine.text import Text, joined, tr, tr_plural
from game.modes.moon_run import titles
from game.modes.moon_run.round import Outcome
from game.modes.moon_run.run import Run

_WARNING = 2
"""A twist within this many rounds is announced, so that the player can choose charms for it."""


def heading(run: Run) -> Text:
    if run.is_cleared:
        return tr("Round cleared!")
    if run.round.outcome is Outcome.MOONSET:
        return tr("The moon has set")
    if run.round.outcome is Outcome.GIVEN_UP:
        return tr("Round given up")
    return tr("No charm this time") if run.round.leg.is_crescent else tr("Out of cards")


def longest(chain: int) -> Text:
    return tr_plural(
        "Your longest chain was {count} card.", "Your longest chain was {count} cards.", chain
    )


def reason(run: Run) -> Text:
    round_ = run.round
    if run.is_cleared:
        return longest(round_.longest)
    short = tr_plural(
        "You were {count} point short of {target}.",
        "You were {count} points short of {target}.",
        round_.target - round_.points,
        target=round_.target,
    )
    broken = tr_plural(
        "You ended {count} chain that another card could have carried on.",
        "You ended {count} chains that another card could have carried on.",
        round_.needless_breaks,
    )
    why = broken if round_.needless_breaks else longest(round_.longest)
    return joined([short, why], " ") if round_.longest else tr("You played no card.")


def ahead(run: Run) -> Iterator[Text]:
    leg = run.next_leg
    if leg.is_crescent:
        yield tr("Next: a Crescent round, with no life at stake.")
    else:
        yield tr(
            "Next: round {number}, target {points}.", number=leg.round, points=run.target(leg.round)
        )
    first = leg.round + leg.is_crescent
    for round_ in range(first, first + _WARNING):
        if (twist := run.twist(round_)).key and (round_ <= run.rounds or run.won):
            yield tr(
                "Round {number} has a twist. {twist}", number=round_, twist=titles.explained(twist)
            )
            break
