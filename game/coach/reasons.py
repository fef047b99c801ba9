"""Explaining a hinted move by looking at the moves that follow it.

A move uncovers one card and places another. Its reason is the first later move that uses either of
them. An obvious move gets no reason, and no reason names a card that the player has not seen.
"""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from game.cards import DRAW, FOUNDATION, REDEAL, TABLEAU, WASTE, Card, Identity, Move, Position
from game.engine.text import Text, tr

SOON = 5
"""A move at most this many moves ahead counts as soon. Anything after that is "much later"."""


class Reason(NamedTuple):
    words: Text
    cards: tuple[Card, ...] = ()
    """The cards that the words name."""


class LaterMove(NamedTuple):
    """A card move later in a line, with the position before it and how far ahead it is."""

    position: Position
    move: Move
    ahead: int
    after_redeal: bool

    @property
    def card(self) -> Card:
        return self.position.moving_card(self.move)

    @property
    def covered(self) -> Card | None:
        return next(reversed(self.position.pile(self.move.target)), None)

    @property
    def is_soon(self) -> bool:
        return self.ahead <= SOON and not self.after_redeal

    def moves(self, card: Card) -> bool:
        carried = self.position.pile(self.move.source)[-self.move.cards :]
        return any(card.identity == each.identity for each in carried)

    def lands_on(self, card: Card) -> bool:
        return self.covered is not None and self.covered.identity == card.identity


def later_moves(position: Position, line: Sequence[Move]) -> Iterator[LaterMove]:
    """The line's card moves after its first move. Draws and redeals are skipped."""
    redealt, position = False, position.after(line[0])
    for ahead, move in enumerate(line[1:], 1):
        if move not in (DRAW, REDEAL):
            yield LaterMove(position, move, ahead, redealt)
        redealt, position = redealt or move == REDEAL, position.after(move)


def naming(words: Text, card: Card, **others: Card) -> Reason:
    names = {key: other.name for key, other in others.items()}
    return Reason(words.format(card=card.name, **names), (card, *others.values()))


def reason(position: Position, line: Sequence[Move], unseen: Set[Identity]) -> Reason | None:
    find = {DRAW: _for_a_draw, REDEAL: _for_a_redeal}.get(line[0], _for_a_card)
    found = find(position, line)
    return next((r for r in found if unseen.isdisjoint(card.identity for card in r.cards)), None)


def _for_a_card(position: Position, line: Sequence[Move]) -> Iterator[Reason]:
    move, after = line[0], position.after(line[0])
    if after.is_won:
        yield Reason(tr("This is the last move!"))
    if len(after.pile(move.target)) < len(position.pile(move.target)):
        yield Reason(tr("This finishes a run."))
    if after.hidden < position.hidden:
        yield Reason(tr("This turns up a hidden card."))
    yield from _for_two_foundations(position, move)
    # Placing a card for good needs no explanation, so only give a reason that applies soon.
    is_placed = after.cards_left < position.cards_left
    yield from _for_what_follows(position, line, is_placed)
    card = position.moving_card(move)
    onward = next((step for step in later_moves(position, line) if step.moves(card)), None)
    if onward and onward.move.target.kind == FOUNDATION:
        yield naming(tr("The {card} can wait there for its foundation."), card)


def _for_two_foundations(position: Position, move: Move) -> Iterator[Reason]:
    """When a suit's two foundations both take the card, says which of them to use."""
    card, homes = position.moving_card(move), position.places(FOUNDATION)
    takers = [position.pile(home) for home in homes if position.need(home).met_by(card)]
    if move.route == "tf" and len({pile[0].rank for pile in takers if pile}) > 1:
        words = tr("Two foundations take it. Use the one that shows the {card}.")
        yield naming(words, position.pile(move.target)[-1])


def _for_what_follows(
    position: Position, line: Sequence[Move], is_placed: bool
) -> Iterator[Reason]:
    move, after = line[0], position.after(line[0])
    source = position.pile(move.source)
    moved = None if is_placed else source[-1]
    uncovered = source[-move.cards - 1] if len(source) > move.cards else None
    gap = move.source if move.source.kind == TABLEAU and not after.pile(move.source) else None
    for step in later_moves(position, line):
        if is_placed and not step.is_soon:
            return
        if uncovered and (step.moves(uncovered) or step.lands_on(uncovered)):
            yield from _for_uncovering(uncovered, step, after, is_placed)
            uncovered = None
        if gap and step.move.target == gap:
            if step.is_soon:
                yield naming(tr("This makes a gap for the {card}."), step.card)
            yield Reason(tr("This makes a gap, for later."))
            gap = None
        if moved and step.lands_on(moved):
            soon = naming(tr("This makes a place for the {card}."), step.card)
            yield soon if step.is_soon else _far_off(step.card, step)
        if moved and (step.moves(moved) or step.lands_on(moved)):
            moved = None
        if not (moved or uncovered or gap):
            return


def _far_off(card: Card, step: LaterMove) -> Reason:
    if step.after_redeal and WASTE not in step.position.places():
        return naming(tr("It pays off only after a shuffle, when the {card} is needed."), card)
    return naming(tr("It pays off much later, when the {card} is needed."), card)


def _for_uncovering(
    card: Card, step: LaterMove, after: Position, is_placed: bool
) -> Iterator[Reason]:
    """Reasons for uncovering `card`. They must be true of `after`, which the player sees next."""
    if not step.is_soon:
        yield _far_off(card, step)
    elif step.lands_on(card):
        words = tr("This frees the {card}, so that the {other} can go on it.")
        yield from () if is_placed else [naming(words, card, other=step.card)]
    elif after.why_not(step.move) or after.moving_card(step.move).identity != card.identity:
        if not is_placed:
            yield naming(tr("This frees the {card}, which is needed soon."), card)
    elif step.move.target.kind == FOUNDATION:
        yield naming(tr("This frees the {card} for its foundation."), card)
    elif target := after.pile(step.move.target):
        yield naming(tr("This frees the {card} to go on the {other}."), card, other=target[-1])
    else:
        yield naming(tr("This frees the {card} to fill a gap."), card)


def _for_a_redeal(position: Position, line: Sequence[Move]) -> Iterator[Reason]:
    if WASTE in position.places():
        return
    after = position.after(REDEAL)
    brought_up = [pile[-1] for pile in after.tableau if len(pile) > 1]
    steps = [*later_moves(position, line[: [*line[1:], REDEAL].index(REDEAL) + 1])]
    wanted = [after.need(home) for home in after.places(FOUNDATION)]
    used = [
        card for step in steps for card in brought_up if step.moves(card) or step.lands_on(card)
    ]
    for card in used:
        if any(need.met_by(card) for need in wanted):
            yield naming(tr("That brings up the {card}, which a foundation is waiting for."), card)
    for card in used:
        yield naming(tr("Shuffling brings up the {card}."), card)


def _for_a_draw(position: Position, line: Sequence[Move]) -> Iterator[Reason]:
    """Reasons to draw, such as that another card needs the place where the waste's card fits."""
    if not (places := {move.target for move in position.card_moves() if move.source == WASTE}):
        if position.sources() == (WASTE,) and position.waste:
            yield naming(tr("The {card} has nowhere to go yet."), position.waste[-1])
        return
    for step in later_moves(position, line):
        if step.covered and step.move.target in places and not step.moves(position.waste[-1]):
            yield naming(tr("Keep the {card} for the {other}."), step.covered, other=step.card)
            yield naming(tr("Keep the {card} for a card that is still to come."), step.covered)
        if not (places := places - {step.move.target, step.move.source}):
            break
    yield Reason(tr("You will come back to it."))
