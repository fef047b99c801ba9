"""Every reason is held against what the winning line really goes on to do."""

from collections import Counter

import pytest
from rules_kit import sketch

from game.cards import DRAW, FOUNDATION, REDEAL, WASTE, Move
from game.coach.aims import aim, aimed
from game.coach.natural import natural
from game.coach.reasons import SOON, reason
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
            line, hidden = aimed(position, line), unseen(position, played)
            yield position, line, aim(position, line, hidden), reason(position, line, hidden), shown
            position = position.play(line[0])
            played.append(line[0])
            line = line[1:]
        assert position.is_won


def is_true(why, position, line):
    """What is near must hold on the table as it will be after the move, where it can be checked."""
    (move, *rest), said = line, why.words.message
    after, *later = replay(position, line)[1:]
    plays = [
        (here.moving_card(m), here.pile(m.target)[-1:], m, ahead)
        for ahead, (here, m) in enumerate(zip([after, *later], rest, strict=False), 1)
        if m not in (DRAW, REDEAL)
    ]
    card, *other = why.cards or [None]
    own = [(under, m) for moved, under, m, _ in plays if card and moved.identity == card.identity]
    soon = [play for play in plays if play[3] <= SOON]
    is_card = move not in (DRAW, REDEAL)
    bare = position.pile(move.source)[: -move.cards][-1:] if is_card else ()
    fits = [
        m for m in after.card_moves() if card and after.moving_card(m).identity == card.identity
    ]
    waste_fits = [m for m in position.card_moves() if m.source == WASTE]
    claims = {
        "frees the {card} for its": lambda: any(m.target.kind == FOUNDATION for m in fits),
        "wait there": lambda: own[0][1].target.kind == FOUNDATION,
        "to go on": lambda: tuple(other) in (after.pile(m.target)[-1:] for m in fits),
        "can go on it": lambda: any(play[:2] == (other[0], (card,)) for play in soon),
        "fill a gap": lambda: any(not after.pile(m.target) for m in fits),
        "needed soon": lambda: any(play[2].source == move.source for play in soon),
        "much later": lambda: not any(play[0].identity == card.identity for play in soon),
        "after a shuffle": lambda: REDEAL in rest,
        "a place for": lambda: any(
            play[:2] == (card, after.pile(move.target)[-1:]) for play in soon
        ),
        "gap for the": lambda: any(
            (play[0], play[2].target) == (card, move.source) for play in soon
        ),
        "gap, for later": lambda: not after.pile(move.source),
        "Two foundations": lambda: position.pile(move.target)[-1] == card,
        "hidden card": lambda: after.hidden < position.hidden,
        "finishes a run": lambda: after.foundations.count(()) < position.foundations.count(()),
        "last move": lambda: after.is_won,
        "Shuffling": lambda: card in [pile[0] for pile in position.tableau if pile],
        "That brings up": lambda: any(m.target.kind == FOUNDATION for m in fits),
        "nowhere to go": lambda: not waste_fits,
        "Keep the": lambda: (card,) in (position.pile(m.target)[-1:] for m in waste_fits),
        "come back": lambda: any(play[0] == position.waste[-1] for play in plays),
    }
    (claim,) = [claim for words, claim in claims.items() if words in said]
    return claim() and ("frees" not in said or bare[0].identity == card.identity)


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_is_true_and_no_hidden_card_is_named(game):
    for position, line, goal, why, shown in hints(game, 3 if game in MAIN_GAMES else 1):
        assert not why or is_true(why, position, line), (why, position.to_dict())
        named = [card for each in (goal, why) if each for card in each.cards]
        assert {card.identity for card in named} <= shown


def test_a_dig_is_for_a_card_that_is_wanted_now_and_is_kept_to_until_that_is_up():
    dug, lengths = None, Counter()
    for position, line, goal, _, _ in hints("crescent", 3):
        named = goal.cards[0] if goal and goal.cards else None
        if dug and named:
            assert named.identity == dug.identity
        if named:
            assert any(position.need(home).met_by(named) for home in position.places(FOUNDATION))
            dug = named
            lengths[named.identity, position.cards_left] += 1
        elif dug and line[0].target.kind == FOUNDATION:
            assert position.moving_card(line[0]).identity == dug.identity
            dug = None
    assert max(lengths.values()) > 2


def test_a_win_that_puts_off_an_obvious_move_begins_with_it():
    position = sketch("circle-eight", "4C", "8C", *["KC"] * 6, stock="9H", waste="5H")
    roundabout = tuple(map(Move.parse, ["draw", "w-t2", "w-t1"]))
    assert [*map(str, natural(position, roundabout))] == ["w-t1", "draw", "w-t2"]
