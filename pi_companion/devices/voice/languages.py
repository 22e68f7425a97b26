"""Which synthesiser speaks each language."""

import re
import shutil
from pathlib import Path

from pi_companion.devices.settings import VoiceConfig
from pi_companion.devices.voice.piper import Piper
from pi_companion.devices.voice.synthesisers import Synthesiser, espeak, flite
from pi_companion.languages import ENGLISH, available


def choose_synthesiser(config: VoiceConfig, language: str, cache_dir: Path) -> Synthesiser:
    """The configured voice if it speaks that language, and otherwise the best that does."""
    if config.engine == "piper":
        piper = Piper(config.voice, cache_dir / "new")
        if _speaks(piper.espeak_voice, language):
            return piper
    elif config.engine == "flite":
        if language == ENGLISH:
            return flite(config.voice)
    elif config.voice and _speaks(config.voice, language):
        return espeak(config.voice)
    if language != ENGLISH:
        return espeak(language)
    return flite() if config.engine != "espeak-ng" and shutil.which("flite") else espeak("en-gb")


def _speaks(espeak_voice: str, language: str) -> bool:
    """Voices have names such as "de", "fr-be", "es+f3" and "mb-de4". Any other name passes for English."""
    words = re.findall("[a-z]+", espeak_voice.partition("+")[0].lower())
    others = set(available()) - {ENGLISH}
    return others.isdisjoint(words) if language == ENGLISH else language in words
