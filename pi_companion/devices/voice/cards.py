"""Finds the sound card that is most likely to have the box's speaker on it."""

import re
from pathlib import Path

from pi_companion.devices.computer import Computer
from pi_companion.languages import N_

NO_CARD = (N_("There is no sound card for the voice."), N_("Plug in a USB speaker, or fit an I2S amplifier."))

_CARD = re.compile(r"^\s*(\d+) \[(\S+?)\s*\]: (.*)$", re.MULTILINE)
#: The kernel's drivers for cards that have no speaker on them.
_SOUNDLESS_DRIVERS = ("Loopback", "Dummy", "PC-Speaker", "UAC1_Gadget", "UAC2_Gadget")
_USB, _ADD_ON, _JACK, _HDMI = range(4)


def find_card(machine: Computer) -> str | None:
    """An ALSA device: a USB card, else an I2S amplifier, else the jack, else HDMI with a screen on it."""
    found = _ranked_cards(machine)
    return min(found)[1] if found else None


def has_amplifier(machine: Computer) -> bool:
    return any(rank == _ADD_ON for rank, _ in _ranked_cards(machine))


def _ranked_cards(machine: Computer) -> list[tuple[int, str]]:
    found = []
    for number, name, description in _CARD.findall(machine.read("/proc/asound/cards")):
        if description.startswith(_SOUNDLESS_DRIVERS):
            continue
        rank = _rank(f"{name} {description}".lower())
        outputs = [Path(path).name[3:-1] for path in machine.find(f"/proc/asound/card{number}/pcm*p")]
        if outputs and rank != _HDMI:
            found.append((rank, f"plughw:CARD={name},DEV={outputs[0]}"))
        elif outputs and _has_screen(machine, name):
            # The Pi's HDMI takes only a format that "plughw" cannot make.
            found.append((rank, f"sysdefault:CARD={name}"))
    return found


def _rank(description: str) -> int:
    if "usb-audio" in description:
        return _USB
    if "hdmi" in description:
        return _HDMI
    return _JACK if "bcm2835" in description else _ADD_ON


def _has_screen(machine: Computer, card: str) -> bool:
    socket = 2 if card.endswith("1") else 1
    statuses = machine.find(f"/sys/class/drm/card*-HDMI-A-{socket}/status")
    return any(machine.read(status) == "connected" for status in statuses)
