"""The review of a lost game, and the second tries that it offers."""

import pytest

from game.cards import DRAW
from game.play.playthrough import Result
from game.play.ways import RELAXED
from game.store.saved_game import board_of
from tests.scenes.devices import Finger, Keyboard, Mouse, Pad
from tests.scenes.kit import await_words, lose_in_arcade, offers


@pytest.fixture
def over(start):
    puppet = start()
    puppet.lost = lose_in_arcade(puppet, "circle-eight")
    await_words(puppet, "Game over")
    return puppet


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
def test_the_review_stops_at_the_losing_move_and_play_goes_on_from_there(over, device):
    device(over).push("What happened?")
    await_words(over, "Better: ")
    turn = over.scene.activity.game.cursor
    assert f"Move {turn + 1} " in over.words
    device(over).push(("step", 1))
    assert "By now the game was lost." in over.words
    assert "Take me back" not in offers(over)
    device(over).push(("step", -1), "Take me back")
    assert over.game.played == over.lost.moves[:turn]


def test_the_better_move_is_played_and_taken_back(over):
    over.push("What happened?")
    await_words(over, "Better: ")
    scene, shown = over.scene, []
    for _ in range(8):
        over.idle(0.5)
        shown.append(scene.board.position)
    assert scene.activity.game.position.play(scene.activity.account.win[0]) in shown
    assert shown[-1] == scene.activity.game.position


@pytest.mark.parametrize("how", ["Take me back", "Same deal"])
def test_no_second_try_ranks(over, how):
    over.push(how)
    await_words(over, "End game")
    assert over.game.deal.start == over.lost.deal.start
    assert over.game.started == (how != "Same deal")
    over.play([DRAW])
    over.push("End game", "End and bank the score")
    await_words(over, "does not rank")
    assert [entry.game_id for entry in over.profile.top_ten(board_of(over.lost))] == [over.lost.id]


def test_watching_the_win_changes_no_record(over):
    over.push("Watch the win")
    await_words(over, "Won!", seconds=200)
    assert over.profile.store.games.load(over.lost.id).result is Result.LOST
    assert over.profile.store.games.statistics("circle-eight", ())[:2] == (1, 0)


def test_a_review_from_the_history_leaves_the_game_in_hand_waiting(over):
    over.push("Play again")
    over.play([DRAW])
    in_hand = over.game.id
    over.push(
        "Menu", "Main menu", "Statistics", "Circle Eight", "History", "Watch", "What happened?"
    )
    await_words(over, "Better: ")
    over.push("Take me back")
    assert in_hand in [play.id for play in over.profile.store.plays.unfinished()]


def test_the_same_deal_is_played_the_same_way(start):
    lost = lose_in_arcade(puppet := start(), "circle-eight")
    await_words(puppet, "Same deal")
    puppet.profile.choose_way(RELAXED)
    puppet.push("Same deal")
    assert (puppet.game.way, puppet.game.seen_before) == (lost.way, True)


def test_a_game_with_no_points_enters_no_top_ten(start):
    start().choose_way("Arcade")
    (puppet := start("circle-eight", 7)).play([DRAW])
    game = puppet.game
    puppet.push("End game", "End and bank the score")
    await_words(puppet, "No scores yet.")
    assert puppet.profile.top_ten(board_of(game)) == []
