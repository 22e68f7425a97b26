"""The computer players of Land of the Giants: three levels, then their orders and their reasons."""

from collections.abc import Sequence
from heapq import nlargest

from pi_companion.games import words as shared
from pi_companion.games.giants import computer_words, words
from pi_companion.games.giants.move_list import MoveList
from pi_companion.games.giants.outlook import delay, risk, turns_left
from pi_companion.games.giants.rules import model, movement, play
from pi_companion.games.giants.rules.model import (
    EQUIPMENT,
    SPEND_START,
    WEAPONS,
    Catch,
    MoveGiant,
    ReachShip,
    State,
    Take,
)
from pi_companion.games.messages import Message
from pi_companion.games.moves import Go, Move
from pi_companion.games.player import FAR, ComputerPlayer, Odds, best, mixed, steps_to

# Normal fetches the nearest piece, and sets a Giant on the others on the way.

#: What things are worth, in steps of the Mover's own journey.
_ARRIVING = 4
_LAND_WEAPON = 3.5
_CAPTURE = 6
_DISARMING = 3
_STALKING = 0.5
#: How many quiet moves of each Giant are thought through.
_QUIET_STRIDES = 2


def normal(phase: str, state: State, legal: Sequence[Move]) -> Odds:
    if phase in play.QUESTIONS:
        return {SPEND_START: 1}  # It comes back at the ship.
    if not state.setup.board:
        return {None: 1, **{move: _report_chance(state, move, legal) for move in legal}}
    strides = [move for move in legal if isinstance(move, MoveGiant)]
    if phase == play.GIANT:
        return best(strides, lambda move: _menace(state, move))
    moves = _walk_worths(state)
    if phase == play.BOTH:
        giants = {move: _worth_with_giant(state, move) for move in _promising_strides(state, strides, moves)}
        if giants and max(giants.values()) > max(moves.values()):
            return best(giants, giants.__getitem__)
    return best(moves, moves.__getitem__)


def _report_chance(state: State, move: Move, legal: Sequence[Move]) -> float:
    """Without a map, against 1 for nothing: a trip takes about three turns each way."""
    match move:
        case ReachShip():
            return 0.6 if state.mover.carrying else 0.02
        case Catch():
            return 0.15
        case Take(item) if item in WEAPONS:
            return 0.02
    return 0.6 / sum(isinstance(other, Take) and other.item not in WEAPONS for other in legal)


def _goals(state: State) -> list[str]:
    mover, board = state.mover, state.setup.map
    if mover.carrying:
        return [board.the_only("ship")]
    areas = [area.name for area in board.of_kind("equipment") if mover.may_carry(area.holds)]
    return areas + [piece.at for piece in state.dropped if mover.may_carry(piece.item)]


def _walk_worths(state: State) -> dict[Go | None, float]:
    """What each of the Mover's moves is worth, and standing still."""
    board, goals, lab = state.setup.map, _goals(state), state.setup.map.names_of("lab")

    def worth(space: str) -> float:
        if board.spaces[space].kind == "weapon" and isinstance(
            play.walk(state, Go(space))[1][-1], model.Took
        ):
            return _LAND_WEAPON - steps_to(board, space, goals, lab)
        return -steps_to(board, space, goals, lab) or _ARRIVING

    staying = -steps_to(board, movement.mover_space(state), goals, lab) or -2
    return {None: staying, **{move: worth(move.place) for move in movement.offer_moves(state)}}


def _menace(state: State, move: MoveGiant) -> float:
    """What a Giant's move does to the others."""
    prey = {at: state.movers[seat] for at, seat in movement.occupants(state).items() if at != state.mover.at}
    if victim := prey.get(move.place):
        return _DISARMING if victim.start_weapon or victim.land_weapon else _CAPTURE
    return _STALKING / (1 + steps_to(state.setup.map, move.place, prey))


def _promising_strides(
    state: State, legal: Sequence[MoveGiant], moves: dict[Go | None, float]
) -> list[MoveGiant]:
    """Every attack, and each Giant's most menacing moves of the length that the Mover wants (G3)."""
    board, wanted = state.setup.map, max(moves, key=moves.__getitem__)
    length = steps_to(board, wanted.place, [movement.mover_space(state)]) if wanted else state.roll
    taken = movement.occupants(state)
    shortlist = [move for move in legal if move.place in taken]
    for giant in dict.fromkeys(state.giants):
        ways = movement.giant_routes(state, giant)
        quiet = [move for move in legal if move.origin == giant and move.place not in taken]
        fitting = [move for move in quiet if ways.exists(move.place, length)]
        shortlist += sorted(fitting, key=lambda move: -_menace(state, move))[:_QUIET_STRIDES]
    return shortlist


