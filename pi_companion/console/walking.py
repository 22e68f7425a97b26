"""With a map: a person walks first, and then tells the box where by a tap or on the knob."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pi_companion.console import words
from pi_companion.console.lists import Question, begin_turn, by_name
from pi_companion.console.menu import Entry, Menu, back, entry
from pi_companion.console.state import ConsoleState, Mode
from pi_companion.games.messages import Message, Role
from pi_companion.games.moves import Move, Stay
from pi_companion.games.signposts import ending_near
from pi_companion.session import commands
from pi_companion.session.overlap import forgotten_moves
from pi_companion.show import summaries
from pi_companion.show.catalogue import Catalogue
from pi_companion.show.scene import Scene

MOST_IDEAS = 6


def after(console: ConsoleState, scenes: Sequence[Scene]) -> tuple[Mode, Sequence[Scene]]:
    """The mode for a walk that is still to be told, and the scenes before its own.

    The rules' "which way?" is left out, so that after a roll the box says only the roll.
    """
    told = [scene for scene in scenes if not (scene.role is Role.QUESTION and scene.message.event)]
    if console.press_is_kept:
        told = [*(scene for scene in told if scene.message.event), by_name(_where_to(console))]
    *passing, last = told or [summaries.what_now(console.game)]
    referee = console.referee
    return Walking(console, [*referee.reports(), *filter(referee.allows, [Stay()])], resting=last), passing


def _where_to(console: ConsoleState) -> Scene:
    referee = console.referee
    return console.scene(referee.game.tabletop.where_to(referee.phase, referee.state))


class Walking(Question):
    """Asks which of some moves was made. Each answer leaves fewer, and the last one left is played."""

    def __init__(
        self,
        console: ConsoleState,
        moves: Sequence[Move],
        tapped: Move | None = None,
        resting: Scene | None = None,
    ) -> None:
        """`tapped` is the token that lay at the walk's end. Only the first list has a `resting` scene."""
        self.moves, self._tapped = moves, tapped
        referee = console.referee
        asked = referee.game.tabletop.ask(referee.phase, referee.state, moves)
        places = tuple({at: None for label, _ in asked for at in (*label.route, label.place) if at})

        def scene(label: Message) -> Scene:
            return Catalogue.of(console.game).scene(label._replace(seat=referee.turns.actor), others=places)

        entries = [
            Entry(partial(scene, label), partial(_narrow, console, tapped, left)) for label, left in asked
        ]
        if not resting:
            entries.append(back(console))
        elif referee.game.tabletop.questions:
            entries.append(entry(console, words.ROUTES(), partial(_open_routes, console)))
        super().__init__(console, entries, resting)

    def lamp(self) -> str | None:
        return self.console.referee.turns.actor

    def signpost(self, picture: str) -> None:
        referee = self.console.referee
        if near := ending_near(referee.setup.map, picture, self.moves):
            _narrow(self.console, self._tapped, near)
        else:
            self.console.show(self.console.scene(words.SIGNPOST_TOO_FAR()))

    def die(self) -> None:
        """The next player is ready. While the walk is unknown, the list goes back to rest on the question."""
        console = self.console
        if console.game.may_move or console.referee.asking:
            self.resting, self.index = _where_to(console), 0
            super().die()
        else:
            begin_turn(console)

    def question(self) -> Scene:
        return _where_to(self.console) if self.console.press_is_kept else super().question()


def forgotten_entries(console: ConsoleState) -> list[Entry]:
    """For a player who has told of one piece's walk, and had moved another before it."""
    referee = console.referee
    if not (referee.last and (forgotten := forgotten_moves(console.game))):
        return []
    label, moves = referee.game.tabletop.ask(referee.phase, referee.state, [*forgotten, referee.last.move])[0]
    return [entry(console, label, partial(_narrow, console, None, moves))]


def _narrow(console: ConsoleState, tapped: Move | None, moves: Sequence[Move]) -> None:
    if len(moves) > 1:
        console.open(Walking(console, moves, tapped))
    elif tapped and console.referee.allows(moves[0]):
        console.session.handle(commands.Play(moves[0], tapped))
    else:
        console.session.handle(commands.Pick(moves[0]))


def idea(console: ConsoleState, route: Message, why: str = "") -> Scene:
    """A route that nobody has to take, and so must not sound like an order."""
    scene = console.scene(route)
    speech = console.scene(words.IDEA(text=f"{scene.speech} {why}".strip())).text
    return replace(scene, text=f"{scene.text} {why}".strip(), speech=speech)


class Ideas(Menu):
    """A push plays the move. Whoever just follows its words is asked about the walk, as after any other."""

    def die(self) -> None:
        self.console.drop(Mode)
        self.console.mode.die()


def _open_routes(console: ConsoleState) -> None:
    referee = console.referee
    routes = referee.game.tabletop.choices(referee.phase, referee.state, referee.reports())
    entries = [
        Entry(partial(idea, console, label), partial(console.session.handle, commands.Pick(move)))
        for label, move, _ in routes[:MOST_IDEAS]
        if move
    ]
    console.open(Ideas(console, [*entries, back(console)]))
