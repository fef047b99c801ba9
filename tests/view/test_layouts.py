"""Every table in every shape of window."""

import math
from itertools import combinations, pairwise

import pytest
from pygame import Rect
from rules_kit import changed, pile, suit_run

from game import rules
from game.cards import TABLEAU, Card, Place
from game.engine.draw.look import THEMES, DeckStyle, Look
from game.games import GAMES
from game.view.design import design_of
from game.view.frame import frame_for
from game.view.layout import STRIP

FULL_HD = (1920, 1080)
SIZES = [(800, 480), (1024, 600), (1024, 768), (1080, 1920), FULL_HD, (3440, 1440), (3840, 2160)]
TABLES = [*((game, ()) for game in GAMES), ("klondike", ("draw-three",))]
UP, DOWN = Card(7, "C"), Card(7, "C", face_down=True)
LONGEST = {
    "circle-eight": (UP,) * 45,
    "crescent": (UP,) * 29,  # Five as dealt, under all 24 of one suit.
    "trusty-twelve": (UP,) * 13,
    "sir-tommy": (UP,) * 52,
    "klondike": (DOWN,) * 6 + (UP,) * 13,
    "spider": (DOWN,) * 5 + (UP,) * 78,  # A whole descent from a King, and one for each draw.
    "forty-thieves": (UP,) * 16,
}


def frame_at(size, game, options=(), left_handed=False, **look):
    return frame_for(
        design_of(GAMES[game]),
        options,
        Look(size, 1, THEMES["midnight"], DeckStyle(""), left_handed, **look),
    )


def crowded(game, options):
    """Every pile at its longest, all at once."""
    position = rules.deal(game, 1, options)
    return changed(
        position,
        tableau=(LONGEST[game],) * len(position.tableau),
        foundations=((UP,) * 13,) * len(position.foundations),
        waste=(UP,) * len(position.stock),
    )


