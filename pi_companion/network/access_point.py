"""The running hotspot: starting it, and knowing whether anyone is using it."""

from functools import cached_property
from pathlib import Path

from pi_companion.clock import Clock
from pi_companion.network.host import Host
from pi_companion.network.hotspot import Hotspot, own_hotspot
from pi_companion.network.logs import logged
from pi_companion.network.profiles import hotspot_settings
from pi_companion.network.radio import Radio
from pi_companion.network.status import JoinOutcome

#: A hotspot that has had no phone on it for this long may stop, to look for a network that the box knows.
IDLE_SECONDS = 180


class AccessPoint:
    def __init__(self, host: Host, data_dir: Path, page_port: int, clock: Clock) -> None:
        self._host = host
        self._data_dir = data_dir
        self._page_port = page_port
        self._clock = clock
        self._interface = ""
        self._last_used = clock()
        self._can_count = True
        self.phones = 0
        self.forwarded = False

    @cached_property
    def hotspot(self) -> Hotspot:
        return own_hotspot(self._data_dir)

    def start(self, radio: Radio) -> None:
        self.prepare(radio)
        outcome, _ = radio.try_out(hotspot_settings(self.hotspot))
        if outcome is not JoinOutcome.JOINED:
            raise OSError("The hotspot did not start. See: journalctl --unit NetworkManager")
        self.mark_used()

    def prepare(self, radio: Radio) -> None:
        self._interface, self.phones, self.forwarded = radio.interface, 0, False
        with logged("The hotspot's address will need the page's port"):
            self._host.forward_port_80(self._page_port)
            self.forwarded = True

    def mark_used(self) -> None:
        self._last_used = self._clock()

    def count_phones(self) -> None:
        """If they cannot be counted, the hotspot is taken to be in use. That is logged once."""
        could_count, self._can_count = self._can_count, False
        with logged("The hotspot stays on, as its phones cannot be counted", quiet=not could_count):
            self.phones = self._host.count_phones(self._interface)
            self._can_count = True
        if self.phones or not self._can_count:
            self.mark_used()

    def is_idle(self) -> bool:
        return self._clock() - self._last_used >= IDLE_SECONDS
