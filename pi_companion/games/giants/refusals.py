"""Which rule a refused move breaks."""

from pi_companion.boards.routes import routes
from pi_companion.games import words as shared
from pi_companion.games.giants import movement, words
from pi_companion.games.giants.moves import Catch, MoveGiant, Spend, Take
from pi_companion.games.giants.phases import BOTH, GIANT, MOVER, QUESTIONS
from pi_companion.games.giants.state import WEAPONS, State
from pi_companion.games.messages import Message
from pi_companion.games.moves import Go, Move
from pi_companion.games.rules import OPENING


def why_not(phase: str, state: State, move: Move) -> Message:
    if phase in QUESTIONS:
        return words.NO_CHOOSE_WEAPON(state.defender)
    if isinstance(move, Spend):
        return words.NO_NO_ATTACK()
    if phase == OPENING:
        return words.NO_OPENING()
    if state.turns.actor is None:
        return words.NO_ROLL_FIRST(state.turns.next)
    by_giant = isinstance(move, Catch | MoveGiant)
    if phase in (BOTH, GIANT if by_giant else MOVER):
        match move:
            case Catch(seat):
                return _catch(state, seat)
            case Take(item):
                return _take(state, item)
            case MoveGiant(origin, place):
                return _giant(state, origin, place)
            case Go(place):
                return _move(state, place)
    return _too_late(phase, state, by_giant)


def _too_late(phase: str, state: State, by_giant: bool) -> Message:
    seat = state.turns.actor
    if state.mover.captive:
        return (words.NO_CAPTIVE_GIANT if by_giant else words.NO_CAPTIVE)(seat)
    if state.roll and not state.lengths:
        return words.NO_JUST_ESCAPED(seat)
    if state.setup.board:
        return (words.NO_ONE_GIANT if phase == MOVER else words.NO_TURN_OVER)(seat)
    return (words.NO_ONE_CATCH if by_giant else words.NO_ONE_STOP)(seat)


def _catch(state: State, seat: str) -> Message:
    if seat not in state.movers:
        return shared.NO_NOT_PLAYING(other=seat)
    return (words.NO_OWN_MOVER if seat == state.turns.actor else words.NO_ALREADY_CAPTIVE)(other=seat)


def _take(state: State, item: str) -> Message:
    seat, mover = state.turns.actor, state.mover
    if item not in WEAPONS:
        if mover.carrying:
            return words.NO_HANDS_FULL(seat, item=mover.carrying)
        return words.NO_ALREADY_DELIVERED(seat, item=item)
    if mover.land_weapon:
        return words.NO_ONE_WEAPON(seat, item=mover.land_weapon)
    return words.NO_WEAPON_TAKEN(other=state.holder(item), item=item)


def _giant(state: State, origin: str, target: str) -> Message:
    if origin not in state.giants:
        return words.NO_NO_GIANT_THERE(place=origin)
    if target == origin:
        return words.NO_GIANT_SAME_SPACE()
    kind = state.setup.map.spaces[target].kind
    if kind in movement.NO_GIANTS:
        return (words.NO_GIANT_IN_AREA if state.setup.map.spaces[target].holds else words.NO_GIANT_INDOORS)()
    if target in state.giants:
        return words.NO_TWO_GIANTS()
    if target == state.mover.at:
        return words.NO_OWN_MOVER()
    if target not in movement.giant_routes(state, origin).within(state.roll):
        return words.NO_GIANT_TOO_FAR(number=state.roll)
    return words.NO_EXACT_CATCH(number=state.roll)


def _move(state: State, target: str) -> Message:
    origin, labs = movement.mover_space(state), state.setup.map.names_of("lab")
    if target == origin:
        return words.NO_SAME_SPACE()
    if target in labs:
        return words.NO_LAB_ON_FOOT()
    if target in state.giants:
        return words.NO_ON_GIANT()
    if other := movement.occupants(state).get(target):
        return words.NO_SPACE_TAKEN(other=other)
    with_no_giants = routes(state.setup.map, origin, labs)
    if any(with_no_giants.exists(target, steps) for steps in state.lengths):
        return words.NO_GIANT_IN_WAY()
    if target not in with_no_giants.within(state.roll):
        return words.NO_TOO_FAR(number=state.roll)
    return words.NO_SAME_COUNT(text=" / ".join(map(str, state.lengths)))
