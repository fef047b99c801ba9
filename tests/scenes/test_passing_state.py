"""What is held, lit, said or sounded at the table for a moment, and what ends that moment."""

from datetime import date

import pygame
import pytest
from rules_kit import pile, sketch, suit_run

from game.cards import DRAW, STOCK, WASTE, Move, Place
from game.engine.draw.marks import Mark
from game.engine.ui.widgets import Label
from game.play.playthrough import Deal, Playthrough
from game.play.ways import ARCADE, RELAXED
from game.rules import deal
from game.scenes.review import show_replay, show_review
from tests.scenes.devices import Finger, Keyboard
from tests.scenes.kit import BARE_FELT, await_words, offers, pixels

T1, T2, T3, T4 = (Place("t", n) for n in (1, 2, 3, 4))
(FIVE,) = pile("5H")
RING = sketch("circle-eight", "4C", "2D", stock="3H 5S 4H 5H")
CHOICE = sketch(
    "klondike", "#9S 2H", "#9C 3S", "#9D 7C", "8D", stock="KS QS", foundations=["", "", "AH"]
)


@pytest.fixture
def sit(start):
    def sit(position, *moves, way=RELAXED, win="", day=None, **settings):
        puppet = start()
        puppet.profile.change(**{"introduced": (position.game, "holding-back"), **settings})
        dealt = Deal(position, day=day, line=(*map(Move.parse, win.split()),))
        puppet.app.screens.play(Playthrough(dealt, way, [*map(Move.parse, moves)], len(moves)))
        puppet.idle(2)
        return puppet

    return sit


def key(code, mod=0):
    return lambda puppet: puppet.key(code, mod)


def right_click(puppet, at=BARE_FELT):
    puppet.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_RIGHT)


def marked(puppet, mark):
    board, poses = puppet.table.board, [pose for kind, pose in puppet.table.lit() if kind is mark]
    return [place for place in board.places() if board.top(place) in poses]


def notice(puppet):
    return puppet.activity.notice and str(puppet.activity.notice.words)


@pytest.mark.parametrize(
    "then",
    [key(pygame.K_SPACE), key(pygame.K_u), lambda puppet: Finger(puppet).push(FIVE)],
    ids=["a move", "undo", "a second tap"],
)
def test_a_tapped_seen_card_is_let_go(sit, then):
    Finger(puppet := sit(RING, "draw")).push(FIVE)
    assert notice(puppet) == "The 5 of hearts could go on the 4 of clubs."
    assert marked(puppet, Mark.TARGET) == [T1]
    then(puppet)
    assert (notice(puppet), marked(puppet, Mark.TARGET)) == (None, [])


def test_a_seen_card_never_hides_the_coachs_buttons(sit):
    (puppet := sit(RING)).push("Can I win?")
    await_words(puppet, "Show me")
    puppet.aim(puppet.scene.buttons()[FIVE].rect.center)
    assert (notice(puppet), marked(puppet, Mark.TARGET)) == ("Yes, you can still win!", [T1])


def test_a_named_card_is_lit_among_the_seen_cards_unless_it_is_in_sight_on_a_pile(sit):
    display = sit(RING, "draw", "draw").activity.display
    assert display.on_the_piles(pile("4C 5H 4H 5S")) == [*pile("4C 4H")]


@pytest.mark.parametrize(
    "then",
    [*map(key, (pygame.K_SPACE, pygame.K_u, pygame.K_h, pygame.K_F1)), right_click],
    ids=["a draw", "undo", "a hint", "help", "a right-click"],
)
def test_a_lifted_card_is_put_down(sit, then):
    puppet = sit(CHOICE, "draw")
    puppet.tap(puppet.spot(T1))
    assert notice(puppet) == "Now choose a glowing place."
    then(puppet)
    assert (puppet.table.hand.source, marked(puppet, Mark.TARGET)) == (None, [])


