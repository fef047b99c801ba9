"""What someone who plays the two main games every day expects of them."""

from datetime import date, timedelta
from random import Random

import pygame
import pytest
from rules_kit import pile, sketch

from game import rules
from game.cards import DRAW, REDEAL, STOCK, WASTE, Move, Place
from game.coach.harm import harm
from game.engine.draw.marks import Mark
from game.modes.match.rules import Seat
from game.modes.match.turns import new_match
from game.play import dealer
from game.play.playthrough import Deal, Grade, Playthrough
from game.play.score import score
from game.play.ways import ARCADE, RELAXED
from game.solver.book import week_numbers
from tests.scenes.devices import Finger, Keyboard, Mouse, Pad, Taps
from tests.scenes.kit import await_words, offers, short_win
from tests.store.playing import read_backup
from tools.backups import backup_of
from tools.players import eager, second_pass_planner

RING, T1, T2, T3 = "circle-eight", *(Place("t", n) for n in (1, 2, 3))


@pytest.fixture
def sit(start):
    def sit(position, way=RELAXED, **launch):
        puppet = start(**launch)
        puppet.profile.change(introduced=(position.game,))
        puppet.app.screens.play(Playthrough(Deal(position), way))
        puppet.settle()
        return puppet

    return sit


def click_twice(puppet, at, apart):
    puppet.click(at)
    puppet.idle(apart)
    puppet.click(at)


def right_click(puppet, at):
    puppet.post(pygame.MOUSEBUTTONDOWN, pos=at, button=3)


def win(puppet, deal, *first):
    """By its solution, after whatever the `first` keys do."""
    puppet.app.screens.play(game := puppet.profile.begin(deal))
    for key in first:
        puppet.key(key)
    *moves, last = dealer.solution(deal)
    for move in moves:
        game.play(move)
    puppet.app.screens.play(game)
    puppet.settle()
    puppet.play([last])
    await_words(puppet, "You won!")
    return game


# The score


def test_relaxed_has_no_hurry_in_its_score_and_help_costs_a_little():
    number, moves = short_win(RING)

    def total(way=RELAXED, **facts):
        game = Playthrough(dealer.numbered(RING, (), number), way, **facts)
        for move in moves:
            game.play(move)
        return score(game).total

    clean = total()
    assert total(seconds=9000) == clean == total(ARCADE, seconds=9000) + 300
    assert total(undid=3) == clean - 300 - 30
    assert total(undid=1, coached=2) == clean - 300 - 60
    assert total(coached=9000) == (clean - 300) - (clean - 300) // 2


def test_every_question_is_counted_after_a_launch(start):
    puppet = start(RING, 7)
    for _ in range(3):
        puppet.play([DRAW])
        puppet.push("Can I win?")
    assert start(RING).game.coached == 3


def test_the_best_score_is_kept_and_exported_and_enters_no_top_ten(start):
    puppet, deal = start(), dealer.numbered(RING, (), short_win(RING)[0])
    game = win(puppet, deal, pygame.K_SPACE, pygame.K_u)
    points = score(game).total
    assert {f"{points:,} points", "Hints and Undo −10", f"Your best: {points:,}"} <= {
        *puppet.words.splitlines()
    }
    assert "Your first win!" in puppet.words
    assert score(win(puppet, deal)).total == points + 310
    assert f"Your best: {points:,}" in puppet.words, "the cards had been seen"
    assert puppet.profile.store.games.top_ten(RING, (), deal.board) == []
    first, _ = (saved for _, saved in read_backup(backup_of(puppet.profile.store)).plays)
    assert (first.score, first.undid) == (points, 1)


def test_three_easy_wins_bring_the_offer_of_the_next_grade(start):
    puppet = start()
    for turn in range(3):
        win(puppet, dealer.graded(RING, (), Grade.EASY, (), Random(turn)))
        assert ("Try Medium" in offers(puppet)) == (turn == 2)
    puppet.push("Try Medium")
    assert puppet.game.deal.grade is puppet.profile.grade(RING) is Grade.MEDIUM


# The seen cards


def seen(puppet):
    return [key for key in puppet.scene.buttons() if hasattr(key, "suit")]


