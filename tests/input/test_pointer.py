"""Mouse and finger on the cards, with hands that are quick, slow or unsteady."""

import math

import pygame
import pytest

from game.cards import DRAW, FOUNDATION, REDEAL, STOCK, TABLEAU, WASTE, Move, Place
from game.engine.draw.marks import Mark
from game.engine.draw.pose import ASPECT
from game.engine.draw.window import Window
from tests.scenes.devices import Finger
from tests.scenes.kit import BARE_FELT, cards_are_home, moves_from, only_moves, situation


def lit(puppet):
    return {pose for mark, pose in puppet.table.lit() if mark is Mark.TARGET}


def sit(start, game, find):
    position, found = situation(game, find)
    puppet = start(position=position)
    puppet.idle(2)
    return puppet, found


@pytest.fixture
def one_place(start):
    """A table of Crescent, and the move of a card that has only one place to go."""
    puppet, moves = sit(start, "crescent", only_moves)
    return puppet, moves[0]


@pytest.fixture
def two_places(start):
    """A table of Crescent, and a card's two moves: to a foundation, and to a pile."""

    def choice(position):
        ways = (moves_from(position, place) for place in position.places(TABLEAU))
        return next((way for way in ways if [move.route for move in way] == ["tf", "tt"]), None)

    return sit(start, "crescent", choice)


def test_ten_quick_clicks_during_the_deal_draw_ten_cards(start):
    puppet = start("circle-eight", 7)
    for drawn in range(1, 11):
        puppet.click(puppet.spot(STOCK))
        assert len(puppet.game.position.waste) == drawn
        puppet.frame()


def test_one_touch_draws_one_card_and_hides_the_pointer(start):
    puppet = start("circle-eight", 7)
    Finger(puppet).tap(puppet.spot(STOCK))
    assert puppet.game.played == [DRAW]
    assert not pygame.mouse.get_visible()
    puppet.aim(BARE_FELT)
    assert pygame.mouse.get_visible()


@pytest.mark.parametrize("button", [pygame.BUTTON_MIDDLE, pygame.BUTTON_WHEELDOWN])
def test_other_buttons_move_nothing(start, button):
    puppet = start("circle-eight", 7)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        puppet.post(kind, pos=puppet.spot(STOCK), button=button)
    assert not puppet.game.started


@pytest.mark.parametrize(("wander", "seconds"), [(0, 0), (20, 0), (0, 2), (20, 2)])
def test_a_press_that_wanders_or_lingers_is_still_a_tap(one_place, wander, seconds):
    puppet, move = one_place
    x, y = puppet.spot(move.source)
    puppet.press((x, y))
    puppet.aim((x + wander, y), held=True)
    puppet.idle(seconds)
    puppet.release((x + wander, y))
    assert puppet.game.played == [move]


def test_a_double_click_does_not_play_the_card_beneath_too(start):
    def two_in_a_row(position):
        for move in only_moves(position):
            if any(then.source == move.source for then in only_moves(position.after(move))):
                return move
        return None

    puppet, move = sit(start, "crescent", two_in_a_row)
    at = puppet.spot(move.source)
    puppet.click(at)
    puppet.idle(0.15)
    puppet.tap(at)
    assert puppet.game.played == [move]
    puppet.tap(at)
    assert puppet.game.cursor == 2


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_click_spends_one_shuffle(start, touch):
    puppet = start("crescent", 7)
    at = puppet.scene.buttons()["shuffle"].rect.center
    puppet.click(at, touch=touch)
    puppet.idle(0.15)
    puppet.tap(at, touch=touch)
    assert puppet.game.played == [REDEAL]
    Finger(puppet).tap(at)
    assert puppet.game.played == [REDEAL] * 2


def test_equal_piles_of_the_ring_are_one_choice(start):
    puppet, _ = sit(start, "circle-eight", lambda here: len(moves_from(here, WASTE)) > 1)
    puppet.tap(puppet.spot(WASTE))
    assert [move.route for move in puppet.game.played] == ["wt"]


def test_a_real_choice_lights_its_targets_and_a_second_tap_picks(two_places):
    puppet, (up, across) = two_places
    puppet.tap(puppet.spot(up.source))
    assert not puppet.game.started
    assert lit(puppet) == {puppet.table.board.top(move.target) for move in (up, across)}
    puppet.tap(puppet.spot(across.target))
    assert puppet.game.played == [across]
    assert not lit(puppet)


@pytest.mark.parametrize("pause", [0.1, 1])
def test_a_second_tap_on_the_card_itself_sends_it_to_a_foundation(two_places, pause):
    puppet, (up, _) = two_places
    puppet.click(puppet.spot(up.source))
    puppet.idle(pause)
    puppet.click(puppet.spot(up.source))
    assert puppet.game.played == [up]


def test_a_tap_on_bare_felt_puts_the_card_down(two_places):
    puppet, (up, _) = two_places
    puppet.tap(puppet.spot(up.source))
    puppet.tap(BARE_FELT)
    assert not lit(puppet)
    assert not puppet.game.started
    assert cards_are_home(puppet)


