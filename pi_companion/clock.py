"""Time, as everything here takes it: monotonic seconds from one injectable source."""

from collections.abc import Callable, Iterable

Clock = Callable[[], float]


def earliest(deadlines: Iterable[float | None]) -> float | None:
    return min((due for due in deadlines if due is not None), default=None)


class VirtualClock:
    """A clock that moves only when told to."""

    def __init__(self, now: float = 1000.0) -> None:
        self.now = now

    def __call__(self) -> float:
        return self.now

    def advance(self, seconds: float) -> None:
        self.now += seconds
