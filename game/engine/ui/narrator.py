"""Says what has changed on the stage: the screen, what happened on it, and where the cursor is."""

import re
from typing import Protocol

from game.engine.input.intents import Command, Intent, Press, Step, Typed
from game.engine.text import Text, dates, tr
from game.engine.ui.scene import Scene
from game.engine.ui.stage import Stage

_WELCOME = tr(
    "Speech is on, and F2 turns it off. Tab and the arrows move, Enter chooses, and Escape goes "
    "back. R reads the screen. At the table, P reads a pile, T all the top cards, and O the moves "
    "on offer."
)
_LONGEST_WAIT = 1.6
"""Seconds that a screen's figures are given to count up, before they are read."""


class Synthesiser(Protocol):
    trouble: Text | None

    def say(self, words: str, language: str, *, interrupt: bool) -> None: ...
    def close(self) -> None: ...


class Narrator:
    """Compares the stage with what it last said, and speaks the difference."""

    def __init__(self, stage: Stage, voice: Synthesiser) -> None:
        self._stage, self.voice = stage, voice
        self._scene: Scene | None = None
        self._news: list[Text] = []
        self._focus: tuple[object, Text] | None = None
        self._interrupts, self._read_at = False, 0.0

    def hear(self, intent: Intent) -> None:
        """Notes an input, so that the next speech interrupts. Speech without input is queued."""
        self._interrupts |= isinstance(intent, Command | Step | Press | Typed)
        if intent is Command.READ_SCREEN and not self._stage.top.takes_text:
            self._stage.say(*self._stage.top.whole())
            self._focus = None

    def update(self, wanted: bool) -> Text | None:
        """Speaks what has changed. If speech is wanted but has failed, returns the reason."""
        stage, is_on = self._stage, self._stage.to_say is not None
        if wanted and not is_on:
            stage.to_say, self._scene = [_WELCOME], None
        elif is_on and not wanted:
            self._say([tr("Speech is off.")])
            stage.to_say = None
        if stage.to_say is not None:
            happened, stage.to_say = stage.to_say, []
            self._say([*happened, *self._changes(happened)])
        trouble, self.voice.trouble = self.voice.trouble, None
        return trouble if wanted else None

    def close(self) -> None:
        self.voice.close()

    def _changes(self, told: list[Text]) -> list[Text]:
        scene, now = self._stage.top, self._stage.now
        if scene is not self._scene:
            self._scene, self._news, self._focus = scene, [], None
            self._read_at = min(scene.still_at, now + _LONGEST_WAIT) if scene.cuts_in else now
        if now < self._read_at:
            return []
        known, self._news = self._news, scene.news()
        said = [words for words in self._news if words not in known and words not in told]
        stop, before = scene.cursor(), self._focus
        self._focus = None if stop is None else (stop, scene.describe(stop))
        if self._focus and self._focus != before and self._focus[1] not in (*told, *said):
            said.append(self._focus[1])
        return said

    def _say(self, sentences: list[Text]) -> None:
        """Speaks the sentences as one utterance, so that they do not interrupt each other."""
        if words := " ".join(filter(None, map(_sentence, sentences))):
            self.voice.say(words, self._stage.look.language, interrupt=self._interrupts)
            self._stage.sound.duck_for_speech(words, at_once=self._interrupts)
            self._interrupts = False


def _sentence(text: Text) -> str:
    """
    >>> _sentence(tr("Easy · 3 cards\\nleft"))
    'Easy, 3 cards left.'
    >>> _sentence(tr("Par 5:05"))
    'Par 5 minutes 5 seconds.'
    """
    words = re.sub(r"\b\d+(:\d\d){1,2}\b", _in_words, text.translated())
    words = " ".join(re.sub(r"\s*·", ",", words).strip("–_").split())
    return words if not words or words[-1] in ".!?…:" else f"{words}."


def _in_words(clock: re.Match[str]) -> str:
    """Spells out a duration, because a voice would read "5:05" as a time of day."""
    parts = reversed(clock[0].split(":"))
    return dates.duration(sum(int(n) * 60**place for place, n in enumerate(parts))).translated()