def test_the_seen_cards_lie_in_order_and_no_others(start):
    puppet = start(RING, 7)
    order = [*puppet.game.position.stock[::-1]]
    puppet.play([DRAW] * 3)
    assert seen(puppet) == order[:3]
    for _ in range(41 + 1 + 2):
        puppet.key(pygame.K_SPACE)
    assert seen(puppet) == order
    cells = [puppet.scene.buttons()[card].rect for card in order]
    assert cells == sorted(cells, key=lambda cell: (cell.top, cell.left))
    assert puppet.game.unaided


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
def test_pointing_at_a_seen_card_shows_where_it_could_go(sit, device):
    puppet = sit(sketch(RING, "4C", "4D", stock="6S 5H 9D"))
    nine, five, six = pile("9D 5H 6S")

    def lit():
        poses = [pose for mark, pose in puppet.table.lit() if mark is Mark.TARGET]
        return [place for place in (T1, T2, T3) if puppet.table.board.top(place) in poses]

    for card, places, words in (
        (five, [T1, T2], "The 5 of hearts could go on the 4 of clubs."),
        (six, [], "no place until a card like the 5 of hearts is played"),
        (nine, [], "The 9 of diamonds has nowhere to go yet."),
    ):
        device(puppet).push(card)
        assert (lit(), words in puppet.words) == (places, True)
    assert not puppet.game.started


def test_a_paused_arcade_game_hides_its_seen_cards(sit):
    puppet = sit(rules.deal(RING, 7), ARCADE)
    puppet.key(pygame.K_SPACE)
    assert "Seen, for the next pass" in puppet.words
    puppet.key(pygame.K_ESCAPE)
    assert "Seen" not in " ".join(str(getattr(w, "words", "")) for w in puppet.table.widgets())


def test_holding_a_card_back_is_taught_once_when_it_first_matters(sit):
    # The 5 of hearts would take the only 4, and leave the 5 of spades on top of the other 4.
    trap = sketch(RING, "4C", "2D", stock="3H 5S 4H 5H")
    puppet = sit(trap)
    for is_first in (True, False):
        puppet.app.screens.play(Playthrough(Deal(trap)))
        puppet.key(pygame.K_SPACE)
        lesson = "The 5 of hearts fits, but the 5 of spades needs that place more."
        assert (lesson in puppet.words) == is_first
        assert puppet.game.unaided


def test_the_rings_guided_start_gives_the_goal_first(start):
    (puppet := start(RING, 7)).push("Teach me")
    assert (
        str(puppet.activity.remarks[0]) == "To win, move every card from the middle onto the ring."
    )


# Clicks and drops


@pytest.mark.parametrize(
    ("way", "apart", "played"),
    [(RELAXED, 0.1, 1), (RELAXED, 0.2, 2), (RELAXED, 0.4, 2), (ARCADE, 0.35, 1), (ARCADE, 0.45, 2)],
)
def test_two_clicks_on_the_waste(sit, way, apart, played):
    puppet = sit(sketch(RING, "4C", "8D", stock="2C", waste="7C 9H 5H"), way)
    click_twice(puppet, puppet.spot(WASTE), apart)
    assert puppet.game.cursor == played


@pytest.mark.parametrize(("way", "drawn"), [(RELAXED, 2), (ARCADE, 1)])
def test_a_double_click_on_the_stock_draws_twice_only_where_it_can_be_undone(sit, way, drawn):
    puppet = sit(rules.deal(RING, 7), way)
    click_twice(puppet, puppet.spot(STOCK), 0.1)
    assert puppet.game.cursor == drawn


def test_a_double_click_takes_the_best_place(sit):
    puppet = sit(sketch("spider", "2C JH", "QS", "QH"))
    click_twice(puppet, puppet.spot(T1), 0.2)
    assert puppet.game.played == [Move(T1, T3)]


def test_a_right_click_in_spider_takes_the_best_place(sit):
    puppet = sit(sketch("spider", "2C JH", "QS", "QH"))
    right_click(puppet, puppet.spot(T1))
    assert puppet.game.played == [Move(T1, T3)]