def test_a_lifted_card_hides_the_hint_and_the_marks_until_it_is_put_back(sit):
    puppet = sit(CHOICE, win="t3-t4", mark_playable=True)
    puppet.key(pygame.K_h)
    puppet.tap(puppet.spot(T1))
    assert (puppet.activity.pointed_out, marked(puppet, Mark.PLAYABLE)) == (None, [])
    puppet.key(pygame.K_ESCAPE)
    assert puppet.activity.pointed_out == Move(T3, T4)
    assert {T1, T3} <= {*marked(puppet, Mark.PLAYABLE)}


def test_a_pause_drops_the_hint_so_that_h_asks_again_and_plays_nothing(sit):
    puppet = sit(RING)
    for code in (pygame.K_h, pygame.K_ESCAPE, pygame.K_ESCAPE):
        puppet.key(code)
    assert (notice(puppet), puppet.activity.pointed_out) == (None, None)
    puppet.key(pygame.K_h)
    assert (puppet.game.played, puppet.game.coached) == ([], 2)


def test_show_me_takes_no_moves_from_the_player_and_leaves_no_hint_behind(sit):
    (puppet := sit(RING)).push("Can I win?", "Show me", "Pause")
    shown = puppet.game.cursor
    for deed in (key(pygame.K_h), key(pygame.K_SPACE), right_click):
        deed(puppet)
    puppet.tap(puppet.spot(STOCK))
    assert (puppet.game.cursor, FIVE in puppet.scene.stops()) == (shown, False)
    puppet.push("My turn")
    assert (puppet.activity.pointed_out, puppet.activity.named) == (None, ())


@pytest.mark.parametrize(("win", "target"), [("t1-t2", T2), ("t3-t4", Place("f", 3))])
def test_the_cursor_takes_a_card_to_its_hint_or_else_to_the_foundation(sit, win, target):
    puppet = sit(CHOICE, win=win)
    puppet.key(pygame.K_h)
    Keyboard(puppet).go_to(T1)
    puppet.key(pygame.K_RETURN)
    assert puppet.scene.cursor() == target
    puppet.key(pygame.K_RETURN)
    assert (puppet.game.played, puppet.scene.cursor()) == ([Move(T1, target)], T1)


def test_a_slow_second_tap_puts_down_a_card_that_no_foundation_takes(sit):
    puppet = sit(sketch("spider", "2C JH", "QS", "QH"))
    for held in (T1, None):
        puppet.tap(puppet.spot(T1))
        assert (puppet.table.hand.source, puppet.game.played) == (held, [])


def test_each_deed_has_its_sound(sit, monkeypatch):
    homes = [suit_run("C", "A23456789TJQ")]
    puppet = sit(sketch("klondike", "#9S KC", "#9D 5H", stock="2S", foundations=homes))
    monkeypatch.setattr(puppet.stage.sound, "play", (sounds := []).append)
    for deed, heard in (
        (key(pygame.K_SPACE), ["draw"]),
        (key(pygame.K_SPACE), ["shuffle"]),
        (key(pygame.K_u), ["undo"]),
        (key(pygame.K_y, pygame.KMOD_CTRL), ["place"]),
        (lambda puppet: puppet.tap(puppet.spot(T2)), ["lift", "refuse"]),
        (lambda puppet: right_click(puppet, puppet.spot(T1)), ["place", 0, "flourish"]),
    ):
        sounds.clear()
        deed(puppet)
        assert sounds == heard


def test_the_clock_is_saved_every_ten_seconds_and_a_question_at_once(start):
    (puppet := start("circle-eight", 7)).play([DRAW])
    games, saved = puppet.profile.store.games, []
    for seconds in (9, 1):
        puppet.idle(seconds)
        saved.append(int(games.load(puppet.game.id).seconds))
    puppet.key(pygame.K_h)
    assert (saved, games.load(puppet.game.id).coached) == ([0, 10], 1)


