"""Gives scenes to the voice, so that no order is cut short and no name is said twice running."""

from collections.abc import Iterable

from pi_companion import languages
from pi_companion.clock import Clock
from pi_companion.devices.parts import Utterance, Voice
from pi_companion.games.messages import Role
from pi_companion.show.gallery import gallery_of
from pi_companion.show.scene import Scene, SmallMap

#: With this much speech waiting, the table is well past a bare roll, and the next turn may drop it.
BACKLOG_SECONDS = 4.0


def utterance(scene: Scene, *, named: bool = True, turn: int = 0) -> Utterance:
    text = scene.speech.strip()
    text = f"{scene.addressee}: {text}" if named and scene.addressee and text else text
    effect = gallery_of(scene.game).cue(scene.cue).effect
    return Utterance(f"{text}." if text[-1:].isalnum() else text, effect, scene.is_order, turn)


class Speaking:
    def __init__(self, voice: Voice | None, clock: Clock) -> None:
        self._voice, self._clock = voice, clock
        #: The seat that was last spoken to, while nothing has been said of any other since.
        self._listener: str | None = None
        #: The scene that was spoken last, unless it was cut short.
        self._last: Scene | None = None
        #: Whether its speech had the player's name, and whether a gesture has come since.
        self._was_named = self._hushed = False
        self._ends = clock()
        #: The number of this turn, and whether its one order is a roll that was queued behind a backlog.
        self._turn, self._only_a_late_roll = 0, False

    def say(self, scene: Scene) -> None:
        """After whatever is waiting."""
        if not (self._voice and scene.speech.strip()):
            return
        if scene.is_order:
            is_first = not (self._last and self._last.leads_on and not self._last.message.event)
            self._only_a_late_roll = is_first and scene.rolls_die and self.seconds_left() > BACKLOG_SECONDS
        is_call = scene.role is Role.CALL
        self._was_named = is_call or scene.seat is None or scene.seat != self._listener
        if not self._has_been_heard(scene):
            self._voice.set_language(scene.language)
            self._voice.queue(utterance(scene, named=self._was_named, turn=self._turn))
            if scene.seat != self._listener:
                self._listener = scene.seat if is_call or scene.addressee else None
        self._last, self._hushed = scene, False
        self._ends = self._clock() + self.seconds_left()

    def _has_been_heard(self, scene: Scene) -> bool:
        """As the way that the player heard out and then chose, or just now, with no gesture since."""
        if (last := self._last) is None:
            return False
        if scene.is_order:
            was_offered = last.role is Role.SUGGESTION and last.message.move == scene.message.move
            return was_offered and isinstance(scene.art, SmallMap)
        return not self._hushed and (last.seat, last.speech) == (scene.seat, scene.speech)

    def hush(self) -> None:
        """Drops all but orders."""
        if self._last and not self._last.is_order and self.seconds_left():
            self._last, self._listener = None, None if self._was_named else self._listener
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
