import random
from dataclasses import replace

import pytest
from rules_kit import VARIANTS, sketch, suit_run

from game import rules
from game.cards import Move
from game.games import GAMES
from game.play.playthrough import Deal, Playthrough
from game.play.score import MOST_COMBO, Score, score
from game.play.ways import ARCADE
from game.solver.book import book, book_name

WORTH = {
    "circle-eight": 50,
    "crescent": 25,
    "trusty-twelve": 25,
    "sir-tommy": 25,
    "klondike": 25,
    "spider": 25,
    "forty-thieves": 25,
}


def played(start, moves, seconds=0):
    playthrough = Playthrough(Deal(start), ARCADE, seconds=seconds)
    for move in moves.split():
        playthrough.play(Move.parse(move))
    return playthrough


def test_an_unbroken_run_multiplies_up_to_a_limit():
    start = sketch("circle-eight", "AC", stock=suit_run("H", "QJT98765432"))
    tally = score(played(start, "draw w-t1 " * 10))
    assert (tally.combo, tally.cards) == (MOST_COMBO, 500)
    assert tally.total == 50 * (1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 8 + 8)


def test_a_card_passed_over_breaks_the_run():
    start = sketch("circle-eight", "AC", stock="4H 9S 3H 2H")
    tally = score(played(start, "draw w-t1 draw w-t1 draw draw w-t1"))
    assert (tally.combo, tally.latest, tally.total) == (1, 50, 200)


@pytest.mark.parametrize(("seconds", "for_time"), [(100.9, 1000), (5000, 0)])
def test_a_win_adds_bonuses_for_time_and_an_unused_pass(seconds, for_time):
    start = sketch("circle-eight", "AC", stock="2H", redeals=1)
    assert {
        str(name): points for name, points in score(played(start, "draw w-t1", seconds)).tally
    } == {
        "Cards": 50,
        "Combos": 0,
        "Win": 1000,
        "Time": for_time,
        "Unused pass": 2000,
    }


def test_ending_early_banks_the_cards_and_no_bonus():
    playthrough = played(sketch("circle-eight", "AC", stock="9S 2H", redeals=1), "draw w-t1")
    playthrough.give_up()
    assert score(playthrough).total == 50


MEETING = [suit_run("C", "A2345"), "AD", "AH", "AS", suit_run("C", "KQJT987")]


@pytest.mark.parametrize(
    ("start", "first", "loop"),
    [
        (sketch("klondike", "3H 2C", foundations=["AC"]), "t1-f1 ", "f1-t1 t1-f1 "),
        (sketch("klondike", "AC", stock="9H"), "t1-f1 ", "draw redeal "),
        (sketch("crescent", "2C", "8H 7H", "8H"), "t1-f1 ", "t2-t3 t3-t2 "),
        (
            sketch("crescent", "6C", foundations=MEETING, options=("transfer",)),
            "t1-f1 ",
            "f1-f5 f5-f1 ",
        ),
        (sketch("trusty-twelve", "5C", "6H", stock="2C 6D"), "t1-t2 ", "t2-t1 t1-t2 "),
    ],
)
def test_going_back_and_forth_earns_nothing_and_ends_the_run(start, first, loop):
    farmed = score(played(start, first + loop * 10))
    assert farmed.total == score(played(start, first)).total > 0
    assert farmed.combo == 0


def test_what_a_card_is_worth():
    assert {game: GAMES[game].scoring.card for game in WORTH} == WORTH


@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_however_one_plays_each_card_scores_once(game, options):
    """Random moves may never score, so a known win is followed as far as its first card."""
    number, entry = min(book(book_name(GAMES[game], options)).items())
    start, win = rules.deal(game, number, options), iter(entry.moves)
    dice, playthrough = random.Random(1), played(start, "")
    while playthrough.position.cards_left >= start.cards_left:
        playthrough.play(next(win))
    for _ in range(300):
        if playthrough.result or not (legal := playthrough.position.legal_moves()):
            break
        playthrough.play(dice.choice(legal))
    fewest = min(position.cards_left for position in playthrough.positions)
    assert score(playthrough).cards == start.scoring.card * (start.cards_left - fewest) > 0


@pytest.mark.parametrize(
    ("game", "allowed", "minutes", "redeal"),
    [
        ("circle-eight", 1, 5, 2000),
        ("crescent", 1, 20, 1500),
        ("trusty-twelve", 0, 3, 0),
        ("sir-tommy", 1, 6, 0),
        ("klondike", 2, 10, 0),
        ("spider", 2, 20, 0),
        ("forty-thieves", 2, 20, 0),
    ],
)
def test_each_game_scores_as_the_manual_says(game, allowed, minutes, redeal):
    start = rules.deal(game, 1)
    running = Score(start.cards_left, combo=3)
    combos = [(running := running.after(start)).combo for _ in range(allowed + 1)]
    assert combos == [3] * allowed + [0]
    assert (start.scoring.par, start.scoring.redeal) == (minutes * 60, redeal)


@pytest.mark.parametrize("unused", range(4))
def test_each_unused_shuffle_pays(unused):
    homes = [suit_run("C", "A23456789TJQ"), *map(suit_run, "DHSCDHS")]
    game = played(sketch("crescent", "KC", foundations=homes, redeals=unused), "t1-f1", 1199)
    assert [points for _, points in score(game).bonuses] == [1000, 5, 1500 * unused]


def test_a_head_start_is_a_share_of_the_bonuses_too():
    game = played(sketch("circle-eight", "AC", stock="2H"), "draw w-t1", 299)
    game.way = replace(ARCADE, head_start=25)
    assert [points for _, points in score(game).tally] == [50, 0, 1000, 5, 0, 263]
