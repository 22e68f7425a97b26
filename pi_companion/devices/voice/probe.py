"""Checks, without making a sound, whether the box could speak."""

import os
import shutil
from pathlib import Path

from pi_companion.devices.health import PartFault, denied
from pi_companion.devices.settings import VoiceConfig
from pi_companion.devices.voice.cards import NO_CARD, find_card, has_amplifier
from pi_companion.devices.voice.languages import choose_synthesiser
from pi_companion.devices.voice.playback import SOUND_SERVER_DEVICES, SOUND_SERVER_FIX
from pi_companion.devices.voice.programs import not_installed
from pi_companion.devices.voice.synthesisers import SpeechProgram
from pi_companion.languages import ENGLISH, available

_SERVICE = "etc/systemd/system/pi-companion.service"
#: With either of these files, ALSA's "default" device leads to a sound server.
_SOUND_SERVER_SETTINGS = ("etc/alsa/conf.d/99-pipewire-default.conf", "etc/alsa/conf.d/99-pulse.conf")


def probe(config: VoiceConfig, root: Path = Path("/")) -> str:
    """The first problem with its fix, or "" if there is none or the voice is turned off."""
    try:
        if config.engine != "none":
            _check_card(config, root)
            _check_programs(config)
    except PartFault as fault:
        return str(fault)
    return ""


def config_mismatch(config: VoiceConfig, root: Path) -> str:
    """Where the config and this computer disagree, with the fix. A running box may not notice these."""
    if config.amplifier and not has_amplifier(root):
        return (
            "The config says that an amplifier is fitted, but it is not among the sound cards. "
            'Add the line "dtoverlay=max98357a" to config.txt, then restart.'
        )
    if (root / _SERVICE).exists() and _leads_to_sound_server(config.device, root):
        return f'The device "{config.device}" belongs to a desktop login. {SOUND_SERVER_FIX}'
    return ""


def describe(config: VoiceConfig, root: Path = Path("/")) -> str:
    """Names the synthesiser and the sound card of a voice that works."""
    program = choose_synthesiser(config, ENGLISH, Path()).program
    return f"The box speaks English with {program}, through {config.device or find_card(root)}."


def _check_card(config: VoiceConfig, root: Path) -> None:
    if not (config.device or find_card(root)):
        raise PartFault(*NO_CARD)
    outputs = sorted(root.glob("dev/snd/pcm*p"))
    if outputs and not any(os.access(output, os.W_OK) for output in outputs):
        raise denied(str(outputs[0]), "audio")


def _leads_to_sound_server(device: str | None, root: Path) -> bool:
    if device == "default":
        return any(os.path.lexists(root / path) for path in _SOUND_SERVER_SETTINGS)
    return device in SOUND_SERVER_DEVICES


def _check_programs(config: VoiceConfig) -> None:
    if not shutil.which("aplay"):
        raise not_installed("aplay")
    for language in available():
        synthesiser = choose_synthesiser(config, language, Path())
        if isinstance(synthesiser, SpeechProgram):
            synthesiser.record("a")
        elif not shutil.which(synthesiser.program):
            raise not_installed(synthesiser.program)
