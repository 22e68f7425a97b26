"""Gives scenes to the voice, so that no order is cut short and no name is said twice running."""

from collections.abc import Iterable

from pi_companion import languages
from pi_companion.clock import Clock
from pi_companion.devices.parts import Utterance, Voice
from pi_companion.show.gallery import gallery_of
from pi_companion.show.scene import Scene, Shape

#: With this much speech waiting, the table is well past a bare roll, and the next turn may drop it.
BACKLOG_SECONDS = 4.0


def utterance(scene: Scene, *, named: bool = True, turn: int = 0) -> Utterance:
    text = (scene.speech if named else scene.speech.removeprefix(f"{scene.title}: ")).strip()
    effect = gallery_of(scene.game).cue(scene.cue).effect
    return Utterance(f"{text}." if text[-1:].isalnum() else text, effect, scene.order, turn)


class Speaking:
    def __init__(self, voice: Voice | None, clock: Clock) -> None:
        self._voice, self._clock = voice, clock
        #: The seat that was last spoken to, while nothing has been said of any other since.
        self._listener: str | None = None
        #: The latest utterance if it was not cut, whether it had its name, and whether a new play followed.
        self._last: Utterance | None = None
        self._naming = self._hushed = False
        self._ends = clock()
        #: The number of this turn, and whether its one order is a roll that was queued behind a backlog.
        self._turn, self._only_a_late_roll = 0, False

    def say(self, scene: Scene) -> None:
        """After whatever is waiting."""
        if not (self._voice and scene.speech.strip()):
            return
        if scene.order:
            self._only_a_late_roll = scene.rolls_die and self.seconds_left() > BACKLOG_SECONDS
        self._naming = scene.seat is None or scene.seat != self._listener or isinstance(scene.art, Shape)
        said = utterance(scene, named=self._naming or not scene.addresses_seat, turn=self._turn)
        if not self._has_just_been_said(said):
            self._voice.set_language(scene.language)
            self._voice.queue(said)
        addressed = isinstance(scene.art, Shape) or scene.speech.startswith(f"{scene.title}: ")
        if scene.seat != self._listener:
            self._listener = scene.seat if addressed and scene.addresses_seat else None
        self._last, self._hushed = said, False
        self._ends = self._clock() + self.seconds_left()

    def _has_just_been_said(self, said: Utterance) -> bool:
        """Twice in one play, or as the choice that the player heard out and then pushed."""
        if self._last is None:
            return False
        if said.protected:
            return self._last.text.endswith("?") and self._last.text.strip("¿ ?") == said.text.removesuffix(
                "."
            )
        return self._last.text == said.text and not self._hushed

    def hush(self) -> None:
        """Drops all but orders."""
        if self._last and not self._last.protected and self.seconds_left():
            self._last, self._listener = None, None if self._naming else self._listener
        if self._voice:
            self._voice.hush()
        self._hushed, self._ends = True, self._clock()

    def begin_turn(self) -> None:
        """A late roll is dropped only if it stood alone, since later orders may not name the player."""
        if self._voice and self.seconds_left():
            self._listener = None  # What named them may yet be skipped.
            if self._only_a_late_roll:
                self._voice.skip(self._turn)
        self._turn, self._only_a_late_roll = self._turn + 1, False

    def prepare(self, scenes: Iterable[Scene]) -> None:
        if self._voice:
            self._voice.set_language(languages.current.get())
            self._voice.prepare(map(utterance, scenes))

    def seconds_left(self) -> float:
        return self._voice.seconds_left() if self._voice else 0.0

    def ends_at(self) -> float:
        """When the voice fell silent, or should."""
        if left := self.seconds_left():
            self._ends = self._clock() + left
        return self._ends
