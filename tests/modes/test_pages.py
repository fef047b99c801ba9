"""What the modes' screens say, in a household with enough behind it to tell its figures apart."""

from datetime import timedelta

import pygame
import pytest
from run_kit import reach

from game.cards import DRAW, Move, Place
from game.modes.match.rules import Match, Seat
from game.modes.match.saved import KIND as MATCHES
from game.modes.match.turns import carry_on, new_match
from game.modes.moon_run import choosing
from game.modes.moon_run.course import Leg, RunType
from game.modes.moon_run.run import Run
from game.modes.moon_run.solo import play_run
from game.modes.puzzles.saved import KIND as PUZZLES
from game.store.seats import ERASED
from tests.modes.kit import (
    DAY,
    charmed,
    days_run,
    decided,
    ended,
    granted,
    join,
    keep,
    play_the_deal,
    skipped_to,
    table,
    tried,
)
from tests.scenes.devices import Taps
from tests.scenes.kit import TITLE, await_words, figure, offers

STROLL = RunType.STROLL


def says(puppet):
    return "|".join(puppet.words.splitlines())


def go(puppet, *buttons):
    """From a fresh menu."""
    puppet.app.screens.menu()
    Taps(puppet).push(*buttons)
    return says(puppet)


def seat(player, head_start=0):
    return Seat(player.name, player.emblem, player.id, head_start)


@pytest.fixture
def runner(start):
    """Has won under the first moon, and has runs of three types under that and the second."""
    (won := skipped_to(8)).charms, won.found = charmed("ruby"), charmed("ruby star")
    keep(
        (puppet := start()).profile,
        ended(granted(won), 900),
        ended(skipped_to(3, 2, moon=2), 200),
        ended(skipped_to(2, 3, moon=2), 300),
        ended(Run(4, STROLL, 2), 400),
        days_run(DAY, 500),
        days_run(DAY - timedelta(1), 600),
    )
    choosing.choose_moon(puppet.profile, 2)
    return puppet


def test_the_scores_to_beat_are_those_of_the_chosen_moon_and_of_today(runner):
    def standings():
        return [line for line in runner.words.splitlines() if line.startswith(("To b", "No", "Co"))]

    assert "To beat: 300" in go(runner)
    go(runner, ("new", "moon-run"))
    assert standings() == ["To beat: 300", "To beat: 400", "To beat: 500"]
    keep(runner.profile, reach(Leg(2), STROLL))
    Taps(runner).push(("moon", 1))
    assert standings() == ["To beat: 900", "Continue round 2", "To beat: 500"]
    Taps(runner).push(("moon", -1), STROLL)
    assert (runner.activity.run.moon_number, runner.activity.run.started) == (2, False)
    runner.idle(TITLE)
    assert "To beat: 400" in says(runner)


@pytest.mark.parametrize(("number", "has_rival"), [(2, False), (9, True)])
def test_a_run_that_cannot_rank_has_no_score_to_beat(runner, number, has_rival):
    play_run(runner.app.screens, choosing.new_run(runner.profile, RunType.TIMED, number))
    runner.idle(TITLE)
    assert ("To beat: 900" in says(runner)) == has_rival


def test_the_records_turn_through_each_type_of_run_under_each_open_moon(runner):
    assert {"Best 900", "2 of 22"} <= {*go(runner, "Statistics").split("|")}
    Taps(runner).push("runs")
    for title, figures, ranked in [
        ("Moon Run · Snow Moon", "2 0 300 3", "1|Player 1|300|2|Player 1|200"),
        ("Stroll · Snow Moon", "1 0 400 1", "1|Player 1|400"),
        ("Moon Run", "1 1 900 8", "1|Player 1|900"),
        ("Stroll", "0 0 0 0", "No scores yet."),
        ("Today’s run", "2 0 600 2", "1|Player 1|500"),
    ]:
        names = "Played", "Won", "Best score", "Furthest round"
        assert [figure(runner, name) for name in names] == figures.split()
        assert f"{title}|" in says(runner)
        assert f"Top ten|{ranked}" in says(runner)
        Taps(runner).push(("game", 1))
    Taps(runner).push("charms")
    assert "Found: 2 of 22 · 1 has won a run" in says(runner)
    assert {"Ruby", "Star", "Tide"} & offers(runner) == {"Ruby", "Star"}