def extremes(layout, position, place):
    """Points all over the lowest and highest cards of a pile, a pixel inside their edges."""
    poses = layout.poses(place, position.pile(place)) or [layout.spots[place].base]
    ends = {poses[0], poses[len(poses) // 2], poses[-1]}
    return ends, [point for pose in ends for point in pose.spread(layout.card - 3, 4)]


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(("game", "options"), TABLES, ids=str)
def test_the_longest_piles_stay_on_screen_and_clear_of_all_else(game, options, size):
    position, window = crowded(game, options), Rect((0, 0), size)
    for left_handed, scale, upright in ((0, 1, 0), (1, 1, 0), (0, 1.5, 0), (1, 1.25, 1)):
        frame = frame_at(size, game, options, left_handed, scale=scale, upright=upright)
        layout = frame.layout
        fittings = [
            frame.bar,
            frame.message_area,
            frame.tray,
            *frame.corners,
            layout.redeal_button,
            layout.moons,
        ]
        fittings = [rect for rect in (*fittings, *(c.rect for c in layout.captions)) if rect]
        assert all(window.contains(rect) for rect in fittings)
        assert not [(a, b) for a, b in combinations(fittings, 2) if a.colliderect(b)]

        piles = {place: extremes(layout, position, place) for place in position.places()}
        for place, (_, points) in piles.items():
            assert all(window.collidepoint(point) for point in points), place
            assert not [rect for rect in fittings if any(map(rect.collidepoint, points))], place
        for (one, (poses, _)), (other, (_, points)) in combinations(piles.items(), 2):
            near = [p for p in poses if math.dist(p.centre, points[0]) < 3 * layout.card]
            if game == "spider" and one.kind == other.kind == "f":
                continue  # Finished runs may be stacked.
            # Crescent's piles lean together, so the feet of two very long ones may just touch.
            solid = layout.card * (0.8 if (game, one.kind) == ("crescent", "t") else 1)
            assert not any(p.covers(at, solid) for p in near for at in points), (one, other)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_longest_pile_of_the_crescent_opens_on_screen(size):
    frame = frame_at(size, "crescent")
    window = Rect((0, 0), size)
    for place in GAMES["crescent"].places(TABLEAU):
        top = frame.layout.poses(place, LONGEST["crescent"], opened=True)[-1]
        assert all(map(window.collidepoint, top.spread(frame.layout.card, 2))), place


def strips(game, cards):
    """How much of each covered card shows at 1024×600, in card heights."""
    layout = frame_at((1024, 600), game).layout
    poses = layout.poses(Place(TABLEAU, 1), cards)
    return [math.dist(over.centre, under.centre) / layout.card for under, over in pairwise(poses)]


@pytest.mark.parametrize(
    ("game", "cards"),
    [
        ("forty-thieves", LONGEST["forty-thieves"]),
        ("klondike", LONGEST["klondike"]),
        ("spider", (DOWN,) * 5 + (UP,) * 20),
    ],
    ids=["forty-thieves", "klondike", "spider"],
)
def test_every_card_of_a_long_pile_can_be_read_on_a_small_screen(game, cards):
    showing = zip(strips(game, cards), cards, strict=False)
    assert min(strip for strip, card in showing if not card.face_down) >= STRIP - 0.001


def test_a_longer_pile_of_spider_folds_its_runs_and_shows_both_ends_of_each():
    runs = [pile(suit_run(suit, "KQJT98765432")) for suit in "SHS"]
    shown = strips("spider", (DOWN,) * 5 + sum(runs, ()) + pile("9H 4S 7H"))[5:]
    ends = [0, 11, 12, 23, 24, 35, 36, 37]
    assert min(shown[depth] for depth in ends) >= STRIP - 0.001
    assert min(shown) > 0.02


@pytest.mark.parametrize(("game", "height"), [("crescent", 168), ("circle-eight", 220)])
def test_cards_are_large_at_full_hd(game, height):
    assert frame_at(FULL_HD, game).layout.card >= height


@pytest.mark.parametrize("game", GAMES)
def test_cards_are_large_enough_for_a_finger(game):
    assert frame_at((1024, 600), game).layout.card * 5 / 7 >= 44


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_ring_is_a_true_circle_that_runs_clockwise_from_the_top(size):
    layout = frame_at(size, "circle-eight").layout
    ring = [layout.spots[place].base for place in GAMES["circle-eight"].places(TABLEAU)]
    x, y = sum(pose.x for pose in ring) / 8, sum(pose.y for pose in ring) / 8
    radius = y - ring[0].y
    assert radius > layout.card
    for turn, pose in enumerate(ring):
        angle = turn * math.tau / 8
        on_circle = x + radius * math.sin(angle), y - radius * math.cos(angle)
        assert pose.centre == pytest.approx(on_circle, abs=1)


@pytest.mark.parametrize("size", [size for size in SIZES if size[0] > 1.5 * size[1]], ids=str)
def test_the_crescent_is_an_even_arch_from_the_left_tip_with_all_96_cards_readable(size):
    layout, position = frame_at(size, "crescent").layout, rules.deal("crescent", 1)
    fans = [layout.poses(place, position.pile(place)) for place in position.places(TABLEAU)]
    tops = [fan[-1] for fan in fans]
    assert all(a.x < b.x and a.angle < b.angle for a, b in pairwise(tops))
    assert all(a.y > b.y for a, b in pairwise(tops[:8]))
    for left, right in zip(tops, reversed(tops), strict=True):
        assert (left.x, left.y) == pytest.approx((size[0] - right.x, right.y), abs=2)
    showing = [math.dist(a.centre, b.centre) for fan in fans for a, b in pairwise(fan)]
    assert min(showing) >= STRIP * layout.card - 0.01


def test_crescents_cards_are_as_tall_in_portrait_as_in_landscape():
    assert (
        frame_at((1080, 1920), "crescent").layout.card >= frame_at(FULL_HD, "crescent").layout.card
    )


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_upright_crescent_stands_straight_and_falls_away_to_both_tips(size):
    layout = frame_at(size, "crescent", upright=True).layout
    bases = [layout.spots[place].base for place in GAMES["crescent"].places(TABLEAU)]
    assert {base.angle for base in bases} == {0}
    skyline = [min(b.y for b in bases if b.x == x) for x in sorted({base.x for base in bases})]
    assert skyline == pytest.approx(skyline[::-1])
    assert all(outer > inner for outer, inner in pairwise(skyline[: len(skyline) // 2]))
    assert skyline[0] - min(skyline) > layout.card


@pytest.mark.parametrize("game", ["crescent", "klondike", "spider", "forty-thieves", "sir-tommy"])
def test_a_rank_shows_whole_or_not_at_all_however_long_the_pile(game):
    for count in range(2, len(LONGEST[game]) + 1):
        assert not [s for s in strips(game, (UP,) * count) if 0.03 < s < STRIP - 0.001]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("width", range(480, 641, 20))
def test_the_largest_interface_leaves_room_for_cards_in_the_smallest_windows(game, width):
    assert frame_at((width, 480), game, scale=1.5).layout.card >= 28
