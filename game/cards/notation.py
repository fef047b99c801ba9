"""Parsing a position from JSON, which may have been typed by hand.

A TextError says what is wrong with it.
"""

import json
import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise
from typing import Any

from game.cards.cards import RANKS, Card, Pile
from game.cards.options import checked_options
from game.cards.piles import Place
from game.cards.position import Position
from game.engine.text import Text, TextError, joined, tr, tr_plural

MOST_BYTES = 64 * 1024

# Phones follow a suit sign with an invisible selector that makes it an emoji.
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\ufe0e\ufe0f")
_CARD = re.compile(r"(#?)(10|[A2-9TJQK])([CDHS])")
_FAULTS_LISTED = 3

_Found = dict[Card, list[Place]]
"""Where each copy of each card lies."""


def decoded(content: bytes) -> object:
    """The JSON in a position file. Only the command line reads one, so its errors are English."""
    if len(content) > MOST_BYTES:
        raise ValueError("a position file is at most 64 KiB, and this one is larger")
    try:
        return json.loads(content)
    except RecursionError:
        raise ValueError("not a position: the JSON is nested too deeply") from None
    except UnicodeDecodeError:
        raise ValueError(
            "not UTF-8 or UTF-16 text; a position is JSON, so save the file as UTF-8"
        ) from None
    except json.JSONDecodeError as error:
        raise ValueError(_why_not_json(error)) from None
    except ValueError:
        raise ValueError("not a position: a number in it is far too long") from None


def _why_not_json(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "the file is empty"
    if not error.doc.lstrip().startswith("{"):
        return (
            'not a position: it takes a JSON object with a "game" key and that game\'s piles, '
            "as docs/reference.md shows, and not another program's saved game"
        )
    if error.doc.startswith(("“", "”"), error.pos):
        return f'not valid JSON: line {error.lineno} has a curly quote where a plain " belongs'
    return f"not valid JSON: {error}"


def read_position(kind: type[Position], data: dict[str, Any]) -> Position:
    """The inverse of `Position.to_dict`."""
    _check_keys(kind, data)
    if not isinstance(options := data.get("options", []), list):
        raise TextError(tr('"options" must be a list of names'))
    options = checked_options(kind, options)
    texts = _pile_texts(kind, data)
    found: _Found = defaultdict(list)
    piles = tuple(_pile(kind, place, texts[place], found) for place in kind.places())
    _check_pack(kind, Counter(kind.pack(options)), found)
    position = kind(options, piles, _redeals(kind, data.get("redeals", 0)))
    if fault := _wrongly_hidden(position) or position.fault():
        raise TextError(fault)
    return position


def _check_keys(kind: type[Position], data: dict[str, Any]) -> None:
    keys = [key for key in kind.laid_out().to_dict() if key != "options"]
    for key in data:
        if key not in (*keys, "options"):
            why = tr("a {game} position has no key {key}", game=kind.title, key=f"{key!r:.30}")
            raise TextError(why)
    for key in keys:
        if key not in data:
            why = tr("a {game} position needs the key {key}", game=kind.title, key=repr(key))
            raise TextError(why)


def _pile_texts(kind: type[Position], data: dict[str, Any]) -> dict[Place, object]:
    texts: dict[Place, object] = {}
    for pile_kind in kind.pile_kinds:
        key, size = pile_kind.key, len(pile_kind.places)
        row = data[key] if pile_kind.row else [data[key]]
        if not isinstance(row, list):
            raise TextError(
                tr_plural(
                    '"{key}" must be a list of {count} pile',
                    '"{key}" must be a list of {count} piles',
                    size,
                    key=key,
                )
            )
        if len(row) != size:
            raise TextError(
                tr_plural(
                    '"{key}" must be a list of {count} pile, not {found}',
                    '"{key}" must be a list of {count} piles, not {found}',
                    size,
                    key=key,
                    found=len(row),
                )
            )
        texts.update(zip(pile_kind.places, row, strict=True))
    return texts


def _pile(kind: type[Position], place: Place, text: object, found: _Found) -> Pile:
    """Reads one pile, and notes where each of its cards lies."""
    if not isinstance(text, str):
        why = tr('{pile} must be a string of cards, such as "AS 7H"', pile=kind.name_of(place))
        raise TextError(why)
    cards = []
    for word in text.translate(_SIGNS).split():
        if not (match := _CARD.fullmatch(word.upper())):
            why = tr("{pile} has {word}, which is not a card")
            raise TextError(why.format(pile=kind.name_of(place), word=f"{word!r:.20}"))
        mark, rank, suit = match.groups()
        card = Card(RANKS.index(rank.replace("10", "T")) + 1, suit)
        cards.append(replace(card, face_down=bool(mark), twin=len(found[card])))
        found[card].append(place)
    return tuple(cards)


def _check_pack(kind: type[Position], pack: Counter[Card], found: _Found) -> None:
    surplus, lacking = [], []
    for card in dict.fromkeys([*pack, *found]):
        there, code = len(found[card]), str(card)
        if there > pack[card]:
            piles = joined(map(kind.name_of, list(dict.fromkeys(found[card]))[:4]), ", ")
            if pack[card]:
                surplus.append(
                    tr_plural(
                        "{card} is there {count} time ({piles})",
                        "{card} is there {count} times ({piles})",
                        there,
                        card=code,
                        piles=piles,
                    )
                )
            else:
                surplus.append(tr("{card} is not in this pack ({piles})", card=code, piles=piles))
        elif not there:
            lacking.append(tr("{card} is missing", card=code))
        elif there < pack[card]:
            lacking.append(
                tr_plural(
                    "{count} more {card} is missing",
                    "{count} more {card} are missing",
                    pack[card] - there,
                    card=code,
                )
            )
    if faults := surplus + lacking:
        if (more := len(faults) - _FAULTS_LISTED) > 0:
            faults[_FAULTS_LISTED:] = [tr_plural("and {count} more", "and {count} more", more)]
        raise TextError(joined(faults, "; "))


def _redeals(kind: type[Position], value: Any) -> int | None:
    if kind.most_redeals is None:
        if value is None:
            return None
        why = tr('"redeals" must be null, because {game} does not limit them', game=kind.title)
        raise TextError(why)
    if type(value) in (int, float) and value in range(kind.most_redeals + 1):
        return int(value)
    raise TextError(tr('"redeals" must be a whole number from 0 to {most}', most=kind.most_redeals))


def _wrongly_hidden(position: Position) -> Text | None:
    for kind in position.pile_kinds:
        for place in kind.places:
            pile, name = position.pile(place), position.name_of(place)
            if not (hidden := [card for card in pile if card.face_down]):
                continue
            if not kind.hides:
                why = tr("{pile} has {card} face down, but its cards take no # in {game}")
                return why.format(pile=name, card=str(hidden[0]), game=position.title)
            uncovered = [over for under, over in pairwise(pile) if not under.face_down]
            if wrong := [card for card in (*uncovered, pile[-1]) if card.face_down]:
                why = tr("{pile} has {card} face down, though it would have turned up")
                return why.format(pile=name, card=str(wrong[0]))
    return None
