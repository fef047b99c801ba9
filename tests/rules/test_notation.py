import json
import random
import re

import pytest
from rules_kit import VARIANTS, wander

from game import rules
from game.cards.notation import MOST_BYTES
from game.games import GAMES

RING, CRESCENT, KLONDIKE = (
    rules.deal(game, 1) for game in ("circle-eight", "crescent", "klondike")
)


def file(position, **changes):
    return json.dumps(position.to_dict() | changes).encode()


def moved(position, source, target):
    """A file in which a top card has been put somewhere, whatever the rules say."""
    start, end = (next(p for p in position.places() if str(p) == name) for name in (source, target))
    data = position.to_dict()
    card = position.pile(start)[-1]
    for place, pile in ((start, position.pile(start)[:-1]), (end, (*position.pile(end), card))):
        key = next(kind.key for kind in position.pile_kinds if kind.letter == place.kind)
        holder, index = (data[key], place.number - 1) if place.number else (data, key)
        holder[index] = " ".join(map(str, pile))
    return json.dumps(data).encode()


def test_each_game_writes_just_its_own_keys():
    assert {game: " ".join(rules.deal(game, 1).to_dict()) for game in GAMES} == {
        "circle-eight": "game options tableau stock waste redeals",
        "crescent": "game options tableau foundations redeals",
        "trusty-twelve": "game options tableau stock",
        "sir-tommy": "game options tableau foundations stock waste",
        "klondike": "game options tableau foundations stock waste redeals",
        "spider": "game options tableau foundations stock",
        "forty-thieves": "game options tableau foundations stock waste",
    }


def test_options_are_written_sorted():
    position = rules.deal("crescent", 1, ["Wrap", "transfer", "wrap"])
    assert position.to_dict()["options"] == ["transfer", "wrap"]


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda cards: cards.replace("T", "10"),
        lambda cards: cards.translate(str.maketrans("CDHS", "♣♦♥♠")),
        lambda cards: cards.replace("H", "♥\ufe0f"),
        lambda cards: cards.replace(" ", ","),
        lambda cards: f" {cards.replace(' ', ' ,  ')}, ",
        lambda cards: cards.replace(" ", "\xa0"),
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    tableau = list(map(typed, KLONDIKE.to_dict()["tableau"]))
    assert rules.parse(file(KLONDIKE, tableau=tableau, game=" Klondike")) == KLONDIKE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_files_are_read_as_editors_save_them(encoding):
    text = json.dumps(RING.to_dict(), indent=2).replace("\n", "\r\n").replace("H", "♥")
    assert rules.parse(("\ufeff" * ("16" in encoding) + text).encode(encoding)) == RING


def test_options_may_be_left_out_and_a_count_may_have_a_point():
    data = CRESCENT.to_dict() | {"redeals": 3.0}
    del data["options"]
    assert file(rules.from_dict(data)) == file(CRESCENT)


def test_twins_that_were_read_can_be_told_apart():
    position = rules.parse(file(CRESCENT))
    assert len({c.identity for place in position.places() for c in position.pile(place)}) == 104


REFUSALS = {
    "the file is empty": b" \r\n",
    "not valid JSON": b"{",
    "line 2 has a curly quote": "{\n“game”: 1}".encode(),
    "save the file as UTF-8": '{"game": "Zoë"}'.encode("cp1252"),
    "nested too deeply": b"[" * 60_000,
    "far too long": b"1" * 60_000,
    "at most 64 KiB": file(RING).ljust(MOST_BYTES + 1),
    'object with a "game" key': b"[]",
    "no game 'poker'": file(RING, game="poker"),
    "has no key 'stock'": file(CRESCENT, stock=""),
    "needs the key 'tableau'": b'{"game": "crescent"}',
    '"options" must be a list': file(CRESCENT, options="wrap"),
    "no option 'wrap'; it has none": file(RING, options=["wrap"]),
    "list of 8 piles, not 1": file(RING, tableau=["AS"]),
    '"foundations" must be a list of 8 piles': file(CRESCENT, foundations="AS"),
    "the waste must be a string": file(RING, waste=["AS"]),
    "the waste has '1S', which is not a card": file(RING, waste="1S"),
    "the waste has #TH face down, but its cards take no #": file(
        KLONDIKE.play("draw"), waste="#TH"
    ),
    "7D is there 2 times (the waste, pile 1)": file(RING, waste="7D"),
    "7D is missing": file(RING).replace(b"7D", b""),
    "1 more 8H is missing": file(CRESCENT).replace(b"8H", b"", 1),
    "and 41 more": file(RING, stock=""),
    "whole number from 0 to 1": file(RING, redeals=2),
    "whole number from 0 to 3": file(CRESCENT, redeals=True),
    "must be null": file(KLONDIKE, redeals=3),
    "foundation 1 has 8H where it needs a 2 of clubs": moved(CRESCENT, "t1", "f1"),
    "foundation 5 has lost its base": moved(CRESCENT, "f5", "t1"),
    "pile 1 is empty, and a pile of the ring": moved(RING, "t1", "t2"),
    "pile 1 is empty, though the stock": moved(rules.deal("trusty-twelve", 1), "t1", "t2"),
    "holds only one": moved(rules.deal("sir-tommy", 1).play("draw"), "s", "w"),
    "pile 1 has #7D face down": file(RING).replace(b"7D", b"#7D"),
    "pile 2 has #9H face down": moved(KLONDIKE, "t2", "t1"),
    "pile 3 has #TC face down": file(KLONDIKE).replace(b"#3H", b"3H"),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        rules.parse(REFUSALS[cause])


@pytest.mark.parametrize("text", ["", "t1", "t0-t1", "w-s", "s-w", "t1-t2x0", "t1-t2\nx"])
def test_other_text_is_not_a_move(text):
    with pytest.raises(ValueError, match="is not a move"):
        KLONDIKE.play(text)


def test_no_card_goes_to_the_waste():
    with pytest.raises(ValueError, match="cannot go there"):
        KLONDIKE.play("t1-w")


def test_a_move_may_be_typed_in_capitals():
    assert RING.play(" DRAW ") == RING.play("draw")


def mutated(position, dice):
    data = position.to_dict()
    if dice.random() < 0.3:
        odd = [None, True, -1, 1e999, "", "A\nS", [], [[]], [None] * 4, {"a\n": 1}, "\ud800"]
        return file(position, **{dice.choice([*data, "odd\nkey"]): dice.choice(odd)})
    content = file(position)
    if dice.random() < 0.5:
        cards = re.findall(rb"#?[A2-9TJQK][CDHS]", content)
        swap = dict(zip(pair := dice.sample(cards, 2), pair[::-1], strict=True))
        return re.sub(rb"#?[A2-9TJQK][CDHS]", lambda card: swap.get(card[0], card[0]), content)
    at = dice.randrange(len(content))
    extra = dice.choice([b"", b"#", b'"', b'", "', b"\\n", b"\0", dice.randbytes(2)])
    return content[:at] + extra + content[at + dice.randrange(4) :]


@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_a_damaged_file_is_refused_in_one_line_or_is_playable(game, options):
    dice, trail = random.Random(game), wander(rules.deal(game, 3, options), 3, 80)
    refusals = []
    for _ in range(200):
        try:
            position = rules.parse(mutated(dice.choice(trail), dice))
        except ValueError as error:
            refusals.append(str(error))
        else:
            last = wander(position, 0, 3)[-1]
            assert rules.from_dict(last.to_dict()) == last
    assert 0 < len(refusals) < 200
    assert all(len(why) < 250 and why.isprintable() for why in refusals)
