""" "Help me!": what the best computer player would do, and why."""

from dataclasses import replace
from functools import partial

from pi_companion.console import words
from pi_companion.console.menu import Entry, entry
from pi_companion.console.state import ConsoleState, Mode
from pi_companion.console.walking import Ideas, idea
from pi_companion.players.advice import advise
from pi_companion.session import commands, computer_seats
from pi_companion.show.scene import Scene


def help_entries(console: ConsoleState) -> list[Entry]:
    """Only while a person has something to choose."""
    if not computer_seats.person_may_want_help(console.game):
        return []
    return [entry(console, words.MENU_HELP(), lambda: console.open(_Pondering(console)))]


class _Pondering(Mode):
    def __init__(self, console: ConsoleState) -> None:
        super().__init__(console)
        self._advice = console.services.thinker.think(partial(advise, console.referee))

    def scene(self) -> Scene:
        return replace(self.console.scene(words.PONDERING()), speech="")

    def idle_timeout(self) -> float | None:
        return 0 if self._advice.done() else None

    def on_idle(self) -> None:
        console, advice = self.console, self._advice.result()
        if advice.move is None:
            console.go_home(*map(console.scene, advice.reasons))
            return
        why = console.scene(advice.reasons[0])
        tip = idea(console, advice.label, why.text) if advice.label else why
        take = Entry(lambda: tip, partial(console.session.handle, commands.Pick(advice.move)))
        console.drop(Mode)
        console.open(Ideas(console, [take, entry(console, words.MENU_BACK(), console.go_home)]))

    def die(self) -> None:
        self.console.go_home()
