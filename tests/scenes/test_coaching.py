"""The coach, as the player meets it on the table."""

import pygame
import pytest

from game.cards import DRAW
from game.games import GAMES
from game.play.finishing import finish
from game.play.statistics import Statistics
from tests.scenes.devices import Taps
from tests.scenes.kit import await_words, nearly_won, offers, pixels, record, short_win
from tests.store.playing import read_backup
from tools.backups import backup_of


@pytest.fixture
def ring(start):
    return start("circle-eight", short_win("circle-eight")[0])


@pytest.fixture
def spoilt(ring):
    """A winnable deal, drawn through twice without a card being played."""
    for _ in range(44 + 1 + 40):
        ring.key(pygame.K_SPACE)
    return ring


@pytest.mark.parametrize("game", ["circle-eight", "crescent"])
def test_h_hints_and_h_again_plays_it_all_the_way_to_a_win(start, game):
    number, moves = short_win(game)
    puppet = start(game, number)
    for made in range(len(moves)):
        puppet.key(pygame.K_h)
        assert puppet.game.cursor == made
        hinted = puppet.activity.pointed_out
        assert f"Towards a win: {puppet.game.position.describe(hinted)}." in puppet.words
        puppet.key(pygame.K_h)
        assert puppet.game.played[made:] == [hinted]
    await_words(puppet, "Hints and Undo −")


def test_a_hint_is_marked_on_the_cards_and_hides_none(start):
    puppet = start("crescent", short_win("crescent")[0])
    puppet.settle()
    before = puppet.picture()
    puppet.push("Hint")
    after, move = puppet.picture(), puppet.activity.pointed_out
    height = puppet.table.board.layout.card
    for place in (move.source, move.target):
        middle = pygame.Rect(0, 0, height * 0.4, height * 0.4).move_to(center=puppet.spot(place))
        rim = middle.inflate(height * 0.7, height * 0.7).clip(before.get_rect())
        assert pixels(after.subsurface(middle)) == pixels(before.subsurface(middle))
        assert pixels(after.subsurface(rim)) != pixels(before.subsurface(rim))


def test_the_coach_is_silent_until_asked(ring):
    ring.play([DRAW])
    ring.idle(2)
    assert "win!" not in ring.words
    assert ring.game.unaided
    ring.push("Can I win?")
    assert "Yes, you can still win!" in ring.words
    assert not ring.game.unaided


def test_a_setting_gives_the_verdict_after_every_move(ring):
    ring.push("Menu", "Settings", "Play", "Always say if I can still win", "Back")
    for move in short_win("circle-eight")[1][:3]:
        ring.play([move])
        assert "Yes, you can still win!" in ring.words


def test_take_me_back_returns_to_a_position_that_can_be_won_and_names_the_slip(spoilt):
    lost_at = spoilt.game.cursor
    spoilt.push("Can I win?")
    await_words(spoilt, "No, not from here.")
    spoilt.push("Take me back")
    await_words(spoilt, "You can win from here.")
    assert spoilt.game.cursor < lost_at
    assert "draw from the stock" in spoilt.words.lower()
    assert not spoilt.activity.pointed_out, "the slip must not look like a hint"
    spoilt.push("Can I win?")
    assert "Yes, you can still win!" in spoilt.words


def test_show_me_pauses_steps_hands_back_and_is_only_watched(start):
    puppet = start("trusty-twelve", short_win("trusty-twelve")[0])
    game = puppet.game
    puppet.push("Can I win?", "Show me", "Pause")
    shown = game.cursor
    puppet.idle(3)
    puppet.push("Step")
    puppet.idle(3)
    assert game.cursor == shown + 1
    puppet.push("Play", "My turn")
    shown = game.cursor
    puppet.idle(3)
    assert game.cursor == shown
    puppet.push("Can I win?", "Show me")
    await_words(puppet, "A watched game does not count.", seconds=120)
    assert puppet.profile.store.games.statistics("trusty-twelve", ()) == Statistics()
    puppet.push("Menu", "Statistics", "Trusty Twelve", "History")
    assert "Watched" in puppet.words
    backup = read_backup(backup_of(puppet.profile.store))
    assert [game.result for _, game in backup.plays] == ["watched"]


def test_each_step_of_show_me_has_its_reason_and_its_cards_lit(start):
    puppet = start("crescent", short_win("crescent")[0])
    puppet.push("Can I win?", "Show me", "Pause")
    for _ in range(10):
        move = puppet.activity.pointed_out
        assert str(puppet.game.position.describe(move)) in puppet.words
        assert all(str(card.name) in puppet.words for card in puppet.activity.named)
        puppet.push("Step")
        assert puppet.game.played[-1] == move


def test_a_hint_in_a_lost_game_says_so_and_offers_the_way_back(spoilt):
    spoilt.key(pygame.K_h)
    await_words(spoilt, "No move can win from here.")
    assert spoilt.activity.pointed_out is None
    spoilt.push("Take me back")
    await_words(spoilt, "You can win from here.")


@pytest.mark.parametrize("game", GAMES)
def test_finish_is_offered_only_when_it_wins(start, game):
    assert "Finish" not in offers(start(game, short_win(game)[0]))
    endings = (nearly_won(game, left)[0] for left in range(12, 0, -1))
    puppet = start(position=next(position for position in endings if finish(position)))
    Taps(puppet).push("Finish")
    await_words(puppet, "No help +300")
    assert record(puppet, game) == (1, 1)