@pytest.mark.parametrize(
    ("way", "moves", "pauses", "restarts"),
    [
        (RELAXED, [], False, False),
        (RELAXED, [DRAW], False, True),
        (ARCADE, [], False, False),
        (ARCADE, [DRAW], True, False),
    ],
)
def test_only_a_running_arcade_clock_pauses_unasked_and_hides_the_cards(
    start, way, moves, pauses, restarts
):
    start().profile.choose_way(way)
    (puppet := start("circle-eight", 4321)).play(moves)
    puppet.post(pygame.WINDOWFOCUSLOST)
    assert ("Paused" in puppet.words) == pauses
    if not pauses:
        puppet.key(pygame.K_ESCAPE)
    assert (puppet.table.face_down, "Restart" in offers(puppet)) == (pauses, restarts)
    assert ("321" in puppet.words) == (way is RELAXED)


def test_help_in_arcade_comes_back_to_the_pause_and_a_key_cuts_get_ready_short(sit):
    puppet = sit(RING, "draw", way=ARCADE)
    for code in (pygame.K_F1, pygame.K_ESCAPE):
        puppet.key(code)
    puppet.push("Settings", "Back", "Carry on")
    assert ("Get ready!" in puppet.words, puppet.table.face_down) == (True, True)
    puppet.key(pygame.K_LEFT)
    assert ("Get ready!" in puppet.words, puppet.table.face_down) == (False, False)


def test_the_offer_of_a_guided_start_goes_at_the_third_move(sit):
    puppet = sit(deal("circle-eight", 7), "draw", introduced=())
    for is_offered in (True, False):
        puppet.key(pygame.K_SPACE)
        assert ("Teach me" in offers(puppet)) == is_offered


@pytest.mark.parametrize(
    ("position", "how", "is_taught"),
    [
        (RING, {}, True),
        (RING, {"way": ARCADE}, False),
        (RING, {"day": date(2030, 3, 14)}, False),
    ],
)
def test_holding_back_is_never_taught_in_arcade_or_a_daily_deal(sit, position, how, is_taught):
    (puppet := sit(position, introduced=("circle-eight",), **how)).key(pygame.K_SPACE)
    assert ("You need not play a card that fits!" in puppet.words) == is_taught
    assert (puppet.activity.pointed_out, puppet.activity.named) == (
        (DRAW, pile("5H 5S")) if is_taught else (None, ())
    )


# Speech


@pytest.fixture
def listen(sit, monkeypatch):
    def listen(*game, **how):
        puppet, lines = sit(*game, **how), []
        monkeypatch.setattr(puppet.app.narrator.voice, "say", lambda w, *_, **__: lines.append(w))
        puppet.key(pygame.K_F2)

        def press(*code):
            lines.clear()
            puppet.key(*code)
            return " ".join(lines)

        return puppet, press

    return listen


def test_each_press_of_o_starts_one_pile_on_and_a_move_starts_it_afresh(listen):
    puppet, press = listen(sketch("klondike", "#9D 7C", "8D", "#9S AH", stock="5S"))
    for code, first in ((pygame.K_o, T3), (pygame.K_o, T1), (pygame.K_o, T3)):
        assert press(code).startswith(f"pile {first.number}: ")
        assert puppet.scene.cursor() == first
    puppet.play([DRAW])
    Keyboard(puppet).go_to(T3)
    assert press(pygame.K_o).startswith("pile 3: Ace of hearts")


def test_a_lifted_card_is_named_and_o_reads_only_its_places(listen):
    puppet, press = listen(CHOICE)
    Keyboard(puppet).go_to(T3)
    said = press(pygame.K_RETURN)
    assert said.startswith("Picked up: 7 of clubs.")
    assert "Tab goes to the next place, and Enter drops it." in said
    assert press(pygame.K_o) == "pile 4: 7 of clubs onto the 8 of diamonds."
    press(pygame.K_TAB)
    assert press(pygame.K_RETURN).startswith("Put back.")


def test_a_change_is_told_with_each_pile_that_shows_something_new_and_the_waste_first(listen):
    _, press = listen(sketch("klondike", "#9D 7C", stock="5S 2D 4H"))
    assert press(pygame.K_o) == "No card can move yet."
    assert press(pygame.K_SPACE).startswith("the waste: 4 of hearts. the stock: 2 cards.")
    assert press(pygame.K_u) == "Undone. the waste: empty. the stock: 3 cards."
    redone = press(pygame.K_y, pygame.KMOD_CTRL)
    assert redone == "Redone. the waste: 4 of hearts. the stock: 2 cards."


