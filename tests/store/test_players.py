import json
import shutil
from dataclasses import replace
from datetime import date

import pytest

from game.play.settings import Settings
from game.store import MOST_NAME, WindowState, files, players, removal
from tests.store.playing import FILE, GAME, dealt, play, sql, tally, won


def test_the_first_run_asks_nothing(launch):
    store = launch()
    assert [player.name for player in store.household.players()] == ["Player 1"]
    assert (store.database.notice, store.database.saving, store.window) == (None, True, None)


def test_players_settings_and_the_window_outlast_a_run_that_never_closed(launch):
    store = launch()
    store.household.switch(store.household.add("  Zoë ", 3))
    settings = Settings(volume=2, left_handed=True, house_rules=("wrap",))
    store.household.update(replace(store.player, settings=settings))
    store.remember_window(WindowState(900, 700, True))
    again = launch()
    assert (again.player.name, again.player.emblem, again.player.settings) == ("Zoë", 3, settings)
    assert again.household.players() == store.household.players()
    assert again.window == WindowState(900, 700, True)


@pytest.mark.parametrize(
    "name", ["Ελένη", "Бабушка", "游戏 👩‍👧", "'); DROP TABLE games;--", "%s {0}", "007"]
)
def test_any_text_is_stored_whole(store, name):
    store.household.add(name, 0)
    assert store.household.players()[-1].name == name


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" ", "at least one"),
        ("\u200b", "at least one"),
        ("x" * (MOST_NAME + 1), "long"),
        ("ZOE\u0308", "already"),
        ("a\0b", "cannot be shown"),
        ("\ud800", "cannot be shown"),
    ],
)
def test_a_bad_name_is_refused_in_a_sentence(store, name, why):
    store.household.add("Zoë", 0)
    before = store.household.players()
    with pytest.raises(ValueError, match=why):
        store.household.add(name, 0)
    with pytest.raises(ValueError, match=why):
        store.household.update(replace(store.player, name=name))
    assert store.household.players() == before


def test_removing_a_player_takes_only_their_games(store):
    first = store.player
    kept = play(store, dealt(store))
    store.household.switch(store.household.add("Bea", 1))
    assert store.games.in_hand(GAME) is None
    gone = won(store, arcade=True)
    store.household.remove(store.player, date(2030, 3, 14))
    assert store.household.players() == [store.player] == [first]
    assert (store.games.in_hand(GAME).id, store.games.top_ten(GAME, (), "easy")) == (kept.id, [])
    store.household.erase(store.household.removed()[0][0])
    assert store.games.load(gone.id) is None


def test_an_erased_player_is_left_in_no_file_once_the_game_has_closed(launch, folder):
    for name in ("Ann", "Zebedee", "Cy"):
        (store := launch()).household.add(name, 0)
        store.close()
    shutil.copy(files.backups(folder / FILE)[0], folder / "backups/household-format-2.sqlite3")
    store = launch()
    store.household.remove(gone := store.household.players()[2], date(2030, 3, 14))
    store.household.erase(gone)
    store.close()
    kept = {file.name: file.read_bytes() for file in folder.rglob("*.sqlite3*")}
    assert [name for name, content in kept.items() if b"Zebedee" in content] == []
    (folder / FILE).write_bytes(b"damaged" * 100)
    assert [player.name for player in launch().household.players()] == ["Player 1", "Ann", "Cy"]


def test_erasing_a_player_spares_the_backups_from_before_they_came(launch, folder):
    launch().close()
    [before] = files.backups(folder / FILE)
    store = launch()
    store.household.erase(store.household.add("Zebedee", 0))
    store.close()
    assert files.backups(folder / FILE)[1:] == [before]


def test_a_backup_is_spared_if_its_player_was_lost_and_not_erased(launch, folder):
    (store := launch()).household.add("Bea", 0)
    store.close()
    before = files.backups(folder / FILE)
    sql(folder / FILE, "DELETE FROM players WHERE name = 'Bea'")
    (store := launch()).household.add("Cy", 0)
    store.close()
    assert files.backups(folder / FILE)[1:] == before


def test_removing_the_last_player_leaves_a_fresh_one(store):
    won(store)
    store.household.remove(store.player, date(2030, 3, 14))
    assert [player.name for player in store.household.players()] == ["Player 1"]
    assert (tally(store), store.games.met(GAME)) == ((0, 0), [])


