"""Why a move is made, read off the line that it begins.

A move uncovers one card and covers another. Its reason is the first later move that uses either.
"""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from game.cards import DRAW, FOUNDATION, REDEAL, TABLEAU, WASTE, Card, Identity, Move, Position
from game.engine.text import Text, tr

_PEEKED = tr("I peeked.")


class Reason(NamedTuple):
    words: Text
    cards: tuple[Card, ...] = ()
    """Those that the words name."""
    peeked: bool = False

    @property
    def sentences(self) -> list[Text]:
        return [_PEEKED, self.words] if self.peeked else [self.words]


class _LaterMove(NamedTuple):
    """A later move of some cards."""

    position: Position
    move: Move
    after_redeal: bool

    @property
    def card(self) -> Card:
        return self.position.moving_card(self.move)

    @property
    def covered(self) -> Card | None:
        return next(reversed(self.position.pile(self.move.target)), None)

    def moves(self, card: Card) -> bool:
        carried = self.position.pile(self.move.source)[-self.move.cards :]
        return any(card.identity == each.identity for each in carried)

    def lands_on(self, card: Card) -> bool:
        return self.covered is not None and self.covered.identity == card.identity


def reason(position: Position, line: Sequence[Move], unseen: Set[Identity]) -> Reason | None:
    """The soonest reason that names no `unseen` card, or else the soonest that does."""
    move, peeking = line[0], None
    find = {DRAW: _for_a_draw, REDEAL: _for_a_redeal}.get(move, _for_a_card)
    for found in find(position, line, unseen):
        if not (found.peeked or any(card.identity in unseen for card in found.cards)):
            return found
        peeking = peeking or found._replace(peeked=True)
    return peeking


def _later(position: Position, line: Sequence[Move]) -> Iterator[_LaterMove]:
    redealt, position = False, position.after(line[0])
    for move in line[1:]:
        if move not in (DRAW, REDEAL):
            yield _LaterMove(position, move, redealt)
        redealt, position = redealt or move == REDEAL, position.after(move)


def _naming(words: Text, card: Card, **others: Card) -> Reason:
    names = {key: other.name for key, other in others.items()}
    return Reason(words.format(card=card.name, **names), (card, *others.values()))


def _for_a_card(
    position: Position, line: Sequence[Move], unseen: Set[Identity]
) -> Iterator[Reason]:
    move, after = line[0], position.after(line[0])
    if after.is_won:
        yield Reason(tr("This is the last move!"))
    if len(after.pile(move.target)) < len(position.pile(move.target)):
        yield Reason(tr("This finishes a run."))
    yield from _for_a_twin(position, move)
    yield from _for_turning_up(position, move)
    yield from _for_what_follows(position, line, unseen)
    if after.cards_left < position.cards_left:
        yield from _for_its_own_sake(position, line)
    card = position.moving_card(move)
    onward = next((step for step in _later(position, line) if step.moves(card)), None)
    if onward and onward.move.target.kind == FOUNDATION:
        yield _naming(tr("The {card} can wait there for its foundation."), card)


def _for_a_twin(position: Position, move: Move) -> Iterator[Reason]:
    """Where two foundations of a suit have met, each must be given one copy of the card."""
    card, homes = position.moving_card(move), position.places(FOUNDATION)
    takers = [position.pile(home) for home in homes if position.need(home).met_by(card)]
    if move.route == "tf" and len({pile[0].rank for pile in takers if pile}) > 1:
        twins = (each for pile in position.tableau for each in pile if each == card)
        for twin in (each for each in twins if each.identity != card.identity):
            yield _naming(tr("The other foundation will need the other {card}."), twin)


def _for_turning_up(position: Position, move: Move) -> Iterator[Reason]:
    def turned_up(move: Move) -> Card | None:
        under = position.pile(move.source)[: -move.cards]
        return under[-1] if under and under[-1].face_down else None

    if card := turned_up(move):
        if all(turned_up(m) is None or m.source == move.source for m in position.card_moves()):
            yield Reason(tr("This turns up a hidden card."))
        # Only a look underneath can tell one such move from another.
        yield _naming(tr("This turns up the {card}."), card)


