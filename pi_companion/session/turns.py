"""What a command does to the game in play. These decide, and leave the saving to the session."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from pi_companion.games.moves import Go, Move, OwnTurn, Repair, Throw, TurnStart, Undo, UndoAndWait
from pi_companion.games.repairs import EndEarly
from pi_companion.referee.referee import Referee
from pi_companion.session import events
from pi_companion.session.commands import BeginTurn
from pi_companion.session.events import SessionEvents
from pi_companion.session.snapshot import CurrentGame, LateReport

#: A tap that would have helped only the previous player is likely theirs for this long after a turn began.
LIKELY_LATE_SECONDS = 10.0
#: Any other tap is so only if it came before the new player could have moved a piece.
TOO_SOON_SECONDS = 3.0


class Decision(NamedTuple):
    referee: Referee
    events: SessionEvents
    late: LateReport | None = None


def play(referee: Referee, move: Move, *, token: Move | None = None, seen: bool = False) -> Decision:
    """`token` is the tap behind the move, which may have meant something else a turn earlier."""
    late = late_report(referee, move, token)
    if not referee.allows(move):
        return Decision(referee, (events.Illegal(move),), late)
    after = referee.after(move)
    if isinstance(move, Undo):
        assert referee.last is not None
        return Decision(after, (events.Undone(referee.last),))
    played = Decision(after, (_played(after, seen=seen),), late)
    return _begun_again(played, after.waiting) if after.waiting and not after.asking else played


def _played(referee: Referee, *, seen: bool = False) -> events.Played:
    assert referee.last is not None
    return events.Played(referee.last, seen)


def _begun_again(decision: Decision, start: Move) -> Decision:
    """The turn that made room for a late report stands, unless the report has ended the game."""
    if not decision.referee.allows(start):
        return decision
    after = decision.referee.after(start)
    return Decision(after, (*decision.events, _played(after, seen=True)))


def begin_turn(game: CurrentGame, command: BeginTurn, chance: Random, *, own_die: bool) -> Decision:
    """With no move entered it asks first, so that the box and the table cannot drift apart unnoticed."""
    referee = game.referee
    if game.may_move and not command.stayed_still:
        return Decision(referee, (events.AskIfStayedStill(),))
    if referee.out_of_rounds:
        return box_throws(referee, chance)
    if command.own_throw:
        return play(referee, command.own_throw, seen=True)
    if not own_die or referee.asking or referee.over:
        return box_throws(referee, chance)
    return Decision(referee, (events.AskWhatCameUp(),)) if referee.needs_result else play(referee, OwnTurn())


def box_throws(referee: Referee, chance: Random, arrow: Throw | None = None) -> Decision:
    """When the agreed rounds are over, what would have begun a turn ends the game."""
    if referee.out_of_rounds and not referee.asking:
        return play(referee, EndEarly())
    undone = referee.undone_throws
    throw = undone.latest if undone else arrow or referee.draw(chance)
    if arrow and arrow != throw and referee.allows(throw):
        after = referee.after(throw)
        return Decision(after, (replace(_played(after), seen=True, overruled=True),))
    return play(referee, throw)


def tap(referee: Referee, token: Move) -> Decision:
    if isinstance(token, Undo | TurnStart):
        return play(referee, token)
    if not referee.asking and _counted_this_turn(referee, token):
        return Decision(referee, (events.AlreadyCounted(),))
    moves = referee.meanings(token)
    if len(moves) > 1:
        return Decision(referee, (events.AskWhich(tuple(moves), token),))
    if not moves:
        return Decision(referee, (events.OutOfReach(),), late_report(referee, token, token))
    return with_answer(play(referee, moves[0], token=token), moves[0], token)


def with_answer(decision: Decision, move: Move, token: Move | None) -> Decision:
    """A token that picked the way to itself also answers what lies there, so it need not be tapped twice."""
    after = decision.referee
    if token and isinstance(move, Go) and after.asking and isinstance(decision.events[0], events.Played):
        answers = after.meanings(token)
        if len(answers) == 1 and after.allows(answers[0]):
            answered = play(after, answers[0])
            return Decision(answered.referee, (*decision.events, *answered.events))
    return decision


def _counted_this_turn(referee: Referee, token: Move) -> bool:
    for step in referee.steps():
        if isinstance(step.move, TurnStart | Repair):
            break
        if step.move in referee.at(step.previous, step.before).meanings(token):
            return True
    return False


def late_report(referee: Referee, move: Move, token: Move | None = None) -> LateReport | None:
    """None unless a turn has just begun, and the move or token means one legal thing before that."""
    start = referee.last
    if not (start and isinstance(start.move, TurnStart)) or isinstance(move, TurnStart | Undo | Repair):
        return None
    earlier = referee.at(start.previous, start.before)
    moves: Sequence[Move] = earlier.meanings(token) if token else [move]
    if earlier.turns.actor is None or len(moves) != 1 or not earlier.allows(moves[0]):
        return None
    late = LateReport(earlier.turns.actor, moves[0], earlier.chooser)
    if token is None or not referee.allows(move):
        return late._replace(likely=token is not None)
    helped_then, helps_now = _helps(earlier, late.move), _helps(referee, move)
    within = LIKELY_LATE_SECONDS if helped_then and not helps_now else TOO_SOON_SECONDS
    return late._replace(likely=helped_then or not helps_now, within=within)


def _helps(referee: Referee, move: Move) -> bool:
    """Whether it brings the player nearer to winning."""
    seat, after, standing = referee.turns.actor, referee.after(move), referee.game.tabletop.standing
    if seat is None or after.over:
        return after.over
    return standing(after.state, seat).points > standing(referee.state, seat).points


def give_back(referee: Referee, late: LateReport) -> Decision:
    """Takes back the new turn, plays the report, and begins the turn again after any question it opens."""
    if referee.last and not isinstance(referee.last.move, TurnStart):
        referee = referee.after(Undo())
    assert referee.last is not None
    reported = referee.after(Undo()).after(late.move)
    if reported.asking:
        return play(referee.after(UndoAndWait()), late.move)._replace(late=None)
    return _begun_again(Decision(reported, (_played(reported),)), referee.last.move)
