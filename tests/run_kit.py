"""Runs of Moon Run that are well under way."""

from game.modes.moon_run.course import RunType
from game.modes.moon_run.run import Run


def clear(run, ticks=30):
    for move in run.round.challenge.line[len(run.round.own_moves) :]:
        run.wait(ticks)
        run.play(move)


def reach(leg, mode=RunType.TIMED, number=7):
    run = Run(number, mode)
    while run.round.leg != leg:
        clear(run)
        run.go_on(next(iter(run.offer), None))
    return run
