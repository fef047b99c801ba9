"""Reading a position as a program writes it or a person types it."""

import json
import re
from collections import Counter
from dataclasses import replace
from typing import Any

from game.rules.cards import RANKS, Card, Pile, deck
from game.rules.games import game_named, options_for
from game.rules.moves import FOUNDATION, STOCK, TABLEAU, WASTE, Place
from game.rules.position import Position

MOST_BYTES = 64 * 1024

# Phones follow a suit sign with an invisible selector that makes it an emoji.
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\ufe0e\ufe0f")
_CARD = re.compile(r"(#?)(10|[A2-9TJQK])([CDHS])")


def parse(content: bytes) -> Position:
    """The position in a file's bytes. ValueError names what is wrong."""
    if len(content) > MOST_BYTES:
        raise ValueError("a position file is at most 64 KiB, and this one is larger")
    try:
        data = json.loads(content)
    except RecursionError:
        raise ValueError("not a position: the JSON is nested too deeply") from None
    except UnicodeDecodeError:
        raise ValueError("not UTF-8 or UTF-16 text; save the file as UTF-8") from None
    except json.JSONDecodeError as error:
        raise ValueError(_why_not_json(error)) from None
    except ValueError:
        raise ValueError("not a position: a number in it is far too long") from None
    return from_dict(data)


def _why_not_json(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "the file is empty"
    if error.doc.startswith(("“", "”"), error.pos):
        return f'not valid JSON: line {error.lineno} has a curly quote where a plain " belongs'
    return f"not valid JSON: {error}"


def from_dict(data: object) -> Position:
    """The inverse of `Position.to_dict`. ValueError names what is wrong."""
    if not isinstance(data, dict) or "game" not in data:
        raise ValueError('a position is a JSON object with a "game" key')
    kind = game_named(data["game"])
    for key in data:
        if key not in ("game", "options", *kind.keys):
            raise ValueError(f"a {kind.title} position has no key {key!r:.30}")
    for key in kind.keys:
        if key not in data:
            raise ValueError(f"a {kind.title} position needs the key {key!r}")
    options = data.get("options", [])
    if not isinstance(options, list):
        raise ValueError('"options" must be a list of names')
    piles = _piles(kind, data)
    position = kind(
        options_for(kind, options),
        tuple(piles[place] for place in kind.places(TABLEAU)),
        tuple(piles[place] for place in kind.places(FOUNDATION)),
        stock=piles.get(STOCK, ()),
        waste=piles.get(WASTE, ()),
        redeals=_redeals(kind, data.get("redeals", 0)),
    )
    if fault := _broken_foundation(position) or position.fault():
        raise ValueError(fault)
    return position


def _piles(kind: type[Position], data: dict[str, Any]) -> dict[Place, Pile]:
    texts = {Place(key[0]): data[key] for key in ("stock", "waste") if key in data}
    for key in ("foundations", "tableau"):
        places, row = kind.places(key[0]), data.get(key, [])
        if not isinstance(row, list) or len(row) != len(places):
            found = f", not {len(row)}" if isinstance(row, list) else ""
            raise ValueError(f'"{key}" must be a list of {len(places)} piles{found}')
        texts.update(zip(places, row, strict=True))

    seen: dict[Card, list[Place]] = {card: [] for card in deck()}
    piles = {place: _pile(place, text, seen) for place, text in texts.items()}
    _count(kind, seen)
    return piles


def _pile(place: Place, text: object, seen: dict[Card, list[Place]]) -> Pile:
    """Reads one pile, and notes in `seen` where each of its cards lies."""
    if not isinstance(text, str):
        raise ValueError(f'{place.name} must be a string of cards, such as "AS 7H"')
    cards = []
    for word in text.translate(_SIGNS).split():
        match = _CARD.fullmatch(word.upper())
        if not match:
            raise ValueError(f"{place.name} has {word!r:.20}, which is not a card")
        mark, rank, suit = match.groups()
        if mark and place.kind != TABLEAU:
            raise ValueError(f"{place.name} has {word}, but only tableau cards take a #")
        card = Card(RANKS.index(rank.replace("10", "T")) + 1, suit)
        cards.append(replace(card, face_down=bool(mark), twin=len(seen[card])))
        seen[card].append(place)
    return tuple(cards)


def _count(kind: type[Position], seen: dict[Card, list[Place]]) -> None:
    faults: list[str] = []
    for card, places in seen.items():
        if len(places) > kind.decks:
            where = ", ".join(place.name for place in Counter(places))
            faults.insert(0, f"{card} is there {len(places)} times ({where})")
        elif len(places) < kind.decks:
            faults.append(f"{'a second ' if places else ''}{card} is missing")
    if faults:
        more = f"; and {len(faults) - 3} more" if len(faults) > 3 else ""
        raise ValueError("; ".join(faults[:3]) + more)


def _redeals(kind: type[Position], value: Any) -> int | None:
    if kind.most_redeals is None:
        if value is None:
            return None
        raise ValueError(f'"redeals" must be null, because {kind.title} does not limit them')
    if type(value) in (int, float) and value in range(kind.most_redeals + 1):
        return int(value)
    raise ValueError(f'"redeals" must be a whole number from 0 to {kind.most_redeals}')


def _broken_foundation(position: Position) -> str | None:
    """Builds each foundation again, card by card, under the game's own rule."""
    for place in position.places(FOUNDATION):
        pile = position.pile(place)
        for height, card in enumerate(pile):
            so_far = replace(position, foundations=(pile[:height],) * position.foundation_count)
            if not (need := so_far.need(place)).met_by(card):
                return f"{place.name} has {card} where it {need}"
    return None
