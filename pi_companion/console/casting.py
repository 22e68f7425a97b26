"""Asking who plays which character, by a tap of one of their tokens or from a list."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from pi_companion.console import words
from pi_companion.console.menu import SetupMenu, back, entry
from pi_companion.console.state import ConsoleState
from pi_companion.games.game import AnyGame
from pi_companion.session.characters import character_sets
from pi_companion.session.commands import Preferences


def is_cast(known: Preferences, game: AnyGame, seats: tuple[str, ...]) -> bool:
    return not game.characters or set(seats) <= known.characters.get(game.name, {}).keys()


class Casting(SetupMenu):
    """Asks each seat in turn. A tap of a set whose character is not yet known has it named from the list."""

    takes_tags = True

    def __init__(
        self,
        console: ConsoleState,
        game: AnyGame,
        seats: tuple[str, ...],
        done: Callable[[], None],
        chosen: Mapping[str, str] = {},
    ) -> None:
        self._game, self._seats, self._done, self._chosen = game, seats, done, chosen
        self._seat = seats[len(chosen)]
        self._tapped_set: str | None = None
        self._shown = console.snapshot.preferences.token_characters.get(game.name, {})
        names = [
            name
            for name in dict.fromkeys([*self._shown.values(), *game.characters])
            if name not in chosen.values()
        ]
        entries = [
            entry(console, words.CAST_AS(self._seat, text=name), partial(self._choose, name), game)
            for name in names
        ]
        super().__init__(console, [*entries, back(console)])

    def open(self) -> None:
        self._tapped_set = None
        question = words.CAST_TAP_OR_PICK if self.console.can_read_tags else words.CAST_PICK
        self.console.open(self, self.console.scene(question(self._seat), self._game))

    def lamp(self) -> str:
        return self._seat

    def tap(self, uid: str) -> None:
        token = self.console.session.library.token_of(uid, self._game)
        tapped = next((seat for seat, tokens in character_sets(self._game).items() if token in tokens), None)
        name = self._shown.get(tapped or "")
        if tapped is None or name in self._chosen.values():
            self.console.show(self.console.scene(words.CAST_NOT_THAT(), self._game))
        elif name:
            self._choose(name)
        else:
            self._tapped_set = tapped
            self.console.show(self.console.scene(words.CAST_NAME_IT(self._seat), self._game))

    def _choose(self, name: str) -> None:
        game, chosen = self._game, {**self._chosen, self._seat: name}
        shown = dict(self._shown)
        if self._tapped_set:
            shown = {seat: its for seat, its in shown.items() if its != name} | {self._tapped_set: name}
        self.console.remember(
            lambda known: replace(known, token_characters={**known.token_characters, game.name: shown})
        )
        self.console.drop(Casting)
        if len(chosen) < len(self._seats):
            Casting(self.console, game, self._seats, self._done, chosen).open()
        else:
            self.console.remember(
                lambda known: replace(known, characters={**known.characters, game.name: chosen})
            )
            self._done()
