"""Explaining why a move lost, by comparing it with the win that was possible before it."""

from collections.abc import Sequence, Set

from game.cards import DRAW, REDEAL, TABLEAU, WASTE, Identity, Move, Position
from game.coach.reasons import LaterMove, Reason, later_moves, naming
from game.engine.text import tr
from game.solver import Verdict, solve

_STATES_IN_A_FRAME = 150


def harm(
    position: Position, move: Move, win: Sequence[Move], unseen: Set[Identity]
) -> Reason | None:
    """Names the card that the move blocked. `win` starts from the position before the move."""
    steps = [*later_moves(position, win)]
    if win[0] not in (DRAW, REDEAL):
        steps.insert(0, LaterMove(position, win[0], 0, after_redeal=False))
    after = position.after(move)
    covered = [
        pile[-1]
        for place in position.places(TABLEAU)
        if place in position.sources() and (pile := position.pile(place))
        if pile[-1].identity in (card.identity for card in after.pile(place)[:-1])
    ]
    if move in (DRAW, REDEAL) and WASTE in position.places():
        covered = [*position.waste[-1:]]
    for step in steps:
        for card in covered:
            if step.moves(card) or step.lands_on(card):
                return naming(tr("It shut in the {card}."), card)
    return None if move in (DRAW, REDEAL) else _deprived(position, move, steps, unseen)


def _deprived(
    position: Position, move: Move, steps: Sequence[LaterMove], unseen: Set[Identity]
) -> Reason | None:
    """For a move that buried no needed card: names another card that it left without a place.

    Either the move took that card's place, or it took away the card that it had to land on.
    """
    card = position.moving_card(move)
    for step in steps:
        if step.moves(card) and step.move.target == move.target:
            break
        if step.card.identity in unseen:
            continue
        if step.move.target == move.target:
            return naming(tr("It shut in the {card}, which needed that place."), step.card)
        if step.lands_on(card):
            words = tr("It shut in the {card}, which had to land on the {other}.")
            return naming(words, step.card, other=card)
    return None


def trap(position: Position) -> Reason | None:
    """Why the turned card must be held back, if playing it is quickly proven to lose."""
    play = next((move for move in position.card_moves() if move.source == WASTE), None)
    if not play or position.why_not(DRAW):
        return None
    if solve(position.after(play), states=_STATES_IN_A_FRAME).verdict is not Verdict.LOST:
        return None
    if not (rest := solve(position.after(DRAW), states=_STATES_IN_A_FRAME).moves):
        return None
    steps = later_moves(position, (DRAW, *rest))
    rival = next(step.card for step in steps if step.card.rank == position.waste[-1].rank)
    words = tr("The {card} fits, but the {other} needs that place more. Draw on, and come back.")
    return None if rival == position.waste[-1] else naming(words, position.waste[-1], other=rival)
