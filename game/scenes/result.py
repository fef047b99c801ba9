"""What the result of a game and the result of a run have in common."""

from game.context.navigator import Navigator
from game.engine.input.intents import Intent, Typed
from game.engine.text import tr
from game.engine.ui.scene import Scene
from game.engine.ui.text_entry import TextEntry, initials


class ResultScene(Scene):
    """A finished play's score, which a kiosk's visitor may sign with their initials."""

    cuts_in = True

    def __init__(self, go: Navigator, play_id: str) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self._play_id = go, go.profile, play_id

    def enter(self) -> None:
        self._sign = self._profile.signer(self._play_id)
        self.takes_text = bool(self._sign)

    def handle(self, intent: Intent) -> None:
        if self._sign and isinstance(intent, Typed) and intent.text.isalpha():
            self._ask_initials()
            self.stage.top.handle(intent)
        else:
            super().handle(intent)

    def _ask_initials(self) -> None:
        if self._sign:
            keys = initials(self.look.language)
            self.stage.open(TextEntry(self.stage, tr("Your initials"), keys, self._sign))
