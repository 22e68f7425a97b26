"""Plays the computer's seats: one more sender of commands, at a pace that the table can follow."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pi_companion.clock import Clock
from pi_companion.games.moves import Move
from pi_companion.players.choosing import choose_at_table
from pi_companion.players.thinker import Thinker
from pi_companion.referee.record import MAX_MOVES
from pi_companion.session import commands, computer_seats, events
from pi_companion.session.awaiting import Awaiting, awaiting
from pi_companion.session.session import GameSession
from pi_companion.session.snapshot import Snapshot

#: Seconds of quiet: for a person to move their own piece, before the first throw, and to see a throw.
BEFORE_THROW, BEFORE_FIRST_THROW, BEFORE_MOVE = 3.0, 1.4, 0.7


class ComputerTurns:
    def __init__(
        self, session: GameSession, thinker: Thinker, clock: Clock, quiet_from: Callable[[], float | None]
    ) -> None:
        """`quiet_from` says when the table has heard everything and left the controls, if that is known."""
        self._session, self._thinker, self._clock, self._quiet_from = session, thinker, clock, quiet_from
        self._snapshot = session.snapshot
        self._pause: float | None = None
        #: The choice for the snapshot's position, which is made off the loop.
        self._choice: Future[Move | None] | None = None
        #: Whether the die has said that the table is ready, and whether it has since said to hurry.
        self._may_go_on = self._hurried = False
        session.listen(self._hear)

    def tick(self) -> float | None:
        """Throws or moves if it is time. Returns when it must next be called."""
        self._follow(self._session.snapshot)
        if self._choice and not self._choice.done():
            return None
        now, pause = self._clock(), BEFORE_MOVE if self._may_go_on else self._pause
        if not self._hurried:
            if pause is None or (quiet_from := self._quiet_from()) is None:
                return None
            if now < quiet_from + pause:
                return quiet_from + pause
        self._may_go_on = self._hurried = False
        command = commands.ComputerPlays(self._choice.result()) if self._choice else commands.BoxThrows()
        self._session.handle(command)
        return now

    def _hear(self, happened: events.SessionEvents) -> None:
        if any(isinstance(event, events.ComputerMayGoOn) for event in happened):
            self._follow(self._session.snapshot)
            self._hurried = self._may_go_on or self._pause is not None
            self._may_go_on = True

    def _follow(self, snapshot: Snapshot) -> None:
        if snapshot is self._snapshot:
            return
        if snapshot.mark != self._snapshot.mark:
            self._choice = self._start_thinking(snapshot)
            self._may_go_on = self._hurried = False
        self._snapshot, self._pause = snapshot, _pause(snapshot)

    def _start_thinking(self, snapshot: Snapshot) -> Future[Move | None] | None:
        game = snapshot.game
        if not (game and computer_seats.is_choosing(game)):
            return None
        level = computer_seats.level_of(game, game.referee.chooser) or ""
        return self._thinker.think(partial(choose_at_table, game.referee, level))


def _pause(snapshot: Snapshot) -> float | None:
    """Seconds of quiet after which the computer acts, or None if it waits for the die."""
    game = snapshot.game
    if not (game and game.cast.computers) or game.referee.length >= MAX_MOVES:
        return None
    match awaiting(snapshot):
        case Awaiting.COMPUTER_CHOICE:
            return BEFORE_MOVE
        case Awaiting.COMPUTER_THROW:
            return BEFORE_THROW if game.referee.turns.actor else BEFORE_FIRST_THROW
    return None
