"""`--screenshot`: a picture of the first screen, once its animation has ended.

The game runs on a copy of the store, so nothing is saved.
"""

import shutil
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame

from game.app.app import App
from game.app.launch import Launch
from game.app.loop import STEP
from game.engine.text import languages
from game.store import default_folder


def run(launch: Launch, path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # For a given deal number or position, ignore the player's store and the system's language,
        # so that the picture is the same on every machine.
        named = launch.position is not None or launch.number is not None
        for file in (launch.folder or default_folder()).glob("*.sqlite3*"):
            if not named and file.name.endswith(("sqlite3", "-wal")):
                shutil.copyfile(file, Path(scratch, file.name))
        language = launch.language or (languages.ENGLISH if named else None)
        with closing(App(replace(launch, folder=Path(scratch), language=language), seed=0)) as app:
            app.open()
            app.stage.attended = False
            while app.stage.now <= max(app.stage.top.still_at, 1):
                app.update(STEP)
            app.draw(0)
            with path.open("wb") as picture:
                pygame.image.save(app.computer.window.surface, picture, "png")
