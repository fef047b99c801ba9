"""Words against what is really drawn behind them, in every theme."""

from collections import Counter
from functools import partial

import pygame
import pytest

from game.engine.draw import cache, paint
from game.engine.draw.look import THEMES
from game.modes.moon_run.table import RoundInPlay
from tests.scenes.devices import Taps
from tests.scenes.tour import family, moon_run, tour

LEAST = 4.5


def luminance(colour):
    r, g, b = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(*colours):
    dark, light = sorted(luminance(pygame.Color(each).normalize()[:3]) for each in colours)
    return (light + 0.05) / (dark + 0.05)


def weakest(puppet, monkeypatch):
    """The words are drawn as blocks of ink, and then left out, to see what each block hid."""
    inks = set()

    def block(solid, words, size, colour, *how, paint_text=paint.text):
        picture = paint_text(words, size, colour, *how).copy()
        picture.fill(colour[:7] if solid else "#00000000")
        inks.add(colour[:7])
        return picture

    pictures = []
    for solid in (True, False):
        with monkeypatch.context() as patch:
            patch.setattr(paint, "text", partial(block, solid))
            cache.make_room_for(puppet.stage.look.size)
            puppet.post(pygame.WINDOWEXPOSED)
            puppet.frame(0)
        pictures.append(puppet.window.surface.copy())
    found = []
    for ink in inks:
        words, bare = (pygame.mask.from_threshold(each, ink, (1, 1, 1)) for each in pictures)
        words.erase(bare, (0, 0))
        for rect in (rect for rect in words.get_bounding_rects() if min(rect.size) > 10):
            ends = (
                rect.clip(rect.move(-rect.width // 2, 0)),
                rect.clip(rect.move(rect.width // 2, 0)),
            )
            behind = (pygame.transform.average_color(pictures[1], end)[:3] for end in ends)
            found += [(round(contrast(ink, each), 2), ink, tuple(rect)) for each in behind]
    cache.make_room_for(puppet.stage.look.size)
    return min(found)


@pytest.mark.usefixtures("documents")
@pytest.mark.parametrize("walk", [tour, moon_run, family])
def test_all_words_stand_out(start, monkeypatch, walk):
    faint, seen = [], Counter()
    for puppet in walk(start, Taps):
        seen[kind := type(getattr(puppet.scene, "activity", puppet.scene))] += 1
        if seen[kind] > (7 if kind is RoundInPlay else 1):  # Its sky brightens as it goes.
            continue
        for theme in THEMES:
            puppet.profile.change(theme=theme)
            if (least := weakest(puppet, monkeypatch))[0] < LEAST:
                faint.append((theme, type(puppet.scene).__name__, *least))
    assert not faint, "\n".join(map(str, faint))


def test_the_measure_is_the_usual_one():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)
