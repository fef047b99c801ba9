"""The smallest case of each fault that the chaos player or the mutations have found."""

import json

import pygame

from game.engine.draw.canvas import Canvas
from tests.scenes.kit import await_job, drop
from tools.backups import backup_of


def test_an_import_that_takes_the_game_on_the_table_further_is_kept(start, documents):
    puppet = start("klondike", 1)
    puppet.play(["draw"])
    path = backup_of(puppet.profile.store)
    backup = json.loads(path.read_text())
    backup["players"][0]["games"][0]["moves"] += ["draw", "draw"]
    path.write_text(json.dumps(backup))
    drop(puppet, path)
    puppet.push("Import")
    await_job(puppet)
    puppet.push("OK")
    assert puppet.game.cursor == 3
    assert start("klondike").game.cursor == 3


def test_cards_in_the_air_land_under_a_dialog(start):
    puppet = start("crescent", 1)
    puppet.key(pygame.K_ESCAPE)
    puppet.frame()
    puppet.wait(3)
    left_alone = pygame.image.tobytes(puppet.picture(), "RGB")
    puppet.post(pygame.WINDOWEXPOSED)
    nothing_moved = pygame.image.tobytes(puppet.picture(), "RGB") == left_alone
    assert nothing_moved


def test_one_fewer_of_the_same_picture_on_the_same_spot_is_repainted():
    """A stock's backs lie exactly on one another, and their soft edges add up."""
    edge, sky = pygame.Surface((4, 4), pygame.SRCALPHA), pygame.Surface((4, 4))
    edge.fill((60, 60, 60, 60))

    def painted(*frames):
        canvas, window = Canvas(), sky.copy()
        for copies in frames:
            for _ in range(copies):
                canvas.stamp(edge, (0, 0))
            canvas.present(window, sky)
        return window.get_at((0, 0))

    assert painted(2, 1) == painted(1) != painted(2)
