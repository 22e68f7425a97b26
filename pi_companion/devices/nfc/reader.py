"""What every kind of reader offers."""

from enum import Enum, auto
from typing import Protocol

#: Often enough to answer a tap within 40 ms.
POLL_SECONDS = 0.028


class Unread(Enum):
    """Something is on the pad, but its UID did not come through."""

    GARBLED = auto()
    SEVERAL = auto()


class Reader(Protocol):
    """Opening one, or polling it, raises `PartFault`."""

    #: The kind of reader, and where it is.
    name: str
    #: From the start of one poll to the start of the next.
    poll_seconds: float

    def poll(self) -> str | Unread | None:
        """The UID of a tag that answers now."""

    def close(self) -> None: ...
