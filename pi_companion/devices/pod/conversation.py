"""One conversation with a pod, from the handshake until it falls silent."""

import math
import os

from pi_companion.clock import Clock
from pi_companion.devices.gestures import (
    ArrowStopped,
    DiePressed,
    Gesture,
    KnobHeld,
    KnobPushed,
    KnobTurned,
    Post,
)
from pi_companion.devices.health import PartFault
from pi_companion.devices.pod.lead import RESTART, Lead
from pi_companion.devices.pod.lines import VERSION, Glow, LineReader, PodMessage, to_pod
from pi_companion.languages import N_

#: A pod must answer within this long, and a gesture that is older is no longer wanted.
PATIENCE_SECONDS = 3.0
_HEARTBEAT_SECONDS = 1.0
_RESEND_SECONDS = 0.2
_RESTART_SECONDS = 1.0
#: How far the pod's clock may fall behind ours between two lines.
_DRIFT_SECONDS = 0.001
_FLASH = N_('Run "pi-companion pod flash".')
_STOPPED = (N_("The spinner pod has stopped."), N_("If it is not back soon, unplug it and plug it in."))
#: What the owner must do at each step of calibrating an arrow.
_CALIBRATION = {
    "zero": PartFault(N_("The pod's arrow has no zero."), N_("Point it at the top, then push it.")),
    "turn": PartFault(
        N_("The pod is measuring its arrow."), N_("Turn it three times round, clockwise, then push it.")
    ),
}


class Conversation:
    """Patterns up to number `played` are past. With `may_restart`, a pod left at its REPL is restarted."""

    def __init__(
        self,
        lead: Lead,
        true_spinner: bool,
        post: Post,
        clock: Clock,
        *,
        played: int = 0,
        may_restart: bool = False,
    ) -> None:
        self.lead = lead
        self._mode = "arrow" if true_spinner else "knob"
        self._post = post
        self._clock = clock
        self._name = os.urandom(4).hex()
        self._reader = LineReader()
        self._heard = 0
        self._played = played
        self._may_restart = may_restart
        self._told: tuple[int, Glow] | None = None
        self._told_at = -math.inf
        self._unanswered_since: float | None = None
        self._pod_ms = 0
        self._pod_epoch = math.inf
        #: Whether the handshake is over.
        self.greeted = False
        #: What the owner must do before the arrow works.
        self.needs: PartFault | None = None

    def exchange(self, glow: Glow) -> None:
        """Posts the pod's new gestures, and tells it what it needs to know. Raises when the pod is lost."""
        lines = [line for line in self._reader.feed(self.lead.read()) if line.session == self._name]
        now = self._clock()
        for line in lines:
            self._set_pod_clock(line.sent, now)
        for line in lines:
            self._take(line, now)
        if self._unanswered_since is not None:
            self._bear_silence(now - self._unanswered_since)
        self._tell(glow, now)

    def _bear_silence(self, seconds: float) -> None:
        if self._may_restart and not self.greeted and seconds >= _RESTART_SECONDS:
            self._may_restart, self._unanswered_since = False, None
            self.lead.write(RESTART)
        elif seconds >= PATIENCE_SECONDS:
            stranger = PartFault(
                N_("The Pico at {port} does not answer as a pod.", port=self.lead.port), _FLASH
            )
            raise PartFault(*_STOPPED) if self.greeted else stranger

    def _tell(self, glow: Glow, now: float) -> None:
        unplayed = glow.number > self._played
        urgent = unplayed or self._unanswered_since is not None
        due = self._told_at + (_RESEND_SECONDS if urgent else _HEARTBEAT_SECONDS)
        if (self._heard, glow) == self._told and now < due:
            return
        self._told, self._told_at = (self._heard, glow), now
        if self._unanswered_since is None:
            self._unanswered_since = now
        pattern = glow.pattern if unplayed else None
        text = f"show {self._mode} {glow.colour or '-'} {pattern or '-'} {glow.number}"
        self.lead.write(to_pod(self._name, self._heard, text))

    def _set_pod_clock(self, sent: int, now: float) -> None:
        """The quickest line tells when the pod's clock began. A clock that leaps back has begun again."""
        restarted = sent < self._pod_ms - PATIENCE_SECONDS * 1000
        self._pod_epoch = min(now - sent / 1000, math.inf if restarted else self._pod_epoch + _DRIFT_SECONDS)
        self._pod_ms = sent

    def _take(self, line: PodMessage, now: float) -> None:
        if line.version != VERSION:
            raise PartFault(N_("The pod's firmware is for another version of Pi Companion."), _FLASH)
        match line.words:
            case ["bye"]:
                raise PartFault(*_STOPPED)
            case ["here", state, played] if played.isdecimal():
                self.greeted, self._unanswered_since = True, None
                self._played = max(self._played, int(played))
                self.needs = _CALIBRATION.get(state)
            case _ if line.number == self._heard + 1:
                self._heard = line.number
                self._post_gesture(line.words, now)

    def _post_gesture(self, words: list[str], now: float) -> None:
        try:
            *counts, happened = map(int, words[1:])
        except ValueError:
            return
        at = min(now, self._pod_epoch + happened / 1000)
        if now - at < PATIENCE_SECONDS and (gesture := _gesture(words[0], counts, at)):
            self._post(gesture)


def _gesture(verb: str, counts: list[int], at: float) -> Gesture | None:
    match verb, counts:
        case "die", []:
            return DiePressed(at)
        case "left" | "right", []:
            return KnobTurned(1 if verb == "right" else -1, at)
        case "push", []:
            return KnobPushed(at)
        case "hold", []:
            return KnobHeld(at)
        case "arrow", [place, travel, per_turn] if 0 <= place < per_turn:
            return ArrowStopped(place / per_turn, travel / per_turn, at)
    return None
