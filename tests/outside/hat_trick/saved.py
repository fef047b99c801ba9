from game.cards.goals import InARow
from game.engine.text import verbatim
from game.play import dealer, titles
from game.play.playthrough import Playthrough
from game.play.ways import Way
from game.store import fields
from game.store.kind import Kind
from game.store.saved_game import entry_of, play_on, row_of

TITLE, ABOUT = verbatim("Hat Trick"), verbatim("Three in a row")
WAY = Way(TITLE, ABOUT, "bolt", has_finish=False, is_classic=False, goal=InARow(3))


def new_game(number):
    return Playthrough(dealer.numbered("circle-eight", (), number), WAY)


class HatTricks(Kind):
    key = "hat_tricks"

    def saved(self, play):
        return row_of(play, self.key, "hat-trick", number=play.deal.number)

    def exported(self, saved):
        return entry_of(saved)

    def replayed(self, entry):
        play_on(game := new_game(fields.whole(entry, "number")), entry)
        return game

    def summary(self, saved):
        return TITLE, titles.moves(saved.cursor)


KIND = HatTricks()