def _worth_with_giant(state: State, move: MoveGiant) -> float:
    after, _ = play.move_giant(state, move)
    return _menace(state, move) + max(_walk_worths(after).values())


# Easy heads the right way, often with less than its roll, and mostly leaves the Giants be.

#: The share of its chances to attack that it takes, and of its walks that are as long as they can be.
_ATTACKS = 0.15
_HURRIES = 0.4


def easy(phase: str, state: State, legal: Sequence[Move]) -> Odds:
    if phase in play.QUESTIONS:
        return normal(phase, state, legal)
    taken = movement.occupants(state)
    attacks: Odds = {move: 1 for move in legal if isinstance(move, MoveGiant) and move.place in taken}
    peaceful: Odds = {None: 1} if phase == play.GIANT else _easy_walks(phase, state, legal, attacks)
    return mixed(_ATTACKS, attacks, peaceful) if attacks else peaceful


def _easy_walks(phase: str, state: State, legal: Sequence[Move], attacks: Odds) -> Odds:
    """It never misses a pick-up or a delivery, and moves a Giant that leaves it no way forward."""
    worths = _walk_worths(state)
    onward: Odds = {move: 1 for move, worth in worths.items() if worth > worths[None]}
    if not onward:
        return normal(phase, state, [move for move in legal if move not in attacks])
    longest = best(worths, worths.__getitem__)
    return longest if max(worths.values()) > 0 else mixed(_HURRIES, longest, onward)


# Hard plans the Giant's move and the Mover's together, with the next roll in mind.

#: How many of the Giants' moves are thought through to the end of the turn.
_PLANNED_STRIDES = 6
#: In turns. Of equal plans, the one that gives the table fewer pieces to move is better.
_FUSS = 0.01


def hard(phase: str, state: State, legal: Sequence[Move]) -> Odds:
    if phase in play.QUESTIONS:
        return normal(phase, state, legal)
    if phase == play.GIANT:
        plans: dict[Move | None, float] = {None: _rivals_turns(state)}
    else:
        plans = _walk_plans(state)
    for move in _strides_to_plan(state, [move for move in legal if isinstance(move, MoveGiant)]):
        after = _after_giant(state, move)
        plans[move] = (
            _rivals_turns(after) if phase == play.GIANT else max(_walk_plans(after).values())
        ) - _FUSS
    return best(plans, plans.__getitem__)


def _after_giant(state: State, move: MoveGiant) -> State:
    after, _ = play.move_giant(state, move)
    return play.spend(after, SPEND_START)[0] if after.defender else after


def _rivals_turns(state: State) -> float:
    """The turns that the others need. The leader counts for half, and all of them for the rest."""
    movers = [state.movers[seat] for seat in state.turns.active if seat != state.turns.actor]
    turns = [turns_left(state, mover) + delay(state, mover) for mover in movers]
    return (min(turns) + sum(turns) / len(turns)) / 2 if turns else 0


def _own_outlook(state: State) -> float:
    if state.turns.winner:
        return FAR
    return -turns_left(state, state.mover) - risk(state, state.mover)


def _walk_plans(state: State) -> dict[Move | None, float]:
    """What each of the Mover's moves is worth, and standing still."""
    rivals = _rivals_turns(state)
    return {
        None: rivals + _own_outlook(state) - _FUSS,
        **{move: rivals + _own_outlook(play.walk(state, move)[0]) for move in movement.offer_moves(state)},
    }


def _strides_to_plan(state: State, strides: list[MoveGiant]) -> list[MoveGiant]:
    """A rough look at each: what it does to the others, and where the Mover could go with that count."""
    if len(strides) <= _PLANNED_STRIDES:
        return strides
    wanted = {} if state.mover.captive else _best_by_length(state)

    def promise(move: MoveGiant) -> float:
        after = _after_giant(state, move)
        ends = [wanted[length] for length in after.lengths if length in wanted]
        own = [_own_outlook(end._replace(giants=after.giants)) - delay(after, state.mover) for end in ends]
        return _rivals_turns(after) + max([_own_outlook(after), *own])

    return nlargest(_PLANNED_STRIDES, strides, key=promise)


