"""A walk into every screen and out again."""

from game import rules
from game.rules import DRAW, Move
from tests.scenes.kit import await_words, nearly_won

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
    for game, kind in rules.GAMES.items():
        yield [game], "Help has a guided start"
        yield ["Help"], f"How to play {kind.title}"
        yield ["Guided start"], TABLE
        yield ["Menu", "Main menu"], MENU
    yield ["Arcade"], "traditional game"
    yield ["circle-eight", DRAW], "End game"
    yield ["End game"], "End this game?"
    yield ["End and bank the score"], "Game over"
    yield ["Menu"], MENU


def tour(start, device, **launch):
    """Yields the puppet at each stop."""
    player = device(start(position=nearly_won("circle-eight")[0], **launch))
    for actions, words in household():
        for action in actions:
            if isinstance(action, Move):
                player.play([action])
            else:
                player.push(action)
        await_words(player.puppet, words)
        yield player.puppet
