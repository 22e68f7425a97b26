"""Reads a config file, and names each mistake with its file and line."""

import json
import logging
import re
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from msgspec import ValidationError
from msgspec.inspect import type_info

from pi_companion.app.config import Config
from pi_companion.app.config_values import checked, wanted
from pi_companion.devices.settings import AMPLIFIER_GPIOS
from pi_companion.errors import UserError, did_you_mean
from pi_companion.textfile import parse_toml, read_text

LIMIT = 64 * 1024
_LONGEST_LINE = 2000
#: Each section's keys, with their types.
SECTIONS = {name: get_type_hints(kind, include_extras=True) for name, kind in get_type_hints(Config).items()}

log = logging.getLogger(__name__)


class _PinUse(NamedTuple):
    #: The section and key that ask for the pin.
    place: tuple[str, str]
    name: str
    pin: int


def load_config(path: Path | None) -> Config:
    """The checked config in that file, or the defaults."""
    if path is None:
        return Config()
    file = _ConfigFile(path)
    config = Config()
    for written, table in parse_toml(file.text, str(path)).items():
        section = file.section(written, table)
        values: dict[str, Any] = {section: replace(getattr(config, section), **file.values(section, table))}
        config = replace(config, **values)
    file.refuse_shared_chip_select(config)
    file.refuse_clashes(config)
    file.warn_of_amplifier_pins(config)
    return config


def _plain(name: str) -> str:
    return name.strip(" \t\"'").lower().replace("-", "_")


def _shown(value: object) -> str:
    text = json.dumps(value, default=str, ensure_ascii=False)
    return text if len(text) <= 40 else text[:37] + "..."


def _home_of(key: str) -> str:
    homes = [f"[{section}]" for section, keys in SECTIONS.items() if key in keys]
    return f" It belongs under {' or '.join(homes)}." if homes else ""


def _pin_uses(config: Config) -> list[_PinUse]:
    """Every pin but the amplifier's."""
    screen_key = "interface" if config.screen.on_spi else "bus"
    buses = [
        _PinUse(("screen", screen_key) if "screen" in user else ("nfc", "reader"), user, pin)
        for pin, user in config.bus_pins.items()
    ]
    sections = {
        "pins": asdict(config.pins),
        "screen": config.screen.control_pins,
        "nfc": {"reset_pin": config.nfc.reset_pin} if config.nfc.reader == "rc522" else {},
    }
    return buses + [
        _PinUse((section, key), f"{section}.{key}", pin)
        for section, pins in sections.items()
        for key, pin in pins.items()
        if pin is not None
    ]


class _ConfigFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.text = read_text(path, limit=LIMIT)
        self._lines = self._find_lines()
        self._given: set[tuple[str, str]] = set()

    def section(self, written: str, table: object) -> str:
        name = _plain(written)
        if name in SECTIONS and isinstance(table, dict):
            return name
        if name in SECTIONS:
            raise self._mistake(f"{name} is a section. Write [{name}] once, with its keys below.", name)
        if not isinstance(table, dict | list):
            advice = _home_of(name) or " Put it under a section, such as [pins]."
            raise self._mistake(f"{_shown(written)} is not in a section.{advice}", name)
        raise self._mistake(f"there is no section {_shown(written)}.{did_you_mean(name, SECTIONS)}", name)

    def values(self, section: str, table: dict[str, object]) -> dict[str, object]:
        kinds = SECTIONS[section]
        values: dict[str, object] = {}
        for written, value in table.items():
            key = _plain(written)
            if key not in kinds:
                advice = _home_of(key) or did_you_mean(key, kinds)
                raise self._mistake(f"[{section}] has no key {_shown(written)}.{advice}", section, key)
            if (section, key) in self._given:
                raise self._mistake(f"{section}.{key} is given twice. Remove one.", section, key)
            self._given.add((section, key))
            try:
                values[key] = checked(value, kinds[key])
            except ValidationError:
                problem = f"{section}.{key} is {_shown(value)}, but must be {wanted(type_info(kinds[key]))}."
                raise self._mistake(problem, section, key) from None
        return values

    def refuse_shared_chip_select(self, config: Config) -> None:
        if config.screen.on_spi and config.screen.port == config.nfc.spi_port:
            problem = (
                f"the screen and the reader are both on {config.screen.port}. "
                'Give one "/dev/spidev0.0" and the other "/dev/spidev0.1".'
            )
            raise self._mistake(problem, *self._last(("screen", "port"), ("nfc", "port")))

    def refuse_clashes(self, config: Config) -> None:
        uses = _pin_uses(config)
        if config.voice.amplifier:
            uses = [_PinUse(("voice", "amplifier"), "the amplifier", pin) for pin in AMPLIFIER_GPIOS] + uses
        holders: dict[int, _PinUse] = {}
        for use in uses:
            if other := holders.get(use.pin):
                raise self._mistake(
                    f"GPIO {use.pin} is used by both {other.name} and {use.name}. "
                    "Give one of them a free pin.",
                    *self._last(use.place, other.place),
                )
            holders[use.pin] = use

    def warn_of_amplifier_pins(self, config: Config) -> None:
        """A config that does not say whether there is an amplifier may use its pins, and is told so."""
        if config.voice.amplifier is not None or config.voice.engine == "none":
            return
        for use in _pin_uses(config):
            if use.pin in AMPLIFIER_GPIOS:
                problem = (
                    f"{use.name} takes GPIO {use.pin}, which an I2S amplifier needs. If you have one, "
                    'choose a free pin. If not, write "amplifier = false" under [voice].'
                )
                log.warning("%s", self._mistake(problem, *use.place))

    def _last(self, *places: tuple[str, str]) -> tuple[str, str]:
        """The one to blame is the last line that is involved, since a default has no line."""
        return max(places, key=lambda place: self._lines.get(place, 0))

    def _mistake(self, problem: str, *place: str) -> UserError:
        line = self._lines.get(place) or self._lines.get(place[:1], 1)
        return UserError(f"{self._path}:{line}: {problem}")

    def _find_lines(self) -> dict[tuple[str, ...], int]:
        """Where each section and key is written. tomllib keeps no places."""
        lines: dict[tuple[str, ...], int] = {}
        section: tuple[str, ...] = ()
        for number, line in enumerate(self.text.split("\n"), 1):
            if len(line.partition("#")[0]) > _LONGEST_LINE:
                raise UserError(f"{self._path}:{number}: is over {_LONGEST_LINE:,} characters. Shorten it.")
            if header := re.match(r"\s*\[+([^]]*)", line):
                place = section = tuple(map(_plain, header[1].split(".")))
            elif key := re.match(r"([^#=]*)=", line):
                place = (*section, *map(_plain, key[1].split(".")))
            else:
                continue
            lines.setdefault(place[:1], number)
            lines.setdefault(place[:2], number)
        return lines
