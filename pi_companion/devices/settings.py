"""What each driver needs to be told of its part. `KitConfig()` is the standard kit."""

from dataclasses import dataclass, field

LAMPS = ("red", "yellow", "green", "blue", "alarm")
MINI_UART = "/dev/ttyS0"
HEADER_UARTS = ("/dev/serial0", "/dev/ttyAMA0", MINI_UART)
#: The GPIO for each of a MAX98357A's signal legs.
AMPLIFIER_PINS = {"BCLK": 18, "LRC": 19, "DIN": 21, "SD": 4}
#: The I2S overlay claims GPIO 20 as well, though nothing is wired to it.
AMPLIFIER_GPIOS = frozenset({*AMPLIFIER_PINS.values(), 20})
#: The full kit leaves only GPIO 0, 1 and 6 free. The Pi probes 0 and 1 as it boots, which cannot harm a RES.
SPI_SCREEN_RESET_PIN = 1


@dataclass(frozen=True)
class Pins:
    """BCM numbers. None leaves an LED or the buzzer out."""

    die: int = 5
    knob_a: int = 17
    knob_b: int = 27
    knob_push: int = 22
    red: int | None = 23
    yellow: int | None = 24
    green: int | None = 13
    blue: int | None = 26
    alarm: int | None = 16
    buzzer: int | None = 12

    @property
    def lamps(self) -> dict[str, int]:
        """The pin of each LED that is fitted."""
        return {name: pin for name in LAMPS if (pin := getattr(self, name)) is not None}


@dataclass(frozen=True)
class GpioConfig:
    """With no `chip`, the header's is found by its device-tree name."""

    factory: str = "lgpio"
    chip: int | None = None


@dataclass(frozen=True)
class ScreenConfig:
    """With no `panel`, it is as the self-test learnt. `rotate` is 0 or 180 degrees.

    `address` and `bus` are for I2C, and `port` and `dc_pin` for SPI.
    """

    panel: str | None = None
    address: int = 0x3C
    bus: int = 1
    rotate: int = 0
    idle_seconds: float = 300.0
    interface: str = "i2c"
    port: str = "/dev/spidev0.1"
    dc_pin: int = 6
    reset_pin: int | None = None

    @property
    def on_spi(self) -> bool:
        return self.interface == "spi"

    @property
    def control_pins(self) -> dict[str, int]:
        """The plain outputs that the panel needs beside its bus, by config key."""
        pins = {"dc_pin": self.dc_pin, "reset_pin": SPI_SCREEN_RESET_PIN} if self.on_spi else {}
        return pins if self.reset_pin is None else pins | {"reset_pin": self.reset_pin}


@dataclass(frozen=True)
class KnobConfig:
    """With no `step` or `reversed`, each is as the self-test learnt."""

    step: str | None = None
    reversed: bool | None = None
    flick_clicks: int = 4
    flick_seconds: float = 0.3


@dataclass(frozen=True)
class NfcConfig:
    """`port` is a serial port, an SPI device, or part of a USB reader's name. `reset_pin` is an RC522's."""

    reader: str = "pn532"
    port: str | None = None
    reset_pin: int | None = 25

    @property
    def on_header_uart(self) -> bool:
        return self.reader == "pn532" and self.port in (None, *HEADER_UARTS)

    @property
    def spi_port(self) -> str | None:
        return (self.port or "/dev/spidev0.0") if self.reader == "rc522" else None


@dataclass(frozen=True)
class VoiceConfig:
    """`voice` is a flite or espeak-ng voice, or the path of a Piper model. `device` is an ALSA name.

    With no `engine`, English is spoken by flite, unless a `voice` is named or flite is missing.
    Anything else is spoken by espeak-ng.
    `amplifier` is whether a MAX98357A is fitted on I2S, or None if the config does not say.
    """

    engine: str | None = None
    voice: str | None = None
    device: str | None = None
    amplifier: bool | None = None


@dataclass(frozen=True)
class PodConfig:
    """With no `port`, the pod is found by its USB id."""

    enabled: bool = True
    port: str | None = None
    true_spinner: bool = False


@dataclass(frozen=True)
class KitConfig:
    pins: Pins = field(default_factory=Pins)
    gpio: GpioConfig = field(default_factory=GpioConfig)
    screen: ScreenConfig = field(default_factory=ScreenConfig)
    knob: KnobConfig = field(default_factory=KnobConfig)
    nfc: NfcConfig = field(default_factory=NfcConfig)
    voice: VoiceConfig = field(default_factory=VoiceConfig)
    pod: PodConfig = field(default_factory=PodConfig)

    @property
    def bus_pins(self) -> dict[int, str]:
        """The pins that the screen's and the reader's buses take, and what takes each."""
        if self.screen.on_spi:
            taken = dict.fromkeys(_spi_gpios(self.screen.port), "the screen's SPI bus")
        else:
            taken = dict.fromkeys({0: (0, 1), 1: (2, 3)}.get(self.screen.bus, ()), "the screen's I2C bus")
        if self.nfc.on_header_uart:
            taken |= dict.fromkeys((14, 15), "the reader's UART")
        if self.nfc.spi_port:
            taken |= dict.fromkeys(_spi_gpios(self.nfc.spi_port), "the reader's SPI bus")
        return taken


def _spi_gpios(port: str) -> range:
    return range(18, 22) if port.startswith("/dev/spidev1") else range(7, 12)
