"""The pod's USB lead, as a serial port that never keeps its caller waiting."""

import errno
from collections.abc import Callable
from contextlib import suppress

import serial

from pi_companion.devices.health import PartFault, denied
from pi_companion.languages import N_

WaitForBytes = Callable[[int, float], bool]
#: Ctrl-C stops the firmware. Ctrl-B then leaves any raw REPL, and Ctrl-D runs main.py afresh.
INTERRUPT = b"\x03"
RESTART = INTERRUPT + b"\x02\x04"
_WRITE_SECONDS = 0.5


class Unplugged(PartFault):
    def __init__(self) -> None:
        super().__init__(
            N_("The spinner pod is unplugged."), N_("Plug it in, or use the box's own button and knob.")
        )


class InUse(PartFault):
    def __init__(self, port: str) -> None:
        super().__init__(
            N_("Another program is using the pod at {port}.", port=port), N_("Close it, or let it finish.")
        )


class Lead:
    """After an unplug pyserial raises three unrelated errors, so any error here is taken for one."""

    def __init__(self, port: str, wait_for_bytes: WaitForBytes | None, *, exclusive: bool = True) -> None:
        self.port = port
        self._wait_for_bytes = wait_for_bytes
        try:
            self._serial = serial.Serial(
                port, 115200, timeout=0, write_timeout=_WRITE_SECONDS, exclusive=exclusive or None
            )
        except Exception as error:
            raise _why_not_opened(port, error) from error

    def read(self) -> bytes:
        try:
            if self._wait_for_bytes and not self._wait_for_bytes(self._serial.fileno(), 0):
                return b""
            return self._serial.read(4096)
        except Exception as error:
            raise Unplugged from error

    def write(self, data: bytes) -> None:
        try:
            self._serial.write(data)
        except Exception as error:
            raise Unplugged from error

    def close(self) -> None:
        with suppress(Exception):  # Linux would wait half a minute to send what a hung pod has not taken.
            if self._serial.out_waiting:
                self._serial.reset_output_buffer()
        with suppress(Exception):
            self._serial.close()


def _why_not_opened(port: str, error: Exception) -> PartFault:
    number = getattr(error, "errno", None)
    if number == errno.EACCES:
        return denied(port, "dialout")
    if number in (errno.EAGAIN, errno.EBUSY):
        return InUse(port)
    if number in (errno.ENOENT, errno.ENODEV, errno.ENXIO, errno.EIO):
        return Unplugged()
    return PartFault(
        N_("{port} cannot be opened as a serial port.", port=port),
        N_("Correct the pod's port, or leave it out."),
    )
