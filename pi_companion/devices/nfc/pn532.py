"""A PN532 on a serial port: the header's UART, or a USB adapter."""

import errno
import termios

import serial

from pi_companion.clock import Clock
from pi_companion.devices.health import PartFault, denied
from pi_companion.devices.nfc.frames import ACK, ERROR_BODY, FROM_CHIP, TO_CHIP, WAKE_UP, Deframer, frame
from pi_companion.devices.nfc.reader import POLL_SECONDS
from pi_companion.devices.ports import Ports
from pi_companion.devices.settings import HEADER_UARTS
from pi_companion.languages import N_
from pi_companion.service import RUN_INSTALLER

BAUD = 115200
REPLY_SECONDS = 0.5
_ABORT_SECONDS = 0.01


def _command(code: str) -> bytes:
    return frame(bytes([TO_CHIP]) + bytes.fromhex(code))


_FIRMWARE = _command("02")
_NORMAL_MODE = _command("14 01 00 00")
_FEW_RETRIES = _command("32 05 FF 01 02")  # Until this is set, a poll with no tag is never answered.
_FIELD_OFF = _command("32 01 00")  # Resets a resting tag, so that it answers the next poll.
_POLL = _command("4A 01 00")


class Pn532:
    poll_seconds = POLL_SECONDS

    def __init__(self, port: str, ports: Ports, clock: Clock) -> None:
        self._port = port
        self._wait_for_bytes = ports.wait_for_bytes
        self._clock = clock
        self._polled = False
        self._serial = _open(port)
        try:
            self.name = f"PN532 with firmware {self._set_up()} on {port}"
        except PartFault:
            self.close()
            raise

    def poll(self) -> str | None:
        """The field's going off is not waited for until the next poll, so that it does not delay a tap."""
        if self._polled:
            self._await_reply(_FIELD_OFF)
        reply = self._ask(_POLL)
        self._write(_FIELD_OFF)
        self._polled = True
        # The count, the target's number, ATQA (2), SAK, the UID's length, the UID, and perhaps an ATS.
        if len(reply) < 6 or reply[5] not in (4, 7, 10) or len(reply) < 6 + reply[5]:
            return None
        return reply[6 : 6 + reply[5]].hex().upper()

    def close(self) -> None:
        self._serial.close()

    def _set_up(self) -> str:
        """Aborts whatever a killed process left pending. Returns the firmware's version."""
        self._write(WAKE_UP + ACK)
        self._read(_ABORT_SECONDS)
        self._ask(_NORMAL_MODE, WAKE_UP)
        version = self._ask(_FIRMWARE)[1:3]
        self._ask(_FEW_RETRIES)
        return ".".join(map(str, version))

    def _ask(self, command: bytes, preamble: bytes = b"") -> bytes:
        self._write(preamble + command)
        return self._await_reply(command)

    def _await_reply(self, command: bytes) -> bytes:
        """The reply's data. ACKs, noise and replies to earlier commands are passed over."""
        wanted = bytes([FROM_CHIP, command[6] + 1])
        deframer, heard = Deframer(), b""
        deadline = self._clock() + REPLY_SECONDS
        while (left := deadline - self._clock()) > 0 and (data := self._read(left)):
            heard = heard[-64:] + data
            for body in deframer.feed(data):
                if body.startswith(wanted):
                    return body[2:]
                if body == ERROR_BODY:
                    raise PartFault(N_("The reader refused a command."), N_("Check that it is a PN532."))
        raise _no_reply(command, heard)

    def _write(self, data: bytes) -> None:
        try:
            self._serial.write(data)
        except OSError:
            raise _unplugged(self._port) from None

    def _read(self, seconds: float) -> bytes:
        if not self._wait_for_bytes(self._serial.fileno(), seconds):
            return b""
        try:
            data = self._serial.read(512)
        except OSError:
            data = b""
        if not data:
            raise PartFault(
                N_("The reader on {port} has gone, or another program is reading it.", port=self._port),
                N_('Plug it in, or run "pi-companion doctor".'),
            )
        return data


def _open(port: str) -> serial.Serial:
    try:
        return serial.Serial(port, BAUD, timeout=0, write_timeout=REPLY_SECONDS, exclusive=True)
    except (OSError, termios.error, ValueError) as error:
        code = getattr(error, "errno", None)
    if code == errno.EACCES:
        raise denied(port, "dialout")
    if code in (errno.EAGAIN, errno.EBUSY):
        raise PartFault(
            N_("Another program is using {port}.", port=port),
            N_('"sudo fuser -v {port}" names it. Stop it.', port=port),
        )
    if code is None:
        raise PartFault(
            N_("{port} is not a serial port.", port=port), N_("Correct port under [nfc] in the config.")
        )
    raise _unplugged(port)


def _unplugged(port: str) -> PartFault:
    if port in HEADER_UARTS:
        return PartFault(
            N_("The reader's serial port, {port}, is off.", port=port),
            N_('Run "{run_installer}" and restart.', run_installer=RUN_INSTALLER),
        )
    return PartFault(
        N_("There is no reader on {port}.", port=port), N_("Plug it in, or correct port under [nfc].")
    )


def _no_reply(command: bytes, heard: bytes) -> PartFault:
    if not heard:
        return PartFault(
            N_("No reader answers on the serial port."),
            N_("Its TX goes to RX and its RX to TX. Check its power, and that its switches are set to HSU."),
        )
    if command in heard:
        return PartFault(
            N_("The reader's port only echoes."), N_("Check that TX and RX are not joined together.")
        )
    if heard.endswith(ACK):
        return PartFault(
            N_("The reader stopped in mid-command."), N_("Check its power, which may be too weak.")
        )
    return PartFault(
        N_("The reader sends noise."),
        N_("Check its ground wire, and that no console uses the port. Then turn its power off and on."),
    )
