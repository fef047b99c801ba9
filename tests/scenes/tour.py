"""Walks into every screen and out again. Each yields the puppet at every stop."""

import json
from functools import reduce
from unittest.mock import Mock, patch

import pygame

from game import rules
from game.cards import DRAW, Move, Place, Position
from game.games import GAMES, MAIN_GAMES
from game.modes.moon_run.course import Leg
from game.modes.moon_run.solo import play_run
from game.play import dealer
from game.view.board import Board
from tests.run_kit import reach
from tests.scenes.kit import (
    TITLE,
    await_job,
    await_words,
    drop,
    fail,
    lose_in_arcade,
    nearly_won,
    road_to_a_dead_end,
    short_win,
    stumble,
)
from tools.backups import backup_of

MENU, TABLE = "More games", "Undo"


def household():
    """Each leg is what is pressed or played, and then something that the screen must say."""
    yield [], "1 card left"
    yield ["Help"], "How to play Circle Eight"
    yield ["Back", "Menu"], "Paused"
    yield ["Settings"], "Four-colour deck"
    yield ["Back", "Can I win?"], "Yes, you can still win!"
    yield ["Hint"], "Towards a win: "
    yield ["Play it"], "You won!"
    yield ["Menu"], MENU
    yield ["language"], "Русский"
    yield ["Back", "Statistics"], "Most days in a row"
    yield ["Crescent"], "Finish a game"
    yield ["Back", "Circle Eight"], "Most wins in a row"
    yield ["Start afresh"], "Its history and top tens stay."
    yield ["Keep my figures", "History"], "Won with help"
    yield ["Watch"], "Watching Circle Eight"
    yield ["Back", "Top ten"], "Arcade · Easy"
    yield ["Back", "Back", "players"], "Who is playing?"
    yield ["Add a player"], "Your name"
    yield ["Z", "Àéñ"], "Z_"
    yield ["ë", "Αβγ"], "Zë_"
    yield ["λ", "Абв"], "Zëλ_"
    yield ["ж", "Done", "Rename"], "Zëλж_"
    yield ["Back", "Remove"], "Remove this player?"
    yield ["Remove", "Removed players"], "Erased in 30 days"
    yield ["Erase now"], "Erase this player?"
    yield ["Not now", "Bring back", "Back", "Settings", "Comfort"], "Reduced motion"
    yield ["Play"], "Send safe cards up"
    yield ["Sound"], "Music volume 7 of 10"
    yield ["Computer"], "Full screen"
    yield ["Save a backup"], "Backup saved"
    yield ["OK", "Set the kiosk PIN"], "New PIN"
    yield ["Back", "Back", ("new", "crescent")], "King and Ace build on each other"
    yield ["By number"], "Deal number"
    yield ["Back", "Back"], MENU
    for game, kind in GAMES.items():
        if game not in MAIN_GAMES:
            yield ["More games"], str(kind.title)
        yield [game], "Teach me"
        yield ["Help"], f"How to play {kind.title}"
        yield ["Guided start"], TABLE
        yield ["Menu", "Main menu"], MENU
    yield [("new", "circle-eight"), "Arcade"], "traditional game"
    yield ["Back", "circle-eight", DRAW], "End game"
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
        if "Saving a backup…" in player.puppet.words:
            yield player.puppet
            await_job(player.puppet)
        await_words(player.puppet, words)
        yield player.puppet


def tour(start, device, **launch):
    return walk(device(start(position=nearly_won("circle-eight")[0], **launch)), household())


def kiosk_tour(start, device, **launch):
    player = device(puppet := start(kiosk=True, **launch))
    puppet.app.computer.set_pin("2468")
    puppet.app.computer.shut_down = Mock(side_effect=OSError("4711"))
    yield puppet
    for seconds in (5, 12, 12):
        puppet.idle(seconds)
        yield puppet
    puppet.key(pygame.K_RETURN)
    player.push(("new", "circle-eight"), "Arcade", "Back", "More games", "trusty-twelve")
    player.play(dealer.solution(puppet.game.deal)[:20])
    puppet.idle(91)
    yield from walk(player, [([], "Still playing?"), (["Yes, carry on"], "End game")])
    player.push("End game")
    ending = (["End and bank the score"], "Game over"), (["Add your initials"], "Your initials")
    yield from walk(player, ending)
    puppet.post(pygame.KEYDOWN, key=pygame.K_F10)
    yield from walk(player, [([], "Staff PIN"), ([*"2468", "Done"], "Plays a day")])
    yield from walk(
        player, [(["Plays of each game"], "365 days"), (["Back", "Shut down"], "unplug")]
    )
    yield from walk(player, [(["Shut down"], "4711")])
    yield from walk(player, [(["OK", "High scores"], "???"), (["Remove"], "cannot be undone")])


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
    yield from walk(
        player, [(["Can I win?"], "Take me back"), (["Take me back"], "You can win from here.")]
    )
    for game in MAIN_GAMES:
        player = device(puppet := start(**launch))
        lose_in_arcade(puppet, game)
        yield from walk(player, [([], "Game over"), (["What happened?"], "Watch the win")])
        yield from walk(player, [(["Watch the win"], "Step")])


