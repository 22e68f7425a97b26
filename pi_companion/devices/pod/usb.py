"""Finds Picos by their USB id, without opening anything."""

import os
from pathlib import Path

from pi_companion.devices.computer import Computer
from pi_companion.devices.health import PartFault
from pi_companion.devices.settings import PodConfig
from pi_companion.languages import N_

MICROPYTHON = (0x2E8A, 0x0005)
#: A Pico and a Pico 2 that wait for their first program.
_BOOT_ROMS = ("2e8a:0003", "2e8a:000f")


def pod_ports(config: PodConfig, machine: Computer) -> list[str]:
    """The only ports that may be written to."""
    if config.port:
        return [config.port] if os.path.exists(config.port) else []  # noqa: PTH110 (it never raises)
    wanted = "{:04x}:{:04x}".format(*MICROPYTHON)
    return [
        str(machine.path(f"/dev/{Path(modem).name}"))
        for modem in machine.find("/sys/class/tty/ttyACM*")
        if machine.usb_id(f"{modem}/device/..") == wanted
    ]


def why_absent(config: PodConfig, machine: Computer) -> PartFault | None:
    """Why no pod's port was found. None if nothing suggests that the owner has a pod."""
    if any(machine.usb_id(device) in _BOOT_ROMS for device in machine.find("/sys/bus/usb/devices/*")):
        return PartFault(
            N_("The Pico has no MicroPython yet."),
            N_(
                "Copy its .uf2 file from micropython.org/download to the Pico's drive, then run "
                '"pi-companion pod flash".'
            ),
        )
    if config.port:
        return PartFault(
            N_("There is no pod at {port}.", port=config.port), N_("Plug it in, or correct the port.")
        )
    return None
