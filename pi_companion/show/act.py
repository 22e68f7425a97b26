"""One scene in time: its opening animation, then its pages. Times are seconds since it opened."""

import math
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from PIL.Image import Image

from pi_companion.games.messages import Role
from pi_companion.show import animations, score
from pi_companion.show.die import TUMBLE_SECONDS, draw_tumble
from pi_companion.show.gallery import Gallery, gallery_of
from pi_companion.show.layout import ScreenLayout, with_art
from pi_companion.show.paging import reading_seconds
from pi_companion.show.scene import Die, Scene, Scoreboard, Wheel
from pi_companion.show.wheel import SPIN_SECONDS, Spinner

FRAME_SECONDS = 1 / 30
#: How long a scene that leads on to another stays, once its die or wheel has stopped.
RESULT_SECONDS = 0.8
SCOREBOARD_SECONDS = 2.5


class _Opening(NamedTuple):
    seconds: float
    draw: Callable[[float], Image]
    hides_result: bool = False


class Act:
    def __init__(self, scene: Scene) -> None:
        gallery = gallery_of(scene.game)
        self.scene = scene
        self.cue = gallery.cue(scene.cue)
        self.tune = score.tune(self.cue.tune)
        self.lights = score.lights(self.cue.lights, scene.seat)
        self._layout = ScreenLayout(scene, gallery)
        self._opening = self._choose_opening(gallery)
        self._latest: dict[int, Image] = {}
        self.moving_seconds = self._opening.seconds if self._opening else 0.0
        #: Until when the die or the wheel keeps its result to itself.
        self.suspense = self.moving_seconds if self._opening and self._opening.hides_result else 0.0
        self._page_ends = list(accumulate(map(reading_seconds, self._layout.pages)))

    @property
    def seconds(self) -> float:
        """How long it stays when another scene follows, unless the voice needs longer."""
        is_brief = self.scene.leads_on or (self.scene.role is Role.QUESTION and self.scene.speech)
        if is_brief or (self.suspense and len(self._page_ends) == 1):
            return self.suspense + RESULT_SECONDS
        if isinstance(self.scene.art, Scoreboard):
            return SCOREBOARD_SECONDS
        return max(self.suspense + self._page_ends[-1], self.tune.seconds, self.lights.seconds)

    def frame(self, seconds: float) -> tuple[Image, float]:
        """What shows at that moment, and when it next changes."""
        opening = self._opening
        if opening and seconds < opening.seconds:
            number = int(seconds / FRAME_SECONDS)
            return self._moving_frame(opening, number), min((number + 1) * FRAME_SECONDS, opening.seconds)
        if len(self._page_ends) == 1:
            return self._layout.still(), math.inf
        into_round = (seconds - self.suspense) % self._page_ends[-1]
        page = next(n for n, end in enumerate(self._page_ends) if into_round < end)
        return self._layout.still(page), seconds - into_round + self._page_ends[page]

    def _moving_frame(self, opening: _Opening, number: int) -> Image:
        """Kept, since a note or a lamp may bring a second tick within one frame."""
        if number not in self._latest:
            backdrop = self._layout.wordless if opening.hides_result else self._layout.still()
            self._latest = {
                number: with_art(backdrop, opening.draw(number * FRAME_SECONDS / opening.seconds))
            }
        return self._latest[number]

    def _choose_opening(self, gallery: Gallery) -> _Opening | None:
        match self.cue.animation, self.scene.art:
            case "tumble", Die(pips):
                return _Opening(TUMBLE_SECONDS, partial(draw_tumble, pips), hides_result=True)
            case "wheel", Wheel() as wheel:
                return _Opening(SPIN_SECONDS, Spinner(wheel, gallery).draw, hides_result=True)
            case name, _ if name in animations.ANIMATIONS and self._layout.has_picture:
                return _Opening(animations.SECONDS, partial(animations.ANIMATIONS[name], self._layout.art))
        return None