def test_the_history_has_the_players_own_finished_runs_and_matches_latest_first(runner):
    profile, guest = runner.profile, Seat("Gran")
    keep(profile, reach(Leg(2)))
    profile.save(MATCHES, decided([guest, seat(profile.player)], 10, 700, number=5))
    profile.save(MATCHES, decided([guest, Seat("Gramps")], 20, 30))
    go(runner, "Statistics", "runs", "runs")
    lines = runner.words.splitlines()[:21]
    undated = [about.partition(" · ")[2] for about in lines[1::3]]
    assert [*zip(lines[::3], undated, lines[2::3], strict=True)] == [
        ("Match", "Run 5", "700"),
        ("Today’s run", "Run 20300313 · Round 2", "600"),
        ("Today’s run", "Run 20300314 · Round 2", "500"),
        ("Stroll · Snow Moon", "Run 4 · Round 1", "400"),
        ("Moon Run · Snow Moon", "Run 3 · Round 2", "300"),
        ("Moon Run · Snow Moon", "Run 2 · Round 3", "200"),
        ("Moon Run", "Run 7 · Round 8 · Full moon!", "900"),
    ]


def test_the_end_of_a_run_tells_its_place_or_what_it_lacked(start):
    def ends(round_, score):
        keep(
            puppet.profile,
            run := ended(skipped_to(round_, 1000 + score, STROLL, moon=round_), score),
        )
        play_run(puppet.app.screens, run)
        puppet.idle(2)
        return says(puppet)

    puppet = start()
    assert "|Place a card to enter the top ten.|" in ends(1, 0)
    assert "|Number 1 in the top ten|" in ends(2, 50)
    assert "|A new record!|" in ends(2, 60)
    assert "|A new record!|" in ends(3, 40)
    keep(puppet.profile, *(ended(Run(n, STROLL), n) for n in range(110, 210, 10)))
    assert "|7 points short of the top ten|" in ends(1, 103)
    assert "|1 point short of the top ten|" in ends(1, 110)
    assert "|Number 2 in the top ten|1 point short of the record|" in ends(1, 200)
    assert "|Number 4 in the top ten|15 points short of the record|" in ends(1, 185)
    puppet.push("Again")
    assert puppet.activity.run.mode is STROLL


def test_giving_up_a_round_says_what_it_costs(start):
    puppet, reached = start(), Run(7)
    reached.round.points = 25
    for run, button, cost in [
        (Run(7), "Give up this round", "That costs a life."),
        (reached, "End this round", "Your points still count."),
        (skipped_to(2, arc=True), "End this round", "Your points still count."),
    ]:
        play_run(puppet.app.screens, run)
        Taps(puppet).push("pause", button)
        assert cost in says(puppet)
    carry_on(puppet.app.screens, new_match(puppet.profile, [Seat("A"), Seat("B")], None))
    Taps(puppet).push("Play", "pause")
    assert "End the run" not in offers(puppet)
    puppet.push("Give up this round")
    assert "Your points still count." in says(puppet)


def test_a_refusal_is_shown_for_a_moment_or_until_the_next_move(start):
    (puppet := start(mode="moon_run", number=7)).idle(TITLE)
    for key, words, then in [
        (pygame.K_h, "A run has no hints.", lambda: puppet.idle(2.6)),
        (pygame.K_u, "In a run, every move is final.", lambda: Taps(puppet).race(1)),
    ]:
        puppet.key(key)
        assert words in says(puppet)
        then()
        assert words not in says(puppet)


def test_a_typed_number_is_of_the_usual_type_under_the_first_moon(runner):
    runner.profile.change(stroll=True)
    assert "A Stroll, with no clock." in go(runner)
    Taps(runner).push(("new", "moon-run"), "By number", "4", "2", "Done")
    run = runner.activity.run
    assert (run.number, run.mode, run.moon_number) == (42, STROLL, 1)


@pytest.mark.parametrize(
    ("moon", "prize"), [(5, "You have won! Next, try the Blue Moon."), (6, "You have won the run.")]
)
def test_a_win_names_the_next_moon_if_there_is_one_and_may_be_played_on(start, moon, prize):
    play_run((puppet := start()).app.screens, run := granted(skipped_to(8, moon=moon)))
    await_words(puppet, f"{run.score:,} points\n{prize}")
    Taps(puppet).push("Play on", run.offer[0].key)
    assert "|Round 9|" in f"|{says(puppet)}"
    assert "Moon Run|Round 9" in go(puppet)


def test_a_swap_of_charms_can_be_called_off_and_then_gives_up_the_one_that_is_chosen(start):
    (run := granted(Run(7))).charms = charmed("ruby star hare tide acorn")
    play_run((puppet := start()).app.screens, run)
    await_words(puppet, "Keep mine")
    first, second, _ = (charm.key for charm in run.offer)
    Taps(puppet).push(first, "Back", second, "hare")
    assert {charm.key for charm in run.charms} == {"ruby", "star", "tide", "acorn", second}
    assert puppet.profile.store.plays.unfinished()[0].log.endswith(f"{second}-for-hare")


