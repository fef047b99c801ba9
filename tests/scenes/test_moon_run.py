"""Moon Run in the window."""

from contextlib import closing
from itertools import pairwise

import pygame
import pytest
from run_kit import reach

from game.cards import DRAW, STOCK, TABLEAU, WASTE, Move
from game.engine.draw.pose import ASPECT
from game.kiosk.store import KioskStore
from game.modes.moon_run.course import Leg, RunType
from game.modes.moon_run.solo import play_run
from tests.scenes.devices import Taps
from tests.scenes.kit import BARE_FELT, TITLE, await_words, offers, pixels
from tools.chaos.checks import card_scenes


@pytest.fixture
def at(start):
    def at(round_, *, eclipse=False, mode=RunType.TIMED, number=7, puppet=None):
        puppet = puppet or start()
        play_run(puppet.app.screens, reach(Leg(round_, eclipse), mode, number))
        puppet.wait(TITLE)
        return puppet

    return at


def line(puppet):
    return puppet.activity.round.challenge.line


def wrong_pile(puppet):
    position = puppet.game.position
    return next(pile for pile in position.places(TABLEAU) if position.why_not(Move(WASTE, pile)))


def end_the_run(puppet):
    Taps(puppet).push("pause", "End the run", "End the run")
    puppet.idle(2)


def test_it_is_one_tap_from_the_menu_and_the_first_round_points_at_its_first_move(start):
    (puppet := start()).push("Moon Run")
    puppet.idle(TITLE + 60)
    target = puppet.game.position.pile(line(puppet)[0].target)[-1]
    assert f"Tap the {target.name}." in puppet.words
    assert puppet.activity.round.light == puppet.activity.round.most_light


@pytest.mark.parametrize(("round_", "eclipse"), [(2, False), (4, True)])
def test_the_first_round_of_a_kind_is_explained_before_its_clock_starts(at, round_, eclipse):
    puppet = at(round_, eclipse=eclipse)
    puppet.idle(100)
    assert puppet.activity.round.light == puppet.activity.round.most_light
    assert ("must wait" if eclipse else "in the middle") in puppet.words


def test_a_lost_eclipse_names_the_card_that_had_to_wait(at):
    puppet = at(4, eclipse=True)
    for move in line(puppet):
        if move == DRAW and any(puppet.game.position.card_moves()):
            break
        Taps(puppet).race([move])
    card = puppet.game.position.waste[-1]
    Taps(puppet).push("pause", "Skip this round", "Skip this round")
    await_words(puppet, f"The {card.name} had to wait.")


@pytest.mark.parametrize("page", ["How to play", "Settings", pygame.K_F1])
def test_back_from_a_page_does_not_start_the_clock(at, page):
    puppet = at(3)
    puppet.key(page) if page == pygame.K_F1 else Taps(puppet).push("pause", page)
    puppet.push("Back")
    assert "Paused" in puppet.words


def test_a_tap_on_the_title_deals_at_once_and_plays_nothing(start):
    puppet = start(mode="moon_run", number=7)
    puppet.click(puppet.spot(STOCK))
    assert (puppet.activity.my_turn, puppet.game.cursor) == (True, 0)


def test_the_turned_card_does_not_play_itself_and_no_pile_lights_up(at):
    puppet = at(3)
    for _ in range(3):
        puppet.tap(puppet.spot(WASTE))
    assert puppet.table.hand.source == WASTE
    assert (puppet.game.cursor, puppet.activity.round.misses, [*puppet.table.lit()]) == (0, 0, [])


@pytest.mark.parametrize("dragged", [False, True])
def test_a_card_tried_where_it_does_not_fit_is_a_miss_and_is_told_why(at, dragged):
    puppet = at(3)
    pile = puppet.spot(wrong_pile(puppet))
    puppet.drag(puppet.spot(WASTE), pile) if dragged else puppet.tap(pile)
    assert (puppet.activity.round.misses, puppet.table.display.gauge.height) == (1, 0)
    assert "That pile needs" in puppet.words
    assert "A miss costs time" in puppet.words


def test_an_echoed_tap_or_a_card_put_back_is_no_miss(at):
    puppet = at(3)
    puppet.drag(puppet.spot(WASTE), (puppet.stage.look.size[0] / 2, BARE_FELT[1]))
    puppet.idle(0.5)
    pile = puppet.spot(line(puppet)[0].target)
    for _ in range(4):
        puppet.click(pile)
    assert puppet.game.cursor
    assert not puppet.activity.round.misses


