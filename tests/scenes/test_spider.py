"""What Spider asks of the table that no other game does."""

import pygame
import pytest
from rules_kit import suit_run

from game import rules
from game.cards import DRAW, STOCK, TABLEAU, Move, Place
from game.engine.draw.marks import Mark
from tests.scenes.devices import Finger, Keyboard, Mouse, Pad
from tests.scenes.kit import await_words, cards_are_home, offers

WHOLE = suit_run("S", "KQJT98765432A")


def one_suit(*piles, stock=""):
    """The runs that these cards do not make have left already."""
    gone = 8 - len(" ".join([*piles, stock]).split()) // 13
    tableau, foundations = [*piles, *[""] * 10][:10], [*[WHOLE] * gone, *[""] * 8][:8]
    return rules.from_dict(
        {
            "game": "spider",
            "options": ["one-suit"],
            "tableau": tableau,
            "foundations": foundations,
            "stock": stock,
        }
    )


def test_a_new_player_gets_one_suit_and_a_choice_of_more_is_remembered(start):
    puppet = start()
    puppet.push("More games", "Spider")
    assert (puppet.game.position.options, puppet.game.deal.grade) == (("one-suit",), "easy")
    for name, options in (("Four suits", ()), ("Two suits", ("two-suits",))):
        puppet.push("New", name, "Hard")
        puppet = start("spider")
        puppet.key(pygame.K_n)
        assert puppet.game.position.options == options


def test_four_suits_offer_one_grade_and_leave_the_usual_one_alone(start):
    puppet = start("spider")
    puppet.push("New", "Four suits")
    assert not offers(puppet) & {"Easy", "Medium", "Today’s deal"}
    puppet.push("Hard")
    assert start("circle-eight").game.deal.grade == "easy"


@pytest.mark.parametrize("how", [lambda p: p.key(pygame.K_SPACE), lambda p: p.tap(p.spot(STOCK))])
def test_a_refused_draw_says_why_and_marks_the_gap(start, how):
    cards = suit_run("S").split()
    puppet = start(position=one_suit(*cards[:3], "", *cards[3:8], " ".join(cards[8:]), stock=WHOLE))
    how(puppet)
    assert "every empty pile" in puppet.words
    assert list(puppet.table.lit()) == [(Mark.HINT, puppet.table.board.top(Place(TABLEAU, 4)))]
    puppet.idle(4)
    assert not list(puppet.table.lit())


def test_a_double_click_spends_one_draw(start):
    puppet = start("spider", 7)
    at = puppet.table.board.layout.spots[STOCK].base.centre
    puppet.click(at)
    puppet.idle(0.15)
    puppet.tap(at)
    assert puppet.game.played == [DRAW]


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
@pytest.mark.parametrize("cards", [1, 2, 4])
def test_any_part_of_a_run_can_go_into_a_gap(start, device, cards):
    puppet = start(position=one_suit("AS 9S 8S 7S 6S", "2S 3S 4S 5S TS JS QS KS"))
    move = Move(Place(TABLEAU, 1), Place(TABLEAU, 3), cards)
    device(puppet).play([move])
    assert puppet.game.played == [move]


def test_the_cursor_is_told_how_to_take_fewer_cards_and_at_last_puts_them_back(start):
    puppet = start(position=one_suit("AS 2S 3S 4S 5S 7S 6S", "8S 9S TS JS QS KS"))
    keyboard = Keyboard(puppet)
    for fewer in (True, False):
        keyboard.go_to(Place(TABLEAU, 1))
        keyboard.confirm()
        assert ("fewer cards" in puppet.words) == fewer
    keyboard.confirm()
    puppet.settle()
    assert cards_are_home(puppet)


def test_a_run_is_seen_whole_on_its_pile_before_it_leaves_and_play_need_not_wait(start):
    puppet = start(position=one_suit(WHOLE[:-3], "AS", suit_run("S")))
    puppet.settle()
    board, ace = puppet.table.board, puppet.game.position.tableau[1][0]
    column = board.top(Place(TABLEAU, 1)).x
    puppet.play(["t2-t1"], by_dragging=True)
    assert "1 run to go" in puppet.words
    puppet.idle(0.25)
    assert board.sprites[ace.identity].motion.at(puppet.stage.now)[0].x == pytest.approx(column)
    puppet.key(pygame.K_u)
    puppet.settle()
    assert "2 runs to go" in puppet.words
    assert cards_are_home(puppet)


def test_finish_joins_the_last_runs(start):
    puppet = start(position=one_suit("KS QS JS", "5S 4S 3S 2S AS", "TS 9S 8S 7S 6S"))
    puppet.push("Finish")
    await_words(puppet, "All by yourself!")
