"""The modes of a computer's turn. They pace it, so that the table can follow and carry it out."""

from collections.abc import Sequence
from functools import partial

from pi_companion.console.state import ConsoleState, Mode
from pi_companion.console.table_modes import Resting, before_reminder, prompt_scene
from pi_companion.console.words import LATE_OFFER
from pi_companion.players.choosing import choose_at_table
from pi_companion.session import commands, computer_seats
from pi_companion.show.computer_words import MOVE_FOR_ME, THINKING
from pi_companion.show.scene import Scene
from pi_companion.show.staging import silent

#: Seconds of silence: for a person to move their own piece, for the table to see the roll, and before asking.
BEFORE_THROW, BEFORE_MOVE, BEFORE_ASKING = 3.0, 0.7, 2.5


class ComputerThrows(Resting):
    """The turn before is over, so the box throws for its seat. The die makes it do so at once."""

    def lull(self) -> float | None:
        return BEFORE_THROW if self.console.referee.turns.actor else BEFORE_MOVE * 2

    def after_lull(self) -> None:
        self.console.session.handle(commands.BoxThrows())


class AwaitingHands(Resting):
    """The computer's move stays on the screen until the die says that someone has made it."""

    _reminders = 0

    def lamp(self) -> str | None:
        return self.console.referee.turns.actor

    def lull(self) -> float | None:
        return (BEFORE_ASKING, before_reminder(self.console), None)[self._reminders]

    def after_lull(self) -> None:
        self._reminders += 1
        self.console.show(prompt_scene(self.console))

    def turn(self, step: int) -> None:
        self.console.go_home()


class ComputerChooses(Resting):
    """It thinks off the loop, and plays once its throw has been shown and said."""

    def __init__(self, console: ConsoleState, scene: Scene) -> None:
        super().__init__(console, scene)
        level = computer_seats.level_of(console.game, console.referee.chooser) or ""
        self._mark = console.snapshot.mark
        self._thought = console.services.thinker.think(partial(choose_at_table, console.referee, level))

    def lamp(self) -> str | None:
        return self.console.referee.chooser

    def lull(self) -> float | None:
        return BEFORE_MOVE if self._thought.done() else None

    def after_lull(self) -> None:
        self.console.session.handle(commands.ComputerPlays(self._thought.result()), self._mark)

    def die(self) -> None:
        """Hurries it."""
        self.console.stage.acknowledge("click")
        if self._thought.done():
            self.after_lull()

    def turn(self, step: int) -> None:
        self.console.show(prompt_scene(self.console))


def _with_what_to_carry_out(console: ConsoleState, scenes: Sequence[Scene]) -> Sequence[Scene]:
    """Said again, a move is told by where things end up, so that nobody makes it twice."""
    if any(scene.order for scene in scenes):
        return scenes
    kept = [scene for scene in scenes if scene.wording is not MOVE_FOR_ME and scene.cue != "call"]
    return [*kept, *map(console.scene, computer_seats.to_carry_out(console.game))]


def computer_mode(console: ConsoleState, scenes: Sequence[Scene]) -> tuple[Mode, Sequence[Scene]] | None:
    """As `table_mode`, or None where the game waits for a person in the usual way."""
    game = console.game
    kind: type[Resting]
    if computer_seats.to_carry_out(game):
        kind, scenes = AwaitingHands, _with_what_to_carry_out(console, scenes)
    elif computer_seats.is_choosing(game):
        kind = ComputerChooses
    elif computer_seats.throws_unasked(game) and not any(scene.wording is LATE_OFFER for scene in scenes):
        kind = ComputerThrows
    else:
        return None
    *passing, last = scenes or [prompt_scene(console)]
    return kind(console, last), passing


def go_on(console: ConsoleState) -> None:
    """Someone has made the first part of a computer's move, and it has more to play."""
    if not isinstance(console.mode, ComputerChooses):
        console.drop(Mode)
        console.open(ComputerChooses(console, silent(console.scene(THINKING(console.referee.chooser)))))
