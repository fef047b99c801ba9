"""Players who each have one device, and nothing else, to work the game with."""

from collections import deque

import pygame

from game.cards import DRAW, REDEAL, STOCK, WASTE, Move
from game.engine.input.intents import DOWN, LEFT, RIGHT, UP
from game.engine.ui.focus import next_stop
from game.modes.moon_run.open_hand import GONE
from tools.run_players import good_move


class Device:
    def __init__(self, puppet):
        self.puppet = puppet

    def push(self, *names):
        """Works each button in turn, named by its key or its words."""
        for name in names:
            self.puppet.take_in()
            buttons = self.puppet.scene.buttons()
            found = [button for key, button in buttons.items() if name in (key, str(button.words))]
            assert found, f"no button is {name!r} among:\n{self.puppet.words}"
            self.work(found[0])

    def play(self, moves):
        """Where the game takes an equal pile for the one meant, the two trade names."""
        game = self.puppet.game
        names = {place: place for place in (*game.position.places(), WASTE)}
        for planned in moves:
            before, made = game.position, game.cursor
            if planned == REDEAL and STOCK not in names:
                self.push("Shuffle")
                meant = planned
            else:
                meant = Move(names[planned.source], names[planned.target], planned.cards)
                self.make(meant)
            assert game.cursor == made + 1, f"{meant} was not made:\n{self.puppet.words}"
            if (taken := game.played[-1]) != meant:
                assert taken._replace(target=meant.target) == meant
                assert before.choice(taken.target) == before.choice(meant.target)
                trade = {taken.target: meant.target, meant.target: taken.target}
                names = {name: trade.get(place, place) for name, place in names.items()}

    def race(self, moves=99):
        """So many good moves of Moon Run, or as many as end the round."""
        round_ = self.puppet.activity.round
        for made in range(round_.moves, round_.moves + moves):
            if not round_.outcome:
                self.make_in_a_run(good_move(round_))
                assert round_.moves == made + 1, self.puppet.words
                self.puppet.idle(0.45)


class Taps(Device):
    """Single clicks: no drag, no double-click and no hover."""

    def tap(self, at):
        self.puppet.tap(at)

    def work(self, button):
        self.tap(self.puppet.scrolled_to(button).rect.center)

    def make(self, move):
        puppet, game, made = self.puppet, self.puppet.game, self.puppet.game.cursor
        if len(game.position.in_the_way(DRAW)) > 1:
            # A tap takes the first gap, but the draw to come will tell the gaps apart.
            puppet.play([move], by_dragging=True)
            return
        self.tap(puppet.spot(STOCK if move == REDEAL else move.source, move.cards))
        if game.cursor == made:
            self.tap(puppet.spot(move.target))

    def make_in_a_run(self, move):
        for at in self.puppet.taps_for(move):
            self.tap(at)


class Mouse(Taps):
    """Drags every card."""

    def tap(self, at):
        self.puppet.aim(at)
        super().tap(at)

    def make(self, move):
        self.puppet.play([move], by_dragging=True)

    def make_in_a_run(self, move):
        if move.target == GONE:
            super().make_in_a_run(move)
        else:
            self.puppet.drag(self.puppet.spot(move.source), self.puppet.spot(move.target))


class Finger(Taps):
    """SDL reports each touch twice: as a finger, and as a mouse."""

    def tap(self, at):
        (width, height), puppet = self.puppet.stage.look.size, self.puppet
        finger = {"x": at[0] / width, "y": at[1] / height, "finger_id": 0, "touch_id": 1}
        puppet.post(pygame.MOUSEMOTION, pos=at, buttons=(0, 0, 0), rel=(0, 0), touch=True)
        puppet.press(at, touch=True)
        puppet.post(pygame.FINGERDOWN, **finger)
        puppet.release(at, touch=True)
        puppet.post(pygame.FINGERUP, **finger)
        puppet.idle(0.55)


class PileInput(Device):
    """Four directions and one button."""

    def work(self, button):
        self.go_to(button.key)
        self.confirm()

    def make(self, move):
        self.go_to(STOCK if move == REDEAL else move.source)
        self.confirm()
        if move not in (DRAW, REDEAL) and self.puppet.table.hand.source:
            hand = self.puppet.table.hand
            while hand.moves[move.target].cards > move.cards:
                self.go_to(move.source)
                self.confirm()
            self.go_to(move.target)
            self.confirm()

    def make_in_a_run(self, move):
        self.make(move)

    def ways(self, goal=None):
        """The pushes that lead to each stop, as far as the goal."""
        scene = self.puppet.scene
        stops, ways = scene.stops(), {scene.cursor(): []}
        waiting, buttons = deque(ways), scene.buttons()
        while waiting and goal not in ways:
            here = waiting.popleft()
            for step in (LEFT, RIGHT, UP, DOWN):
                if (there := next_stop(stops, here, step, in_a_row=here in buttons)) not in ways:
                    ways[there] = [*ways[here], step]
                    waiting.append(there)
        return ways

    def go_to(self, goal):
        scene = self.puppet.scene
        # With a card in hand, a push that leads nowhere goes to the next place in turn.
        for step in self.ways(goal).get(goal, [RIGHT, DOWN] * 12):
            if scene.cursor() != goal:
                self.step(step)
        assert scene.cursor() == goal, f"the cursor cannot reach {goal}"


class Keyboard(PileInput):
    def step(self, step):
        keys = {LEFT: pygame.K_LEFT, RIGHT: pygame.K_RIGHT, UP: pygame.K_UP, DOWN: pygame.K_DOWN}
        self.puppet.key(keys[step])

    def confirm(self):
        self.puppet.key(pygame.K_RETURN)


D_PAD = {
    LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
}


class Pad(PileInput):
    def press(self, button):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.puppet.post(kind, instance_id=7, button=button)

    def step(self, step):
        self.press(D_PAD[step])

    def confirm(self):
        self.press(pygame.CONTROLLER_BUTTON_A)


class Stick(PileInput):
    """An arcade stick that SDL has no map for."""

    def step(self, step):
        for value in (step.dx + step.dy, 0):
            self.puppet.post(pygame.JOYAXISMOTION, instance_id=8, axis=abs(step.dy), value=value)

    def confirm(self):
        for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self.puppet.post(kind, instance_id=8, button=0)
