"""The five translations, and who gets which."""

import re

import pytest
from babel.messages.catalog import Message

from game.engine.text import languages
from tests.scenes.devices import Taps
from tools.translations import CODES, compiled, faults, forms_of, read


def shown(puppet):
    puppet.frame()
    return {button.words.translated() for button in puppet.scene.buttons().values()}


@pytest.mark.parametrize("code", CODES)
def test_a_translation_is_whole_and_its_compiled_file_is_fresh(code):
    catalog = read(code)
    assert not [*faults(catalog)]
    assert (languages.FOLDER / f"{code}.mo").read_bytes() == compiled(catalog)


@pytest.mark.parametrize("code", CODES)
def test_a_sentence_never_opens_with_a_cards_name_in_lower_case(code):
    catalog = read(code)
    opening = re.compile(r"(^|[.!?] )\{(card|other)\}.*[.!?]$")
    sentences = [form for each in catalog for form in forms_of(each.string) if opening.search(form)]
    assert catalog["Ace"].string.istitle() or not sentences


def test_a_missing_a_stale_and_a_wrong_message_are_each_caught():
    catalog = read("ru")
    del catalog["Hint"]
    catalog["No such words"] = Message("No such words", "Нет")
    catalog["Puzzle {number}"].string = "Задача {номер}"
    catalog["{count} move"].string = ("{count} ход", "{count} хода", "")
    assert sorted(faults(catalog)) == [
        "missing: 'Hint'",
        "stale: 'No such words'",
        "untranslated: '{count} move'",
        "wrong placeholder: 'Puzzle {number}'",
    ]


def test_it_follows_the_system_until_a_player_chooses_and_each_keeps_their_own(start, monkeypatch):
    system = [{"language": "nl", "country": "BE"}, {"language": "fr", "country": "BE"}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: system)
    puppet = start()
    assert "Jouer" in shown(puppet)
    Taps(puppet).push("language")
    assert shown(puppet) >= set(languages.NAMES.values())
    Taps(puppet).push("Deutsch", "Players", "Add a player")
    puppet.type("Ann")
    puppet.push("Done", "Back")
    assert "Jouer" in shown(puppet)
    puppet.push("Players", "Joueur 1", "Back")
    assert "Spielen" in shown(puppet)
    assert "Spielen" in shown(start())
    assert "Jugar" in shown(start(language="es"))


def test_a_visitors_language_goes_with_the_visit(start):
    puppet = start(kiosk=True, language="es")
    puppet.tap((500, 300))
    Taps(puppet).push("language", "Русский")
    assert "Играть" in shown(puppet)
    puppet.idle(200)
    puppet.tap((500, 300))
    assert "Jugar" in shown(puppet)
