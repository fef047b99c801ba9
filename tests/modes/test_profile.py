"""Whoever is playing: their choices, and the deal that each button gives them."""

from datetime import timedelta

import pytest

from game.cards import DRAW
from game.engine.audio.music import CALM, THEME
from game.play import dealer
from game.play.playthrough import Grade, Result
from game.play.ways import ARCADE, RELAXED
from game.store.saved_game import GAME
from tests.modes.kit import DAY

RING, YESTERDAY = "circle-eight", DAY - timedelta(1)


def drawn(profile, game):
    game.play(DRAW)
    profile.save(GAME, game)
    return game


@pytest.mark.parametrize(
    ("before", "where", "after"),
    [
        ({}, THEME, (False, False, False)),
        ({}, CALM, (True, True, False)),
        ({"table_music": True}, CALM, (False, False, False)),
        ({"music": False, "table_music": True}, THEME, (True, False, False)),
        ({"music": False}, CALM, (True, True, False)),
        ({"muted": True}, THEME, (True, False, False)),
    ],
)
def test_music_goes_off_everywhere_and_on_at_the_tables_only_from_one(
    profile, before, where, after
):
    profile.change(**before)
    profile.switch_music(where)
    assert (profile.has_music(THEME), profile.has_music(CALM), profile.settings.muted) == after


def test_the_volumes_are_in_tenths(profile):
    profile.change(volume=3, music_volume=10)
    assert (profile.volume, profile.music_volume) == (0.3, 1)


def test_each_game_has_its_own_grade_and_only_the_options_that_it_knows(profile):
    profile.choose_grade(RING, Grade.HARD)
    profile.choose_grade("crescent", Grade.MEDIUM)
    profile.choose_grade("spider", Grade.DAILY)
    profile.change(house_rules=("wrap", "no-such"), variants={"spider": "no-such"})
    deals = [profile.deal(game).deal for game in (RING, "crescent", "spider")]
    assert [(deal.grade, deal.start.options) for deal in deals] == [
        (Grade.HARD, ()),
        (Grade.MEDIUM, ("wrap",)),
        (Grade.EASY, ("one-suit",)),
    ]


def test_another_deal_has_the_last_ones_rules_even_if_it_had_none(profile):
    plain = profile.deal("crescent")
    profile.change(house_rules=("wrap",))
    assert profile.deal_another(plain).position.options == ()


def test_the_same_luck_does_not_bring_the_same_deal_again(profile):
    numbers = [profile.chance.seed(1) or profile.deal(RING).deal.number for _ in range(3)]
    assert len(set(numbers)) == 3


@pytest.mark.parametrize(
    ("change", "moved", "kept"),
    [
        ({}, False, True),
        ({"arcade": True}, False, False),
        ({"variants": {"spider": "two-suits"}}, False, False),
        ({"arcade": True, "variants": {"spider": "two-suits"}}, True, True),
    ],
)
def test_only_an_untouched_deal_gives_way_to_new_choices(profile, change, moved, kept):
    game = profile.deal("spider")
    moved and drawn(profile, game)
    profile.change(**change)
    assert (profile.resume("spider").id == game.id) == kept


def test_an_untouched_daily_deal_is_not_the_one_that_play_resumes(profile):
    profile.begin(dealer.daily(RING, (), DAY))
    assert profile.resume(RING).deal.day is None


def test_each_days_deal_waits_for_that_day_and_game_once_it_has_a_move(profile):
    drawn(profile, profile.daily(RING, YESTERDAY))
    profile.begin(dealer.daily(RING, (), DAY))
    asked = (RING, YESTERDAY), (RING, DAY), ("crescent", YESTERDAY)
    assert [bool(profile.days_deal_in_hand(*each)) for each in asked] == [True, False, False]
    profile.choose_way(ARCADE)
    assert [
        (g.cursor, g.deal.is_late, g.way) for g in (profile.daily(*each) for each in asked)
    ] == [
        (1, True, RELAXED),
        (0, False, ARCADE),
        (0, True, ARCADE),
    ]


def test_a_second_try_at_a_days_deal_has_been_seen_before(profile):
    (first := drawn(profile, profile.daily(RING))).give_up()
    profile.save(GAME, first)
    assert [first.seen_before, profile.daily(RING).seen_before] == [False, True]


@pytest.mark.parametrize(
    ("games", "offered"),
    [
        ("easy easy", None),
        ("easy-lost easy easy easy", Grade.MEDIUM),
        ("easy easy easy-lost easy", None),
        ("easy easy-undid easy", None),
        ("easy easy-coached easy", None),
        ("easy medium medium", None),
        ("easy medium medium medium", Grade.HARD),
        ("hard hard hard", None),
    ],
)
def test_three_unaided_wins_running_at_one_grade_bring_the_next(profile, games, offered):
    for grade, _, flaw in (each.partition("-") for each in games.split()):
        profile.choose_grade(RING, Grade(grade))
        game = profile.deal(RING)
        game.play(DRAW)
        game.result = Result.LOST if flaw == "lost" else Result.WON
        game.undid, game.coached = flaw == "undid", flaw == "coached"
        profile.save(GAME, game)
    assert profile.grade_to_offer(game) is offered
