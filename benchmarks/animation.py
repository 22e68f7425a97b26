"""Every animation in real time on a 100 kHz bus, through the stage and the screen's own thread."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from unittest import mock

from PIL.Image import Image

from benchmarks import stock
from benchmarks.figures import Figure, ms
from benchmarks.rig import CONFIG
from docs.sample_scenes import sample_scenes
from pi_companion.devices.kit import Kit
from pi_companion.devices.oled.panels import Panel
from pi_companion.games.registry import GAMES
from pi_companion.games.words import NEXT
from pi_companion.show.act import Act
from pi_companion.show.catalogue import Catalogue
from pi_companion.show.gallery import gallery_of
from pi_companion.show.scene import Die, Graphic, Scene, Wheel
from pi_companion.show.stage import Stage
from pi_companion.virtual.kit import VirtualKit

HERTZ = 100_000
_SETTLE_SECONDS = 0.2


def _animated_scenes() -> dict[str, Scene]:
    """The first scene to use each animation."""
    art: dict[str, Graphic] = {"tumble": Die(3), "wheel": Wheel(GAMES["space"].rules.spinner, 2, 40)}
    scenes: dict[str, Scene] = {}
    for scene in (scene for group in sample_scenes({}).values() for scene in group.values()):
        if name := gallery_of(scene.game).cue(scene.cue).animation:
            scenes.setdefault(name, replace(scene, art=art.get(name)))
    return scenes


def _run(stage: Stage, seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        time.sleep(max(0.0, min(stage.tick() or end, end) - time.monotonic()))


def measure() -> Iterator[Figure]:
    """A frame counts when its last byte has gone out. Each animation replaces a screenful of text."""
    finished: list[float] = []
    display, stock_seconds = Panel.display, stock.frame_seconds(HERTZ)

    def timed_display(panel: Panel, image: Image) -> None:
        display(panel, image)
        finished.append(time.monotonic())

    yield Figure("Stock luma.oled at 100 kHz", f"{1 / stock_seconds:.1f} frames a second")
    with (
        mock.patch.object(Panel, "display", timed_display),
        closing(VirtualKit(CONFIG, time.monotonic, bus_hertz=HERTZ)) as hand,
        closing(Kit(CONFIG, lambda _: None, time.monotonic, hand.ports)) as kit,
    ):
        kit.start()
        stage = Stage(kit.screen, kit.lamps, kit.buzzer, time.monotonic)
        for name, scene in _animated_scenes().items():
            stage.play((), Catalogue().scene(NEXT("green")), "green")
            _run(stage, _SETTLE_SECONDS)
            seconds, began = Act(scene).moving_seconds, time.monotonic()
            stage.play((), scene, "red")
            _run(stage, seconds + _SETTLE_SECONDS)
            rate = sum(began < at <= began + seconds for at in finished) / seconds
            late = finished[-1] - began - seconds
            yield Figure(
                f"Animation at 100 kHz, {name}",
                f"{rate:.1f} frames a second for {seconds} s, and still {ms(late)} after",
                "at least 25, and still within one stock frame",
                rate >= 25 and late <= stock_seconds,
            )