def _for_what_follows(
    position: Position, line: Sequence[Move], unseen: Set[Identity]
) -> Iterator[Reason]:
    move = line[0]
    source = position.pile(move.source)
    moved: Card | None = source[-1]
    uncovered = source[-move.cards - 1] if len(source) > move.cards else None
    emptied = move.source.kind == TABLEAU and not position.after(move).pile(move.source)
    gap = move.source if emptied else None
    for step in _later(position, line):
        if uncovered and (step.moves(uncovered) or step.lands_on(uncovered)):
            yield from _for_uncovering(uncovered, step)
            uncovered = None
        if gap and step.move.target == gap:
            yield _naming(tr("This makes a gap for the {card}."), step.card)
            gap = None
        if moved and step.lands_on(moved):
            if step.card.identity in unseen:
                needed = step.position.need(step.move.target).cards
                yield Reason(tr("This makes a place for {cards}.", cards=needed))
            yield _naming(tr("This makes a place for the {card}."), step.card)
        if moved and (step.moves(moved) or step.lands_on(moved)):
            moved = None
        if not (moved or uncovered or gap):
            return


def _for_uncovering(card: Card, step: _LaterMove) -> Iterator[Reason]:
    if step.after_redeal and step.move.source != WASTE:
        yield _naming(tr("This gets out of the way of the {card}, for later."), card)
    elif step.after_redeal:
        return  # A card that waits for the next pass did not need to be freed.
    elif step.moves(card) and step.card.identity != card.identity:
        yield _naming(tr("This frees the {card} to move with its run."), card)
    elif step.lands_on(card):
        yield _naming(tr("This frees the {card} to take the {other}."), card, other=step.card)
    elif step.move.target.kind == FOUNDATION:
        yield _naming(tr("This frees the {card} for its foundation."), card)
    elif other := step.covered:
        yield _naming(tr("This frees the {card} to go on the {other}."), card, other=other)
    else:
        yield _naming(tr("This frees the {card} to fill a gap."), card)


def _for_its_own_sake(position: Position, line: Sequence[Move]) -> Iterator[Reason]:
    move = line[0]
    if move.target.kind == FOUNDATION and not position.after(move).need(move.target).ranks:
        yield Reason(tr("This finishes a foundation."))
    elif all(later.target != move.target for later in line[1:]):
        yield Reason(tr("No other card needs that place."))


def _for_a_redeal(position: Position, line: Sequence[Move], _: Set[Identity]) -> Iterator[Reason]:
    if WASTE in position.places():
        for step in _later(position, line):
            if step.move.source == WASTE:
                yield _naming(tr("The next pass brings back the {card}."), step.card)
                return
        return
    brought_up = [pile[-1] for pile in position.after(REDEAL).tableau if len(pile) > 1]
    steps = list(_later(position, line[: [*line[1:], REDEAL].index(REDEAL) + 1]))
    # A card that goes straight up is the reason that is easiest to see.
    for step in sorted(steps, key=lambda step: step.move.target.kind != FOUNDATION):
        for card in brought_up:
            if step.moves(card) or step.lands_on(card):
                yield _naming(tr("Shuffling brings up the {card}."), card)


def _for_a_draw(position: Position, line: Sequence[Move], _: Set[Identity]) -> Iterator[Reason]:
    moves = list(position.card_moves())
    if not moves:
        yield Reason(tr("No card can move yet."))
    # The turned card may fit a place that another of its rank needs more.
    places = {move.target for move in moves if move.source == WASTE}
    for step in _later(position, line) if places else ():
        target = step.move.target
        if target in places and not step.moves(position.waste[-1]):
            yield _naming(tr("Keep that place for the {card}."), step.card)
            return
        if not (places := places - {target, step.move.source}):
            break
    stock = {card.identity for card in position.stock}
    for step in _later(position, line):
        if step.card.identity in stock:
            yield _naming(tr("The {card} is on its way."), step.card)
            return
