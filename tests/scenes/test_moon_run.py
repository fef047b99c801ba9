"""Moon Run in the window."""

from contextlib import closing
from itertools import pairwise

import pygame
import pytest
from run_kit import reach

from game.cards import Place
from game.engine.draw.marks import Mark
from game.engine.draw.pose import ASPECT
from game.kiosk.store import KioskStore
from game.modes.moon_run.course import Leg, RunType
from game.modes.moon_run.open_hand import GONE
from game.modes.moon_run.solo import play_run
from tests.scenes.devices import Taps
from tests.scenes.kit import TITLE, await_words, offers, pixels
from tools.run_players import good_move


@pytest.fixture
def at(start):
    def at(round_, *, arc=False, mode=RunType.TIMED, number=7, puppet=None, **course):
        puppet = puppet or start()
        play_run(puppet.app.screens, reach(Leg(round_, arc), mode, number, **course))
        puppet.wait(TITLE)
        return puppet

    return at


def marked(puppet, mark):
    poses = [pose for each, pose in puppet.table.lit() if each is mark]
    return [
        place for place in puppet.table.board.places() if puppet.table.board.top(place) in poses
    ]


def loners(position):
    return [place for place in position.hand if position.tap(place).target == GONE]


def end_the_run(puppet):
    Taps(puppet).push("pause", "End the run", "End the run")
    puppet.idle(2)


def test_it_is_one_tap_from_the_menu_and_the_first_round_points_at_its_first_move(start):
    (puppet := start()).push("Moon Run")
    puppet.idle(TITLE + 60)
    first = next(iter(puppet.activity.round.landings()))
    assert "It goes on a card one lower." in puppet.words
    assert (marked(puppet, Mark.HINT), marked(puppet, Mark.TARGET)) == (
        [first.source],
        [first.target],
    )
    assert puppet.activity.round.seconds_left == 180


def test_the_first_crescent_round_is_explained_before_its_clock_starts(at):
    (puppet := at(2, arc=True)).idle(100)
    assert (puppet.activity.round.seconds_left, "by suit" in puppet.words) == (180, True)


def test_the_table_shows_the_target_the_progress_the_chain_the_cards_and_the_lives(at):
    Taps(puppet := at(3)).race(2)
    puppet.wait(0.1), puppet.wait(1)
    round_, said = puppet.activity.round, [*map(str, puppet.table.whole())]
    assert {
        f"Target {round_.target}",
        f"{round_.points} of {round_.target} points",
        f"Chain {round_.chain.length}",
        f"{round_.position.cards_left} cards left",
        "3 lives",
    } <= set(said)


def test_after_the_first_round_only_a_card_that_is_pointed_at_shows_its_way(at):
    Taps(puppet := at(3)).race(1)
    position = puppet.activity.round.position
    move = position.tap(next(iter(position.landings)).source)
    assert (marked(puppet, Mark.HINT), marked(puppet, Mark.DIM)) == ([], loners(position))
    puppet.aim(puppet.spot(move.source))
    assert (marked(puppet, Mark.HINT), marked(puppet, Mark.TARGET)) == (
        [move.source],
        [move.target],
    )


def test_pointing_at_a_card_that_would_end_the_chain_says_so(at):
    round_ = (puppet := at(1)).activity.round
    while round_.chain.length < 3:
        Taps(puppet).race(1)
    puppet.aim(puppet.spot(loners(round_.position)[0]))
    assert "This card would end your chain of 3." in puppet.words


def test_the_lesson_does_not_speak_of_the_moon_before_it_is_on_a_pile(at):
    round_ = (puppet := at(1)).activity.round
    puppet.tap(puppet.spot(loners(round_.position)[0]))
    assert (round_.moves, "It goes on a card one lower." in puppet.words) == (1, True)


def test_a_tap_lets_a_dim_card_go(at):
    round_ = (puppet := at(1)).activity.round
    card = round_.position.hand[place := loners(round_.position)[0]]
    puppet.tap(puppet.spot(place))
    assert [gone.identity for gone in round_.position.pile(GONE)] == [card.identity]


@pytest.mark.parametrize("keys", [False, True])
def test_a_second_tap_does_not_touch_the_card_that_has_just_come(at, keys):
    puppet = at(3)
    spot = puppet.spot(puppet.table.cursor())
    for _ in range(2):
        puppet.key(pygame.K_RETURN) if keys else puppet.click(spot)
        puppet.idle(0.15)
    assert (puppet.activity.round.moves, puppet.table.hand.source) == (1, None)


