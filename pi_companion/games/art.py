"""The plain data in which a game gives its pictures, tunes and light patterns."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Cue(NamedTuple):
    """How a scene opens."""

    #: Notes, such as "C5:2 -:1": a pitch or a rest, and a length in twentieths of a second.
    tune: str = ""
    #: Lamp steps, such as "alarm+seat:2 -:2 all:4", where "seat" is the scene's seat.
    lights: str = ""
    #: The name of an animation in `show`.
    animation: str = ""
    #: The pod ring's pattern.
    ring: str = ""
    #: A sound for the speaker, before the words: a recipe as `devices.voice.effects` describes.
    effect: str = ""


class Art(NamedTuple):
    """A game's names are its own: they clash with no other game's, and come before the shared ones."""

    #: The one with the game's name stands for the game in lists.
    pictures: Path
    cues: Mapping[str, Cue] = {}
    #: The colours of the board and its lines on the page.
    ground: str = "#efe6cf"
    lines: str = "#8d7f62"
