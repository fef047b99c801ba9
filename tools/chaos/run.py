"""One seed's run: launch after launch on one machine, until enough events have been sent."""

from collections import Counter
from contextlib import closing
from dataclasses import replace
from random import Random

from game import rules
from game.app.launch import Launch
from game.games import GAMES
from game.store import Store
from tools.chaos import checks
from tools.chaos.monkey import SIZES, Monkey
from tools.chaos.rig import Machine, Rig

_LONGEST_LAUNCH = 2500
"""In events."""


def run(machine: Machine, seed: int, events: int) -> None:
    """Raises at the first fault. The same seed finds it again."""
    chance, pushed = Random(seed), Counter[object]()
    if chance.random() < 0.8:
        machine.set_pin()
    while (sent := machine.events.total()) < events:
        until = min(events, sent + chance.randint(1, _LONGEST_LAUNCH))
        with closing(Rig(machine, _launch(machine, chance), chance)) as rig:
            monkey = Monkey(rig, chance, pushed)
            while rig.app.running and machine.events.total() < until:
                monkey.act()
            game = None if rig.in_kiosk else checks.game_on(rig.stage)
            if game and rig.profile.store.plays.is_out_of_date(game):
                continue  # An import went further while the table was covered.
        if game:
            with closing(Store(machine.data)) as store:
                checks.check_reloads(game, store)


def _launch(machine: Machine, chance: Random) -> Launch:
    plain = Launch(machine.data, size=chance.choice(SIZES), mute=True)
    game = chance.choice(list(GAMES))
    position = rules.deal(game, chance.randrange(1000))
    for _ in range(chance.randrange(80)):
        if moves := position.legal_moves():
            position = position.after(chance.choice(moves))
    launches = {
        plain: 3,
        replace(plain, kiosk=True): 2.5,
        replace(plain, game=game): 3,
        replace(plain, mode="moon_run"): 1,
        replace(plain, mode="puzzles", number=chance.randint(1, 48)): 0.5,
        replace(plain, game=game, number=chance.randrange(9)): 0.5,
        replace(plain, position=position): 0.5,
    }
    return chance.choices(list(launches), list(launches.values()))[0]
