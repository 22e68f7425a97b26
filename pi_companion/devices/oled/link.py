"""What the two links to a panel have in common, and the choice between them."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Protocol

from pi_companion.devices.gpio.outputs import open_output
from pi_companion.devices.oled.i2c import I2cLink
from pi_companion.devices.oled.spi import SpiLink
from pi_companion.devices.ports import Ports
from pi_companion.devices.settings import ScreenConfig

if TYPE_CHECKING:
    from gpiozero import Factory

DISPLAY_OFF = 0xAE
#: The controllers need only microseconds, but some modules put a capacitor on RES.
_RESET_SECONDS = 0.01
_RECOVERY_SECONDS = 0.05


class PanelLink(Protocol):
    """A serial interface in the shape that luma wants."""

    def command(self, *command: int) -> None: ...

    def data(self, pixels: bytes) -> None:
        """Sends pixels, at most one page of them."""

    def says_it_is_off(self) -> bool | None:
        """None from a panel that cannot be read."""

    def cleanup(self) -> None: ...


def open_link(config: ScreenConfig, ports: Ports) -> PanelLink:
    """Resets a panel whose RES is wired. If the config has control pins, `ports` must have its pins."""
    if "reset_pin" in config.control_pins:
        _reset(ports.pins, config.control_pins["reset_pin"])
    return SpiLink(config, ports, ports.pins) if config.on_spi else I2cLink(config, ports)


def _reset(pins: Factory, number: int) -> None:
    pin = open_output(pins, number, high=False)
    time.sleep(_RESET_SECONDS)
    pin.state = True
    time.sleep(_RECOVERY_SECONDS)
