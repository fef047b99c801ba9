"""The random player. Pure chance would never win or get past a PIN, so it has moods."""

import json
from collections import Counter
from collections.abc import Callable
from random import Random

import pygame

from game.cards import DRAW, REDEAL, STOCK, Move
from game.engine.input.intents import Point
from game.engine.text import languages
from game.engine.ui.text_entry import TextEntry
from game.engine.ui.widgets import Button
from game.kiosk.attract import Attract
from game.modes.moon_run.table import RoundInPlay
from game.play import dealer
from game.play.settings import INTERFACE_SIZES
from game.scenes.menu import Menu
from game.scenes.more_games import MoreGames
from game.table.coached import CoachedGame
from game.table.scene import Table
from tools.backups import backup_of
from tools.chaos.checks import activity_of, game_on
from tools.chaos.rig import PIN, Rig
from tools.mutate import mutated
from tools.run_players import good_move

SIZES = [(480, 480), (640, 480), (800, 480), (480, 800), (1024, 600)]
_KEY_NAMES = (
    "LEFT RIGHT UP DOWN RETURN RETURN TAB SPACE " * 3 + "ESCAPE BACKSPACE KP_ENTER F1 F2 F4 F10"
)
_KEYS = [getattr(pygame, f"K_{name}") for name in (*_KEY_NAMES.split(), *"suhhnmzyqptor")]
_MODIFIERS = [0] * 12 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT]
_TEXTS = [
    *("a", "Ann", "7", "0", "999999999999", " ", "Player 1", "W" * 50, "ß", "İ", "٣", "’;--", "%s"),
    *("Zoë", "Ёж", "月光", "שלום", "🂡", "\u0301", "\u200b", "\u00ad", "\u2028", "\ufeff", "\t", ""),
]
_WINDOW_NEWS = [
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED) * 2,
    *(pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED, pygame.WINDOWEXPOSED, pygame.WINDOWLEAVE),
]
_PAGES = ("players", "statistics", "more", "today", "puzzles", "match")
_PAUSES = [0, 0, 0, 1 / 60, 1 / 60, 0.05, 0.1, 0.55]
_FRAMES_DRAWN = 0.02


