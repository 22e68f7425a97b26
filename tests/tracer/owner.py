"""Someone at the tracer, with real touch events and an unsteady finger. Every touch is counted."""

import math
import os
import random
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.tracer.camera import CORNERS

#: How far each touch may miss, in screen pixels either way.
WOBBLE = 2
#: The page takes a press this soon after another, and this near it, for half of a double tap.
_DOUBLE_SECONDS, _DOUBLE_PIXELS = 0.5, 30
_FRAME = """async () => {
    document.querySelector(".stage").scrollIntoView({ block: "center" });
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { x, y, width, height } = document.querySelector(".sheet").getBoundingClientRect();
    return [x, y, width, height];
}"""
#: The middle of the first control whose name has these words, once a finger would reach it there.
_REACH = """([within, name]) => {
    const controls = [...document.querySelectorAll(`${within} :is(button, a)`)];
    const control = controls.find((each) => (each.ariaLabel ?? each.textContent).includes(name));
    control?.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
    const spot = [x + width / 2, y + height / 2];
    return control && !control.disabled && control.contains(document.elementFromPoint(...spot)) && `${spot}`;
}"""
#: Finds and measures in one step, since a redraw between the two would replace what was found.
_CENTRES = """(selector) => [...document.querySelectorAll(selector)]
    .map((each) => each.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""


class Owner:
    def __init__(self, page, address):
        self.page, self.touches = page, 0
        self._screen = page.context.new_cdp_session(page)
        self._unsteady = random.Random(1)
        self._frame = None
        self._pressed_at, self._pressed_when = (0, 0), 0
        #: Touches on the picture carry times of their own, so that a hold or a pause needs no waiting.
        self._clock = time.time() + 1000
        if page.url.startswith(f"{address}/boards"):
            page.evaluate("location.hash = 'shelf'")  # Far quicker than loading the page again.
            page.locator(".shelf", has_text="None yet").wait_for()
            page.mouse.click(0, 0)  # So that the first press is no second half of a double tap.
        else:
            page.goto(f"{address}/boards")

    def _send(self, kind, spots, after=0.02):
        self._clock += after
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(spots)]
        event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
        self._screen.send("Input.dispatchTouchEvent", event)

    def touch(self, *spots, seconds=0.05, after=1):
        """Down at the first spot and up at the last, `after` so many seconds."""
        self.touches += 1
        first, *rest = ([value + self._unsteady.uniform(-WOBBLE, WOBBLE) for value in spot] for spot in spots)
        self._send("touchStart", [first], after)
        for spot in rest:
            self._send("touchMove", [spot])
        self._send("touchEnd", [], seconds)

    def tap(self, *points):
        """Each point is in shares of the picture."""
        for point in points:
            self.touch(self.spot(point))

    def pinch(self, middle, before, after, first_finger_slips=0):
        (x, y), self._frame = middle, None
        if first_finger_slips:
            self._send("touchStart", [middle], 1)
            x -= first_finger_slips
            self._send("touchMove", [(x, y)])
        for kind, gap in (("touchStart", before), ("touchMove", (before + after) / 2), ("touchMove", after)):
            self._send(kind, [(x - gap / 2, y), (x + gap / 2, y)])
        self._send("touchEnd", [])

    def button(self, name):
        return self.page.locator("button", has_text=name).first

    def press(self, name, within="body", twice=False):
        self.touches += 1
        self._frame = None
        query = [within, name]
        found = self.page.evaluate(_REACH, query) or self.page.wait_for_function(
            _REACH, arg=query, polling=50
        )
        spot = tuple(map(float, str(found).split(",")))
        if math.dist(spot, self._pressed_at) < _DOUBLE_PIXELS:
            time.sleep(max(0, self._pressed_when + _DOUBLE_SECONDS - time.time()))
        if twice:
            self._press_twice(spot)
        else:
            self.page.touchscreen.tap(*spot)
        self._pressed_at, self._pressed_when = spot, time.time()

    def _press_twice(self, spot):
        """With the mouse's events, since on a busy machine Chromium takes a tap for a long press."""
        began, press = time.time(), {"x": spot[0], "y": spot[1], "button": "left", "clickCount": 1}
        for delay, kind in zip((0, 0.05, 0.2, 0.25), 2 * ["mousePressed", "mouseReleased"], strict=True):
            time.sleep(max(0, began + delay - time.time()))
            self._screen.send("Input.dispatchMouseEvent", press | {"type": kind, "timestamp": began + delay})

    def go(self, step):
        self.press(step, within=".tabs")
        self.wait_for_step(step)

    def wait_for_step(self, step):
        self.page.locator(f'.editor[data-step="{step}"]:not(.busy)').wait_for()

    def choose_file(self, label, file):
        self.touches += 1
        self._frame = None
        self.page.locator(".shelf:not(.busy), .editor:not(.busy)").get_by_label(label).set_input_files(file)

    def spot(self, shares):
        """Where a point of the picture is on the screen."""
        left, top, width, height = self._frame = self._frame or self.page.evaluate(_FRAME)
        return left + shares[0] * width, top + shares[1] * height

    def shares_of(self, name):
        sketch = self.sketch
        return [
            value / side for value, side in zip(sketch["spaces"][name]["at"], sketch["size"], strict=True)
        ]

    def spot_of(self, name, moved=False):
        """Where a space is on the screen. `moved` says that a touch has panned the picture."""
        self._frame = None if moved else self._frame
        return self.spot(self.shares_of(name))

    def centres(self, selector):
        self.spot((0, 0))  # Waits for the picture to settle.
        return self.page.evaluate(_CENTRES, selector)

    def drag_ring(self, index, by):
        x, y = self.centres(".handle circle")[index]
        self.touch((x, y), (x + 15, y + 15), (x + by[0], y + by[1]))

    def drag_rings(self, targets):
        self.page.wait_for_selector(".editor:not(.busy) .handle")
        for ring, target in zip(self.centres(".handle circle"), targets, strict=True):
            self.touch(ring, (ring[0] + 25, ring[1] + 25), self.spot(target))

    def straighten(self, snapshot):
        self.choose_file("Choose a photo", snapshot.file)
        self.drag_rings(CORNERS)

    @contextmanager
    def delay(self, milliseconds):
        def slow_by(latency):
            speeds = {"offline": False, "latency": latency, "downloadThroughput": -1, "uploadThroughput": -1}
            self._screen.send("Network.emulateNetworkConditions", speeds)

        self._screen.send("Network.enable")
        slow_by(milliseconds)
        try:
            yield
        finally:
            slow_by(0)
            self._screen.send("Network.disable")

    @contextmanager
    def requests_into(self, paths):
        def note(request):
            paths.append(urlsplit(request.url).path)

        self.page.on("request", note)
        yield
        self.page.remove_listener("request", note)

    @property
    def sketch(self):
        return self.page.evaluate("JSON.parse(localStorage[location.hash.replace('#trace', 'tracer-draft')])")

    @property
    def lines(self):
        return {frozenset(line) for line in self.sketch["lines"]}

    @property
    def hint(self):
        return self.page.locator(".hint").inner_text()

    def look(self, name):
        """Saves the view, light and dark, if TRACER_PICTURES names a folder."""
        folder = os.environ.get("TRACER_PICTURES")
        for scheme in ("dark", "light") if folder else ():
            self.page.emulate_media(color_scheme=scheme)
            self.page.screenshot(path=Path(folder, f"{name}-{scheme}.png"))