@pytest.mark.parametrize("game", ["klondike", "spider"])
@pytest.mark.parametrize("heights_below", [0.95, 2])
def test_a_column_takes_a_card_that_is_dropped_below_it(sit, game, heights_below):
    puppet = sit(sketch(game, "2C JH", "4D", "QS", stock="5C " * 10))
    x, y = puppet.spot(T3)
    puppet.drag(puppet.spot(T1), (x + 9, y + heights_below * puppet.table.board.layout.card))
    assert puppet.game.played == [Move(T1, T3)]


def test_a_drop_below_a_column_that_does_not_fit_calls_the_drag_off(sit):
    puppet = sit(sketch("klondike", "2C JH", "4D", "QS", stock="5C"))
    x, y = puppet.spot(T2)
    puppet.drag(puppet.spot(T1), (x, y + 2 * puppet.table.board.layout.card))
    assert puppet.game.played == []


@pytest.mark.parametrize(
    ("first", "pause", "moves"), [("QC JH", 0.9, 1), ("2C JH", 0.9, 1), ("QC JH", 2, 2)]
)
def test_tapping_a_card_and_then_its_place_is_one_move(sit, first, pause, moves):
    puppet = sit(sketch("klondike", first, "4D", "QS", stock="5C"))
    puppet.click(puppet.spot(T1))
    puppet.idle(pause)
    puppet.click(puppet.spot(T3))
    puppet.idle(0.1)
    assert len(puppet.game.played) == moves
    assert "nowhere" not in puppet.words


@pytest.mark.parametrize("by_dragging", [True, False])
def test_any_foundation_stands_for_the_right_one(sit, by_dragging):
    puppet = sit(sketch("klondike", "9C AH", "2S", stock="5C"))
    wrong = puppet.spot(Place("f", 1))
    if by_dragging:
        puppet.drag(puppet.spot(T1), wrong)
    else:
        puppet.tap(puppet.spot(T1))
        puppet.tap(wrong)
    assert puppet.game.position.foundations[2] == pile("AH")


CLUBS_DOWN_TO_3 = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C"


def test_a_house_rule_is_not_offered_for_a_card_that_it_would_not_free(sit):
    bases = ["AC 2C", "AD", "AH", "AS", "KC", "KD", "KH", "KS"]
    puppet = sit(sketch("crescent", "5D KS", "5H AS", foundations=bases, redeals=1))
    before = puppet.words
    puppet.tap(puppet.spot(Place("f", 1)))
    assert puppet.words != before
    assert "house rule" not in puppet.words


@pytest.mark.parametrize(
    ("deed", "rule"),
    [
        (lambda puppet: puppet.drag(puppet.spot(T1), puppet.spot(T2)), "wrap"),
        (lambda puppet: puppet.tap(puppet.spot(T1)), "wrap"),
        (lambda puppet: puppet.tap(puppet.spot(Place("f", 1))), "transfer"),
    ],
)
def test_a_house_rule_is_named_offered_and_then_shown_in_the_help(sit, deed, rule):
    bases = ["AC 2C", "AD", "AH", "AS", CLUBS_DOWN_TO_3, "KD", "KH", "KS"]
    puppet = sit(sketch("crescent", "5D KS", "5H AS", foundations=bases, redeals=1))
    deed(puppet)
    about = puppet.game.position.house_rules[rule].about
    assert f"That needs the house rule “{rule.title()}”: {about}." in puppet.words
    puppet.idle(5)
    puppet.push("Allow it from the next deal", "Help")
    assert "No house rule is in force" in puppet.words
    puppet.deal("crescent")
    puppet.push("Help")
    assert f"House rules in force: {about}" in puppet.words
    assert "right-click" in puppet.words


def test_a_shuffle_past_cards_that_could_go_up_happens_and_is_pointed_out(sit):
    puppet = sit(sketch("crescent", "5D 2S", "5H QC", "9H 8C", redeals=2))
    puppet.push("Shuffle")
    assert puppet.game.played == [REDEAL]
    assert "2 cards could have gone up before that shuffle." in puppet.words
    Taps(puppet).push(("say", "undo"))
    assert not puppet.game.played


