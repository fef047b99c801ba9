"""Runs of Moon Run that are well under way."""

from random import Random

from game.modes.moon_run.course import RunType
from game.modes.moon_run.run import Run
from tools.run_players import choose, good_move, suited


def best_charm(run):
    return choose(run, suited, Random(0))


def clear(run, ticks=30):
    while run.playing:
        run.wait(ticks)
        run.play(good_move(run.round))


def reach(leg, mode=RunType.TIMED, number=7, **course):
    run = Run(number, mode, **course)
    while run.round.leg != leg:
        clear(run)
        run.go_on(*best_charm(run))
    return run