def test_today_shows_each_ones_own_streaks_and_ranks_the_family_by_first_tries(start):
    profile = (puppet := start()).profile
    first = profile.player
    for name, score in {"Ann": 20, "Bo": 90, "Cy": 30, "Di": 10}.items():
        join(profile, name)
        keep(profile, days_run(DAY, score, again=name == "Bo"))
    profile.store.household.switch(first)
    keep(profile, *(days_run(DAY - timedelta(back)) for back in (1, 3, 4, 5)))
    keep(profile, *(days_run(DAY - timedelta(back), 7, late=True) for back in (1, 2)))
    assert "Today|0 of 3 done" in go(puppet)
    keep(profile, days_run(DAY, 25))
    assert "Today|1 of 3 done" in go(puppet)
    go(puppet, "Statistics")
    assert [figure(puppet, name) for name in ("Days in a row", "Most days in a row")] == ["2", "3"]
    Taps(puppet).push("family")
    assert says(puppet).startswith(
        "Cy|Moon Run 30|1 day in a row|Player 1|Moon Run 25|2 days in a row|Ann|Moon Run 20|"
        "1 day in a row|Di|Moon Run 10|1 day in a row|Bo|Moon Run 90 (retry)|"
    )
    assert "|25 points|Again|Cy 30|Ann 20|Di 10|2 days in a row|" in go(puppet, "Today")
    spoken = [str(widget.spoken) for widget in puppet.scene.widgets() if hasattr(widget, "spoken")]
    days = [words for words in spoken if words in ("missed", "done", "Played late")]
    assert days == ["missed"] * 8 + ["done"] * 3 + ["Played late", "done", "done"]
    puppet.push("12 March")
    assert "|7 points · Played late|Again|2 days in a row|" in says(puppet)


def test_a_days_result_keeps_the_players_own_line_and_leads_on_to_that_days_next_game(start):
    profile, day = (puppet := start()).profile, DAY - timedelta(1)
    for score in range(1, 8):
        keep(profile, days_run(day, score * 10))
        join(profile, f"P{score}")
    keep(profile, run := days_run(day, 5, late=True))
    play_run(puppet.app.screens, run)
    puppet.idle(2)
    assert "|Played late|P6|70|P5|60|P4|50|P3|40|P2|30|P7|5" in says(puppet)
    puppet.push("Next: Circle Eight")
    assert (puppet.game.game, puppet.game.deal.day) == ("circle-eight", day)


def test_a_match_seats_the_last_ones_players_with_their_head_starts(start):
    profile = (puppet := start()).profile
    first, bo, cy = profile.player, join(profile, "Bo"), join(profile, "Cy")
    assert "|Cy|Cy|No head start|Player 1|" in go(puppet, "Match")
    profile.save(MATCHES, decided([seat(cy), seat(first)], 1, 2))
    last = seat(bo, 50), Seat("Gran", head_start=25), seat(first), Seat(ERASED), Seat("cy")
    profile.save(MATCHES, decided(last, *range(5)))
    profile.store.household.remove(first, DAY)
    go(puppet, "Match", "One Arcade deal", ("game", 1), ("head start", 0), ("head start", 4))
    Taps(puppet).push("start")
    assert [(each.name, each.player, each.head_start) for each in puppet.scene.match.seats] == [
        ("Bo", bo.id, 0),
        ("Gran", None, 25),
        ("Guest 1", None, 0),
        ("Guest 2", None, 0),
        ("Guest 3", None, 25),
    ]
    assert puppet.scene.match.game == "crescent"


def test_a_guest_may_take_any_name_that_nobody_else_has(start):
    join((puppet := start()).profile, "Bo")
    go(puppet, "Match", ("who", 1), ("name", 1))
    for name, is_taken in (("player 1", True), ("Gran", False)):
        for _ in range(8):
            puppet.key(pygame.K_BACKSPACE)
        puppet.type(name)
        puppet.push("Done")
        assert ("has that name already" in puppet.words) == is_taken
    Taps(puppet).push("start")
    assert [(each.name, each.emblem) for each in puppet.scene.match.seats] == [
        ("Bo", 1),
        ("Gran", 2),
    ]


