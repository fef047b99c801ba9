import json
import zlib
from collections import Counter

import pytest
from rules_kit import written

from game import rules
from game.cards import LAST_DEAL, decks
from game.cards.shuffle import shuffled

# Saved games and the books rely on these. A failure here is never cured by changing the table.
PINNED = [
    ("circle-eight", 1, 0x8E4A562C),
    ("circle-eight", 7, 0x0B69796B),
    ("circle-eight", 999_999_999_999, 0x30AFF263),
    ("crescent", 1, 0x6F63DFC9),
    ("crescent", 7, 0xC000F6BA),
    ("crescent", 999_999_999_999, 0xDE8C4C69),
    ("trusty-twelve", 1, 0x1296CA4C),
    ("trusty-twelve", 7, 0x0BD08931),
    ("trusty-twelve", 999_999_999_999, 0x052A4FF8),
    ("sir-tommy", 1, 0x622ABE33),
    ("sir-tommy", 7, 0xC103388B),
    ("sir-tommy", 999_999_999_999, 0xE64A41A6),
    ("klondike", 1, 0x03351785),
    ("klondike", 7, 0x8E3F2C91),
    ("klondike", 999_999_999_999, 0x91F48050),
    ("spider", 1, 0x5CC64CC1),
    ("spider", 7, 0xFD7C7434),
    ("spider", 999_999_999_999, 0x96E48BE6),
    ("forty-thieves", 1, 0x3A86EE63),
    ("forty-thieves", 7, 0x3545812F),
    ("forty-thieves", 999_999_999_999, 0x470710D9),
]


@pytest.mark.parametrize(("game", "number", "checksum"), PINNED)
def test_a_deal_number_keeps_its_cards(game, number, checksum):
    assert zlib.crc32(json.dumps(rules.deal(game, number).to_dict()).encode()) == checksum


@pytest.mark.parametrize(
    ("suits", "checksum"), [("one-suit", 0x50C6AAD), ("two-suits", 0x6094F686)]
)
def test_so_it_does_in_each_of_spiders_packs(suits, checksum):
    assert zlib.crc32(json.dumps(rules.deal("spider", 7, [suits]).to_dict()).encode()) == checksum


def test_the_shuffle_follows_splitmix64s_known_words():
    first, second, third = 0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F
    cards = decks()
    assert shuffled(cards, 0)[-3:] == [cards[third % 50], cards[second % 51], cards[first % 52]]


def test_the_manuals_example():
    assert written(shuffled(decks(), 1)[:8]) == "7D 9C 4D 8H 8D 5S JD 6D"


def test_options_do_not_change_the_cards():
    assert rules.deal("crescent", 7, ["wrap"]).tableau == rules.deal("crescent", 7).tableau


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum(count**2 for count in counts.values()) / expected - counts.total()


def test_every_order_of_four_cards_is_as_likely():
    four = decks()[:4]
    orders = Counter(tuple(shuffled(four, number)) for number in range(6000))
    assert chi_squared(orders, 24) < 49.7  # The 99.9th percentile for 23 degrees of freedom.


def test_every_card_is_as_likely_in_every_place():
    cards = decks()
    places = Counter(pair for number in range(1040) for pair in enumerate(shuffled(cards, number)))
    assert 2400 < chi_squared(places, 52 * 52) < 2900  # A fair shuffle gives 2652, give or take 74.


@pytest.mark.parametrize("number", [-1, LAST_DEAL + 1, 1.0, "7", True, None])
def test_other_deal_numbers_are_refused(number):
    with pytest.raises(ValueError, match="whole number from 0"):
        rules.deal("klondike", number)
