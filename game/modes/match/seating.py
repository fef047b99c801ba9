"""Choosing a match's cards, its players and their head starts."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.draw import paint
from game.engine.text import NOTHING, TextError, tr, verbatim
from game.engine.ui.figures import named
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_right, grid, inset, rows
from game.engine.ui.text_entry import LETTERS, TextEntry
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.games import GAMES
from game.modes.match.family import FamilyTable
from game.modes.match.rules import FEWEST_SEATS, HEAD_STARTS, MOST_SEATS, Seat
from game.modes.match.saved import last_seats
from game.modes.match.turns import carry_on, new_match
from game.store import EMBLEMS, MOST_NAME
from game.store.players import checked_name, folded
from game.store.seats import ERASED

_KINDS = {False: tr("Four rounds of Moon Run"), True: tr("One Arcade deal")}


class Seating(Page):
    """The page that sets up a match. It starts with the players of the last one."""

    title = tr("A match")

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self.focus = go, go.profile, "start"
        # Whoever is playing sits down first.
        household = sorted(go.profile.household(), key=lambda player: player != go.profile.player)
        self._household = {each.id: Seat(each.name, each.emblem, each.id) for each in household}
        self._is_deal, self._game = False, go.profile.games[0]
        self._seats: list[Seat] = []
        for seat in last_seats(go.profile.store):
            again = self._household.get(seat.player or "") or self._guest()
            if not seat.player and seat.name != ERASED and not self._is_taken(seat.name):
                again = again._replace(name=seat.name)
            self._seats.append(again._replace(head_start=seat.head_start))
        while len(self._seats) < FEWEST_SEATS:
            self._add()

    def _guest(self) -> Seat:
        names = (tr("Guest {number}", number=n + 1).translated() for n in range(MOST_SEATS + 1))
        name = next(name for name in names if all(seat.name != name for seat in self._seats))
        taken = [seat.emblem for seat in (*self._seats, *self._household.values())]
        return Seat(name, min(range(EMBLEMS), key=taken.count))

    def _is_taken(self, name: str, but_for: Seat | None = None) -> bool:
        others = (seat for seat in (*self._seats, *self._household.values()) if seat != but_for)
        return any(folded(seat.name) == folded(name) for seat in others)

    def _ask_name(self, place: int) -> None:
        guest = self._seats[place]

        def rename(name: str) -> None:
            if self._is_taken(name, but_for=guest):
                raise TextError(tr("Someone here has that name already: please choose another."))
            self._seats[place] = guest._replace(name=checked_name(name))

        keys = LETTERS._replace(most=MOST_NAME)
        self.stage.open(TextEntry(self.stage, tr("Your name"), keys, rename, guest.name))

    def _standing_by(self, after: str | None = None) -> Seat:
        """The household's next player who has no seat, or else a new guest."""
        ids, seated = [None, *self._household], {seat.player for seat in self._seats}
        later = (each for each in ids[ids.index(after) + 1 :] if each and each not in seated)
        return next((self._household[each] for each in later), None) or self._guest()

    def _add(self) -> None:
        self._seats.append(self._standing_by())

    def _swap(self, place: int) -> None:
        self._seats[place] = self._standing_by(after=self._seats[place].player)

    def _next_head_start(self, place: int) -> None:
        seat = self._seats[place]
        turn = (HEAD_STARTS.index(seat.head_start) + 1) % len(HEAD_STARTS)
        self._seats[place] = seat._replace(head_start=HEAD_STARTS[turn])

    def _choose_kind(self, is_deal: bool) -> None:
        self._is_deal = is_deal

    def _next_game(self, by: int) -> None:
        games = self._profile.games
        self._game = games[(games.index(self._game) + by) % len(games)]

    def _start(self) -> None:
        game = self._game if self._is_deal else None
        carry_on(self._go, new_match(self._profile, self._seats, game))

    @property
    def _places(self) -> int:
        """How many cells the grid has. A single column keeps only one empty cell, for Add."""
        return min(len(self._seats) + 1, MOST_SEATS) if self.look.narrow else MOST_SEATS

    @property
    def page(self) -> Rect:
        return self.look.page(280 + 156 * (self._places if self.look.narrow else 3))

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, tall = self.unit, self.look.tall
        head, area = self.row(area, 2 * ROW + 10 if tall else ROW)
        kinds, game = rows(head, 1, 1, gap=self.gap) if tall else columns(head, 2, 1, gap=self.gap)
        yield from self.choices("kind", kinds, _KINDS, self._is_deal, self._choose_kind)
        if self._is_deal:
            yield from self.stepper("game", game, GAMES[self._game].title, self._next_game)
        else:
            yield Label(
                game, tr("Take turns at the same cards.\nThe highest score wins."), 16, "soft"
            )
        foot, area = cut_bottom(area, (ROW + 6) * unit, self.gap * 1.5)
        across = 1 if self.look.narrow else 2 if tall else 3
        cells = grid(area, across, self._places // across, self.gap)
        for place, cell in enumerate(cells[: len(self._seats) + 1]):
            yield from self._seat(cell, place) if place < len(self._seats) else self._free(cell)
        foot = centred(foot, (520 if self._profile.at_home else 300) * unit, foot.height)
        if self._profile.at_home:
            foot, side = columns(foot, 3, 2, gap=self.gap)
            table = partial(self.stage.open, FamilyTable(self.stage, self._profile))
            yield Button("table", side, tr("Family table"), table, "trophy")
        yield Button(
            "start", foot, tr("Start the match"), self._start, "play", Style.PRIMARY, size=20
        )

    def _seat(self, cell: Rect, place: int) -> Iterator[Widget]:
        unit, seat = self.unit, self._seats[place]
        yield Panel(cell)
        foot, top = cut_bottom(inset(cell, 10 * unit), ROW * unit, 8 * unit)
        if self._household:
            swap = partial(self._swap, place)
            yield Button(("who", place), top, verbatim(seat.name), swap, style=Style.BARE)
            arrow = cut_right(top, 30 * unit)[0]
            yield Picture(arrow, paint.icon("next", round(20 * unit), self.look.theme.gold))
        line = centred(top.inflate(-40 * unit, 0).move(-12 * unit, 0), top.width, 72 * unit)
        yield from named(line, seat.emblem, verbatim(seat.name), 26)
        if len(self._seats) > FEWEST_SEATS:
            corner, foot = cut_right(foot, ROW * unit, 6 * unit)
            yield Button(
                ("leave", place), corner, NOTHING, partial(self._seats.pop, place), "close"
            )
        if not seat.player:
            corner, foot = cut_right(foot, ROW * unit, 6 * unit)
            ask = partial(self._ask_name, place)
            yield Button(("name", place), corner, NOTHING, ask, "edit", about=tr("Rename"))
        words = (
            tr("Head start +{percent}%", percent=seat.head_start)
            if seat.head_start
            else tr("No head start")
        )
        turn = partial(self._next_head_start, place)
        yield Button(
            ("head start", place), foot, words, turn, "", Style.CHOICE, bool(seat.head_start)
        )

    def _free(self, cell: Rect) -> Iterator[Widget]:
        button = centred(cell, 190 * self.unit, (ROW + 6) * self.unit)
        yield Button("add", button, tr("Add a player"), self._add, "plus")
