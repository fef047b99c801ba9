"""One store of pictures, capped in pixels, so that memory stays level however long play goes on."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

Arguments = ParamSpec("Arguments")


class _Pictures:
    def __init__(self) -> None:
        self.kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0
        self.most_pixels = 4_000_000

    def keep(self, key: Hashable, picture: Surface) -> None:
        self.kept[key] = picture
        self.pixels += _weight(picture)
        while self.pixels > self.most_pixels:
            self.pixels -= _weight(self.kept.popitem(last=False)[1])


def _weight(picture: Surface) -> int:
    return picture.width * picture.height + 200  # The 200 stands for the key and the header.


_PICTURES = _Pictures()


def make_room_for(window: tuple[int, int]) -> None:
    """Drops every picture, and allows enough of them for any screen in this window."""
    _PICTURES.kept.clear()
    _PICTURES.pixels = 0
    _PICTURES.most_pixels = max(2_500_000, round(window[0] * window[1] * 1.35))


def cached(paint: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
    """Caches a function's picture by its arguments. Callers share it, so must not draw on it."""

    @wraps(paint)
    def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
        key = (paint, args, *kwargs.items())
        if picture := _PICTURES.kept.get(key):
            _PICTURES.kept.move_to_end(key)
        else:
            picture = paint(*args, **kwargs)
            _PICTURES.keep(key, picture)
        return picture

    return recall
