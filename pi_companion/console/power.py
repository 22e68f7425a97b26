"""Switching off, by hand or after a long idle, and the warning of a weak supply."""

from pi_companion.clock import earliest
from pi_companion.console import words
from pi_companion.console.state import ConsoleState

#: The choices for the idle shutdown. 0 is never.
IDLE_MINUTES = (0, 30, 60, 120)
NOTICE_SECONDS = 60.0
#: The voltage warning waits for a pause this long, so that it cuts off no instruction.
PAUSE_SECONDS = 8.0


def switch_off(console: ConsoleState) -> None:
    problem = console.services.power_off()
    console.go_home(console.scene(words.POWER_FAILED(text=problem) if problem else words.POWER_OFF()))


class IdleWatch:
    """Does each of its things at most once between one use of the box and the next."""

    def __init__(self, console: ConsoleState, now: float) -> None:
        self._console = console
        self._voltage_was_low = False
        self.note_use(now)

    def note_use(self, now: float) -> None:
        self._used_at = now
        self._warned_of_voltage = self._gave_notice = self._tried_switching_off = False

    def note_low_voltage(self) -> None:
        self._voltage_was_low = True

    def tick(self, now: float) -> float | None:
        """Returns when it must next be called."""
        return earliest((self._warn_of_voltage(now), self._switch_off_if_idle(now)))

    def _warn_of_voltage(self, now: float) -> float | None:
        if not self._voltage_was_low or self._warned_of_voltage:
            return None
        if now < (due := max(self._used_at, self._console.stage.finishes_at()) + PAUSE_SECONDS):
            return due
        self._voltage_was_low, self._warned_of_voltage = False, True
        self._console.show(self._console.scene(words.POWER_LOW()))
        return None

    def _switch_off_if_idle(self, now: float) -> float | None:
        """Never with a game that is only in memory."""
        console, snapshot = self._console, self._console.snapshot
        if not snapshot.preferences.switch_off_minutes or snapshot.unsaved or self._tried_switching_off:
            return None
        due = self._used_at + 60 * snapshot.preferences.switch_off_minutes
        if now < due - NOTICE_SECONDS:
            return due - NOTICE_SECONDS
        if not self._gave_notice:
            self._gave_notice = True
            console.show(console.scene(words.POWER_SOON()))
        if now < due:
            return due
        self._tried_switching_off = True
        switch_off(console)
        return None
