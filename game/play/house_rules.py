"""Explaining that a refused move would be allowed under a house rule that is switched off."""

from collections.abc import Callable
from dataclasses import replace

from game.cards import Position
from game.engine.text import tr
from game.play.events import Refused


def refusal(position: Position, is_allowed: Callable[[Position], bool]) -> Refused | None:
    for option, rule in position.house_rules.items():
        options = tuple(sorted({*position.options, option}))
        if option not in position.options and is_allowed(replace(position, options=options)):
            words = tr(
                "That needs the house rule “{name}”: {about}.", name=rule.name, about=rule.about
            )
            return Refused(words, house_rule=option)
    return None