def test_a_card_dragged_where_it_does_not_fit_is_told_why_and_costs_nothing(at):
    position = (puppet := at(1)).activity.round.position
    puppet.drag(puppet.spot(loners(position)[0]), puppet.spot(position.targets()[0]))
    assert ("That pile needs" in puppet.words, puppet.activity.round.moves) == (True, 0)


def test_a_lost_round_says_by_how_much_and_why(at):
    round_ = (puppet := at(3)).activity.round
    while not round_.outcome:
        worst = min(round_.landings(), key=lambda m: round_.landings()[m].points, default=None)
        if worst and round_.needless_breaks < 2:
            puppet.drag(puppet.spot(worst.source), puppet.spot(worst.target))
        elif round_.needless_breaks < 2:
            puppet.tap(puppet.spot(loners(round_.position)[0]))
        puppet.idle(1 if round_.needless_breaks < 2 else 180)
    await_words(
        puppet, f"You were {round_.target - round_.points} points short of {round_.target}."
    )
    assert "You ended 2 chains that another card could have carried on." in puppet.words


def test_a_charm_can_be_read_by_pointing_and_by_a_tap_which_stops_the_clock(at):
    Taps(puppet := at(2)).race(1)
    [(charm, cell)] = puppet.table.display.charm_cells().items()
    puppet.aim(cell.center)
    assert str(charm.about) in puppet.words
    puppet.tap(cell.center)
    assert (str(charm.about) in puppet.words, puppet.table.face_down) == (True, True)


def test_a_twist_is_told_before_the_choice_of_charm_that_it_bears_on(at):
    Taps(puppet := at(2)).race()
    await_words(puppet, f"Round 4 has a twist. {puppet.activity.run.twist(4).name}")


def test_a_win_can_be_finished_and_then_the_next_moon_is_played(at):
    Taps(puppet := at(8)).race()
    await_words(puppet, "Next, try the Snow Moon.")
    Taps(puppet).push("finish", "Menu", ("new", "moon-run"), ("moon", 1), RunType.TIMED)
    assert puppet.activity.run.moon_number == 2
    Taps(puppet).push("pause", "Main menu", ("new", "moon-run"), "Today’s run")
    assert puppet.activity.run.moon_number == 1


@pytest.mark.parametrize("page", ["How to play", "Settings", pygame.K_F1])
def test_back_from_a_page_does_not_start_the_clock(at, page):
    Taps(puppet := at(3)).race(1)
    puppet.key(page) if page == pygame.K_F1 else Taps(puppet).push("pause", page)
    puppet.push("Back")
    assert "Paused" in puppet.words


def test_a_tap_on_the_title_deals_at_once_and_plays_nothing(start):
    puppet = start(mode="moon_run", number=7)
    puppet.click(puppet.spot(Place("h", 1)))
    assert (puppet.activity.my_turn, puppet.activity.round.moves) == (True, 0)


@pytest.mark.parametrize("how", ["pause", "blur"])
def test_the_clock_stops_and_the_cards_are_hidden(at, how):
    Taps(puppet := at(3)).race(1)
    table = puppet.table
    puppet.key(pygame.K_ESCAPE) if how == "pause" else puppet.post(pygame.WINDOWFOCUSLOST)
    light = table.activity.round.light
    puppet.idle(100)
    assert (table.activity.round.light, table.face_down) == (light, True)
    assert " 7" not in puppet.words  # Whoever has the number has the cards.
    puppet.post(pygame.WINDOWFOCUSGAINED)
    puppet.idle(0.5)
    puppet.push("Carry on")
    puppet.idle(1)
    assert table.activity.round.light < light
    assert not table.face_down


def test_no_round_starts_while_another_window_has_the_focus(at):
    puppet = at(3)
    Taps(puppet).race()
    puppet.post(pygame.WINDOWFOCUSLOST)
    puppet.idle(60)
    assert "Round cleared!" in puppet.words


def test_a_killed_run_comes_back_paused_with_every_move_and_its_clock(at, start, monkeypatch):
    puppet = at(3)
    Taps(puppet).race(5)
    puppet.idle(7)
    before, light = puppet.activity.run, puppet.activity.round.light
    monkeypatch.setattr(puppet.table, "leave", lambda: None)  # A kill gives no chance to save.
    (puppet := start()).push("Continue")
    after = puppet.activity.run
    assert "Paused" in puppet.words
    assert (after.score, after.round.position) == (
        before.score,
        before.round.position,
    )
    assert 0 <= after.round.light - light <= 120


def test_a_run_left_at_its_choice_of_charms_comes_back_to_it(at, start):
    puppet = at(2)
    Taps(puppet).race()
    await_words(puppet, "Choose a charm")
    charms = offers(puppet)
    (puppet := start()).push("Continue")
    await_words(puppet, "Choose a charm")
    assert offers(puppet) == charms


