"""The whole virtual kit: `ports` for the real drivers on one side, and a hand and eyes on the other."""

import threading
from collections.abc import Callable
from dataclasses import replace

from PIL.Image import Image

from pi_companion.clock import Clock, VirtualClock
from pi_companion.devices.gpio.encoder import CYCLE
from pi_companion.devices.nfc.pn532 import BAUD
from pi_companion.devices.ports import Ports, open_spi
from pi_companion.devices.settings import KitConfig, ScreenConfig
from pi_companion.virtual.bus import VirtualBus, VirtualSpi
from pi_companion.virtual.panel import VirtualPanel
from pi_companion.virtual.pins import VirtualPins
from pi_companion.virtual.pn532 import VirtualPn532
from pi_companion.virtual.terminal import Terminal


class VirtualKit:
    """`panel`, `encoder` and `knob_reversed` are the parts fitted, whatever the drivers take them for.

    With `bus_hertz`, the I2C bus and the reader's wire take their real time. Faults are brought on through
    `bus` (the screen), `reader`, `unplug_reader` and `low_voltage`.
    """

    def __init__(
        self,
        config: KitConfig,
        clock: Clock,
        *,
        panel: str | None = None,
        bus_hertz: float | None = None,
        encoder: str | None = None,
        knob_reversed: bool | None = None,
    ) -> None:
        self._watchers: list[Callable[[], None]] = []
        self.pins = VirtualPins(clock, self._changed)
        screen = config.screen
        fitted_panel = VirtualPanel(panel or screen.panel or "ssd1306")
        self.bus = VirtualBus(fitted_panel, screen.address, bus_hertz, self._changed)
        self.reader = VirtualPn532()
        self._terminal = Terminal(
            self.reader.hear, threaded=not isinstance(clock, VirtualClock), baud=BAUD if bus_hertz else None
        )
        self.low_voltage = False
        self.ports = Ports(
            self.pins,
            lambda _: self.bus,
            self._terminal.path,
            self._terminal.wait_for_bytes,
            voltage_is_low=lambda: self.low_voltage,
        )
        self._wire_up_screen(screen)
        wiring = config.pins
        self._die, self._push, self._a, self._b = map(
            self.pins.pin, (wiring.die, wiring.knob_push, wiring.knob_a, wiring.knob_b)
        )
        if config.knob.reversed if knob_reversed is None else knob_reversed:
            self._a, self._b = self._b, self._a
        self._lamps = {name: self.pins.pin(number) for name, number in wiring.lamps.items()}
        self._buzzer = None if wiring.buzzer is None else self.pins.pin(wiring.buzzer)
        self._edges_per_click = 2 if (encoder or config.knob.step) == "half" else 4
        self._phase = 0
        self._turning = threading.Lock()

    def _wire_up_screen(self, screen: ScreenConfig) -> None:
        if "reset_pin" in screen.control_pins:
            self.bus.hold_in_reset(True)
            reset = self.pins.pin(screen.control_pins["reset_pin"])
            reset.wired_to = lambda high: self.bus.hold_in_reset(not high)
        if screen.on_spi:
            dc = self.pins.pin(screen.dc_pin)
            dc.wired_to = lambda high: None
            spi = VirtualSpi(self.bus, dc)
            self.ports = replace(
                self.ports, open_spi=lambda path, hertz: spi if path == screen.port else open_spi(path, hertz)
            )

    def die(self, down: bool) -> None:
        self._die.ground(down)

    def knob_push(self, down: bool) -> None:
        self._push.ground(down)

    def turn(self, step: int) -> None:
        """One click: 1 is clockwise, and -1 the other way."""
        with self._turning:
            for _ in range(self._edges_per_click):
                self._phase = (self._phase + (1 if step > 0 else -1)) % len(CYCLE)
                a, b = CYCLE[self._phase]
                self._a.ground(not a)
                self._b.ground(not b)

    def place(self, uid: str) -> None:
        self.reader.place(uid)

    def lift(self) -> None:
        self.reader.lift()

    def unplug_reader(self) -> None:
        self._terminal.unplug()
        self.reader.lose_power()

    def plug_in_reader(self) -> None:
        self._terminal.plug_in()

    def pixels(self) -> Image:
        """What is on the glass, in mode "1"."""
        return self.bus.pixels()

    def lit(self) -> frozenset[str]:
        return frozenset(name for name, pin in self._lamps.items() if pin.function == "output" and pin.state)

    def tone(self) -> float | None:
        hertz: float | None = self._buzzer.frequency if self._buzzer and self._buzzer.state else None
        return hertz

    def watch(self, callback: Callable[[], None]) -> None:
        """Calls back, from any thread, whenever the pixels, the LEDs or the tone change."""
        self._watchers.append(callback)

    def close(self) -> None:
        self._watchers.clear()
        self._terminal.close()

    def _changed(self) -> None:
        for callback in self._watchers:
            callback()
