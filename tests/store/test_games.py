from datetime import date

import pytest

from game import rules
from game.cards import DRAW
from game.cards.options import rule_sets
from game.games import GAMES
from game.play.playthrough import Deal, Grade, Playthrough, Result
from game.play.score import score
from game.play.statistics import Statistics
from game.play.ways import ARCADE
from tests.store.playing import GAME, WINNABLE, dealt, lost, play, state, tally, won


@pytest.mark.parametrize("game", GAMES)
def test_a_game_comes_back_whole_with_its_undo_and_redo(launch, game):
    store, options = launch(), rule_sets(GAMES[game])[-1]
    playthrough = Playthrough(Deal(rules.deal(game, 5, options), Grade.DAILY, 5, date(2030, 1, 2)))
    store.games.begin(playthrough)
    for _ in range(4):
        playthrough.play(playthrough.position.legal_moves()[0])
    playthrough.rewind(playthrough.cursor - 1)
    playthrough.tick(12.5)
    playthrough.coached = True
    store.games.save(playthrough)
    store.close()

    store = launch()
    assert state(store.games.in_hand(game)) == state(playthrough)
    assert store.games.offered(game).progress == playthrough.progress
    assert store.games.statistics(game, options) == Statistics()


def test_an_untouched_deal_is_resumed_but_counts_for_nothing(store):
    first = dealt(store)
    assert store.games.in_hand(GAME).id == first.id
    assert store.games.offered(GAME) is None
    dealt(store, 1)
    store.games.save(first)
    assert tally(store) == (0, 0)
    assert store.games.load(first.id) is None
    assert not dealt(store).seen_before


@pytest.mark.parametrize("arcade", [False, True])
def test_a_game_waits_behind_any_number_of_deals_and_a_restart(launch, arcade):
    store = launch()
    first = play(store, dealt(store, arcade=arcade), 5)
    for nth in (1, 2, 3):
        store.games.save(dealt(store, nth))
    store.close()

    store = launch()
    assert state(store.games.in_hand(GAME)) == state(first)
    assert [saved.number for saved in store.plays.unfinished()] == [WINNABLE[0], WINNABLE[3]]
    second = play(store, dealt(store, 1))
    assert [saved.id for saved in store.plays.unfinished()] == [second.id, first.id]
    assert (tally(store), store.games.top_ten(GAME, (), Grade.EASY)) == ((0, 0), [])


def test_a_finished_game_never_changes(store, monkeypatch):
    game = lost(store, moves=3, arcade=True)
    before = store.games.history(GAME, (), 5)
    monkeypatch.setattr(type(game.position), "scoring", game.position.scoring._replace(card=1))
    game.seconds = 999
    store.games.save(game)
    assert store.games.history(GAME, (), 5) == before
    assert before[0].score == 150 != score(game).total


def test_a_win_counts_once_and_dealing_during_the_celebration_spoils_nothing(store):
    first = won(store)
    second = play(store, dealt(store, 1))
    store.games.save(first)
    assert tally(store) == (1, 1)
    assert state(store.games.in_hand(GAME)) == state(second)


def test_a_game_set_aside_is_kept_but_neither_resumed_nor_lost(store):
    crashing = play(store, dealt(store))
    store.plays.put_away(crashing.id)
    store.games.save(crashing)
    assert store.games.in_hand(GAME) is store.games.offered(GAME) is None
    dealt(store, 1)
    assert tally(store) == (0, 0)
    assert store.games.load(crashing.id).moves == crashing.moves


def test_cards_are_seen_before_under_any_options_but_only_by_that_player(store):
    first = Playthrough(Deal(rules.deal("klondike", 9), number=9))
    store.games.begin(first)
    first.play(DRAW)
    store.games.save(first)
    from_file = rules.from_dict(rules.deal("klondike", 9, ["draw-three"]).to_dict())
    again, others = Playthrough(Deal(from_file), ARCADE), Playthrough(Deal(from_file))
    store.games.begin(again)
    store.household.switch(store.household.add("Bea", 1))
    store.games.begin(others)
    assert (first.seen_before, again.seen_before, others.seen_before) == (False, True, False)


def test_met_lists_every_deal_dealt_oldest_first(store):
    for nth in (2, 0, 1, 0):
        dealt(store, nth)
    assert store.games.met(GAME) == [WINNABLE[nth] for nth in (2, 0, 1, 0)]
    assert store.games.met("crescent") == []


def test_statistics_and_history(store):
    games = [won(store, 0, seconds=90), won(store, 1, seconds=45), lost(store, 2)]
    helped = dealt(store, 3)
    helped.coached, helped.seconds = True, 70
    games.append(play(store, helped, 99))
    fewest = min(game.cursor for game in games if game.result is Result.WON)
    assert store.games.statistics(GAME, ())[:7] == (4, 3, 2, 1, 2, 45, fewest)
    assert store.games.statistics(GAME, ["wrap"]) == Statistics()

    history = store.games.history(GAME, (), 3)
    assert [record.id for record in history] == [game.id for game in games[:0:-1]]
    assert (history[0].unaided, history[0].progress, history[0].seconds) == (False, 1, 70)
    assert (history[1].result, history[1].moves, history[1].number) == ("lost", 1, WINNABLE[2])
    [oldest] = store.games.history(GAME, (), 3, offset=3)
    assert (oldest.score, oldest.finished.date()) == (score(games[0]).total, date.today())
    assert state(store.games.load(oldest.id)) == state(games[0])


def test_the_top_ten_is_the_households_first_tries_in_arcade(store):
    ranked = [lost(store, nth, moves=nth + 1, arcade=True) for nth in range(10)]
    won(store, 0, arcade=True)
    won(store, 10)
    won(store, 11, arcade=True, grade=Grade.HARD)
    store.household.switch(store.household.add("Bea", 4))
    ranked.append(won(store, 0, arcade=True))
    ranked.append(lost(store, 1, moves=20, arcade=True))
    play(store, dealt(store, 2, arcade=True), 20)

    top = store.games.top_ten(GAME, (), Grade.EASY)
    ranked.sort(key=lambda game: -score(game).total)
    assert [(entry.game_id, entry.score) for entry in top] == [
        (game.id, score(game).total) for game in ranked[:10]
    ]
    assert (top[0].name, top[-1].name) == ("Bea", "Player 1")


def test_of_equal_scores_the_earlier_stands_higher(store, monkeypatch):
    finished = {}
    for nth, second in enumerate((2000, 3000, 1000, 3000)):
        monkeypatch.setattr("time.time", lambda second=second: second)
        finished[lost(store, nth, arcade=True).id] = second
    top = store.games.top_ten(GAME, (), Grade.EASY)
    assert len({entry.score for entry in top}) == 1
    assert [entry.game_id for entry in top] == sorted(finished, key=finished.get)


def test_a_stale_copy_of_a_game_never_overwrites_the_further_one_that_replaced_it(launch):
    here, elsewhere = launch(), launch()
    stale = dealt(here)
    play(here, stale, 2)
    further = elsewhere.games.in_hand(GAME)
    further.play(further.position.legal_moves()[0])
    elsewhere.games.save(further)
    assert here.games.in_hand(GAME).cursor == 3
    here.games.save(stale)
    assert here.plays.is_out_of_date(stale)
    assert launch().games.in_hand(GAME).cursor == 3
