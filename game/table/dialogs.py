"""The questions that the table asks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.context.navigator import Navigator
from game.engine.text import tr
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.scene import Stage
from game.play import titles
from game.play.playthrough import Playthrough


def paused(stage: Stage, go: Navigator, game: Playthrough, more: Sequence[Action]) -> Dialog:
    closes = not game.way.against_the_clock  # Back from a page must not start the clock.
    actions = (
        Action(tr("Carry on"), "play"),
        *more,
        Action(tr("How to play"), "help", partial(go.help, game.game), closes),
        Action(tr("Settings"), "settings", go.settings, closes),
        Action(tr("Main menu"), "home", go.menu),
    )
    # Whoever has the number has the cards.
    deal = replace(game.deal, number=None) if game.way.against_the_clock else game.deal
    return Dialog(stage, tr("Paused"), titles.about(deal), actions)


def ending(stage: Stage, bank: Callable[[], None]) -> Dialog:
    actions = Action(tr("Keep playing"), "play"), Action(tr("End and bank the score"), "flag", bank)
    return Dialog(stage, tr("End this game?"), tr("Your score will count."), actions)