def test_a_quick_second_tap_plays_the_next_card_if_it_fits(at):
    for number in range(20):
        puppet = at(2, number=number)
        first, second, *_ = line(puppet)
        if first.source == second.source and first.route == second.route == "tf":
            break
    spot = puppet.table.board.poses(first.source)[-2].centre
    puppet.click(spot)
    puppet.click(spot)
    assert puppet.game.moves == [first, second]


def test_in_an_arc_a_card_with_nowhere_to_go_is_a_miss(at):
    puppet = at(4)
    position = puppet.game.position
    movable = {move.source for move in position.card_moves()}
    puppet.tap(puppet.spot(next(p for p in puppet.table.board.places(TABLEAU) if p not in movable)))
    assert puppet.activity.round.misses == 1


@pytest.mark.parametrize("how", ["pause", "blur"])
def test_the_clock_stops_and_the_cards_are_hidden(at, how):
    puppet = at(3)
    table = puppet.table
    puppet.key(pygame.K_ESCAPE) if how == "pause" else puppet.post(pygame.WINDOWFOCUSLOST)
    light = table.activity.round.light
    puppet.idle(100)
    assert (table.activity.round.light, table.face_down) == (light, True)
    assert " 7" not in puppet.words  # Whoever has the number has the cards.
    puppet.post(pygame.WINDOWFOCUSGAINED)
    puppet.idle(0.5)
    puppet.push("Carry on")
    assert table.activity.round.light < light
    assert not table.face_down


def test_no_round_starts_while_another_window_has_the_focus(at):
    puppet = at(3)
    Taps(puppet).race(line(puppet))
    puppet.post(pygame.WINDOWFOCUSLOST)
    puppet.idle(60)
    assert "Round cleared!" in puppet.words


def test_a_killed_run_comes_back_paused_with_every_move_and_its_clock(at, start, monkeypatch):
    puppet = at(3)
    Taps(puppet).race(line(puppet)[:5])
    puppet.idle(7)
    before, light = puppet.activity.run, puppet.activity.round.light
    monkeypatch.setattr(puppet.table, "leave", lambda: None)  # A kill gives no chance to save.
    (puppet := start()).push("Continue round 3")
    after = puppet.activity.run
    assert "Paused" in puppet.words
    assert (after.score, after.round.playthrough.moves) == (
        before.score,
        before.round.playthrough.moves,
    )
    assert 0 <= after.round.light - light <= 120


def test_a_run_left_at_its_choice_of_charms_comes_back_to_it(at, start):
    puppet = at(2)
    Taps(puppet).race(line(puppet))
    await_words(puppet, "Choose a charm")
    charms = offers(puppet)
    (puppet := start()).push("Continue round 2")
    await_words(puppet, "Choose a charm")
    assert offers(puppet) == charms


def test_hurried_presses_do_not_run_past_game_over_and_again_is_one_tap(at):
    puppet = at(3)
    first = puppet.activity.run
    first.lives = 1
    for _ in range(300):
        puppet.key(pygame.K_RETURN)
        puppet.idle(0.2)
    assert "You reached round 3." in puppet.words
    puppet.idle(1)
    puppet.push("Again")
    assert puppet.activity.run.number != first.number
    assert f"To beat: {first.score:,}" in puppet.words


def test_passing_a_score_is_news_and_a_repeated_number_does_not_rank(at, start):
    end_the_run(puppet := at(2, number=1))
    puppet = start(mode="moon_run", number=2)
    puppet.idle(TITLE)
    Taps(puppet).race(line(puppet))
    await_words(puppet, "Round cleared!")
    puppet.idle(1)
    puppet.push("Next round")
    puppet.idle(TITLE)
    heard = set()
    for move in line(puppet):
        Taps(puppet).race([move])
        heard |= set(puppet.words.splitlines())
    assert heard & {"A new record!", "The best score yet!"}
    puppet = start(mode="moon_run", number=1)
    puppet.idle(TITLE)
    Taps(puppet).race(line(puppet)[:2])
    end_the_run(puppet)
    assert "does not rank" in puppet.words