def test_the_family_table_is_by_wins_and_then_by_the_fewest_matches(start):
    profile = (puppet := start()).profile
    first, bo, cy = map(seat, (profile.player, join(profile, "Bo"), join(profile, "Cy")))
    for winner, loser in ((cy, first), (cy, first), (first, cy), (bo, Seat("Gran"))):
        profile.save(MATCHES, decided([loser, winner], 1, 2))
    assert "Won 2 of 3" in go(puppet, "Statistics")
    Taps(puppet).push("match")
    assert says(puppet).startswith("Cy|2 wins|3 matches|Bo|1 win|1 match|Player 1|1 win|3 matches")


def test_the_hand_over_and_the_podium_give_each_player_their_own_score_and_place(start):
    screens, seats = (puppet := start()).app.screens, [Seat("A"), Seat("B", 1, None, 25), Seat("C")]
    granted((match := new_match(puppet.profile, seats, None, 1)).entries[1]).go_on()
    match.entries[2].give_up_round(), match.entries[2].go_on()
    carry_on(screens, match)
    assert "Your turn, A!|Round 1 of 4|Play|The scores so far|B|+25%|72|A|C|0|" in says(puppet)
    carry_on(screens, decided(seats, 20, 10, 30))
    puppet.idle(2)
    assert says(puppet).startswith("C wins!|A|2|20|C|1|30|B|3|10|")


def test_a_rematch_has_the_same_seats_and_game_with_new_cards_and_the_next_to_go_first(start):
    match = Match((Seat("A"), Seat("B", 1, None, 25)), 7, "circle-eight", first=1)
    for turn in match.entries:
        turn.play(DRAW), turn.give_up()
    carry_on((puppet := start()).app.screens, match)
    puppet.push("Rematch")
    assert "Your turn, A!|Circle Eight|" in says(puppet)
    assert (puppet.scene.match.seats, puppet.scene.match.number != 7) == (match.seats, True)


def test_a_constellation_is_counted_by_its_own_stars_and_completed_only_once(start):
    def solves(number):
        go(puppet, "Puzzles", number)
        for move in puppet.game.deal.line:
            puppet.activity.play(move)
        await_words(puppet, "Solved!")
        return says(puppet)

    profile = (puppet := start()).profile
    for number in (1, 2, 3, 4, 7):
        profile.save(PUZZLES, tried(number, coached=number == 2))
    assert "5 of 48 stars" in go(puppet)
    Taps(puppet).push("Puzzles")
    assert {"Puzzle 1 · solved", "Puzzle 2 · solved with help", "Puzzle 5"} <= offers(puppet)
    assert "The Key: 5 of 6 stars lit" in solves(6)
    puppet.push("Next puzzle")
    assert puppet.game.number == 8
    assert "The Key is complete!" in solves(5)
    assert "The Key: 6 of 6 stars lit" in solves(2)


@pytest.mark.parametrize(
    ("number", "moves", "words"),
    [
        (1, 0, "The 3 of diamonds comes next after the 2 of clubs. Tap it!"),
        (1, 1, "Tap the face-down cards to turn one over."),
        (4, 1, "The foundations below count by suit"),
        (4, 2, "Dig: move a card onto its own suit"),
        (6, 3, "1 so far"),
        (7, 0, "To dig out a card, lay its covers on their own suit."),
    ],
)
def test_the_first_puzzles_talk_the_player_through_and_later_ones_give_their_idea(
    start, number, moves, words
):
    puppet = start(mode="puzzles", number=number)
    puppet.play(puppet.game.deal.line[:moves])
    assert words in puppet.words


def test_the_third_of_a_days_games_leads_back_to_the_calendar(start):
    puppet = start()
    for game in ("circle-eight", "crescent"):
        play_the_deal(puppet.profile, game)
    keep(puppet.profile, run := days_run(DAY))
    play_run(puppet.app.screens, run)
    puppet.idle(2)
    puppet.push("All three done!")
    assert says(puppet).count(" points · 1:15|Again|") == 2


def test_a_rounds_table_speaks_its_clock_its_charms_and_what_each_card_would_do(start):
    (run := Run(7)).round = table("7H 8S 2D", charms="raven")
    run.charms = charmed("raven")
    run.play(Move.parse("h1-t3"))
    play_run((puppet := start()).app.screens, run)
    said = [[*map(str, puppet.activity.about(Place("h", slot)))] for slot in (2, 3)]
    assert said == [
        ["Goes on the 7 of hearts for 4 points, chain 2"],
        ["Fits nowhere. Choosing it lets it go."],
    ]
    assert [*map(str, puppet.activity.unwritten)] == [
        "Chain 1, with the moon on pile 3",
        "Time left: 3 minutes",
        "Your charms: Raven",
    ]
