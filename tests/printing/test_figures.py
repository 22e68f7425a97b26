"""The colour figures, and that each thing has both a figure and an icon."""

from pathlib import Path

import pytest
from PIL import ImageChops

import pi_companion
from pi_companion.errors import UserError
from pi_companion.games.drawing import Figure, Placed
from pi_companion.games.registry import GAMES
from pi_companion.printing.pdf import Pdf
from pi_companion.show.gallery import gallery_of
from tests.support.paper import picture

PRINTED = [name for name, game in GAMES.items() if game.print_art]
#: A red square in the top left quarter, written as an editor writes it, with a page in millimetres.
EDITED = """<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="30mm" height="30mm" viewBox="10 10 100 100">
  <g><rect x="10" y="10" width="50" height="50" style="fill:#ff0000;stroke:none"/></g>
</svg>"""


def printed(file):
    """On a page 200 across, at a pixel to each unit."""
    pdf = Pdf("Figure", (200, 200))
    with pdf.page((200, 200)):
        pdf.draw([Placed([Figure(file)], 100, 100)])
    return picture(pdf.finish(), per_mm=1)


@pytest.mark.parametrize("name", PRINTED)
def test_every_printed_thing_has_a_figure_and_an_icon_of_the_same_name(name):
    art, gallery = GAMES[name].on_paper, gallery_of(name)
    cards = [*art.pieces, *art.counters, *art.faces.values(), *map(art.token, GAMES[name].tokens)]
    # The screen shows a player's own piece as the seat's shape, which the piece wears.
    pieces = {card.figure: card.seat for card in art.pieces if card.seat}
    for card in cards:
        thing = card.figure.file.stem
        assert gallery.figures[thing] == card.figure.file
        for_anyone = thing.removesuffix(f"-{card.seat}").removeprefix("second-")
        assert pieces.get(card.figure, for_anyone) in gallery.pictures, thing


@pytest.mark.parametrize("name", GAMES)
def test_every_large_icon_of_a_game_has_a_figure(name):
    gallery = gallery_of(name)
    large = {picture for picture in gallery.own_pictures if not picture.startswith("tiny-")}
    assert large and large <= gallery.figures.keys()


def test_every_figure_prints_something():
    files = sorted(Path(pi_companion.__file__).parent.rglob("print/*.svg"))
    pdf = Pdf("Figures", (200 * len(files), 200))
    with pdf.page((200 * len(files), 200)):
        pdf.draw([Placed([Figure(file)], 100 + 200 * n, 100, 0.35) for n, file in enumerate(files)])
    ink = ImageChops.invert(picture(pdf.finish(), per_mm=0.25))
    assert files
    assert [
        file for n, file in enumerate(files) if not ink.crop((50 * n, 0, 50 * n + 50, 50)).getbbox()
    ] == []


def test_a_figure_is_centred_and_sized_by_its_view_box(tmp_path):
    (tmp_path / "square.svg").write_text(EDITED)
    page = printed(tmp_path / "square.svg")
    assert ImageChops.invert(page).getbbox() == pytest.approx((50, 50, 100, 100), abs=1)
    assert page.getpixel((75, 75)) == (255, 0, 0)


@pytest.mark.parametrize("text", ["", EDITED[:-9], EDITED.replace("viewBox", "other")])
def test_a_broken_figure_is_named(tmp_path, text):
    (tmp_path / "broken.svg").write_text(text)
    with pytest.raises(UserError, match=r"broken\.svg is not an SVG file"):
        printed(tmp_path / "broken.svg")
