"""Rounds laid out by hand, and runs, matches and days that are over in no time."""

from dataclasses import replace
from datetime import date

from game.cards import Place
from game.modes.match.rules import Match
from game.modes.moon_run.chain import Rules
from game.modes.moon_run.charms import CHARMS
from game.modes.moon_run.course import Leg, RunType
from game.modes.moon_run.hardships import NO_TWIST, TWISTS
from game.modes.moon_run.open_hand import OpenHand
from game.modes.moon_run.round import RingRound
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND as RUNS
from game.modes.puzzles import rules as puzzles
from game.play import dealer
from game.play.playthrough import Playthrough, Result
from game.store.saved_game import GAME
from game.view.pictures import card_named

DAY = date(2030, 3, 14)
RING = "2C 4C 6C 8C TC QC 2S 4S"
TWIST = {twist.key: twist for twist in TWISTS}


def cards(names):
    return [*map(card_named, names.split())]


def charmed(keys):
    return [CHARMS[key] for key in keys.split()]


def table(hand, ring=RING, stock="", charms="", twist=NO_TWIST, target=10**6, round_=3):
    rules = Rules(charmed(charms), twist)
    dealt, held = RingRound(Leg(round_), rules, target, 1, 0, timed=True), cards(hand)
    laid = OpenHand.laid_out(
        tableau=[[card] for card in cards(ring)],
        hand=[[card] for card in held] + [[]] * (8 - len(held)),
        stock=cards(stock)[::-1],
    )
    dealt.position = replace(laid, rules=rules)
    return dealt


def tap(round_, slot):
    return round_.play(round_.position.tap(Place("h", slot)))


def taps(round_, *slots):
    """What each scores."""
    scored = []
    for slot in slots:
        before = round_.points
        tap(round_, slot)
        scored.append(round_.points - before)
    return scored


def granted(run):
    """The run with its round cleared, and no card played. It cannot be replayed."""
    run.round.points = run.round.target
    run.give_up_round()
    return run


def skipped_to(round_, number=7, mode=RunType.TIMED, *, arc=False, **course):
    run = Run(number, mode, **course)
    while run.round.leg != Leg(round_, arc):
        granted(run).go_on()
    return run


def ended(run, score):
    run.banked += score - run.score
    run.quit()
    return run


def keep(profile, *runs):
    for run in runs:
        profile.save(RUNS, run)


def days_run(day, score=100, *, late=False, again=False):
    run = skipped_to(2, int(f"{day:%Y%m%d}"), RunType.LATE if late else RunType.DAILY)
    run.seen_before = again
    return ended(run, score)


def play_the_deal(profile, game, result=Result.WON, *, begun=DAY):
    deal = dealer.daily(game, profile.options(game), DAY).begun_on(begun)
    moves = [*dealer.solution(deal)][: None if result is Result.WON else 1]
    played = Playthrough(deal, moves=moves, cursor=len(moves), seconds=75, result=result)
    return profile.save(GAME, played).score


def decided(seats, *scores, number=7):
    match = Match(tuple(seats), number)
    for run, score in zip(match.entries, scores, strict=True):
        ended(run, score)
    return match


def tried(number, *, coached=0, short_by=0):
    attempt = puzzles.attempt(number)
    for move in attempt.deal.line[: len(attempt.deal.line) - short_by]:
        attempt.play(move)
    attempt.coached = coached
    return attempt


def join(profile, name):
    """Adds a player to the household, whose turn it then is."""
    household = profile.store.household
    household.switch(household.add(name, len(household.players())))
    return profile.player