def test_a_bad_setting_costs_only_itself(launch, folder):
    launch().close()
    stored = {"muted": True, "volume": 99, "speed": [], "arcade": 1, "x": 0, "introduced": [1, "a"]}
    sql(folder / FILE, "UPDATE players SET settings = ?, emblem = 'x'", json.dumps(stored))
    sql(folder / FILE, "INSERT INTO facts VALUES ('window', '{\"width\": -4')")
    store = launch()
    assert store.player.settings == Settings(muted=True, introduced=("a",))
    assert (store.player.emblem, store.window) == (0, None)


@pytest.mark.parametrize(
    ("setting", "kept", "dropped"),
    [
        ("volume", 0, -1),
        ("volume", 10, 11),
        ("music_volume", 0, True),
        ("music_volume", 10, 11),
        ("interface", 150, 149),
        ("speed", "brisk", "fast"),
        ("theme", "x" * 99, "x" * 100),
        ("back", "é", "a\nb"),
    ],
)
def test_a_setting_is_kept_up_to_its_limit(setting, kept, dropped):
    assert players.settings_from({setting: kept}) == Settings(**{setting: kept})
    assert players.settings_from({setting: dropped}) == Settings()


@pytest.mark.parametrize(
    ("taken", "typed"), [("Mary Ann", "mary   ann"), ("Strauß", "STRAUSS"), ("Ann", "Ａｎｎ")]
)
def test_a_name_is_taken_however_it_is_typed_but_its_owner_may_retype_it(store, taken, typed):
    owner = store.household.add(taken, 0)
    with pytest.raises(ValueError, match="already"):
        store.household.add(typed, 0)
    store.household.update(replace(owner, name=typed))
    assert [player.name for player in store.household.players()] == ["Player 1", typed]
    assert store.player.name == "Player 1"


def test_a_name_may_have_forty_letters_and_an_emblem_is_one_of_eight(store):
    added = [store.household.add(f" {str(emblem) * 40} ", emblem) for emblem in (7, 8)]
    assert [(player.name, player.emblem) for player in added] == [("7" * 40, 7), ("8" * 40, 0)]


@pytest.mark.parametrize("muted", [False, True])
def test_only_the_mute_carries_over_to_the_next_player(store, muted):
    bea = store.household.add("Bea", 1)
    store.household.update(replace(bea, settings=Settings(volume=2, muted=not muted)))
    store.household.update(replace(store.player, settings=Settings(volume=9, muted=muted)))
    store.household.switch(bea)
    assert store.player == store.household.players()[1]
    assert store.player.settings == Settings(volume=2, muted=muted)


@pytest.mark.parametrize(("day", "left"), [(1, 30), (14, 30), (15, 29), (31, 13)])
def test_a_clock_that_is_set_back_adds_no_days_to_the_thirty(day, left):
    assert removal.days_left(date(2030, 3, 14), date(2030, 3, day)) == left


def test_each_removed_player_has_their_own_thirty_days(store):
    store.household.switch(cy := store.household.add("Cy", 0))
    ann, bea = (store.household.add(name, 0) for name in ("Ann", "Bea"))
    store.household.remove(ann, date(2030, 3, 1))
    store.household.remove(bea, date(2030, 3, 2))
    store.household.erase_overdue(date(2030, 3, 31))
    assert (store.player, store.household.removed()) == (cy, [(bea, date(2030, 3, 2))])
    store.household.erase(bea)
    assert store.household.removed() == []


def test_a_window_notices_each_change_by_another_process_once_and_none_of_its_own(launch):
    store, other = launch(), launch()
    dealt(store)
    assert not store.changed_elsewhere()
    other.household.update(replace(other.player, name="Ann"))
    assert [store.changed_elsewhere(), store.changed_elsewhere()] == [True, False]
    assert store.player.name == "Ann"


def test_a_player_who_was_removed_in_another_window_comes_back_by_playing(launch):
    store, other = launch(), launch()
    other.household.remove(other.player, date(2030, 3, 14))
    assert store.player in store.household.players()
    dealt(store)
    assert other.household.removed() == []


def test_speech_stays_as_it_was_left(launch):
    for on in (True, False):
        (store := launch()).set_speech(on=on)
        assert store.speech is launch().speech is on


@pytest.mark.parametrize(
    ("state", "corner"),
    [
        (WindowState(900, 700, maximised=True, left=-1920, top=0), (-1920, 0)),
        (WindowState(900, 700, left=5), None),
        (WindowState(900, 700, left=5, top=10**6), None),
    ],
)
def test_a_window_returns_to_its_corner_only_if_all_of_that_is_known(store, state, corner):
    store.remember_window(state)
    assert (store.window.corner, store.window.maximised) == (corner, state.maximised)
