"""The art, judged by the pixels that SDL's own loader makes of it."""

from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from game.engine.draw import art, paint
from game.engine.paths import ASSETS
from game.engine.text import languages
from game.view import backs, faces

CARDS = [(rank, suit) for suit in "CDHS" for rank in range(1, 14)]
ICONS = """menu new restart undo redo hint help question shuffle play pause step finish flag rewind
back next up down close check plus minus settings players chart trophy calendar
star bolt leaf dice number eye fullscreen window exit edit trash erase shift lock save
home hand moon ace-A C D H S"""
DRAWABLE = {"svg", "g", "path", "rect", "linearGradient", "radialGradient", "stop"}
INDEX = pygame.Rect(6, 4, 150, 54)

either_print = pytest.mark.parametrize("large_print", [False, True])


def drawn(svg, size=(250, 350)):
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), size)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def ink(surface):
    """Whatever is dark in greyscale."""
    grey = pygame.transform.grayscale(surface.copy())  # It misreads a subsurface's rows.
    return pygame.mask.from_threshold(grey, "black", (150,) * 3)


def difference(one, other):
    return one.count() + other.count() - 2 * one.overlap_area(other, (0, 0))


def test_every_picture_uses_only_what_the_loader_draws():
    pictures = [
        *(faces.face(*card) for card in CARDS),
        *map(backs.back, backs.BACKS),
        *map(art.emblem, range(art.EMBLEMS)),
        *(art.icon(name, "#ffffff") for name in ICONS.split()),
        art.title(),
        art.title(light=True),
    ]
    for svg in pictures:
        assert {tag.tag.partition("}")[2] for tag in ElementTree.fromstring(svg).iter()} <= DRAWABLE
        assert "rgba" not in svg


def test_cards_are_solid_with_round_corners():
    for svg in [faces.face(1, "S"), faces.face(12, "H"), *map(backs.back, backs.BACKS)]:
        card = drawn(svg)
        assert card.get_bounding_rect() == (0, 0, 250, 350)
        assert [card.get_at((x, y)).a for x in (2, 247) for y in (2, 347)] == [0] * 4
        assert pygame.mask.from_surface(card).count() > 0.995 * 250 * 350


@either_print
def test_the_top_strip_tells_every_card_apart_without_colour(large_print):
    strips = {
        card: ink(drawn(faces.face(*card, large_print=large_print)).subsurface(INDEX))
        for card in CARDS
    }
    for one, other in combinations(CARDS, 2):
        assert difference(strips[one], strips[other]) > 100, (one, other)


@either_print
def test_the_right_of_the_strip_is_left_for_a_badge(large_print):
    for card in CARDS:
        corner = drawn(faces.face(*card, large_print=large_print)).subsurface(180, 8, 62, 50)
        assert pixels(corner) == bytes(corner.get_at((0, 0))) * 62 * 50, card


def test_a_six_upside_down_is_not_a_nine():
    six, nine = (drawn(faces.face(rank, "S")).subsurface(9, 4, 41, 54) for rank in (6, 9))
    turned = ink(pygame.transform.rotate(six, 180))
    nine = ink(nine)
    best = max(nine.overlap_area(turned, (x, y)) for x in range(-4, 5) for y in range(-9, 10))
    assert best < 0.85 * nine.count()


@pytest.mark.parametrize("suit", "CDHS")
def test_a_number_card_has_that_many_separate_pips(suit):
    for rank in range(2, 11):
        middle = drawn(faces.face(rank, suit)).subsurface(6, 60, 238, 230)
        assert len(ink(middle).connected_components(50)) == rank


def test_the_twelve_courts_have_their_own_heads():
    heads = [
        ink(drawn(faces.face(*card)).subsurface(100, 20, 80, 110)) for card in CARDS if card[0] > 10
    ]
    assert all(difference(*pair) > 500 for pair in combinations(heads, 2))


def test_four_colours_make_clubs_green_and_diamonds_blue():
    def strongest(suit):
        red, green, blue, _ = drawn(faces.face(3, suit, four_colour=True)).get_at((125, 175))
        return max((red, "red"), (green, "green"), (blue, "blue"))[1]

    assert [strongest(suit) for suit in "CDH"] == ["green", "blue", "red"]


def test_large_print_fills_the_face():
    for card in CARDS:
        below_strip = ink(drawn(faces.face(*card, large_print=True)).subsurface(6, 60, 238, 284))
        first, *others = below_strip.get_bounding_rects()
        assert first.unionall(others).height > 250, card


def test_icons_differ_and_take_the_colour_asked_for():
    icons = [drawn(art.icon(name, "#ff8000"), (48, 48)) for name in ICONS.split()]
    assert len(set(map(pixels, icons))) == len(icons)
    for icon in icons:
        x, y = pygame.mask.from_surface(icon, 254).outline()[0]
        assert icon.get_at((x, y)) == (255, 128, 0, 255)


def test_an_unknown_icon_is_an_error_and_not_a_blank():
    with pytest.raises(KeyError, match="unicorn"):
        art.icon("unicorn", "#ffffff")


def test_backs_and_emblems_all_differ():
    assert len({pixels(drawn(backs.back(name), (50, 70))) for name in backs.BACKS}) == 3
    assert len({pixels(drawn(art.emblem(i), (40, 40))) for i in range(art.EMBLEMS)}) == 8


def test_the_title_for_a_pale_table_is_darker():
    on_dark, on_pale = (
        pygame.transform.average_color(drawn(art.title(light), (500, 90)), consider_alpha=True)
        for light in (False, True)
    )
    assert sum(on_pale[:3]) < sum(on_dark[:3])


def test_the_launcher_icon_matches_its_drawing():
    saved = pygame.image.load(ASSETS / "icon.png")
    fresh = pygame.image.load_sized_svg(ASSETS / "icon.svg", (256, 256))
    assert saved.get_size() == (256, 256)
    assert difference(ink(saved), ink(fresh)) < 200, "run python -m tools.draw_art"


def test_a_name_in_another_script_is_drawn_with_a_font_of_the_system(start):
    start()
    if not pygame.font.match_font("WenQuanYi Micro Hei,Noto Sans CJK SC,Yu Gothic,PingFang SC"):
        pytest.skip("needs a font with Chinese characters")
    one, other = (paint.text(name, 20, "#ffffff", (200, 40)) for name in ("花子", "太郎"))
    assert pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(other, "RGBA")


@pytest.mark.parametrize("code", languages.NAMES)
def test_each_languages_letters_can_be_told_from_every_other_rank(code):
    letters = languages.card_letters(code)
    drawings = (drawn(faces.face(rank, "S", letters=letters)) for rank in range(1, 14))
    signs = [ink(face.subsurface(INDEX)) for face in drawings]
    assert min(difference(*pair) for pair in combinations(signs, 2)) > 100
