"""Walks into every screen and out again. Each yields the puppet at every stop."""

from functools import reduce

import pygame

from game import rules
from game.cards import DRAW, Move, Position
from game.games import GAMES, MAIN_GAMES
from tests.scenes.kit import await_words, nearly_won, road_to_a_dead_end, short_win

MENU, TABLE = "Statistics", "cards left"


def household():
    """Each leg is what is pressed or played, and then something that the screen must say."""
    yield [], "1 card left"
    yield ["Help"], "How to play Circle Eight"
    yield ["Back", "Menu"], "Paused"
    yield ["Settings"], "Four-colour deck"
    yield ["Back", "Can I win?"], "Yes, you can still win!"
    yield ["Hint"], "To win: "
    yield ["Play it"], "You won!"
    yield ["Menu"], MENU
    yield ["Statistics"], "Best streak"
    yield ["History"], "Won, with help"
    yield ["Watch"], "Watching Circle Eight"
    yield ["Back", "Top ten"], "Arcade · Easy"
    yield ["Back", "players"], "Who is playing?"
    yield ["Add a player"], "Your name"
    yield ["Z", "Àéñ"], "Z_"
    yield ["ë", "Αβγ"], "Zë_"
    yield ["λ", "Абв"], "Zëλ_"
    yield ["ж", "Done", "Rename"], "Zëλж_"
    yield ["Back", "Remove"], "Remove this player?"
    yield ["Keep this player", "Back", "Settings", "Play"], "Reduced motion"
    yield ["Computer"], "Full screen"
    yield ["Save a backup"], "Backup saved"
    yield ["OK", "Start the kiosk"], "Set a PIN first"
    yield ["OK", "Set the kiosk PIN"], "New PIN"
    yield ["Back", "Back", ("new", "crescent")], "King and Ace build on each other"
    yield ["By number"], "Deal number"
    yield ["Back", "Back"], MENU
    for game, kind in GAMES.items():
        if game not in MAIN_GAMES:
            yield ["More games"], str(kind.title)
        yield [game], "Help has a guided start"
        yield ["Help"], f"How to play {kind.title}"
        yield ["Guided start"], TABLE
        yield ["Menu", "Main menu"], MENU
    yield ["Arcade"], "traditional game"
    yield ["circle-eight", DRAW], "End game"
    yield ["End game"], "End this game?"
    yield ["End and bank the score"], "Game over"
    yield ["Menu"], MENU


def walk(player, legs):
    for actions, words in legs:
        for action in actions:
            if isinstance(action, Move):
                player.play([action])
            else:
                player.push(action)
        await_words(player.puppet, words)
        yield player.puppet


def tour(start, device, **launch):
    return walk(device(start(position=nearly_won("circle-eight")[0], **launch)), household())


def kiosk_tour(start, device, **launch):
    player = device(puppet := start(kiosk=True, **launch))
    puppet.app.computer.set_pin("2468")
    yield puppet
    puppet.key(pygame.K_RETURN)
    player.push("Arcade", "More games", "trusty-twelve")
    player.play(puppet.game.position.legal_moves()[:1])
    puppet.idle(91)
    yield from walk(player, [([], "Still playing?"), (["Yes, carry on"], "End game")])
    player.push("End game")
    ending = (["End and bank the score"], "Game over"), (["Add your initials"], "Your initials")
    yield from walk(player, ending)
    puppet.post(pygame.KEYDOWN, key=pygame.K_F10)
    yield from walk(player, [([], "Staff PIN"), ([*"2468", "Done"], "Plays a day")])


def dead_ends(start, device, **launch):
    """The table at its most talkative."""
    for game in ("circle-eight", "crescent"):
        number, moves = road_to_a_dead_end(game)
        position = reduce(Position.play, moves[:-1], rules.deal(game, number))
        player = device(start(position=position, **launch))
        yield from walk(player, [(moves[-1:], "Take me back")])
    player = device(puppet := start("circle-eight", short_win("circle-eight")[0], **launch))
    for _ in range(89):
        puppet.key(pygame.K_SPACE)
    yield from walk(player, [(["Can I win?"], "Take me back"), (["Take me back"], "from here. ")])
