"""The log of unexpected errors."""

from contextlib import suppress
from pathlib import Path

MOST_BYTES = 256 * 1024


def log(folder: Path) -> None:
    """Records the exception being handled. At most two files of MOST_BYTES are kept."""
    import logging
    from logging.handlers import RotatingFileHandler

    logger = logging.Logger("moonlit")
    logger.addHandler(logging.StreamHandler())
    with suppress(OSError):  # A full disk may be the very thing that went wrong.
        folder.mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(folder / "errors.log", "a", MOST_BYTES, 1, "utf-8")
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        logger.addHandler(file)
    logger.exception("Unexpected error")
    for handler in logger.handlers:
        with suppress(OSError):
            handler.close()