def test_a_seventh_card_is_readable_wherever_there_is_room(start):
    layout = start("crescent", 7, size=(1920, 1080)).table.frame.layout
    tight = [p for p in layout.spots if p.kind == "t" and layout.is_tight(p, pile("2C " * 7))]
    assert tight == [T1, Place("t", 16)], "the two tips would run into the button bar"


def test_nothing_plays_for_a_player_in_a_ranked_game(sit):
    puppet = sit(sketch(RING, "4C", stock="2C", waste="5H"), ARCADE)
    right_click(puppet, (5, 5))
    assert not puppet.game.started
    assert "you choose every move yourself" in puppet.words
    puppet = sit(sketch("klondike", "9C AH", stock="5C"), ARCADE)
    right_click(puppet, (5, 300))
    assert not puppet.game.started
    right_click(puppet, puppet.spot(T1))
    assert puppet.game.cursor == 1


def test_a_matchs_circle_eight_is_lost_by_playing_whatever_fits(start):
    host = start().profile
    for _ in range(5):
        match = new_match(host, (Seat("A"), Seat("B")), RING)
        assert not eager(match.entries[0].position, Random(0)).won


# The coach and the days


def test_the_coach_names_its_aim_and_draws_its_cards_with_suit_signs(start):
    puppet = start("crescent", short_win("crescent")[0])
    while not (puppet.activity.notice and puppet.activity.notice.title):
        puppet.key(pygame.K_h)
    card = puppet.activity.named[0]
    title = next(
        w for w in puppet.scene.widgets() if str(getattr(w, "words", "")).startswith("Dig")
    )
    assert str(title.words).startswith(f"Dig out the {card.name}: the ")
    assert str(title.short).startswith(f"Dig out the {str(card)[0].replace('T', '10')}")
    assert "♣♦♥♠"["CDHS".index(card.suit)] in str(title.short)


@pytest.mark.parametrize(
    ("piles", "lost_by", "wins", "words"),
    [
        (("5D 7S", "2C 8S"), "t1-t2", "t2-t1", "It shut in the 8 of spades."),
        (
            ("2C", "7D 3C"),
            "t1-f1",
            "t2-t1",
            "It shut in the 3 of clubs, which had to land on the 2 of clubs.",
        ),
        (("5D 7S", "2C 8S"), "redeal", "t2-t1", "It shut in the 7 of spades."),
    ],
)
def test_a_losing_move_is_told_by_the_card_that_it_shut_in(piles, lost_by, wins, words):
    position = sketch("crescent", *piles, redeals=1)
    assert str(harm(position, Move.parse(lost_by), [Move.parse(wins)], set()).words) == words


def test_the_review_names_the_losing_move_and_the_card_that_needed_the_place(sit):
    puppet = sit(sketch(RING, "4C", "2D", stock="3H 5S 4H 5H"))
    puppet.play(["draw", "w-t1", "draw", "draw", "draw", "w-t2"])
    puppet.push("What happened?")
    await_words(puppet, "Move 2 lost it: 5 of hearts onto the 4 of clubs.")
    assert "It shut in the 5 of spades, which needed that place." in puppet.words
    assert puppet.activity.named == pile("5S")
    puppet.push("Take me back")
    assert puppet.game.played == [DRAW]


@pytest.mark.parametrize("game", [RING, "crescent"])
def test_the_days_climb_through_the_week_from_february_2027(start, game):
    week = [date(2027, 2, 1) + timedelta(days) for days in range(7)]
    grades = [dealer.daily(game, (), day).board for day in week]
    assert grades == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    (puppet := start(today=lambda: week[5])).push("Today")
    assert "Hard, for the weekend" in puppet.words
    Taps(puppet).push(game)
    assert "Today · Hard" in puppet.words


def test_a_weekends_ring_needs_a_card_held_back_and_yields_to_planning():
    for number in week_numbers(RING)["hard"][:12]:
        start = rules.deal(RING, number)
        assert not eager(start, Random(0)).won
        assert sum(second_pass_planner(start, Random(-n)).won for n in range(8)) >= 4
