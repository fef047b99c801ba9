"""The base of intents and events. As frozen dataclasses they were a twentieth of the launch."""

from inspect import get_annotations
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform()
class Message:
    """A value made of its annotated fields.

    >>> class Knock(Message):
    ...     times: int = 1
    >>> Knock(2), Knock() == Knock(times=1)
    (Knock(2), True)
    """

    __match_args__: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        setattr(cls, "__match_args__", tuple(get_annotations(cls)))  # noqa: B010

    def __init__(self, *values: Any, **named: Any) -> None:
        vars(self).update(zip(self.__match_args__, values, strict=False), **named)

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self.__match_args__)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._values() == self._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._values()))})"