class Monkey:
    def __init__(self, rig: Rig, chance: Random, pushed: Counter[object], pin: str = PIN) -> None:
        self.rig, self._chance, self._pushed, self._pin = rig, chance, pushed, pin
        self._mood, self._acts_left = self.explore, 0
        self._moods = {
            self.meddle: 200,
            self.explore: 40,
            self.browse: 100,
            self.win: 250,
            self.blunder: 70,
            self.race: 200,
        }
        """The most acts for which each lasts."""
        self._mischief: dict[Callable[[], None], float] = {
            self._click: 20,
            self._drag: 12,
            self._half_a_click: 8,
            self._hover: 8,
            self._right_click: 5,
            self._wheel: 3,
            self._change_outfit: 0.5,
            self._key: 30,
            self._pad: 14,
            self._type: 3,
            self._window_news: 3,
            self._stall: 2,
            self._pause: 1,
            self._hold_the_corner: 0.3,
            self._drop_a_file: 0.3,
            self._play_on_elsewhere: 0.15,
            self._resize: 0.25,
            self._full_screen: 0.08,
            self._walk_away: 0.25,
            self._close: 0.03,
        }
        rig.after_event = self._between_events

    def act(self) -> None:
        chance = self._chance
        if not self._acts_left:
            self._mood = chance.choice(list(self._moods))
            self._acts_left = chance.randint(5, self._moods[self._mood])
        self._acts_left -= 1
        (self.meddle if chance.random() < 0.15 else self._mood)()

    def _between_events(self) -> None:
        if pause := self._chance.choice(_PAUSES):
            self.rig.idle(pause)
        if self._chance.random() < _FRAMES_DRAWN:
            self.rig.frame()

    # Moods

    def meddle(self) -> None:
        self._chance.choices(list(self._mischief), list(self._mischief.values()))[0]()

    def explore(self) -> None:
        """Pushes a button, and likes best those that it has pushed least."""
        scene, chance = self.rig.scene, self._chance
        if isinstance(scene, TextEntry) and chance.random() < 0.6:
            self._fill_in(scene)
        elif buttons := list(scene.buttons().values()):
            names = [(type(scene), button.words, button.icon) for button in buttons]
            weights = [1 / (1 + self._pushed[name]) ** 2 for name in names]
            [(name, button)] = chance.choices(list(zip(names, buttons, strict=True)), weights)
            self._pushed[name] += 1
            self._push(button)
        else:
            self._click()

    def browse(self) -> None:
        """Explores away from the table, which would otherwise draw it back at every turn."""
        scene = self.rig.scene
        if self.rig.in_kiosk:
            self.meddle()  # A visitor has no such pages.
        elif isinstance(scene, Menu):
            pages = [button for button in scene.buttons().values() if button.key in _PAGES]
            self._push(self._chance.choice(pages))
        elif isinstance(activity_of(scene), CoachedGame):
            self.rig.key(pygame.K_ESCAPE)
            self._push_any("Main menu")
        else:
            self._chance.choice((self.explore, self.explore, self.meddle))()

    def win(self) -> None:
        """Follows the book, and goes back to it after straying, where the game allows."""
        if not self._at_the_table():
            return
        game = self.rig.game
        line = dealer.solution(game.deal) or ()
        if self._chance.random() < 0.2 and self._push_any("Finish"):
            return
        if line and list(line[: game.cursor]) == game.played:
            self._make(line[game.cursor])
        elif line and game.can_undo:
            self.rig.key(pygame.K_u)
        elif line and self._chance.random() < 0.1:
            self.rig.key(pygame.K_n)
        else:
            self.blunder()

    def blunder(self) -> None:
        """Plays any legal move, and now and then does what the table suggests."""
        if not self._at_the_table():
            return
        scene, chance = self.rig.scene, self._chance
        moves = self.rig.game.position.legal_moves()
        notice = scene.activity.notice if isinstance(scene, Table) else None
        if notice and notice.controls and (not moves or chance.random() < 0.3):
            self._push_any(*(str(control.words) for control in notice.controls))
        elif moves and chance.random() < 0.97:
            self._make(chance.choice(moves))
        elif not self._push_any("Can I win?", "Hint", "Play it", "End game"):
            self.rig.idle(0.5)

    def race(self) -> None:
        """Plays Moon Run well."""
        rig, scene = self.rig, self.rig.scene
        if isinstance(racing := activity_of(scene), RoundInPlay) and racing.my_turn:
            rig.click(rig.spot((move := good_move(racing.round)).source))
            if rig.scene is scene and racing.table.hand.source:
                rig.click(rig.spot(move.target))
            rig.idle(0.45)
        elif isinstance(scene, Menu | MoreGames):
            buttons = scene.buttons()
            self._push(next(buttons[key] for key in ("moon-run", "more", "back") if key in buttons))
        elif isinstance(activity_of(scene), CoachedGame):
            self.browse()
        else:
            rig.idle(0.6)
            if not self._push_any("Carry on"):
                self.explore()

    def _at_the_table(self) -> bool:
        """If it is not the player's turn there, takes a step that way."""
        scene = self.rig.scene
        if isinstance(deal := activity_of(scene), CoachedGame):
            if not deal.my_turn:
                self.rig.idle(0.5)
                self.explore() if deal.coaching.autoplay else self.meddle()
            return self.rig.scene is scene and deal.my_turn
        if len(self.rig.stage.scenes) > 1 and self._chance.random() < 0.6:
            self.rig.key(pygame.K_ESCAPE)
        else:
            self.explore()
        return False

    # With a purpose

    def _push(self, button: Button) -> None:
        self.rig.idle(0.55)  # Or it would be taken for the rest of a double-click.
        self.rig.scene.scroller.reveal(button.rect, self.rig.scene.look)
        button = self.rig.scene.buttons().get(button.key, button)
        self.rig.click(button.rect.center, touch=self._chance.random() < 0.5)

    def _push_any(self, *names: str) -> bool:
        buttons = self.rig.buttons_saying(*names)
        if buttons:
            self._push(self._chance.choice(buttons))
        return bool(buttons)

    def _fill_in(self, entry: TextEntry) -> None:
        for _ in entry.text[:8]:
            self.rig.key(pygame.K_BACKSPACE)
        self.rig.type(self._pin if "PIN" in str(entry.title) else self._chance.choice(_TEXTS))
        self.rig.key(pygame.K_RETURN)

    def _make(self, move: Move) -> None:
        """By a drag or by taps. Whatever happens meanwhile may spoil it, as it might for anyone."""
        rig, table = self.rig, self.rig.scene
        if isinstance(table, Table) and table.hand.source:
            rig.key(pygame.K_ESCAPE)
        elif move in (DRAW, REDEAL):
            rig.key(pygame.K_SPACE if STOCK in rig.game.position.places() else pygame.K_s)
        else:
            start, end = rig.spot(move.source, move.cards), rig.spot(move.target)
            if self._chance.random() < 0.5:
                home = rig.table.board.poses(move.source)[-move.cards]
                rig.drag(start, (end[0] + start[0] - home.x, end[1] + start[1] - home.y))
                return
            touch = self._chance.random() < 0.5
            rig.click(start, touch=touch)
            if isinstance(table, Table) and table.hand.source:
                rig.click(end, touch=touch)

    # Without one

    def _somewhere(self) -> Point:
        """Mostly on a card or a button, and sometimes just outside the window."""
        scene, chance, (width, height) = self.rig.scene, self._chance, self.rig.stage.look.size
        if isinstance(scene, Table) and chance.random() < 0.7:
            x, y = chance.choice(list(scene.board.sprites.values())).motion.end.centre
            reach = scene.board.layout.card / 2
            return x + chance.uniform(-reach, reach), y + chance.uniform(-reach, reach)
        if chance.random() < 0.4 and (buttons := scene.buttons()):
            return chance.choice(list(buttons.values())).rect.center
        return chance.randint(-20, width + 20), chance.randint(-20, height + 20)

    def _click(self) -> None:
        at, touch = self._somewhere(), self._chance.random() < 0.5
        for _ in range(self._chance.choice((1, 1, 1, 2, 3))):
            if touch:  # SDL reports a touch twice over.
                self.rig.post(pygame.FINGERDOWN, touch_id=1, finger_id=0, x=0.5, y=0.5)
            self.rig.click(at, touch=touch)

    def _drag(self) -> None:
        self.rig.press(at := self._somewhere())
        for _ in range(self._chance.randint(1, 3)):
            self.rig.aim(at := self._somewhere(), held=True)
            if self._chance.random() < 0.3:
                self.meddle()
        self.rig.release(at)

    def _half_a_click(self) -> None:
        kind = self._chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self.rig.post(kind, pos=self._somewhere(), button=self._chance.choice((1, 1, 1, 2, 3, 4)))

    def _right_click(self) -> None:
        at = self._somewhere()
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.rig.post(kind, pos=at, button=pygame.BUTTON_RIGHT)

    def _wheel(self) -> None:
        by = self._chance.choice((-3, -1, 1, 1))
        self.rig.post(pygame.MOUSEWHEEL, x=0, y=by, precise_y=by, flipped=False)

    def _change_outfit(self) -> None:
        """Chance alone would seldom come through the settings."""
        chance = self._chance
        if not isinstance(self.rig.stage.scenes[0], Attract):
            self.rig.profile.change(
                language=chance.choice([*languages.NAMES]),
                interface=chance.choice(INTERFACE_SIZES),
                upright=chance.random() < 0.3,
                send_up=chance.random() < 0.3,
            )
            self.rig.post(pygame.WINDOWEXPOSED)

    def _hover(self) -> None:
        self.rig.aim(self._somewhere(), held=self._chance.random() < 0.2)

    def _key(self) -> None:
        self.rig.key(self._chance.choice(_KEYS), self._chance.choice(_MODIFIERS))

    def _type(self) -> None:
        self.rig.type(self._chance.choice(_TEXTS))

    def _pad(self) -> None:
        """A pad that SDL knows, or a bare stick. It is pushed and then let go, or pulled out."""
        chance, post = self._chance, self.rig.post
        button, axis, lean = chance.randrange(16), chance.randrange(3), chance.uniform(-1, 1)
        hat = chance.randint(-1, 1), chance.randint(-1, 1)
        pad, stick = {"instance_id": 0, "button": button}, {"instance_id": 1, "button": button % 9}
        push, pushed, let_go, centred, device = chance.choice(
            [
                (pygame.CONTROLLERBUTTONDOWN, 1, pygame.CONTROLLERBUTTONUP, 0, pad),
                (pygame.JOYBUTTONDOWN, 1, pygame.JOYBUTTONUP, 0, stick),
                (pygame.CONTROLLERAXISMOTION, lean * 32767, pygame.CONTROLLERAXISMOTION, 0, pad),
                (pygame.JOYAXISMOTION, lean, pygame.JOYAXISMOTION, 0, stick),
                (pygame.JOYHATMOTION, hat, pygame.JOYHATMOTION, (0, 0), stick),
            ]
        )
        post(push, axis=axis, value=pushed, **device)
        if chance.random() < 0.1:
            self.rig.idle(1)
        if chance.random() < 0.05:
            post(pygame.JOYDEVICEREMOVED, **device)
            post(pygame.JOYDEVICEADDED, device_index=99)  # Gone again before it can be opened.
        else:
            post(let_go, axis=axis, value=centred, **device)

    def _window_news(self) -> None:
        self.rig.post(self._chance.choice(_WINDOW_NEWS))

    def _stall(self) -> None:
        self.rig.stall(self._chance.choice((0.1, 0.3, 5, 30_000)))

    def _pause(self) -> None:
        self.rig.frame()
        self.rig.idle(self._chance.choice((0.3, 1, 1, 4, 10)))
        self.rig.check()
        self.rig.check_picture()

    def _walk_away(self) -> None:
        for _ in range(self._chance.choice((10, 10, 14, 16)) if self.rig.in_kiosk else 1):
            self.rig.idle(10)
            self.rig.check()
        self.rig.frame()

    def _hold_the_corner(self) -> None:
        self.rig.press((5, 5), touch=True)
        self.rig.idle(3.1)
        self.rig.release((5, 5), touch=True)
        self._mood, self._acts_left = self.explore, 20

    def _resize(self) -> None:
        chance = self._chance
        odd = chance.randint(480, 1100), chance.randint(480, 900)
        self.rig.resize(chance.choice([*SIZES, odd, odd, (1600, 480), (480, 1400)]))

    def _full_screen(self) -> None:
        self.rig.key(pygame.K_F11)

    def _close(self) -> None:
        self.rig.post(pygame.QUIT)

    def _drop_a_file(self) -> None:
        """A backup that the game wrote earlier, whole or spoilt, or something else altogether."""
        chance, documents = self._chance, self.rig.machine.documents
        if not self.rig.in_kiosk and chance.random() < 0.3:
            backup_of(self.rig.profile.store, documents)
        path = chance.choice([*sorted(documents.glob("*.json")), documents, documents / "gone"])
        if path.is_file() and chance.random() < 0.5:
            content, path = mutated(path.read_bytes(), chance), documents / "spoilt"
            path.write_bytes(content)
        self.rig.post(pygame.DROPFILE, file=str(path))
        self._mood, self._acts_left = self.explore, 2

    def _play_on_elsewhere(self) -> None:
        """Imports a backup in which the game on the table has gone one move further."""
        rig, store, game = self.rig, self.rig.profile.store, game_on(self.rig.stage)
        if rig.in_kiosk or not game or game.result or game.can_redo:
            return
        if not (moves := game.position.legal_moves()):
            return
        line, path = (
            [*game.moves, self._chance.choice(moves)],
            backup_of(store, rig.machine.documents),
        )
        backup = json.loads(path.read_bytes())
        for player in backup["players"]:
            ours = (entry for entry in player["games"] if entry["id"] == game.id)
            player["games"] = [entry | {"moves": [*map(str, line)]} for entry in ours]
        path.write_text(json.dumps(backup), encoding="utf-8")
        forked = store.plays.is_out_of_date(game)
        rig.post(pygame.DROPFILE, file=str(path))
        rig.idle(0.1)
        if self._push_any("Import") and "Imported" in rig.words:
            rig.check_imported(game, line, forked=forked)
