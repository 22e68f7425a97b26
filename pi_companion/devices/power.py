"""Watches the Pi's under-voltage alarm."""

from collections.abc import Callable

from pi_companion.clock import Clock
from pi_companion.devices.gestures import Post, VoltageLow

#: The kernel holds each alarm for two seconds, so none is missed.
CHECK_SECONDS = 1.5
#: A supply that stays weak is told of this often, and no more.
REPEAT_SECONDS = 600.0


class PowerWatch:
    """A `Worker` that posts `VoltageLow` while the supply is weak."""

    def __init__(self, is_low: Callable[[], bool], post: Post, clock: Clock) -> None:
        self._is_low = is_low
        self._post = post
        self._clock = clock

    def step(self) -> float:
        if not self._is_low():
            return CHECK_SECONDS
        self._post(VoltageLow(self._clock()))
        return REPEAT_SECONDS

    def close(self) -> None:
        """It holds nothing open."""
