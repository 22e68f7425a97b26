"""What the kernel says of this computer. Tests give it a folder that stands for the root."""

from pathlib import Path

_HEADER_CHIPS = ("raspberrypi,rp1-gpio", "brcm,bcm2711-gpio", "brcm,bcm2835-gpio")


class Computer:
    def __init__(self, root: Path = Path("/")) -> None:
        self.root = root

    def path(self, absolute: str | Path) -> Path:
        return self.root / str(absolute).lstrip("/")

    def read_bytes(self, absolute: str | Path) -> bytes:
        """Empty when the file is missing or unreadable."""
        try:
            return self.path(absolute).read_bytes()
        except OSError:
            return b""

    def read(self, absolute: str | Path) -> str:
        """As text, with the device tree's NULs as newlines."""
        return self.read_bytes(absolute).decode(errors="replace").replace("\0", "\n").strip()

    def find(self, pattern: str) -> list[str]:
        """The absolute paths that match."""
        return sorted(f"/{path.relative_to(self.root)}" for path in self.root.glob(pattern.lstrip("/")))

    def usb_id(self, device: str) -> str:
        """Such as "2e8a:0005", for a device's folder under /sys."""
        return f"{self.read(f'{device}/idVendor')}:{self.read(f'{device}/idProduct')}"

    @property
    def model(self) -> str:
        return self.read("/proc/device-tree/model")

    @property
    def is_pi(self) -> bool:
        return self.model.startswith("Raspberry Pi")

    @property
    def is_pi_5(self) -> bool:
        """The Pi 500 and Compute Module 5 too."""
        return "brcm,bcm2712" in self.read("/proc/device-tree/compatible")

    @property
    def header_uart(self) -> str:
        """On a Pi 5, /dev/serial0 is the debug socket."""
        return "/dev/ttyAMA0" if self.is_pi_5 else "/dev/serial0"

    @property
    def header_chip(self) -> int | None:
        """The number of the header's gpiochip, which varies with the model and the kernel."""
        for chip in self.find("/sys/bus/gpio/devices/gpiochip*"):
            if any(name in _HEADER_CHIPS for name in self.read(f"{chip}/of_node/compatible").split()):
                return int(chip.rpartition("gpiochip")[2])
        return None

    @property
    def voltage_alarm(self) -> str | None:
        """The file that reads 1 while the supply is under 4.63 V. A Pi Zero has one, but it never trips."""
        sensors = (
            each for each in self.find("/sys/class/hwmon/hwmon*") if self.read(f"{each}/name") == "rpi_volt"
        )
        return next((f"{sensor}/in0_lcrit_alarm" for sensor in sensors), None)

    def voltage_is_low(self) -> bool:
        alarm = self.voltage_alarm
        return alarm is not None and self.read(alarm) == "1"