def _best_by_length(state: State) -> dict[int, State]:
    """The position after the Mover's best move of each length, were there no Giants."""
    clear = state._replace(giants=(state.lab or "",) * 2)
    ways, taken = movement.mover_routes(clear), movement.occupants(state)
    after = {space: play.walk(clear, Go(space))[0] for space in ways.within(state.roll) - taken.keys()}
    ranked = sorted(after, key=lambda space: (_progress(after[space]), space), reverse=True)
    ends = {n: next((space for space in ranked if ways.exists(space, n)), None) for n in state.lengths}
    return {length: after[space] for length, space in ends.items() if space}


def _progress(state: State) -> float:
    return FAR if state.turns.winner else -turns_left(state, state.mover)


# Orders and advice


def chooser(phase: str, state: State) -> str | None:
    return state.defender or (state.turns.actor if state.setup.board else None)


def order(phase: str, state: State) -> Message | None:
    """It fetches the equipment in one order, so its goal stays the same until it is there."""
    seat, mover = state.turns.player, state.mover
    if mover.captive:
        prey = [other for other in state.turns.active if not state.movers[other].captive]
        if phase == play.GIANT and prey:
            leader = min(prey, key=lambda other: state.movers[other].to_deliver)
            return computer_words.ORDER_CHASE(seat, other=leader, number=state.roll)
        return computer_words.ORDER_WAIT(seat, number=state.roll)
    if not state.lengths:
        return computer_words.ORDER_ESCAPE(seat, number=state.roll)
    if phase not in (play.BOTH, play.MOVER):
        return None
    goal = next(filter(mover.may_carry, EQUIPMENT), "ship")
    return computer_words.ORDER_WALK(seat, item=goal, number=state.roll)


def aims(phase: str, state: State) -> list[Message]:
    load = state.mover.carrying
    attack = [words.AIM_ATTACK()] if _may_attack(phase, state) else []
    walk = words.AIM_DELIVER(item=load) if load else words.AIM_FETCH()
    return [*attack, walk] if phase in (play.BOTH, play.MOVER) else attack


def _may_attack(phase: str, state: State) -> bool:
    prey = any(not state.movers[seat].captive for seat in state.turns.opponents)
    return prey and phase in (play.BOTH, play.GIANT)


def reason(phase: str, state: State, move: Move | None) -> Message:
    if isinstance(move, Go):
        return _why_walk(state, move)
    if isinstance(move, MoveGiant):
        return _why_giant(state, move)
    return words.TIP_COMES_BACK() if move else shared.TIP_STAY()


def _why_walk(state: State, move: Go) -> Message:
    after, happened = play.walk(state, move)
    if after.turns.winner:
        return shared.TIP_WINS()
    for event in happened:
        match event:
            case model.Delivered(_, item):
                return words.TIP_DELIVERS(item=item)
            case model.Took(_, item):
                return words.TIP_ARMS() if item in WEAPONS else words.TIP_TAKES(item=item)
            case model.Rearmed():
                return words.TIP_ARMS()
    goal = MoveList(state).goal_of(move)  # The one that the move's label names.
    return words.TIP_NEARER(item=goal.what or "ship") if goal else words.TIP_HIDES()


def _why_giant(state: State, move: MoveGiant) -> Message:
    after, _ = play.move_giant(state, move)
    if victim := movement.occupants(state).get(move.place):
        return (words.TIP_CAPTURES if after.movers[victim].captive else words.TIP_DISARMS)(other=victim)
    if delay(after, state.mover) < delay(state, state.mover):
        return words.TIP_CLEARS()
    for seat in state.turns.opponents:
        if delay(after, state.movers[seat]) > delay(state, state.movers[seat]):
            return words.TIP_BLOCKS(other=seat)
    return words.TIP_SHOOS()


COMPUTER = ComputerPlayer(
    {"easy": easy, "normal": normal, "hard": hard},
    chooser,
    reason,
    order,
    aims,
    most_lines=400,
    own_words=computer_words.OWN_WORDS,
    harms=(model.Captured,),
)
