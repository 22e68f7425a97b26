"""The I2C link to the panel."""

import errno
from ctypes import c_char

from smbus2 import i2c_msg

from pi_companion.devices.health import PartFault, denied
from pi_companion.devices.ports import Ports
from pi_companion.devices.settings import ScreenConfig
from pi_companion.languages import N_

_COMMANDS = 0x00
_PIXELS = b"\x40"
_STATUS_OFF = 0x40
_PAGE_BYTES = 128


class I2cLink:
    """luma's own cuts an injected bus's writes to 32 bytes, and cannot read the panel's status."""

    def __init__(self, config: ScreenConfig, ports: Ports) -> None:

        # One message is refilled for each window, since making one takes longer than sending it.
        self._bytes = bytearray(_PIXELS + bytes(_PAGE_BYTES))
        self._message = i2c_msg(config.address, buf=(c_char * len(self._bytes)).from_buffer(self._bytes))
        self._address = config.address
        self._bus = ports.open_bus(config.bus)

    def command(self, *command: int) -> None:
        self._bus.write_i2c_block_data(self._address, _COMMANDS, list(command))

    def data(self, pixels: bytes) -> None:
        self._message.len = length = 1 + len(pixels)
        self._bytes[1:length] = pixels
        self._bus.i2c_rdwr(self._message)

    def says_it_is_off(self) -> bool | None:
        """None from a panel that cannot be read, in whatever way it fails. Many can only be written."""
        try:
            return bool(self._bus.read_byte_data(self._address, _COMMANDS) & _STATUS_OFF)
        except Exception:
            return None

    def cleanup(self) -> None:
        self._bus.close()


def explain(error: OSError, config: ScreenConfig) -> PartFault:
    device = f"/dev/i2c-{config.bus}"
    if isinstance(error, FileNotFoundError):
        return PartFault(
            N_("I2C is off: there is no {device}.", device=device),
            N_('Run "sudo raspi-config nonint do_i2c 0", then restart.'),
        )
    if isinstance(error, PermissionError):
        return denied(device, "i2c")
    if error.errno == errno.EBUSY:
        return PartFault(
            N_("A kernel driver holds the screen."), N_("Remove its dtoverlay line from config.txt.")
        )
    if isinstance(error, TimeoutError):
        return PartFault(
            N_("The screen's I2C bus is stuck."), N_("Check SDA and SCL for a short, and its power.")
        )
    return PartFault(
        N_("No screen answers at 0x{address:02X}.", address=config.address),
        N_("Check its four wires. Are SDA and SCL swapped?"),
    )
