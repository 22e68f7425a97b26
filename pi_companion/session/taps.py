"""Without a map: whose a tap is. Each recent turn is weighed by its timing and by the sense it would make."""

from collections.abc import Sequence
from typing import NamedTuple

from pi_companion.games.moves import Missed, Move, Repair, TurnStart
from pi_companion.games.tabletop import Mend
from pi_companion.referee.referee import Referee, Step
from pi_companion.session import events, turns, undoing
from pi_companion.session.overlap import Turn, recent_turns, rewound
from pi_companion.session.pace import Pace
from pi_companion.session.snapshot import CurrentGame, LatestTap
from pi_companion.session.turns import Decision

#: The box asks when the odds of another result are more than this. It must be surer of a win.
DOUBT, DOUBT_OF_A_WIN = 0.02, 0.002
#: How likely a tap is, against one that counts: if it gains nothing, follows a missed one, or is refused.
_IDLE, _AFTER_A_MISS, _REFUSED = 0.1, 0.05, 0.03
#: The same for a token that its player has only just tapped, whatever it would come to.
_INSISTING = 0.3
#: The same token again so soon is a slip of the hand.
DOUBLE_TAP_SECONDS = 2.0


class Reading(NamedTuple):
    """What a tap would come to as one turn's."""

    turn: Turn
    decision: Decision
    mends: tuple[Mend, ...] = ()

    @property
    def step(self) -> Step | None:
        first = self.decision.events[0]
        return first.step if isinstance(first, events.Played) else None

    @property
    def sense(self) -> float:
        if isinstance(self.decision.events[0], events.AskWhich):
            return 1.0
        if not self.step:
            return _AFTER_A_MISS if self.mends else _REFUSED * (1 if self.turn.is_open else _IDLE)
        counts = self.decision.referee.asking or any(event.kind for event in self.step.events)
        return 1.0 if counts and self.turn.is_open else _IDLE

    @property
    def result(self) -> object:
        """Equal for readings that the table could not tell apart."""
        told = [event for event in self.step.events if event.kind] if self.step else []
        return self.decision.referee.state, told, self.mends


def _read(referee: Referee, turn: Turn, token: Move, *, may_ask: bool = False) -> Reading:
    """Of several meanings it takes the first, unless it `may_ask` and the turn is the latest."""
    then = rewound(referee, turn.end)
    decision = turns.tap(then, token)
    if isinstance(which := decision.events[0], events.AskWhich) and not (may_ask and then is referee):
        decision = turns.play(then, which.moves[0])
    if decision.referee is then:
        decision = decision._replace(referee=referee)
    can_mend = then.turns.actor and not then.asking
    mends = then.game.tabletop.mends(then.phase, then.state, token) if can_mend else ()
    return Reading(turn, decision, tuple(mend for mend in mends if _mended(then, mend)))


def _mended(referee: Referee, mend: Mend) -> Decision | None:
    """None if the rules do not allow it. The question has told of the repairs, so they have no events."""
    told: list[events.SessionEvent] = []
    for move in mend.moves[:-1]:
        if not referee.allows(move):
            return None
        referee = referee.after(move)
        if isinstance(move, Missed) and referee.last:
            told.append(events.Played(referee.last))
    decision = turns.play(referee, mend.moves[-1])
    return None if decision.referee is referee else decision._replace(events=(*told, *decision.events))


def decide(game: CurrentGame, token: Move, at: float, pace: Pace) -> Decision:
    referee, recent, latest = game.referee, recent_turns(game.referee), game.tap
    if doubt := game.doubtful_tap:
        seat = _seat_of(referee, token)
        if seat and seat in doubt.others:
            return give(game, seat)
        return Decision(referee, (events.TapQuestioned() if token == doubt.token else events.TapHeld(),))
    if not recent or referee.over:
        return turns.tap(referee, token)
    if latest and latest.token == token and latest.step and at - latest.at < DOUBLE_TAP_SECONDS:
        return Decision(referee, (events.AlreadyCounted(latest.seat),))
    if referee.asking and any(map(referee.allows, referee.meanings(token))):
        return turns.tap(referee, token)
    if referee.asking and referee.waiting and not (latest and latest.token == token):
        return Decision(referee, (events.TapHeld(),))
    return _likeliest(game, recent, token, at, pace)


def _seat_of(referee: Referee, token: Move) -> str | None:
    """The player whose piece it is, if it is one."""
    pieces = (each for each in referee.game.tabletop.tokens if each.is_seat)
    return next((each.label.seat for each in pieces if token in each.tokens), None)


def _likeliest(game: CurrentGame, recent: Sequence[Turn], token: Move, at: float, pace: Pace) -> Decision:
    referee, latest = game.referee, game.tap
    weighed = [_weigh(game, recent[: index + 1], token, at, pace) for index in range(len(recent))]
    (most, best), *rest = sorted(weighed, key=lambda each: -each[0])
    odds = {other.turn.seat: weight / most for weight, other in rest if other.step or other.mends}
    wins = any(reading.decision.referee.over for _, reading in weighed)
    limit = DOUBT_OF_A_WIN if wins else DOUBT
    rivals = [other for weight, other in rest if weight > limit * most]
    # It matters who caught or bumped a player, even where the result for that player is the same.
    is_a_piece = _seat_of(referee, token) is not None
    if any(other.result != best.result or (is_a_piece and other.step) for other in rivals):
        seats = {
            reading.turn.seat: float(any(reading is each for each in (best, *rivals)))
            for _, reading in weighed
        }
        return Decision(referee, (events.TapQuestioned(),), LatestTap(token, at, None, seats, before=latest))
    return _accept(game, best, LatestTap(token, at, best.turn.seat, odds))


