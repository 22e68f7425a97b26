"""Writes a config out as a file for people to read."""

from dataclasses import asdict

from pi_companion.app.config import Config
from pi_companion.boards.writing import toml_value

_OPENING = """# Pi Companion's config, from "pi-companion setup". docs/config.md explains every key.
# After a change: pi-companion doctor, then sudo systemctl restart pi-companion
"""
_SECTIONS = {
    "pins": "GPIO (BCM) numbers, not places on the header. A part that is not fitted is false.",
    "gpio": 'The library for the pins. With "none", nothing is on the header.',
    "screen": "The screen. With no panel named, the self-test finds out which OLED it is.",
    "knob": "How the knob counts its clicks.",
    "keys": "A USB keyboard, gamepad or arcade encoder. A number is the Linux code of a key of your own.",
    "lights": "WS2812 lights in place of the LEDs.",
    "nfc": "The tag reader.",
    "voice": "The voice. With no device named, the box finds a sound card.",
    "pod": "The spinner pod.",
    "mqtt": "The broker that is told of each event.",
    "box": "The language, whatever is chosen on the box.",
    "web": 'The page. With host = "0.0.0.0", any phone on the home network may open it.',
}
_KEYS = {
    "knob_a": "the knob's CLK",
    "knob_b": "the knob's DT",
    "knob_push": "the knob's push, or the OK button",
    "up": "in place of turning the knob",
    "enable_pin": "switches the sound board on",
    "amplifier": "whether a sound board is on the I2S pins",
    "milliamps": "the most that they may draw",
}


def config_text(config: Config) -> str:
    return _OPENING + "".join(section_text(config, section) for section in _SECTIONS)


def section_text(config: Config, section: str) -> str:
    """Nothing for a section that is as the defaults have it."""
    values, usual = asdict(getattr(config, section)), asdict(getattr(Config(), section))
    keys = [key for key in values if values[key] != usual[key] or key in _always_written(config, section)]
    if section == "pins" and config.gpio.factory == "none":
        keys = []
    if section == "nfc" and config.nfc.reader != "rc522":
        keys = [key for key in keys if key != "reset_pin"]
    lines = [f"{key} = {_toml(key, values[key])}" + f"  # {_KEYS.get(key)}" * (key in _KEYS) for key in keys]
    return "\n".join(["", f"# {_SECTIONS[section]}", f"[{section}]", *lines, ""]) if lines else ""


def _always_written(config: Config, section: str) -> list[str]:
    """What is wired is written down even where it is the default."""
    screen = config.screen
    always = {
        "pins": [*config.pins.fitted],
        "screen": [
            *(["interface"] * screen.is_oled),
            *(["port"] if screen.on_spi else []),
            *screen.control_pins,
        ],
        "lights": ["port", "milliamps"] * bool(config.lights.pixels),
        "nfc": ["reader"],
    }
    return [key for key in always.get(section, []) if getattr(getattr(config, section), key) is not None]


def _toml(key: str, value: object) -> str:
    return f"0x{value:02X}" if key == "address" else toml_value(False if value is None else value)