def mishaps(start, device, **launch):
    """Refusals, backups good and bad, a failure, and a store that cannot be trusted."""
    player = device(puppet := start("klondike", 7, **launch))
    puppet.drag(puppet.spot(Place("t", 1)), puppet.spot(Place("f", 1)))
    yield from walk(
        player, [([], "That foundation needs"), ([DRAW, "Menu", "Restart"], "at the start")]
    )
    yield from walk(player, [(["New", "Random"], "Leave your game?")])
    yield from walk(player, [(["Keep it for later", "Menu"], "Random")])
    good = backup_of(puppet.profile.store)
    bad = good.with_name("bad.json")
    bad.write_text(good.read_text().replace('"redo": ["draw"]', '"redo": ["t1-f1"]'))
    drop(puppet, bad)
    yield from walk(player, [([], "move 1: cannot play"), (["OK"], "Paused")])
    puppet.post(pygame.DROPFILE, file=str(good))
    yield puppet
    await_job(puppet)
    yield from walk(player, [([], "Import this backup?"), (["Import"], "")])
    await_job(puppet)
    yield from walk(player, [([], "0 games added"), (["OK", "Main menu"], MENU)])
    player.push("circle-eight")
    player.play([DRAW])
    player.push("Menu", "Main menu")
    yield from walk(player, [(["waiting"], "Klondike"), (["Put away"], "Put it away?")])
    player.push("Not now", "Back")
    stranger = good.with_name("stranger.json")
    namesake = {"id": "other", "name": puppet.profile.player.name, "games": []}
    stranger.write_text(json.dumps({"format": 1, "players": [namesake]}))
    drop(puppet, stranger)
    yield from walk(player, [(["Import"], "The same person?"), (["Cancel"], MENU)])
    player.push("circle-eight")
    with patch.object(Board, "draw", fail):
        stumble(puppet)
    yield puppet
    (folder := good.parent / "damaged").mkdir()
    (folder / "household.sqlite3").write_bytes(b"not a database" * 500)
    yield from walk(device(start(folder=folder, **launch)), [([], "damaged")])
    player = device(puppet := start(folder=good / "data", **launch))
    yield from walk(player, [([], "Not saving")])
    puppet.key(pygame.K_ESCAPE)
    yield from walk(player, [([], "Quit the game?"), (["Quit"], "Leave anyway")])


def moon_run(start, device, **launch):
    player = device(puppet := start(**launch))
    yield from walk(player, [([("new", "moon-run")], "Today’s run"), (["How to play"], "chain")])
    yield from walk(player, [(["Back", "By number", "7", "Done"], "Round 1")])
    for leg in (Leg(1), Leg(2, is_crescent=True), Leg(8)):
        if leg != Leg(1):
            play_run(puppet.app.screens, reach(leg))
        puppet.idle(TITLE)
        player.race(3)
        yield puppet
        if leg == Leg(8):
            yield from walk(player, [(["Your charms"], "Pairs with"), (["Carry on"], "Target")])
        player.race()
        puppet.idle(3)
        yield from walk(player, [([], "Full moon!" if leg == Leg(8) else "Choose a charm")])
    yield from walk(player, [(["Play on"], "Keep mine")])
    yield from walk(player, [([puppet.activity.run.offer[0].key], "Which will you give up?")])
    yield from walk(player, [([puppet.activity.run.charms[0].key], "Round 9")])
    puppet.idle(TITLE)
    yield from walk(player, [(["pause"], "Paused")])
    yield from walk(player, [(["Give up this round"], "That costs a life.")])
    player.push("Give up this round")
    puppet.idle(3)
    yield from walk(player, [([], "played no card"), (["Try new cards"], "Round 9")])
    puppet.idle(TITLE)
    yield from walk(player, [(["pause", "End the run"], "End this run?")])
    yield from walk(player, [(["End the run"], "Top ten"), (["Menu"], MENU)])
    yield from walk(player, [([("new", "moon-run"), ("moon", 1)], "Snow Moon")])
    yield from walk(player, [(["Charms"], "5 have won a run"), (["Back", "Back"], MENU)])
    yield from walk(player, [(["Statistics", "Moon Run"], "Furthest round"), (["runs"], "Run 7")])


def family(start, device, **launch):
    """Puzzles, Today and a match."""
    player = device(puppet := start(**launch))
    yield from walk(player, [(["Puzzles"], "The Crown"), (["Puzzle 1"], "Place every card")])
    yield from walk(player, [(["Menu"], "All puzzles"), (["Carry on"], "Puzzle 1")])
    for number in (1, 2):
        player.play(dealer.solution(puppet.game.deal))
        puppet.idle(2)
        yield from walk(player, [([], f"{number} of 6 stars"), (["Next puzzle"], "Hint")])
    yield from walk(player, [(["Menu", "All puzzles", "Back", "Today"], "Finish the run")])
    yield from walk(player, [(["13 March"], "13 March"), (["circle-eight", DRAW], "Played late")])
    yield from walk(player, [(["Menu", "Main menu", "Match", "add"], "No head start")])
    yield from walk(player, [([("head start", 1), ("leave", 2), "One Arcade deal"], "+25%")])
    player.push("Start the match")
    for _ in range(2):
        await_words(puppet, "Your turn")
        puppet.idle(1)
        yield puppet
        yield from walk(
            player, [(["End the match"], "Nobody"), (["Keep playing", "Play"], "End game")]
        )
        player.play(dealer.solution(puppet.game.deal)[:12])
        player.push("End game", "End and bank the score")
    await_words(puppet, " 1 wins!")
    puppet.idle(2)
    yield from walk(player, [([], "Rematch"), (["Family table"], "Guests have won 1 match.")])
    yield from walk(player, [(["Back", "Menu"], MENU)])
    puppet.profile.store.household.add("Бабушка Зоя", 3)
    player = device(puppet := start(asks=True, **launch))
    yield puppet
    player.push(puppet.profile.player.id, "Today", "circle-eight")
    for move in dealer.solution(puppet.game.deal):
        puppet.activity.play(move)
    yield from walk(player, [([], "Next: Crescent"), (["Menu"], MENU)])
    yield from walk(player, [(["Statistics", "family"], "Nothing yet"), (["Back", "Back"], MENU)])


WALKS = [tour, moon_run, family, kiosk_tour, dead_ends, mishaps]
