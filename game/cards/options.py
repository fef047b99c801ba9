"""The sets of options that a game can be played under."""

from collections.abc import Iterable
from itertools import combinations

from game.cards.position import Position
from game.engine.text import Text, TextError, joined, tr

Options = tuple[str, ...]


def option_names(kind: type[Position]) -> list[str]:
    return [name for name in (*kind.variants, *kind.house_rules) if name]


def checked_options(kind: type[Position], options: Iterable[object]) -> Options:
    """Returns the options sorted. Raises TextError if the game does not allow them."""
    names, offered = sorted({str(option).strip().lower() for option in options}), option_names(kind)
    for name in names:
        if name not in offered:
            why = tr("{game} has no option {name}; it has none")
            if offered:
                why = tr("{game} has no option {name}; it has {options}")
            listed = joined(offered, ", ")
            raise TextError(why.format(game=kind.title, name=f"{name!r:.30}", options=listed))
    if len(chosen := [name for name in names if name in kind.variants]) > 1:
        why = tr("{game} takes only one of {options}")
        raise TextError(why.format(game=kind.title, options=joined(chosen, ", ")))
    return tuple(names)


def rule_sets(kind: type[Position]) -> list[Options]:
    """Every allowed combination of options, starting with the default for a new player."""
    switches = sorted(kind.house_rules)
    return [
        tuple(sorted(filter(None, (variant, *switched))))
        for variant in kind.variants or [""]
        for count in range(len(switches) + 1)
        for switched in combinations(switches, count)
    ]


def variant_in(kind: type[Position], options: Options) -> str:
    return next((name for name in options if name in kind.variants), "")


def option_titles(kind: type[Position], options: Options) -> list[Text]:
    """The options' names on screen: the variant, if the game has any, then the house rules."""
    titles = [kind.variants[variant_in(kind, options)]] if kind.variants else []
    return titles + [kind.house_rules[name].name for name in options if name in kind.house_rules]
