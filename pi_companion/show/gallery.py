"""Pictures and cues by name."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from PIL import Image

from pi_companion.games.art import Cue
from pi_companion.games.registry import GAMES
from pi_companion.show.cues import CUES
from pi_companion.show.panel import LIT

SHARED = Path(__file__).parent


class Gallery:
    """A game's own come first. A missing name gives a stand-in, since no game should stop for a picture."""

    def __init__(self, folder: Path, cues: Mapping[str, Cue]) -> None:
        self.own_pictures = _pictures_in(folder)
        self.pictures = _pictures_in(SHARED) | self.own_pictures
        self.cues = {**CUES, **cues}

    def picture(self, name: str) -> Image.Image:
        return read_picture(self.pictures.get(name) or self.pictures["box"])

    def tiny(self, name: str) -> Image.Image | None:
        """The version for the small map and the wheel, if there is one."""
        file = self.pictures.get(f"tiny-{name}")
        return read_picture(file) if file else None

    def cue(self, name: str) -> Cue:
        return self.cues.get(name, Cue())


@cache
def gallery_of(game: str) -> Gallery:
    """With "", only what all games share."""
    return Gallery(GAMES[game].art.pictures.parent, GAMES[game].art.cues) if game else Gallery(SHARED, {})


@cache
def read_picture(file: Path) -> Image.Image:
    """The pixels, which the caller must not change. Light ones are lit, and dark or clear ones are not."""
    with Image.open(file) as saved:
        colours = saved.convert("RGBA")
    on_black = Image.alpha_composite(Image.new("RGBA", colours.size, "black"), colours)
    return on_black.convert("L").point(lambda level: LIT * (level > 127), "1")


def _pictures_in(folder: Path) -> dict[str, Path]:
    return {file.stem: file for file in sorted(folder.glob("pictures/*.png"))}
