"""Opens gpiozero's pins, and gives the real cause when it cannot."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import replace
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from pi_companion.devices.computer import Computer
from pi_companion.devices.health import PartFault, denied
from pi_companion.devices.ports import Ports
from pi_companion.devices.settings import GpioConfig
from pi_companion.languages import N_
from pi_companion.service import RUN_INSTALLER

if TYPE_CHECKING:
    from gpiozero import Factory

INSTALL_LGPIO = N_(
    'Run "{run_installer}", or "sudo apt install python3-lgpio" and use a venv made with '
    "--system-site-packages.",
    run_installer=RUN_INSTALLER,
)
USE_LGPIO = N_("Use lgpio, the default: unset GPIOZERO_PIN_FACTORY, and remove factory from [gpio].")
EMPTY_LGPIO = (
    N_("The lgpio here is pip's empty one."),
    N_('Run "pip uninstall lgpio". {install_lgpio}', install_lgpio=INSTALL_LGPIO),
)


def factory_name(config: GpioConfig) -> str:
    return os.environ.get("GPIOZERO_PIN_FACTORY", "").strip().lower() or config.factory


def with_pins(ports: Ports, config: GpioConfig, machine: Computer) -> Ports:
    """Opens the GPIO library, unless these ports have their pins already."""
    return ports if ports.pins else replace(ports, pins=open_factory(config, machine))


def open_factory(config: GpioConfig, machine: Computer) -> Factory:
    """Only the chosen factory is tried: gpiozero's falling through the others hides the cause."""
    name = factory_name(config)
    try:
        if name == "lgpio":
            return _open_lgpio(config, machine)
        return _open_rpigpio() if name == "rpigpio" else _open_named()
    except PartFault:
        raise
    except Exception as error:
        cause = N_(
            'The "{name}" GPIO library cannot start ({kind}: {error}).',
            name=name,
            kind=type(error).__name__,
            error=error,
        )
        raise PartFault(cause, INSTALL_LGPIO if name == "lgpio" else USE_LGPIO) from error


def _open_lgpio(config: GpioConfig, machine: Computer) -> Factory:
    chip = machine.header_chip if config.chip is None else config.chip
    if chip is None:
        raise PartFault(N_("This computer has no Raspberry Pi GPIO header."), N_("Run the box on a Pi."))
    device = f"/dev/gpiochip{chip}"
    if not machine.path(device).exists():
        raise PartFault(
            N_("There is no {device}.", device=device),
            N_("Remove chip from [gpio], so that it is found by name."),
        )
    if not os.access(machine.path(device), os.R_OK | os.W_OK):
        raise denied(device, "gpio")
    with _room_for_fifo():
        import lgpio
    if not hasattr(lgpio, "gpiochip_open"):
        raise PartFault(*EMPTY_LGPIO)
    from gpiozero.pins.lgpio import LGPIOFactory

    return LGPIOFactory(chip=chip)


def _open_rpigpio() -> Factory:
    with _room_for_fifo():  # Pi OS's RPi.GPIO is lgpio underneath.
        from gpiozero.pins.rpigpio import RPiGPIOFactory

    return RPiGPIOFactory()


def _open_named() -> Factory:
    from gpiozero import Device

    Device.ensure_pin_factory()
    return Device.pin_factory


@contextmanager
def _room_for_fifo() -> Iterator[None]:
    """Importing lgpio makes a FIFO in the working directory, which may be read-only or another's.

    lgpio holds the FIFO open, so the folder can go as soon as the import is done.
    """
    if "lgpio" in sys.modules or "LG_WD" in os.environ:
        yield
        return

    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None  # The disk may be full.
    with TemporaryDirectory(dir=memory) as folder, chdir(folder):
        yield


def callbacks_alive() -> bool:
    """lgpio runs every callback on one thread, and says nothing if that thread ends."""
    thread = getattr(sys.modules.get("lgpio"), "_notify_thread", None)
    return thread is None or bool(thread.is_alive())


@contextmanager
def claiming(number: int) -> Iterator[None]:
    """Each GPIO library has errors of its own for a pin that it cannot have."""
    try:
        yield
    except Exception as error:
        if "edge detection" in str(error):
            fix = N_('The original RPi.GPIO fails on this kernel. Run "sudo apt install python3-rpi-lgpio".')
        else:
            fix = N_(
                'If the box is running, stop it with "sudo systemctl stop pi-companion". Otherwise '
                '"gpioinfo" shows what holds the pin, often a dtoverlay line in config.txt.'
            )
        raise PartFault(
            N_("GPIO {number} cannot be used ({error}).", number=number, error=error), fix
        ) from error
