"""A card booted in a VM, with an owner who watches its OLED and works its controls."""

import base64
import gzip
import json
import struct
import time

from pi_companion.virtual.panel import VirtualPanel
from tests.support.screen import read_screen
from tests.system.container import wait_for
from tests.system.vm import Vm

_PINS = {"die": 5, "a": 17, "b": 27, "push": 22}
_SEEN_MILLISECONDS = 300
_HEADER = struct.Struct("<IH")


class CardVm(Vm):
    def __init__(self, card):
        super().__init__(card, "then=/sbin/init rootdev=/dev/vda2 systemd.show_status=0")
        self._panel, self._bytes_seen = VirtualPanel("ssd1306"), 0
        #: Seconds from the kernel's start until the first pixel was lit.
        self.lit_after = None
        #: The words of each picture that has stayed on the screen long enough to be seen.
        self.seen = []
        self._last_write = 0

    def wait_until_listening(self):
        assert self.report(seconds=1800) == {"listening": True}

    def attempt(self, script):
        """A script, changes of pins, or the arguments of a request for the page: see guest/obey.py."""
        self.send(json.dumps(script))
        return self.report()

    def sh(self, script):
        done = self.attempt(script)
        assert done["status"] == 0, f"{script} gave {done}"
        return done["out"]

    def pixels(self):
        packed = self.sh(f"tail -c +{self._bytes_seen + 1} /sys/kernel/debug/oled | gzip -1 | base64 -w0")
        writes = gzip.decompress(base64.b64decode(packed))
        at = 0
        while at + _HEADER.size < len(writes):
            milliseconds, length = _HEADER.unpack_from(writes, at)
            if len(message := writes[at + _HEADER.size :][:length]) < length:
                break
            if milliseconds - self._last_write > _SEEN_MILLISECONDS:
                self.seen.append(read_screen(self._panel.pixels()))
            self._last_write = milliseconds
            (self._panel.take_pixels if message[0] & 0x40 else self._panel.take_commands)(message[1:])
            if self.lit_after is None and self._panel.pixels().getbbox():
                self.lit_after = milliseconds / 1000
            at += _HEADER.size + length
        self._bytes_seen += at
        return self._panel.pixels()

    def screen(self):
        return read_screen(self.pixels())

    def wait_to_show(self, words):
        """Passes too if they have come and gone since the last time."""
        try:
            wait_for(lambda: words in f"{self.screen()} {self.seen}", f'"{words}" on the screen', every=1)
        except AssertionError as error:
            error.add_note(f"It showed {self.seen}\n{self.sh('journalctl --boot --lines=60')}")
            raise
        self.seen.clear()

    def _move(self, *changes):
        """Each change grounds a control's pin, or lets it go."""
        self.attempt([(_PINS[pin], way) for pin, way in changes])

    def press(self, control):
        self._move((control, "down"), (control, "up"))

    def turn_knob(self):
        self._move(("a", "down"), ("b", "down"), ("a", "up"), ("b", "up"))

    def wake(self):
        """The emulator is so slow that the screen may have gone to sleep."""
        wait_for(lambda: self.unit("ActiveState") == "active", "the box", every=2)
        if not self.pixels().getbbox():
            self.press("push")
        wait_for(self.screen, "words on the screen", every=1)

    def choose_from_menu(self, title):
        self._move(("push", "down"))
        time.sleep(3)
        self._move(("push", "up"))
        self.choose(title)

    def choose(self, title):
        for _ in range(40):
            time.sleep(1.5)
            if self.screen().startswith(title):
                return self.press("push")
            self.turn_knob()
        raise AssertionError(f"The list never came to {title}. It showed {self.seen}")

    def record(self):
        return self.attempt("runuser -u pi pi-companion export")["out"]

    def unit(self, name, unit="pi-companion"):
        return self.sh(f"systemctl show --value --property={name} {unit}").strip()
