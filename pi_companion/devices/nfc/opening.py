"""Opens the reader that the config names."""

from pi_companion.clock import Clock
from pi_companion.devices.computer import Computer
from pi_companion.devices.health import missing_library
from pi_companion.devices.nfc.pn532 import Pn532
from pi_companion.devices.nfc.rc522 import Rc522
from pi_companion.devices.nfc.reader import Reader
from pi_companion.devices.ports import Ports
from pi_companion.devices.settings import MINI_UART, NfcConfig

_DEBIAN_PACKAGES = {"pcsc": "python3-pyscard pcscd", "keyboard": "python3-evdev"}


def open_reader(config: NfcConfig, ports: Ports, clock: Clock) -> Reader:
    if config.reader == "pn532":
        return Pn532(ports.serial_port or serial_port(config, Computer()), ports, clock)
    if config.reader == "rc522":
        return Rc522(config, ports)
    try:
        return _open_usb(config, clock)
    except ImportError as error:
        raise missing_library(config.reader, _DEBIAN_PACKAGES[config.reader], error) from None


def serial_port(config: NfcConfig, machine: Computer) -> str:
    """On a Pi, /dev/ttyS0 means the header's UART, which has that name until the installer changes it."""
    means_header = config.port is None or (config.port == MINI_UART and machine.is_pi)
    return machine.header_uart if means_header else str(config.port)


def _open_usb(config: NfcConfig, clock: Clock) -> Reader:
    """Each of these drivers needs a library that may not be installed."""
    if config.reader == "pcsc":
        from pi_companion.devices.nfc.pcsc import PcscReader

        return PcscReader(config.port)
    from pi_companion.devices.nfc.keyboard import KeyboardReader

    return KeyboardReader(config.port, clock)
