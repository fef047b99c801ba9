"""Every reason is held against what the winning line really goes on to do."""

from collections import Counter

import pytest
from rules_kit import sketch

from game.cards import DRAW, FOUNDATION, REDEAL, Move
from game.coach.natural import natural
from game.coach.reasons import reason
from game.coach.seen import unseen
from game.games import GAMES, MAIN_GAMES
from game.play import dealer
from game.solver.book import book, book_name
from game.solver.detours import replay


def hints(game, deals):
    """Follows hints to the win. Each comes with the cards that have ever lain face up."""
    for number in list(book(book_name(GAMES[game], ())))[:deals]:
        deal = dealer.numbered(game, (), number)
        position, line, played, shown = deal.start, dealer.solution(deal), [], set()
        while line:
            piles = (position.pile(place) for place in position.places() if place.kind != "s")
            shown |= {card.identity for pile in piles for card in pile if not card.face_down}
            line = natural(position, line)
            yield position, line, reason(position, line, unseen(position, played)), shown
            position = position.play(line[0])
            played.append(line[0])
            line = line[1:]
        assert position.is_won


def is_true(why, position, line):
    (move, *rest), said = line, why.words.message
    after, *later = replay(position, line)[1:]
    plays = [
        (here.moving_card(m), here.pile(m.target)[-1:], m, here.pile(m.source)[-m.cards :])
        for here, m in zip([after, *later], rest, strict=False)
        if m not in (DRAW, REDEAL)
    ]
    card, *other = why.cards or [None]
    own = [(under, m) for moved, under, m, _ in plays if card and moved.identity == card.identity]
    bare, put = (
        position.pile(move.source)[: -move.cards][-1:]
        if move.route[0] != "s" and move != REDEAL
        else (),
        move.target,
    )
    claims = {
        "for its foundation.": lambda: own[0][1].target.kind == FOUNDATION,
        "to go on": lambda: own[0][0] == tuple(other),
        "to take": lambda: any(p[:2] == (other[0], (card,)) for p in plays),
        "fill a gap": lambda: not own[0][0],
        "with its run": lambda: any(card in p[3][1:] for p in plays),
        "for later": lambda: bare == (card,) and REDEAL in rest,
        "a place for the": lambda: any(under == after.pile(put)[-1:] for under, _ in own),
        "a place for {cards}": lambda: any(p[1] == after.pile(put)[-1:] for p in plays),
        "makes a gap": lambda: not after.pile(move.source) and any(not under for under, _ in own),
        "other foundation": lambda: own[-1][1].target != put and card == position.moving_card(move),
        "hidden card": lambda: after.hidden < position.hidden,
        "turns up the": lambda: bare == (card,) and card.face_down,
        "No other card": lambda: all(p[2].target != put for p in plays),
        "finishes a": lambda: (
            sum(len(pile) == 13 for pile in after.foundations)
            > sum(len(pile) == 13 for pile in position.foundations)
        ),
        "last move": lambda: after.is_won,
        "Shuffling": lambda: card in [pile[0] for pile in position.tableau if pile],
        "next pass": lambda: card in position.waste and own,
        "No card can move": lambda: not list(position.card_moves()),
        "Keep that place": lambda: own[0][1].target in {m.target for m in position.card_moves()},
        "on its way": lambda: card in position.stock and own,
    }
    (claim,) = [claim for words, claim in claims.items() if words in said]
    return claim() and ("frees" not in said or bare[0].identity == card.identity)


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_is_true_and_owns_up_to_peeking(game):
    for position, line, why, shown in hints(game, 3 if game in MAIN_GAMES else 1):
        if why:
            assert is_true(why, position, line), (why, position.to_dict())
            assert why.peeked == any(card.identity not in shown for card in why.cards)


@pytest.mark.parametrize("game", MAIN_GAMES)
def test_nine_hints_in_ten_have_a_reason(game):
    given = Counter(bool(why) for _, line, why, _ in hints(game, 8) if line[0] != DRAW)
    assert given[True] >= 0.9 * given.total()


def test_a_win_that_puts_off_an_obvious_move_begins_with_it():
    position = sketch("circle-eight", "4C", "8C", *["KC"] * 6, stock="9H", waste="5H")
    roundabout = tuple(map(Move.parse, ["draw", "w-t2", "w-t1"]))
    assert [*map(str, natural(position, roundabout))] == ["w-t1", "draw", "w-t2"]
