"""On a small screen, in every language and at every size, no word is cut, covered or shrunk."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pygame
import pytest

from game.cards import KING, SUITS, Card
from game.engine import text
from game.engine.draw import cache as pictures
from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.window import Window
from game.engine.text import Text, joined, languages, tr
from game.engine.ui.widgets import Button, Label, Pen, Picture
from game.games import GAMES
from game.play.settings import INTERFACE_SIZES
from game.table import controls, hud
from game.table.controls import Notice
from game.view.design import design_of
from game.view.frame import frame_for
from tests.scenes.devices import Taps
from tests.scenes.tour import WALKS
from tools.translations import template

LEAST_TYPE = 11
"""Pixels. The smallest caption is designed at 14."""
SHAPES = [((600, 1024), 150), *(((1024, 600), percent) for percent in INTERFACE_SIZES[::-1])]


@pytest.fixture
def illegible(monkeypatch):
    """Words are measured and not painted. Those that cannot be read are collected."""
    found = set()

    @cache
    def measured(words, size, room, weight):
        face, lines = paint.fitted(words, size, room, weight)
        if "".join(lines).count("…") > words.count("…"):
            found.add(f"cut short: {words}")
        elif face.point_size < min(size, LEAST_TYPE):
            found.add(f"{face.point_size} px: {words}")

    def unpainted(words, size, colour, room, weight="Semibold", align="centre"):
        measured(words, size, room, weight)
        return pygame.Surface((1, 1), pygame.SRCALPHA)

    monkeypatch.setattr(paint, "text", unpainted)
    monkeypatch.setattr(paint, "stamp_box", lambda *_: None)
    monkeypatch.setattr(Canvas, "flatten", lambda *_: pygame.Surface((1, 1), pygame.SRCALPHA))
    monkeypatch.setattr(Window, "set_fullscreen", lambda window, on: None)
    yield found
    text.use(languages.catalogue("en"))
    pictures.make_room_for((1024, 600))


def outfits(look):
    """It ends as it began, in English."""
    for (size, percent), code in product(SHAPES, reversed(languages.NAMES)):
        text.use(languages.catalogue(code))
        yield replace(look, size=size, scale=percent / 100)


def draw(widgets, look, unit):
    for widget in widgets:
        widget.draw(Pen(Canvas(), look.theme, unit))


@cache
def written_size(words, size, room, weight):
    """Less the space above and below the letters."""
    face, lines = paint.fitted(words, size, room, weight)
    return max(face.size(line)[0] for line in lines), (len(lines) - 0.4) * face.get_linesize()


def ink(widget, unit):
    if isinstance(widget, Picture):
        picture = widget.picture
        corner = picture.get_rect(center=widget.rect.center).topleft
        return picture.get_bounding_rect(min_alpha=250).move(corner)
    rect, points = widget.rect, round(widget.size * unit)
    size = written_size(widget.words.translated(), points, rect.size, widget.weight)
    side = "centerx" if widget.align == "centre" else widget.align
    level = "top" if widget.top else "centery"
    return pygame.Rect((0, 0), size).move_to(**{at: getattr(rect, at) for at in (side, level)})


def covered(widgets, unit):
    """The labels that run into a picture or into other words."""
    inks = [(w, ink(w, unit)) for w in widgets if isinstance(w, Label | Picture)]
    for (under, below), (over, above) in combinations(inks, 2):
        written_on = isinstance(under, Picture) and below.contains(above)
        labels = [w.words.translated() for w in (under, over) if isinstance(w, Label)]
        if labels and below.colliderect(above) and not written_on:
            yield f"run together: {labels}"


@pytest.mark.usefixtures("documents")
@pytest.mark.parametrize("walk", WALKS)
def test_every_screen(start, illegible, walk):
    for puppet in walk(start, Taps):
        stage, scene = puppet.stage, puppet.scene
        for look in outfits(stage.look):
            stage.look = look
            if look.scale > 1 and "attract" in scene.__module__:
                continue  # A visitor's size goes with the visit.
            draw(widgets := scene.shown(), scene.look, scene.unit)
            buttons = [w for w in widgets if isinstance(w, Button) and w.stop]
            assert not [(a, b) for a, b in combinations(buttons, 2) if a.rect.colliderect(b.rect)]
            illegible.update(covered(scene.widgets(), scene.unit))
    assert not illegible, "\n".join(sorted(illegible))


def longest(texts):
    return max(texts, key=lambda words: len(words.translated()))


def messages_of(file):
    return [m.id for m in template() if any(where == file for where, _ in m.locations)]


@pytest.mark.parametrize("game", GAMES)
def test_the_longest_things_that_the_table_says(start, illegible, game):
    design, cards = design_of(GAMES[game]), product(range(1, KING + 1), SUITS)
    names = [Card(*card).name for card in cards]
    for look in outfits(start().stage.look):
        card = longest(names)
        fill = {"card": card, "other": card, "cards": card}
        move = tr(
            "Towards a win: {move}.", move=tr("{card} onto the {other}", card=card, other=card)
        )
        reason = longest(Text(each).format(**fill) for each in messages_of("coach/reasons.py"))
        aim = longest(Text(each).format(**fill) for each in messages_of("coach/aims.py"))
        notices = [
            Notice(joined([move, reason], "\n"), title=aim),
            Notice(longest([*design.lessons.values(), design.parting_advice]), (controls.UNDO,)),
        ]
        frame = frame_for(design, (), look)
        for notice in notices:
            draw(hud.message_panel(frame, look, notice, print), look, frame.unit)
    assert not illegible, "\n".join(sorted(illegible))


def test_words_that_do_not_fit_are_caught(start, illegible, monkeypatch):
    monkeypatch.setattr("game.scenes.more_games.MoreGames.title", text.verbatim("Mehr" * 40))
    Taps(puppet := start()).push("more")
    puppet.frame()
    assert illegible == {f"cut short: {'Mehr' * 40}"}


@pytest.mark.parametrize("code", languages.NAMES)
def test_no_button_of_the_bar_shifts_when_a_hint_is_shown(start, code):
    puppet = start("crescent", 7, size=(720, 1200), language=code)
    puppet.profile.change(interface=150)
    puppet.settle()

    def bar():
        return {key: b.rect for key, b in puppet.scene.buttons().items() if key in [*controls.Act]}

    before = bar()
    puppet.key(pygame.K_h)
    puppet.idle(1)
    assert puppet.activity.messages.hinted
    assert bar() == before


@pytest.mark.parametrize("code", languages.NAMES)
def test_the_icons_of_the_bar_stand_all_beside_their_words_or_all_above(start, code):
    table = start("crescent", 7, size=(720, 1280), language=code).table
    heights = set()
    for button in (b for b in table.buttons().values() if b.rect.colliderect(table.frame.bar)):
        faces = []
        for icon in ("menu", "help"):
            pen = Pen(Canvas(), table.look.theme, table.unit)
            button._replace(icon=icon, enabled=True).draw(pen)
            faces.append(pen.canvas.flatten(table.look.size).subsurface(button.rect))
        same = pygame.mask.from_threshold(faces[0], 0, (1, 1, 1, 255), faces[1])
        same.invert()
        heights.add(same.centroid()[1])
    assert max(heights) - min(heights) <= 3  # Words that shrink to fit move an icon a little.
