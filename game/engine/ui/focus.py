"""Where the cursor goes when an arrow or a stick pushes it."""

import math
from collections.abc import Hashable, Mapping

from pygame import Rect

from game.engine.input.intents import Step


def next_stop(
    stops: Mapping[Hashable, Rect], here: Hashable, step: Step, *, in_a_row: bool
) -> Hashable:
    """The nearest stop in the step's direction, favouring those in line, or `here` if none."""
    origin = stops[here]

    def cost(key: Hashable) -> float:
        rect = stops[key]
        dx, dy = rect.centerx - origin.centerx, rect.centery - origin.centery
        ahead, aside = dx * step.dx + dy * step.dy, abs(dx * step.dy + dy * step.dx)
        gap_x = max(0, abs(dx) - (rect.width + origin.width) / 2)
        gap_y = max(0, abs(dy) - (rect.height + origin.height) / 2)
        gap_ahead, gap_aside = (gap_x, gap_y) if step.dx else (gap_y, gap_x)
        depth = min(rect.width, origin.width) if step.dx else min(rect.height, origin.height)
        inside = rect.width + origin.width if step.dx else rect.height + origin.height
        if ahead < max(inside / 2 - depth * 0.6, 1):
            return math.inf
        if in_a_row and not aside:
            # The next button of a row, however far, comes before one of another row.
            gap_ahead = min(gap_ahead, 2.5 * origin.height)
        return gap_ahead + 2 * gap_aside + 0.1 * (aside + ahead)

    best = min(stops, key=cost)
    return here if cost(best) == math.inf else best


def in_turn(keys: list[Hashable], here: Hashable, by: int) -> Hashable:
    return keys[(keys.index(here) + by) % len(keys)]