def test_hurried_presses_do_not_run_past_game_over_and_again_is_one_tap(at):
    puppet = at(3)
    first = puppet.activity.run
    first.lives = 1
    Taps(puppet).race(1)
    puppet.idle(puppet.activity.round.seconds_left)
    for _ in range(30):
        puppet.key(pygame.K_RETURN)
        puppet.idle(0.2)
    puppet.push("See your score")
    assert "You reached round 3." in puppet.words
    puppet.push("Again")
    assert puppet.activity.run.number != first.number
    assert f"To beat: {first.score:,}" in puppet.words


def test_a_repeated_number_does_not_rank(at, start):
    end_the_run(at(2, number=1))
    (puppet := start(mode="moon_run", number=1)).idle(TITLE)
    Taps(puppet).race(2)
    end_the_run(puppet)
    assert "does not rank" in puppet.words


def test_a_run_is_short_of_the_record_by_the_difference_of_the_scores(at):
    puppet, scores = None, []
    for number, moves in ((7, 6), (8, 2)):
        puppet = at(1, number=number, puppet=puppet)
        Taps(puppet).race(moves)
        scores.append(puppet.activity.run.score)
        end_the_run(puppet)
    assert f"{scores[0] - scores[1]:,} points short of the record" in puppet.words


def test_todays_run_is_numbered_by_its_date_and_ranks_the_first_try(start):
    for ranks in (True, False):
        Taps(puppet := start()).push(("new", "moon-run"), "Today’s run")
        puppet.idle(TITLE)
        Taps(puppet).race(2)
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
    Taps(puppet).push(RunType.TIMED)
    assert "Round 1 of 4" in puppet.words
    for round_, number, ranks in ((1, 1, False), (2, 2, True)):
        at(round_, number=number, puppet=puppet)
        Taps(puppet).race(1)
        end_the_run(puppet)
        assert ("Add your initials" in offers(puppet)) == ranks
    puppet.push("Add your initials", *"ANN", "Done")
    assert "ANN" in puppet.words
    assert "Add your initials" not in offers(puppet)
    start()
    with closing(KioskStore(home)) as store:
        assert [entry.name for entry in store.run_top_ten(RunType.TIMED)] == ["ANN"]


@pytest.mark.parametrize("arc", [False, True])
def test_no_effect_covers_a_rank(at, arc):
    puppet = at(5, arc=arc)
    board = puppet.table.board
    Taps(puppet).race(5)
    for spot in puppet.taps_for(good_move(puppet.activity.round)):
        puppet.click(spot)
    puppet.idle(max(0.3, board.still_at - puppet.stage.now))
    during = [puppet.wait(0.08) or puppet.picture() for _ in range(5)]
    puppet.wait(1.5)
    after, height = puppet.picture(), board.layout.card
    assert pixels(during[0]) != pixels(after)
    for place in (place for place in board.places() if board.poses(place) and place != GONE):
        rank = board.top(place).shifted(height * (0.1 - ASPECT / 2), -0.4 * height)
        patch = pygame.Rect(0, 0, height / 10, height / 10).move_to(center=rank.centre)
        assert {pixels(each.subsurface(patch)) for each in during} == {
            pixels(after.subsurface(patch))
        }


def test_the_last_seconds_pulse_once_a_second_and_not_at_all_with_reduced_motion(at):
    def swells(puppet):
        Taps(puppet).race(1)
        puppet.idle(puppet.activity.round.seconds_left - 8)
        puppet.wait(0.5), puppet.wait(1.3)
        ground = puppet.table.display.run_frame.ground
        glow = pygame.Rect(ground.left + ground.width * 0.5, ground.top - 40, 30, 30)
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
    Taps(puppet).race(1)
    Taps(puppet).push("pause", "End the run", "End the run")
    puppet.idle(2)
    puppet.push("Menu")
    assert "To beat: 1" in puppet.words
    puppet.push("Statistics", "Moon Run")
    assert "Best score" in puppet.words.splitlines()


def test_a_kiosks_run_ends_in_the_full_moon_and_opens_no_other(at, start):
    (puppet := start(kiosk=True)).key(pygame.K_RETURN)
    Taps(at(4, puppet=puppet, rounds=4)).race()
    await_words(puppet, "You have won the run.")
    assert "Play on" not in offers(puppet)
    Taps(puppet).push("finish")
    assert "Add your initials" in offers(puppet)
    Taps(puppet).push("Menu", ("new", "moon-run"))
    assert "Harvest Moon" not in puppet.words
