"""The lists on the knob during a game: what to report, which way to go, and the answer to a question."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from pi_companion.console import words
from pi_companion.console.menu import Entry, Menu, back, command_entry, entry
from pi_companion.console.state import ConsoleState
from pi_companion.games.moves import Move, Stay, Throw
from pi_companion.games.tabletop import Choice
from pi_companion.session import commands, computer_seats, events
from pi_companion.show import prompts, summaries
from pi_companion.show.catalogue import Catalogue
from pi_companion.show.scene import Scene
from pi_companion.show.staging import throw_art

#: A list opened by a stray click closes by itself, so that the next flick is a spin.
LIST_SECONDS = 12.0


def choice_entries(
    console: ConsoleState, choices: Iterable[Choice], *, tapped: Move | None = None
) -> list[Entry]:
    """`tapped` is the token of which these are the readings. They are played just as they are."""
    listed = list(choices)
    labels = [choice.label for choice in listed]
    places = tuple({at: None for label in labels for at in (*label.route, label.origin, label.place) if at})

    def choose(choice: Choice) -> None:
        if choice.move:
            console.session.handle(
                commands.Play(choice.move, tapped) if tapped else commands.Pick(choice.move)
            )
        else:
            console.open(
                Menu(console, [*choice_entries(console, choice.steps(), tapped=tapped), back(console)])
            )

    def scene(choice: Choice) -> Scene:
        return Catalogue.of(console.game).scene(choice.suggestion, others=places)

    return [Entry(partial(scene, choice), partial(choose, choice)) for choice in listed]


def report_entries(
    console: ConsoleState, reports: Sequence[Move], *, tapped: Move | None = None
) -> list[Entry]:
    referee = console.referee
    choices = referee.game.tabletop.choices(referee.phase, referee.state, reports) if reports else ()
    return choice_entries(console, choices, tapped=tapped)


def give_back_entries(console: ConsoleState) -> list[Entry]:
    late = console.snapshot.late
    return [command_entry(console, words.LATE_ENTRY(late.seat), commands.GiveBack())] if late else []


def entries_now(console: ConsoleState) -> list[Entry]:
    return [*report_entries(console, console.referee.reports()), *give_back_entries(console)]


def begin_turn(console: ConsoleState, *, stayed_still: bool = False) -> None:
    """The die tumbles while the roll is being saved, and shows nothing of what will come of it."""
    game, referee = console.game, console.referee
    asks_first = console.snapshot.preferences.own_die or (game.unmoved and not stayed_still)
    if asks_first or referee.out_of_rounds or computer_seats.is_choosing(game):
        console.stage.acknowledge("click")
    else:
        console.stage.acknowledge("spin" if referee.game.rules.spinner else "roll")
    match console.session.handle(commands.BeginTurn(stayed_still)):
        case (events.AskIfStayedStill(),):
            console.open(StayedStill(console))
        case (events.AskWhatCameUp(),):
            console.open(Dial(console))


def before_reminder(console: ConsoleState) -> float | None:
    """Seconds of silence, or None if the family wants no reminders."""
    return 2 * console.snapshot.preferences.quiet_spell or None


class Reporting(Menu):
    """What can be reported now. It is no question, so the die still rolls."""

    closes_after = LIST_SECONDS

    def turn(self, step: int) -> None:
        """Where the knob also spins, turning off the end closes the list: a child's flicks get out."""
        if self.console.referee.game.rules.spinner and not 0 <= self.index + step < len(self.entries):
            self.console.close()
        else:
            super().turn(step)

    def die(self) -> None:
        begin_turn(self.console)


class Dial(Menu):
    """The family's own die or spinner: dial in what came up."""

    ignores_flicks = True

    def __init__(self, console: ConsoleState) -> None:
        referee = console.referee

        def scene(throw: Throw) -> Scene:
            pictured = console.scene(words.DIAL(referee.turns.next, item=throw.faces[0]))
            return (
                pictured
                if referee.game.rules.spinner
                else replace(pictured, picture="die", art=throw_art(referee, throw))
            )

        def choose(throw: Throw) -> None:
            console.session.handle(commands.BeginTurn(stayed_still=True, own_throw=throw))

        throws = [move for move in referee.legal() if isinstance(move, Throw)]
        super().__init__(
            console, [*(Entry(partial(scene, each), partial(choose, each)) for each in throws), back(console)]
        )

    def lamp(self) -> str | None:
        return self.console.referee.turns.next

    def die(self) -> None:
        self.console.show(self.console.scene(words.DIAL_FIRST()))


class Waiting(Menu):
    """The game waits for a choice from this list. After a long quiet it says so, once."""

    ignores_flicks = True
    _reminded = False

    def idle_timeout(self) -> float | None:
        return None if self._reminded else before_reminder(self.console)

    def on_idle(self) -> None:
        self._reminded = True
        self._ask_again()

    def _ask_again(self) -> None:
        self.console.show(replace(summaries.what_now(self.console.game), cue="question"))


class Question(Waiting):
    """The rules need an answer, and the die does not skip it."""

    def __init__(self, console: ConsoleState) -> None:
        super().__init__(console, entries_now(console))

    def die(self) -> None:
        self._ask_again()

    def lamp(self) -> str | None:
        """The one who has to answer, who may be a defender."""
        return prompts.prompt(self.console.game).seat


class FaceDownQuestion(Question):
    """Asked what lies face down, the screen must not seem to know, so the list rests on the question."""

    def __init__(self, console: ConsoleState, asked: Scene) -> None:
        super().__init__(console)
        self.entries = [*self.entries, Entry(lambda: asked, partial(self.turn, 1))]
        self.index = len(self.entries) - 1

    def _ask_again(self) -> None:
        if self.index == len(self.entries) - 1:
            self.console.show()
        else:
            super()._ask_again()


class Moving(Waiting):
    """With a map: moves that the player may make, or not."""

    def __init__(self, console: ConsoleState) -> None:
        stay = command_entry(console, words.STAY(console.referee.turns.actor), commands.Pick(Stay()))
        super().__init__(console, [*entries_now(console), stay])

    def die(self) -> None:
        begin_turn(self.console)


class StayedStill(Menu):
    def __init__(self, console: ConsoleState) -> None:
        seat = console.referee.turns.actor
        yes = entry(console, words.STAYED_YES(seat), partial(begin_turn, console, stayed_still=True))
        super().__init__(console, [yes, entry(console, words.STAYED_NO(seat), console.close)])

    def die(self) -> None:
        self.console.show()
