"""The box's questions about a tap: whose it was, and whether an earlier one was missed."""

import math
from dataclasses import replace

from pi_companion.console import words
from pi_companion.console.lists import ask_which, before_reminder
from pi_companion.console.menu import Menu, command_entry
from pi_companion.console.state import ConsoleState, Mode
from pi_companion.games.messages import Role
from pi_companion.session import commands, events
from pi_companion.session.awaiting import Awaiting, awaiting
from pi_companion.show import words as shown
from pi_companion.show.scene import Candidates, Scene

#: Seconds of silence after which a question about a missed tap is taken to be answered with no.
BEFORE_GIVING_UP = 10.0


def is_settled(console: ConsoleState) -> bool:
    """Whether one of these questions is still open on the box, though the session has its answer."""
    is_asking = console.is_open(WhoTapped) or console.is_open(MissedTap)
    return is_asking and awaiting(console.snapshot) not in (Awaiting.TAP_OWNER, Awaiting.MEND)


class WhoTapped(Mode):
    """Shows the players' shapes with none chosen, so that a careless push decides nothing."""

    chooses = ignores_flicks = True

    def __init__(self, console: ConsoleState) -> None:
        super().__init__(console)
        tap = console.game.tap
        assert tap is not None
        self._everyone = tuple(seat for seat in console.referee.turns.order if seat in tap.others)
        self._seats = tuple(seat for seat in self._everyone if tap.others[seat])
        self._chosen: str | None = None
        self._reminded = False

    def scene(self) -> Scene:
        """Once the table has answered one, it is told how only if it hesitates."""
        question = shown.WHO_TAPPED()._replace(repeats=int(self.console.knows_how_to_own_up))
        self.console.knows_how_to_own_up &= bool(self._chosen)
        scene = self.console.scene(words.WHO_TAPPED_THIS(self._chosen) if self._chosen else question)
        return replace(scene, art=Candidates(self._seats, self._chosen))

    def lamp(self) -> str | None:
        return self._chosen

    def turn(self, step: int) -> None:
        """To the right for a shape on the right. Going past the end brings in the unlikely players too."""
        if self._chosen == self._seats[-1 if step > 0 else 0]:
            self._seats = self._everyone
        at = self._seats.index(self._chosen) if self._chosen else (len(self._seats) - 1) / 2
        index = math.floor(at + 1) if step > 0 else math.ceil(at - 1)
        self._chosen = self._seats[max(0, min(index, len(self._seats) - 1))]
        self.console.show()

    def push(self) -> None:
        if self._chosen:
            self.console.knows_how_to_own_up = True
            match self.console.session.handle(commands.GiveTap(self._chosen)):
                case (events.AskWhich() as asked,):
                    ask_which(self.console, asked)
        else:
            self.console.show()

    def die(self) -> None:
        self._chosen = None
        self.console.show()

    def idle_timeout(self) -> float | None:
        return None if self._reminded else before_reminder(self.console)

    def on_idle(self) -> None:
        self._reminded = True
        self.die()


class MissedTap(Menu):
    """A push says yes. The die, or a long silence, says no."""

    def __init__(self, console: ConsoleState) -> None:
        mends = console.game.mends
        entries = [
            command_entry(
                console,
                mend.question,
                commands.Believe(index),
            )
            for index, mend in enumerate(mends)
        ]
        self._seat = mends[0].question.seat
        no = command_entry(console, shown.MEND_NO(self._seat), commands.Believe(None))
        super().__init__(console, [*entries, no])

    def scene(self) -> Scene:
        scene = super().scene()
        if scene.role is not Role.QUESTION:
            return scene
        how = self.console.scene(words.PUSH_FOR_YES()).text
        return replace(scene, text=f"{scene.text} {how}", speech=f"{scene.speech} {how}", cue="question")

    def lamp(self) -> str | None:
        return self._seat

    def die(self) -> None:
        self.console.session.handle(commands.Believe(None))

    def idle_timeout(self) -> float | None:
        return BEFORE_GIVING_UP

    on_idle = die
