from contextlib import closing
from random import Random

import pytest

from game.context.profile import Profile
from game.store import Store
from tests.modes.kit import DAY


@pytest.fixture
def profile(tmp_path):
    """Player 1 on 14 March 2030, with no window."""
    with closing(Store(tmp_path)) as store:
        yield Profile(store, Random(1), lambda: DAY)