def test_a_run_is_short_of_the_record_by_the_difference_of_the_scores(at):
    puppet, scores = None, []
    for number, moves in ((7, 6), (8, 2)):
        puppet = at(1, number=number, puppet=puppet)
        Taps(puppet).race(line(puppet)[:moves])
        scores.append(puppet.activity.run.score)
        end_the_run(puppet)
    assert f"{scores[0] - scores[1]:,} points short of the record" in puppet.words


def test_todays_run_is_numbered_by_its_date_and_ranks_the_first_try(start):
    for ranks in (True, False):
        Taps(puppet := start()).push(("new", "moon-run"), "Today’s run")
        puppet.idle(TITLE)
        Taps(puppet).race(line(puppet)[:2])
        end_the_run(puppet)
        assert "run number 20300314" in puppet.words
        assert ("Number 1 in the top ten" in puppet.words) == ranks
        assert "to light today’s moon" in puppet.words


def test_whoever_chose_a_stroll_gets_one_from_the_menu(start):
    Taps(start()).push(("new", "moon-run"), "Stroll")
    (puppet := start()).push("Moon Run")
    assert puppet.activity.run.mode is RunType.STROLL


def test_the_kiosk_offers_it_first_without_todays_run_and_keeps_a_signed_score(at, start, home):
    puppet = start(kiosk=True)
    puppet.key(pygame.K_RETURN)
    assert puppet.scene.cursor() == "moon-run"
    Taps(puppet).push(("new", "moon-run"))
    assert "Today’s run" not in offers(puppet)
    for round_, number, ranks in ((1, 1, False), (2, 2, True)):
        at(round_, number=number, puppet=puppet)
        Taps(puppet).race(line(puppet)[:1])
        end_the_run(puppet)
        assert ("Add your initials" in offers(puppet)) == ranks
    puppet.push("Add your initials", *"ANN", "Done")
    assert "ANN" in puppet.words
    assert "Add your initials" not in offers(puppet)
    start()
    with closing(KioskStore(home)) as store:
        assert [entry.name for entry in store.run_top_ten(RunType.TIMED)] == ["ANN"]


def test_the_attract_mode_plays_it(start):
    puppet = start(kiosk=True)
    puppet.wait(35)
    [shown] = card_scenes(puppet.stage)
    assert shown.display.run.round.leg.round > 1


@pytest.mark.parametrize("round_", [3, 4])
def test_no_effect_covers_a_rank(at, round_):
    puppet = at(round_)
    board = puppet.table.board
    for move in line(puppet)[:6]:
        Taps(puppet).race([move])
    during = [puppet.wait(0.08) or puppet.picture() for _ in range(5)]
    puppet.wait(1.5)
    after, height = puppet.picture(), board.layout.card
    assert pixels(during[0]) != pixels(after)
    for place in (place for place in board.places() if board.poses(place)):
        rank = board.top(place).shifted(height * (0.1 - ASPECT / 2), -0.4 * height)
        patch = pygame.Rect(0, 0, height / 10, height / 10).move_to(center=rank.centre)
        assert {pixels(each.subsurface(patch)) for each in during} == {
            pixels(after.subsurface(patch))
        }


def test_the_last_seconds_pulse_once_a_second_and_not_at_all_with_reduced_motion(at):
    def swells(puppet):
        puppet.idle(puppet.activity.round.seconds_left - 8)
        puppet.wait(0.5), puppet.wait(1.3)
        ground = puppet.table.display.run_frame.ground
        glow = pygame.Rect(ground.left + ground.width * 0.55, ground.top - 60, 30, 30)
        reds = [
            puppet.wait(0.05) or pygame.transform.average_color(puppet.window.surface, glow)[0]
            for _ in range(60)
        ]
        return sum(after > before + 4 for before, after in pairwise(reds))

    puppet = at(3)
    assert swells(puppet) == 3
    puppet.profile.change(reduced_motion=True)
    puppet.frame()
    assert swells(at(3, puppet=puppet)) == 0


def test_a_finished_runs_score_is_on_the_menu_and_first_in_the_statistics(start):
    (puppet := start(mode="moon_run", number=7)).idle(TITLE)
    Taps(puppet).race(puppet.activity.round.challenge.line[:1])
    Taps(puppet).push("pause", "End the run", "End the run")
    puppet.idle(2)
    puppet.push("Menu")
    assert "To beat: 50" in puppet.words
    puppet.push("Statistics")
    assert "50" in puppet.words.splitlines()
