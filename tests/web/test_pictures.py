"""The page's pictures, as Chromium draws them."""

import io

import pytest
from PIL import Image

from pi_companion.show.gallery import gallery_of
from tests.printing.test_figures import EDITED
from tests.web.served import GIANTS, Client

SHOW = """async (name) => {
    const { picture } = await import("/static/dom.js");
    const shown = picture(name);
    shown.id = "shown";
    Object.assign(shown.style, { position: "fixed", zIndex: 99, top: 0, color: "#0000ff" });
    document.body.append(shown);
}"""


def colours(page, name):
    page.evaluate(SHOW, name)
    page.wait_for_function("() => document.querySelector('#shown use').getBBox().width > 0")
    shot = Image.open(io.BytesIO(page.locator("#shown").screenshot())).convert("RGB")
    return {f"#{bytes(colour).hex()}" for _, colour in shot.getcolors(shot.width * shot.height)}


@pytest.mark.parametrize(
    ("name", "colour"), [("giants.fuel", "#f2663f"), ("bugs.food-blue", "#3f86ea"), ("trophy", "#0000ff")]
)
def test_a_thing_has_its_printed_colours_and_any_other_icon_the_texts(with_phone, page, name, colour):
    with_phone(GIANTS)
    assert colour in colours(page, name)


def test_a_figure_that_an_editor_has_saved_keeps_its_colours(with_phone, page, tmp_path, monkeypatch):
    (tmp_path / "square.svg").write_text(EDITED)
    monkeypatch.setitem(gallery_of("giants").figures, "square", tmp_path / "square.svg")
    with_phone(GIANTS)
    assert "#ff0000" in colours(page, "giants.square")


def test_a_board_is_drawn_in_the_language_asked_for_and_only_if_it_is_ours(serve):
    phone = Client(serve(GIANTS)).paired()
    assert b">Labor<" in phone.ask("GET", "/api/pictures/de/giants-garden.svg").body
    assert phone.ask("GET", "/api/pictures/de/attic.svg").status == 404
    assert phone.ask("GET", "/api/pictures/zz/giants-garden.svg").status == 404
