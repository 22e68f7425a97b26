"""`pi-companion demo` in real time, through its page. The tests read the screen from the canvas."""

import base64
import io
import math
import subprocess
import sys
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from pi_companion.cli.demo import tray
from pi_companion.console import words
from pi_companion.console.console import SEEING_SECONDS
from pi_companion.games.rules import OPENING
from pi_companion.games.words import FIRST_SEAT
from pi_companion.history.records import replayed
from pi_companion.storage.journal import Journal
from tests.support.browser import DESKTOP, PHONE, open_page, serious_findings
from tests.support.screen import read_screen

NOTE_TONES = """
    window.tones = [];
    const { set } = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value");
    Object.defineProperty(AudioParam.prototype, "value", {
        set(hertz) { tones.push(hertz); set.call(this, hertz); }
    });
"""


def start_of(wording):
    return wording.text[:14]


class Visitor:
    def __init__(self, page, data_dir):
        self.page, self._data_dir = page, data_dir

    def screen(self):
        png = base64.b64decode(
            self.page.evaluate("document.querySelector('canvas').toDataURL()").split(",")[1]
        )
        return read_screen(Image.open(io.BytesIO(png)).getchannel("A").convert("1"))

    def _latest_game(self):
        with Journal(self._data_dir) as journal:
            return replayed(journal, journal.games.latest())

    def referee(self):
        return self._latest_game()

    def lines(self):
        return [str(move) for move in self._latest_game().moves()]

    def tokens(self):
        with Journal(self._data_dir) as journal:
            return set(journal.tokens.all())

    def until(self, condition):
        give_up = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < give_up, f"The screen stayed at {self.screen()!r}"
            self.page.wait_for_timeout(40)

    def sees(self, text):
        self.until(lambda: text in self.screen())

    def click(self, name):
        self.page.get_by_role("button", name=name).first.click()

    def plays(self, gesture):
        before = len(self.lines())
        gesture()
        self.until(lambda: len(self.lines()) > before)

    def spins(self, gesture):
        """The box ignores the die until the wheel has stopped. Only while it turns are there no words.

        The wheel may start late, since the box first shows an order that nobody has had time to read.
        """
        gesture()
        self.until(lambda: not self.screen())
        self.until(self.screen)

    def drag_knob(self, degrees):
        knob = self.page.locator("#knob").bounding_box()
        radius, x, y = knob["width"] / 3, knob["x"] + knob["width"] / 2, knob["y"] + knob["height"] / 2
        self.page.mouse.move(x + radius, y)
        self.page.mouse.down()
        self.page.mouse.move(
            x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))
        )
        self.page.mouse.up()


@pytest.fixture
def visit(browser, tmp_path, request):
    command = [sys.executable, "-m", "pi_companion", "demo", "--port", "0", "--data-dir", tmp_path / "data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as demo:
        try:
            address = next(line for line in demo.stdout if "http://127.0.0.1:" in line).split()[-1]
            with open_page(browser, request.param) as page:
                page.add_init_script(NOTE_TONES)
                page.goto(address)
                yield Visitor(page, tmp_path / "data")
        finally:
            demo.terminate()
        assert "Traceback" not in demo.communicate()[1]


@pytest.mark.parametrize("visit", [DESKTOP], indirect=True, ids=["mouse and keys"])
@pytest.mark.slow
def test_a_game_is_set_up_and_won_on_the_virtual_box(visit):
    page, keys = visit.page, visit.page.keyboard
    visit.sees("Land of the Giants")
    visit.drag_knob(40)
    visit.sees("A Bug's Life")
    keys.press("ArrowRight")
    visit.sees("Lost in Space")
    for push, then in (
        (page.locator("#knob").click, start_of(words.SETUP_NO_MAP)),
        (lambda: keys.press("k"), start_of(FIRST_SEAT)),
        (lambda: keys.press("Enter"), start_of(words.SETUP_NEXT_SEAT)),
    ):
        page.wait_for_timeout(SEEING_SECONDS * 1100)
        push()
        visit.sees(then)
    keys.press("ArrowRight")
    visit.sees("Green")
    visit.click("Push K")
    visit.until(lambda: "Green" not in visit.screen())
    while start_of(words.SETUP_EVERYONE) not in (before := visit.screen()):
        visit.click("Turn right")
        visit.until(lambda: visit.screen() not in (before, ""))
    page.wait_for_timeout(SEEING_SECONDS * 1100)
    keys.press("k")
    visit.sees(start_of(words.SETUP_TEACH))
    keys.press("ArrowRight")
    visit.sees(start_of(words.SETUP_PLAY))
    keys.press("k")
    page.get_by_role("img", name="Red light, on").wait_for()

    visit.spins(lambda: keys.press("f"))
    visit.spins(lambda: visit.drag_knob(150))
    assert [line.split()[0] for line in visit.lines()] == ["spin", "spin"]
    while (referee := visit.referee()).phase == OPENING:
        visit.spins(lambda: keys.press(" "))
    first = referee.state.turns.next
    visit.spins(page.locator("#die").click)
    page.set_viewport_size({"width": 1280, "height": 1100})  # A drag needs the tray and the pad in view.
    page.locator(f'[data-line="finish {first}"]').drag_to(page.locator("#pad"))
    visit.sees(f"{first.title()} wins!")
    assert len({tone for tone in page.evaluate("tones") if tone > 100}) > 3

    page.locator("#knob").hover()
    page.mouse.down()
    visit.sees("Undo")
    page.mouse.up()
    assert serious_findings(page) == []


@pytest.mark.parametrize("visit", [PHONE], indirect=True, ids=["touch"])
@pytest.mark.slow
def test_a_mapped_game_has_its_board_and_pieces_beside_the_box(visit):
    page = visit.page
    page.emulate_media(color_scheme="dark")
    assert visit.tokens() == set(tray())
    page.locator(".shortcuts").get_by_role("button", name="A Bug's Life").tap()
    start = page.locator('.piece[data-what="red"]').get_attribute("data-at")
    visit.plays(page.locator("#die").tap)
    page.locator(".target").first.wait_for()
    assert serious_findings(page) == []
    visit.sees("Red Walk")

    def says_yes():
        """To the first question of each list, until the walk is known."""
        if len(visit.lines()) == 1:
            page.locator("#knob").tap()
            page.wait_for_timeout(1000)
        return len(visit.lines()) > 1

    page.keyboard.press("ArrowRight")
    visit.until(says_yes)
    assert visit.lines()[-1] != f"move {start}"
    expect(page.locator('.piece[data-what="red"]')).to_have_attribute("data-at", visit.lines()[-1].split()[1])

    page.locator(".shortcuts").get_by_role("button", name="Lost in Space").tap()
    page.locator("#pod").wait_for()
    while not visit.lines():  # An arrow that stops on a line, or too soon, is flicked again.
        page.locator("#pod").tap()
        visit.until(lambda: visit.lines() or words.ARROW_LINE.title in visit.screen())
        visit.until(lambda: words.ARROW_LINE.title not in visit.screen())
    assert visit.lines()[0].startswith("spin ")