def _weigh(
    game: CurrentGame, since: Sequence[Turn], token: Move, at: float, pace: Pace
) -> tuple[float, Reading]:
    """For the last of these turns, which the others came after."""
    *later, turn = since
    reading, odds = _read_making_room(game, turn, token, may_ask=True)
    timing = pace.chance_of_tap(reading.turn, later, at)
    insists = (
        game.tap and (game.tap.seat, game.tap.token) == (turn.seat, token) and not (later or turn.is_open)
    )
    return odds * timing * (max(reading.sense, _INSISTING) if insists else reading.sense), reading


def _read_making_room(
    game: CurrentGame, turn: Turn, token: Move, *, may_ask: bool = False
) -> tuple[Reading, float]:
    """If the turn is filled by a tap that could as well have been another's, that moves over, at its odds."""
    reading, latest = _read(game.referee, turn, token, may_ask=may_ask), game.tap
    if reading.step or not (latest and latest.step and latest.seat == turn.seat):
        return reading, 1.0
    for seat, odds in latest.others.items():
        moved = give(game, seat).referee if odds > DOUBT else None
        if moved and moved.state == game.referee.state and (emptied := _turn_of(moved, turn.seat)):
            instead = _read(moved, emptied, token)
            return (instead, odds) if instead.step else (reading, 1.0)
    return reading, 1.0


def _turn_of(referee: Referee, seat: str | None) -> Turn | None:
    return next((turn for turn in recent_turns(referee) if turn.seat == seat), None)


def _accept(game: CurrentGame, reading: Reading, tap: LatestTap) -> Decision:
    """A turn has one question about a missed tap. If another tap then bears the player out, that is a yes."""
    latest = game.tap
    was_checked = bool(latest and latest.seat == tap.seat and latest.was_checked)
    if not reading.mends:
        return reading.decision._replace(
            tap=tap._replace(step=reading.step.number if reading.step else None, was_checked=was_checked)
        )
    asking = tap._replace(mends=reading.mends, was_checked=True)
    needs_repair = any(isinstance(move, Repair) for move in reading.mends[0].moves)
    if was_checked and latest and latest.token != tap.token and not needs_repair:
        return believe(game._replace(tap=asking), 0)
    return Decision(game.referee, (events.TapQuestioned(),), asking)


def give(game: CurrentGame, seat: str) -> Decision:
    """Takes the latest tap from whoever has it, and plays it as that player's."""
    latest = game.tap
    if not (latest and seat in latest.others):
        return Decision(game.referee, (events.Stale(),))
    taken = undoing.without_report(game, latest.step)
    if (turn := _turn_of(taken.referee, seat)) is None:
        return Decision(game.referee, (events.Stale(),))
    game = game._replace(referee=taken.referee, tap=latest.before)
    reading, _ = _read_making_room(game, turn, latest.token)
    likeliest = sorted(latest.others, key=lambda other: -latest.others[other])
    others = {other: 0.0 for other in (latest.seat, *likeliest) if other and other != seat}
    given = _accept(game, reading, LatestTap(latest.token, latest.at, seat, others))
    withdrawn = next((event.step for event in taken.events if isinstance(event, events.Withdrawn)), None)
    is_the_same = withdrawn and reading.step and withdrawn.events == reading.step.events
    return given if is_the_same else given._replace(events=(*taken.events, *given.events))


def believe(game: CurrentGame, index: int | None) -> Decision:
    latest = game.tap
    turn = _turn_of(game.referee, latest.seat) if latest else None
    if not (latest and turn and index in (None, *range(len(latest.mends))) and latest.mends):
        return Decision(game.referee, (events.Stale(),))
    answered = latest._replace(mends=(), was_checked=False)
    if index is None:
        reading = _read(game.referee, turn, latest.token)
        return Decision(
            game.referee, (events.TapDropped(),) if reading.step else reading.decision.events, answered
        )
    decision = _mended(rewound(game.referee, turn.end), latest.mends[index])
    assert decision and decision.referee.newest
    return decision._replace(tap=answered._replace(step=decision.referee.newest.number))


def picked(game: CurrentGame, decision: Decision, move: Move, at: float) -> Decision:
    """A pick from a list is the player's whom the list named. It too can be given to another."""
    referee, first = game.referee, decision.events[0]
    recent = recent_turns(referee)
    if (
        not (recent and isinstance(first, events.Played) and move.plain in referee.reports())
        or referee.asking
    ):
        return decision
    others = {
        turn.seat: 0.0 for turn in recent[1:] if (it := _read(referee, turn, move).step) and it.move == move
    }
    return decision._replace(tap=LatestTap(move, at, recent[0].seat, others, first.step.number))


def still_open(game: CurrentGame, decision: Decision) -> LatestTap | None:
    """The tap that can be put right after the decision. It outlasts answers and other players' throws."""
    if decision.tap or decision.referee is game.referee:
        dropped = isinstance(decision.events[0], events.TapDropped)
        return decision.tap or (None if dropped else game.tap)
    first, tap = decision.events[0], game.tap
    if not (tap and tap.seat and isinstance(first, events.Played)):
        return None
    if not isinstance(first.step.move, TurnStart):
        return tap if game.referee.asking and not isinstance(first.step.move, Repair) else None
    thrower = decision.referee.turns.actor
    others = {seat: odds for seat, odds in tap.others.items() if seat != thrower}
    return None if thrower == tap.seat else tap._replace(others=others, mends=())