# Looking back


def test_the_review_has_words_and_offers_for_each_move_and_stops_at_the_ends(sit):
    puppet = sit(RING, "draw", "w-t1", "draw")
    show_review(puppet.app.screens, puppet.game)
    await_words(puppet, "Better: ")
    lost, winnable = "By now the game was lost.", "Here the game could still be won."
    for steps, cursor, words in (([1], 2, lost), ([1, 1], 3, lost), ([-1] * 4, 0, winnable)):
        for by in steps:
            puppet.tap(puppet.scene.buttons()["step", by].rect.center)
        assert (puppet.game.cursor, notice(puppet), puppet.activity.named) == (cursor, words, ())
        assert ("Take me back" in offers(puppet)) == (words == winnable)
    puppet.push("Take me back")
    assert (puppet.game.cursor, puppet.game.undid, len(puppet.game.moves)) == (0, 1, 3)


@pytest.mark.parametrize(
    ("stock", "words", "offered"),
    [
        ("9H 9D", "Not your fault: this deal cannot be won.", {"Same deal"}),
        ("6H 5H", "This game could still be won!", {"Take me back", "Watch the win"}),
    ],
)
def test_the_review_of_a_game_that_no_move_lost(sit, stock, words, offered):
    puppet = sit(sketch("circle-eight", "4C", stock=stock), "draw")
    show_review(puppet.app.screens, puppet.game)
    await_words(puppet, words)
    assert offers(puppet) == {"Back", *offered}


@pytest.mark.parametrize(
    ("coached_from", "first", "words"), [(None, 0, "Watching"), (1, 1, "Next: 5 of hearts onto")]
)
def test_a_replay_starts_where_it_is_asked_to_and_runs_the_games_own_clock(
    sit, coached_from, first, words
):
    puppet = sit(RING, "draw", "w-t1")
    puppet.game.seconds = 80
    show_replay(puppet.app.screens, puppet.game, coached_from)
    assert (puppet.game.cursor, notice(puppet)[: len(words)]) == (first, words)
    await_words(puppet, "The game ended here.")
    assert (puppet.game.seconds, offers(puppet)) == (80, {"Back"})


@pytest.mark.parametrize(("left", "headline"), [(3, "So close!"), (4, "Game over")])
def test_a_loss_is_close_from_85_in_a_hundred_cards(sit, left, headline):
    climb = [f"{rank}{suit}" for suit in "HD" for rank in "23456789TJQKA"][: 20 - left]
    waste = " ".join(["QC", "QD", "JC", "JS"][:left] + climb[::-1])
    puppet = sit(sketch("circle-eight", "AC", waste=waste), *["w-t1"] * (20 - left), way=ARCADE)
    puppet.push("Bank the score")
    await_words(puppet, headline)
    assert f"{left} cards from a win" in puppet.words


# The deck's own letters


def test_sir_tommys_empty_foundations_show_the_ace_of_the_deck(start):
    def space(language):
        puppet = start("sir-tommy", 7, language=language)
        puppet.settle()
        middle = pygame.Rect(0, 0, 40, 40).move_to(center=puppet.spot(Place("f", 1)))
        return pixels(puppet.picture().subsurface(middle))

    assert space("en") == space("de") != space("ru")


@pytest.mark.parametrize(("language", "sign"), [("en", "A♥"), ("ru", "T♥")])
def test_a_message_names_a_card_by_the_decks_own_letter(start, language, sign):
    puppet = start(
        position=sketch("circle-eight", *["4C"] * 8, stock="5C", waste="AH", redeals=1),
        language=language,
    )
    puppet.tap(puppet.spot(WASTE))
    assert any(sign in str(w.short) for w in puppet.scene.widgets() if isinstance(w, Label))
