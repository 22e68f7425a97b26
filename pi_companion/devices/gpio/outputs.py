"""Plain outputs, and the LEDs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pi_companion.clock import Clock
from pi_companion.devices.gpio.factory import claiming
from pi_companion.devices.runner import Shield

if TYPE_CHECKING:
    from gpiozero import Factory, Pin


def open_output(factory: Factory, number: int, high: bool = False) -> Pin:
    with claiming(number):
        pin = factory.pin(number)
        pin.output_with_state(high)
    return pin


class PinLamps:
    def __init__(self, factory: Factory, wiring: dict[str, int], clock: Clock) -> None:
        self._pins = {name: open_output(factory, number) for name, number in wiring.items()}
        self._shield = Shield("LEDs", clock)
        self._lit: frozenset[str] = frozenset()

    def light(self, lit: frozenset[str]) -> None:
        if lit != self._lit:
            with self._shield():
                for name, pin in self._pins.items():
                    pin.state = name in lit
                self._lit = lit
