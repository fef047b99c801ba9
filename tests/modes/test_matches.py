"""A match with no window: its turns, what is kept of it, and the family table."""

import pytest

from game.cards import DRAW
from game.modes.match.player import MatchPlayer
from game.modes.match.rules import Match, Seat
from game.modes.match.saved import KIND, family_table, last_seats
from game.modes.match.turns import new_match
from tests.modes.kit import decided, join

ANN, BO, CY = Seat("Ann", 1, "ann"), Seat("Bo", 2, "bo", 25), Seat("Cy", 3, "cy", 50)
GUEST, OTHER_GUEST = Seat("Gran", 4), Seat("Gramps", 5)


def take_a_turn(match):
    turns = match.entries[seat := match.next_up]
    if match.game:
        turns.play(DRAW)
        turns.give_up()
    else:
        turns.give_up_round()
        turns.over or turns.go_on()
    return match.seats[seat].name[0]


@pytest.mark.parametrize(
    ("game", "first", "order"),
    [(None, 0, "ABCBCACABABC"), (None, 2, "CABABCBCACAB"), ("circle-eight", 1, "BCA")],
)
def test_each_round_begins_one_seat_later(game, first, order):
    match = Match((ANN, BO, CY), 7, game, first=first)
    assert ("".join(take_a_turn(match) for _ in order), match.next_up) == (order, None)


def test_a_deal_comes_back_with_its_rules_its_seats_and_each_ones_moves_and_time(profile):
    match = Match((ANN, BO, GUEST), 9, "klondike", ("draw-three",), first=1)
    take_a_turn(match)
    match.entries[2].play(DRAW)
    match.entries[1].seconds, match.entries[2].seconds = 12, 5
    saved, again = profile.save(KIND, match), profile.store.plays.in_hand(KIND)
    assert (again.seats, again.number, again.first, again.next_up) == (match.seats, 9, 1, 2)
    assert [(each.cursor, each.seconds, each.result) for each in again.entries] == [
        (0, 0, None),
        (1, 12, "lost"),
        (1, 5, None),
    ]
    assert {each.position.options for each in again.entries} == {("draw-three",)}
    assert [*map(str, KIND.summary(saved))] == ["Match · Klondike", "Ann, Bo, Gran"]
    assert saved.seconds == 17


def test_a_round_comes_back_with_its_clock(profile):
    run = (match := Match((ANN, BO), 9, first=1)).entries[1]
    run.play(run.round.position.legal_moves()[0])
    run.wait(600)
    assert profile.save(KIND, match).seconds == 10
    again = profile.store.plays.in_hand(KIND)
    assert (again.scores, [run.round.seconds_left for run in again.entries]) == ([0, 1], [180, 170])


@pytest.mark.parametrize(("seats", "allowed"), [(1, False), (2, True), (6, True), (7, False)])
def test_an_imported_match_has_two_to_six_seats(seats, allowed):
    entry = {"number": 7, "edition": 2, "seats": [{"name": "Ann", "moves": []}] * seats}
    if allowed:
        assert len(KIND.read(entry).facts["seats"]) == seats
    else:
        with pytest.raises(ValueError, match="a match has from 2 to 6 seats"):
            KIND.read(entry)


def test_the_last_seats_are_those_of_the_latest_match_finished_or_not(profile):
    assert last_seats(profile.store) == []
    for match in (decided([ANN, BO], 1, 2), decided([CY, GUEST, ANN], 1, 2, 3)):
        profile.save(KIND, match)
        assert last_seats(profile.store) == [*match.seats]
    new_match(profile, [GUEST, BO], None)
    assert last_seats(profile.store) == [GUEST, BO]


def test_the_family_table_counts_a_tie_for_each_and_a_matchs_guests_as_one(profile):
    take_a_turn(unfinished := Match((ANN, BO), 7))
    for match in (
        decided([ANN, BO, CY], 90, 90, 10),
        decided([BO, ANN], 30, 80),
        decided([GUEST, OTHER_GUEST, ANN], 70, 70, 69),
        unfinished,
    ):
        profile.save(KIND, match)
    assert family_table(profile.store) == {"ann": (2, 3), "bo": (1, 2), "cy": (0, 1), None: (1, 1)}


@pytest.mark.parametrize(
    ("game", "options", "grade"),
    [("circle-eight", (), "hard"), ("klondike", ("draw-three",), "easy")],
)
def test_a_new_match_has_the_hosts_rules_and_its_games_grade(profile, game, options, grade):
    profile.change(house_rules=("draw-three",))
    match = new_match(profile, [ANN, BO], game, first=3)
    dealt = {(each.deal.start.options, each.deal.board) for each in match.entries}
    assert (dealt, match.first) == ({(options, grade)}, 1)


def test_a_match_is_not_of_a_deal_that_the_host_has_met(profile):
    profile.chance.seed(1)
    profile.begin((first := new_match(profile, [ANN, BO], "circle-eight")).entries[0].deal)
    profile.chance.seed(1)
    assert new_match(profile, [ANN, BO], "circle-eight").number != first.number


def test_a_turn_has_its_players_settings_or_for_a_guest_the_hosts_and_mute_is_shared(profile):
    first = profile.player
    join(profile, "Bo")
    profile.change(theme="forest", muted=True)
    match = Match((Seat(first.name, 0, first.id), GUEST), 7)
    own, guest = (MatchPlayer(profile, match, seat) for seat in (0, 1))
    assert [(each.settings.theme, each.volume) for each in (own, guest)] == [
        ("midnight", 0),
        ("forest", 0),
    ]
    own.change(volume=3)
    guest.change(volume=5, muted=False)
    assert [(each.name, each.settings.volume) for each in profile.household()] == [
        ("Player 1", 3),
        ("Bo", 7),
    ]
    assert (guest.player.emblem, guest.volume, profile.volume) == (4, 0.5, 0.7)


def test_at_a_kiosk_a_turn_cannot_change_the_volume(profile):
    profile.at_home = False
    guest = MatchPlayer(profile, Match((GUEST, OTHER_GUEST), 7), 0)
    guest.change(volume=10, music_volume=10)
    assert (guest.volume, guest.music_volume, guest.is_named) == (0.7, 0.7, True)


def test_the_rivals_are_the_others_who_have_scored(profile):
    match = decided([ANN, BO, CY, GUEST], 10, 20, 0, 40)
    rivals = MatchPlayer(profile, match, 1).rivals()
    assert [(each.name, each.score) for each in rivals] == [("Ann", 10), ("Gran", 40)]
