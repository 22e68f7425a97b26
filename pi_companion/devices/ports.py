"""The lowest layers, which are all that the virtual kit replaces. The defaults are the real ones."""

from __future__ import annotations

import select
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from smbus2 import SMBus, i2c_msg

from pi_companion.devices.computer import Computer
from pi_companion.devices.spi import SpiDevice, open_spi

if TYPE_CHECKING:
    from gpiozero import Factory

_THIS_COMPUTER = Computer()


class I2cBus(Protocol):
    """The part of `smbus2.SMBus` that we use."""

    def write_i2c_block_data(self, address: int, register: int, data: list[int], /) -> None: ...

    def read_byte_data(self, address: int, register: int, /) -> int: ...

    def i2c_rdwr(self, *messages: i2c_msg) -> None: ...

    def close(self) -> None: ...


def wait_for_bytes(descriptor: int, seconds: float) -> bool:
    """Whether there is something to read within that time."""
    return bool(select.select([descriptor], [], [], seconds)[0])


@dataclass(frozen=True)
class Ports:
    """With no `pins` or `serial_port`, the config chooses them."""

    pins: Factory | None = None
    open_bus: Callable[[int], I2cBus] = SMBus
    serial_port: str | None = None
    wait_for_bytes: Callable[[int, float], bool] = wait_for_bytes
    open_spi: Callable[[str, int], SpiDevice] = open_spi
    voltage_is_low: Callable[[], bool] = _THIS_COMPUTER.voltage_is_low
