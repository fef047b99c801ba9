"""Every word in the window passes through gettext, whole."""

import ast
import re
import string
from functools import partial
from gettext import NullTranslations
from pathlib import Path

import pytest

from game import rules
from game.engine import text
from game.engine.draw import paint
from game.engine.text import joined, languages, tr, tr_plural
from game.engine.ui.scene import Scene
from tests.scenes.devices import Taps
from tests.scenes.tour import WALKS

SOURCE = Path(text.__file__).parents[1]
# Cherokee, which no player in the tours types.
DISGUISE = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x13A0, 0x13A0 + 52))))


def disguised(message):
    parts = re.split(r"(\{\w+\})", message)
    return "".join(part if part[:1] == "{" else part.translate(DISGUISE) for part in parts)


class Pseudo(NullTranslations):
    """A language without one Latin letter, so that any which is drawn has gone round gettext."""

    def gettext(self, message):
        return disguised(message)

    def pgettext(self, context, message):
        return disguised(message)

    def ngettext(self, one, many, count):
        return disguised(one if count == 1 else many)


@pytest.fixture
def speak(monkeypatch):
    def speak(language):
        monkeypatch.setattr(languages, "catalogue", lambda code: language)
        text.use(language)

    yield speak
    text.use(NullTranslations())


@pytest.fixture
def drawn(monkeypatch):
    """All the words that reach a font."""
    words = set()

    def fitted(line, *how, fit=paint.fitted):
        words.add(line)
        return fit(line, *how)

    monkeypatch.setattr(paint, "fitted", fitted)
    return words


def scene_kinds(kind=Scene):
    for child in kind.__subclasses__():
        yield from (child, *scene_kinds(child))


def english(words):
    """Less what is not language: the on-screen keyboard, what was typed, files and a move."""
    words = {
        re.sub(r"Moonlit\sPatience|\S*\.?json|Z[ëλж]*_?|t1-f1|[AJQK][♣♦♥♠]", "", line)
        for line in words
    }
    return {line for line in words if re.search("[A-Za-z]", line) and len(line) > 1} - {
        "Abc",
        *languages.NAMES.values(),
    }


@pytest.mark.usefixtures("documents")
def test_every_screen_speaks_a_pseudo_language(start, speak, drawn, tmp_path):
    speak(Pseudo())
    seen = set()
    for walk in WALKS:
        for puppet in walk(partial(start, folder=tmp_path / walk.__name__), Taps):
            seen.update(type(puppet.scene).__mro__)
            puppet.frame()
    assert not english(drawn)
    assert len(drawn) > 300
    # The attract mode shows its acts inside itself.
    assert {kind.__module__ for kind in set(scene_kinds()) - seen} == {"game.kiosk.attract"}


def test_a_word_that_goes_round_gettext_is_caught(start, speak, drawn, monkeypatch):
    monkeypatch.setattr("game.scenes.more_games.MoreGames.title", text.verbatim("More games"))
    speak(Pseudo())
    (puppet := start()).push("More games")
    puppet.frame()
    assert english(drawn) == {"More games"}


def test_the_language_changes_at_once_and_errors_stay_english(start, speak):
    speak(Pseudo())
    with pytest.raises(ValueError, match="That card stays where it is") as refusal:
        rules.deal("circle-eight", 1).play("t1-t2")
    assert disguised("That card stays where it is.") in text.cause_of(refusal.value).translated()


def test_a_language_chooses_its_own_plurals_order_and_thousands(speak):
    class ThreeForms(NullTranslations):
        def gettext(self, message):
            return "{played}/{won}"

        def pgettext(self, context, message):
            return "."

        def ngettext(self, one, many, count):
            return {1: "{count} karta", 2: "{count} karty"}.get(count % 10, "{count} kart")

    speak(ThreeForms())
    cards = joined(tr_plural("{count} card", "{count} cards", n) for n in (21, 2, 1005))
    assert cards.translated() == "21 karta · 2 karty · 1.005 kart"
    assert tr("{won} of {played}", won=1, played=2).translated() == "2/1"


def calls():
    for file in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if getattr(getattr(node, "func", None), "id", "") in ("tr", "tr_context", "tr_plural"):
                yield f"{file.relative_to(SOURCE)}:{node.lineno}", node


def test_each_message_is_a_literal_with_named_placeholders_that_its_call_fills():
    for where, call in calls():
        literals = call.args[: 1 if call.func.id == "tr" else 2]
        assert all(isinstance(literal, ast.Constant) for literal in literals), where
        given = {keyword.arg for keyword in call.keywords}
        if call.func.id == "tr_plural":
            given.add("count")
        for literal in literals[call.func.id == "tr_context" :]:
            fields = [
                field[1:]
                for field in string.Formatter().parse(literal.value)
                if field[1] is not None
            ]
            assert all(name.isidentifier() and not (how or cast) for name, how, cast in fields), (
                where
            )
            assert not given or given == {name for name, _, _ in fields}, where