def test_a_dragged_card_follows_the_pointer_and_lights_its_target(one_place):
    puppet, move = one_place
    board, card = puppet.table.board, puppet.game.position.moving_card(move)
    puppet.press(puppet.spot(move.source))
    puppet.aim((400, 300), held=True)
    pose, _ = board.sprites[card.identity].motion.at(puppet.stage.now)
    assert pose.centre == pytest.approx((400, 300))
    assert lit(puppet) == {board.top(move.target)}


def test_a_card_a_quarter_over_its_pile_lands_there_though_it_covers_another_more(start):
    def to_the_middle(position):
        return [move for move in only_moves(position) if move.target == Place(FOUNDATION, 2)]

    puppet, (move, *_) = sit(start, "crescent", to_the_middle)
    x, y = puppet.spot(move.target)
    x += 0.75 * ASPECT * puppet.table.board.layout.card
    assert puppet.table.board.slot_at((x, y))[0] == Place(FOUNDATION, 3)
    puppet.press(puppet.spot(move.source))
    puppet.aim((x, y), held=True)
    puppet.idle(0.5)
    puppet.release((x, y))
    assert puppet.game.played == [move]


@pytest.mark.parametrize(
    "mishap",
    [
        lambda puppet: puppet.post(pygame.WINDOWFOCUSLOST),
        lambda puppet: puppet.aim((400, 300), held=False),
        lambda puppet: puppet.key(pygame.K_ESCAPE),
        lambda puppet: puppet.resize((1000, 600)),
    ],
    ids=["focus lost", "button came up unseen", "escape", "resize"],
)
def test_an_interrupted_drag_returns_the_card(one_place, mishap):
    puppet, move = one_place
    puppet.press(puppet.spot(move.source))
    puppet.aim(puppet.spot(move.target), held=True)
    assert not cards_are_home(puppet)
    mishap(puppet)
    puppet.release(puppet.spot(move.target))
    puppet.idle(1)
    assert not puppet.game.started
    assert cards_are_home(puppet)


def test_a_refused_drop_glides_back_and_says_what_the_pile_needs(start):
    def stranger_to_an_eight(position):
        tops = {place: position.pile(place)[-1:] for place in position.places(TABLEAU)}
        eights = [place for place, top in tops.items() if top and str(top[0]) == "8C"]
        hearts = [place for place, top in tops.items() if top and top[0].suit == "H"]
        return eights and hearts and Move(hearts[0], eights[0])

    puppet, move = sit(start, "crescent", stranger_to_an_eight)
    puppet.drag(puppet.spot(move.source), puppet.spot(move.target))
    assert "That pile needs a 7 or 9 of clubs." in puppet.words
    assert not cards_are_home(puppet)
    puppet.idle(1)
    assert cards_are_home(puppet)
    assert not puppet.game.started
    puppet.idle(3)
    assert "needs" not in puppet.words


@pytest.mark.parametrize(
    ("game", "place", "depth", "why"),
    [
        ("circle-eight", Place(TABLEAU, 1), 1, "That card stays where it is."),
        ("crescent", Place(FOUNDATION, 1), 1, "That card stays where it is."),
        ("crescent", Place(TABLEAU, 8), 3, "Only the top card moves."),
        ("klondike", Place(TABLEAU, 7), 4, "That card is still face down."),
    ],
)
def test_a_card_that_cannot_be_lifted_says_why(start, game, place, depth, why):
    puppet = start(game, 7)
    puppet.tap(puppet.spot(place, depth))
    assert why in puppet.words
    assert not puppet.game.started


def test_a_card_with_no_place_says_so(start):
    puppet, _ = sit(start, "circle-eight", lambda here: here.waste and not moves_from(here, WASTE))
    puppet.tap(puppet.spot(WASTE))
    assert f"The {puppet.game.position.waste[-1].name} has nowhere to go yet." in puppet.words


def test_a_tight_pile_opens_while_the_pointer_rests_on_a_buried_card(start):
    def long_piles(position):
        return [place for place in position.places(TABLEAU)[3:-3] if len(position.pile(place)) > 9]

    puppet, (place, *_) = sit(start, "crescent", long_piles)

    def length():
        bottom, *_, top = puppet.table.board.poses(place)
        return math.dist(bottom.centre, top.centre)

    closed = length()
    puppet.aim(puppet.spot(place))
    puppet.idle(1)
    assert length() == closed, "the top card must wait for its click"
    puppet.aim(puppet.spot(place, 7))
    puppet.idle(1)
    assert length() > closed * 1.2
    puppet.aim(BARE_FELT)
    assert length() == closed


def test_a_press_that_slides_off_a_button_does_nothing(start):
    puppet = start("crescent", 7)
    puppet.drag(puppet.scene.buttons()["shuffle"].rect.center, BARE_FELT)
    assert not puppet.game.started


def test_clicks_land_true_on_a_surface_twice_the_size_of_the_window(start, monkeypatch):
    doubled = pygame.Surface((1600, 960))
    monkeypatch.setattr(Window, "surface", doubled)
    monkeypatch.setattr(Window, "flip", lambda _: None)
    position, (move, *_) = situation("crescent", only_moves)
    puppet = start(position=position, size=(800, 480))
    assert puppet.table.frame.bar.bottomright == doubled.size
    for x, y in (puppet.spot(move.source), puppet.table.frame.layout.redeal_button.center):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            puppet.post(kind, pos=(x // 2, y // 2), button=1)
    assert puppet.game.played == [move, REDEAL]
