"""The pad: polls a reader, posts each tag once as it arrives, and brings a lost reader back."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from pi_companion.clock import Clock
from pi_companion.devices.gestures import Post, TagsCollided, Tapped
from pi_companion.devices.health import Health
from pi_companion.devices.nfc.reader import Reader, Unread
from pi_companion.devices.uid import is_random

#: A tag has gone when it has missed this many polls, over at least this long.
GONE_POLLS = 3
GONE_SECONDS = 0.3
#: One that has been there this long was left lying, and may go unheard for longer as hands pass over it.
LYING_SECONDS = 1.0
LYING_GONE_SECONDS = 0.9
#: The least time between polls, in which a reader's field is off and its tags reset.
_LEAST_PAUSE_SECONDS = 0.005


@dataclass
class _Stay:
    """One tag's time on the pad."""

    arrived_at: float
    missed_polls: int = 0
    missed_since: float = 0.0

    def miss(self, now: float) -> None:
        if not self.missed_polls:
            self.missed_since = now
        self.missed_polls += 1

    def is_over(self, now: float) -> bool:
        lying = self.missed_since - self.arrived_at >= LYING_SECONDS
        patience = LYING_GONE_SECONDS if lying else GONE_SECONDS
        return self.missed_polls >= GONE_POLLS and now - self.missed_since >= patience


class RestingTags:
    """Which tags lie on the pad. One may answer only now and then, and two may answer by turns."""

    def __init__(self) -> None:
        self._stays: dict[str | Unread, _Stay] = {}

    def is_new(self, found: str | Unread | None, now: float) -> bool:
        """Notes the result of one poll, and returns whether it is a tag that has just arrived."""
        if found is Unread.GARBLED:  # It could be any of them.
            for stay in self._stays.values():
                stay.missed_polls = 0
            return False
        # A resting phone changes its UID for each poll.
        key = "phone" if isinstance(found, str) and is_random(found) else found
        new = key is not None and key not in self._stays
        for other in self._stays.keys() - {key}:
            self._missed(other, now, hidden=key is not None and other is not Unread.SEVERAL)
        if key is not None:
            self._stays.setdefault(key, _Stay(now)).missed_polls = 0
        return new

    def _missed(self, key: str | Unread, now: float, *, hidden: bool) -> None:
        """A reader gives one tag at a time, so one that is laid on top hides one that has not left."""
        stay = self._stays[key]
        stay.miss(now)
        if hidden and stay.missed_polls < GONE_POLLS:
            stay.missed_polls = 0
        elif stay.is_over(now):
            del self._stays[key]


class Pad:
    def __init__(self, open_reader: Callable[[], Reader], post: Post, clock: Clock) -> None:
        self._open_reader = open_reader
        self._post = post
        self._clock = clock
        self._health = Health("reader", post)
        self._resting = RestingTags()
        self._reader: Reader | None = None

    def step(self) -> float:
        began = self._clock()
        try:
            reader = self._reader = self._reader or self._open_reader()
            if not self._health.has_reported:  # A tag that is there already was counted before a restart.
                self._resting.is_new(reader.poll(), self._clock())
                self._resting.is_new(reader.poll(), self._clock())
            found = reader.poll()
        except Exception as error:
            self.close()
            return self._health.retry_after(error)
        self._health.report()
        now = self._clock()
        if self._resting.is_new(found, now):
            self._post(Tapped(found, now) if isinstance(found, str) else TagsCollided(now))
        return max(_LEAST_PAUSE_SECONDS, reader.poll_seconds - (now - began))

    def close(self) -> None:
        reader, self._reader = self._reader, None
        if reader:
            with suppress(OSError):
                reader.close()
