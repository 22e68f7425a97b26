"""Choosing the box's language. Each one is offered in its own words, and by its own voice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pi_companion import languages
from pi_companion.console import words
from pi_companion.console.menu import Entry, Menu, SetupMenu, back
from pi_companion.console.state import ConsoleState
from pi_companion.show.scene import Scene

#: How long the first question waits after speaking one language, before it tries the next.
NEXT_LANGUAGE_SECONDS = 3.0


def can_be_chosen(console: ConsoleState) -> bool:
    return not console.snapshot.forced_language and len(languages.available()) > 1


def must_be_asked(console: ConsoleState) -> bool:
    """Only a box that has never been used asks."""
    known = console.snapshot.preferences
    used = known.language or known.self_tested or console.session.library.latest_game()
    return can_be_chosen(console) and not used


def _entries(console: ConsoleState, then: Callable[[], None]) -> list[Entry]:
    def offer(code: str) -> Scene:
        with languages.speaking(code):
            return console.scene(words.LANGUAGE_OFFER())

    def choose(code: str) -> None:
        console.remember(partial(replace, language=code))
        then()

    return [Entry(partial(offer, code), partial(choose, code)) for code in languages.available()]


def open_languages(console: ConsoleState) -> None:
    entries = [*_entries(console, console.go_home), back(console)]
    console.open(Menu(console, entries, languages.available().index(console.snapshot.language)))


class FirstLanguage(SetupMenu):
    """It goes round the languages once by itself, for a family that has understood none of it so far."""

    def __init__(self, console: ConsoleState) -> None:
        entries = _entries(console, lambda: console.go_home(console.scene(words.HELLO())))
        super().__init__(console, entries, languages.available().index(console.snapshot.language))
        self._still_to_offer = len(entries)

    def idle_timeout(self) -> float | None:
        return NEXT_LANGUAGE_SECONDS if self._still_to_offer else None

    def on_idle(self) -> None:
        self._still_to_offer -= 1
        super().turn(1)

    def turn(self, step: int) -> None:
        self._still_to_offer = 0
        super().turn(step)
