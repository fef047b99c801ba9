"""The staff PIN: how it is hashed, and how long wrong tries must wait."""

import hashlib
import hmac
import os
import re
from dataclasses import dataclass, replace
from typing import Self

from game.engine.text import TextError, tr
from game.store import values

ROUNDS = 200_000
MOST_WAIT = 300.0
FADE_SECONDS = 600
"""One wrong try is forgiven for each period of this many seconds without a try."""
_MOST_TRIES = 10
_DIGITS = re.compile(r"[0-9]{4,8}")


@dataclass(frozen=True)
class Pin:
    salt: str = ""
    rounds: int = 0
    hashed: str = ""
    wrong_tries: int = 0
    tried_at: int = 0
    """In seconds since 1970."""

    @classmethod
    def of(cls, digits: str) -> Self:
        if not _DIGITS.fullmatch(digits):
            raise TextError(tr("A PIN is 4 to 8 digits, each from 0 to 9."))
        salt = os.urandom(16).hex()
        return cls(salt, ROUNDS, _hashed(digits, salt, ROUNDS))

    @classmethod
    def stored(cls, data: object) -> Self | None:
        pin = values.overlaid(
            cls(),
            data,
            {"rounds": range(10**7), "wrong_tries": range(10**9), "tried_at": range(10**12)},
        )
        return pin if pin.salt and pin.rounds and pin.hashed else None

    @property
    def wait(self) -> float:
        """Seconds from the last wrong try to the next: 1, 2, 4, and so on up to MOST_WAIT."""
        return min(2.0 ** min(self.wrong_tries - 1, 20), MOST_WAIT) if self.wrong_tries else 0.0

    def after_a_try(self, right: bool, quiet_for: float, now: int) -> Self:
        remembered = max(0, min(self.wrong_tries, _MOST_TRIES) - int(quiet_for // FADE_SECONDS))
        return replace(self, wrong_tries=0 if right else remembered + 1, tried_at=now)

    def matches(self, digits: str) -> bool:
        return bool(_DIGITS.fullmatch(digits)) and hmac.compare_digest(
            _hashed(digits, self.salt, self.rounds).encode(), self.hashed.encode()
        )


def _hashed(digits: str, salt: str, rounds: int) -> str:
    return hashlib.pbkdf2_hmac("sha256", digits.encode(), salt.encode(), rounds).hex()
