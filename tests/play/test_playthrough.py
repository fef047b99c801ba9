import pytest
from rules_kit import sketch

from game.cards import DRAW, Move
from game.play.playthrough import Deal, Playthrough, Result
from game.play.ways import ARCADE, RELAXED

START = sketch("circle-eight", "6C", stock="8H 7H", redeals=1)
WIN = ["draw", "w-t1", "draw", "w-t1"]


def played(*moves, way=RELAXED):
    playthrough = Playthrough(Deal(START), way)
    for move in moves:
        playthrough.play(Move.parse(move))
    return playthrough


def test_undo_and_redo_walk_the_whole_history_and_stop_at_its_ends():
    playthrough = played(*WIN[:3])
    last = playthrough.position
    for _ in range(5):
        playthrough.rewind(playthrough.cursor - 1)
    assert (playthrough.position, playthrough.played) == (START, [])
    for _ in range(5):
        playthrough.redo()
    assert playthrough.position == last
    assert not playthrough.unaided


def test_a_new_move_ends_redo():
    playthrough = played("draw", "w-t1")
    playthrough.rewind(playthrough.cursor - 1)
    playthrough.play(DRAW)
    assert (playthrough.moves, playthrough.can_redo) == ([DRAW, DRAW], False)


def test_a_slip_on_restart_or_an_illegal_move_loses_nothing():
    playthrough = played("draw", "w-t1")
    playthrough.rewind()
    with pytest.raises(ValueError, match="no card there"):
        playthrough.play(Move.parse("w-t1"))
    playthrough.redo()
    playthrough.redo()
    assert playthrough.progress == 0.5


def test_arcade_moves_are_final():
    playthrough = played("draw", way=ARCADE)
    playthrough.rewind(playthrough.cursor - 1)
    playthrough.rewind()
    assert playthrough.played == [DRAW]


def test_the_winning_move_settles_the_result_for_good():
    playthrough = played(*WIN)
    playthrough.rewind(playthrough.cursor - 1)
    playthrough.give_up()
    assert playthrough.result is Result.WON
    assert playthrough.position.is_won
    assert playthrough.unaided
    with pytest.raises(ValueError, match="over"):
        playthrough.play(DRAW)


@pytest.mark.parametrize(("moves", "result"), [([], None), (["draw"], Result.LOST)])
def test_only_a_touched_deal_can_be_lost(moves, result):
    playthrough = played(*moves)
    playthrough.give_up()
    assert playthrough.result is result


def test_the_clock_runs_from_the_first_move_to_the_last():
    playthrough = played()
    playthrough.tick(10)
    for move in WIN:
        playthrough.play(Move.parse(move))
        playthrough.tick(1)
    assert playthrough.seconds == 3


def test_the_start_the_moves_and_the_cursor_rebuild_a_game():
    moves = played(*WIN[:3]).moves
    assert Playthrough(Deal(START), moves=moves, cursor=2).position == played(*WIN[:2]).position
    with pytest.raises(ValueError, match="cursor"):
        Playthrough(Deal(START), moves=moves, cursor=4)
    with pytest.raises(ValueError, match="cannot play draw"):
        Playthrough(Deal(START), moves=[DRAW] * 3)


@pytest.mark.parametrize(("cursor", "seconds"), [(0, 0), (2, 9)])
def test_a_copy_to_play_on_from_is_coached_and_does_not_rank(cursor, seconds):
    game = played(*WIN[:3], way=ARCADE)
    game.seconds, game.coached = 9, 2
    copy = game.as_far_as(cursor)
    assert (copy.notation, copy.cursor, copy.seconds) == (WIN[:cursor], cursor, seconds)
    assert (copy.way, copy.coached, copy.seen_before) == (ARCADE, 3, True)


def test_a_finished_game_has_nothing_to_redo():
    (playthrough := played("draw", "w-t1")).rewind(1)
    playthrough.give_up()
    playthrough.redo()
    assert (playthrough.cursor, playthrough.can_undo) == (1, False)
