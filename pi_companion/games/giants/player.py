"""The `normal` player: fetches the nearest piece, and sets a Giant on the others on the way."""

from collections.abc import Sequence

from pi_companion.games.giants import movement, phases
from pi_companion.games.giants.events import Took
from pi_companion.games.giants.moves import SPEND_START, Catch, MoveGiant, ReachShip, Take
from pi_companion.games.giants.state import WEAPONS, State
from pi_companion.games.moves import Go, Move
from pi_companion.games.player import Odds, best, steps_to

#: What things are worth, in steps of the Mover's own journey.
_ARRIVING = 4
_LAND_WEAPON = 3.5
_CAPTURE = 6
_DISARMING = 3
_STALKING = 0.5
#: How many quiet moves of each Giant are thought through.
_CONSIDERED = 2


def odds(phase: str, state: State, legal: Sequence[Move]) -> Odds:
    if phase in phases.QUESTIONS:
        return {SPEND_START: 1}  # It comes back at the ship.
    if not state.setup.board:
        return {None: 1, **{move: _chance(state, move, legal) for move in legal}}
    strides = [move for move in legal if isinstance(move, MoveGiant)]
    if phase == phases.GIANT:
        return best(strides, lambda move: _menace(state, move))
    moves = walk_worths(state)
    if phase == phases.BOTH:
        giants = {move: _with_giant(state, move) for move in _shortlist(state, strides, moves)}
        if giants and max(giants.values()) > max(moves.values()):
            return best(giants, giants.__getitem__)
    return best(moves, moves.__getitem__)


def _chance(state: State, move: Move, legal: Sequence[Move]) -> float:
    """Without a map, against 1 for nothing: a trip takes about three turns each way."""
    match move:
        case ReachShip():
            return 0.6 if state.mover.carrying else 0.02
        case Catch():
            return 0.15
        case Take(item) if item in WEAPONS:
            return 0.02
    return 0.6 / sum(isinstance(other, Take) and other.item not in WEAPONS for other in legal)


def goals_of(state: State) -> list[str]:
    mover, board = state.mover, state.setup.map
    if mover.carrying:
        return [board.the_only("ship")]
    areas = [area.name for area in board.of_kind("equipment") if mover.may_carry(area.holds)]
    return areas + [piece.at for piece in state.dropped if mover.may_carry(piece.item)]


def walk_worths(state: State) -> dict[Go | None, float]:
    """What each of the Mover's moves is worth, and standing still."""
    board, goals, lab = state.setup.map, goals_of(state), state.setup.map.names_of("lab")

    def worth(space: str) -> float:
        if board.spaces[space].kind == "weapon" and isinstance(movement.move(state, Go(space))[1][-1], Took):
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


def _shortlist(state: State, legal: Sequence[MoveGiant], moves: dict[Go | None, float]) -> list[MoveGiant]:
    """Every attack, and each Giant's most menacing moves of the length that the Mover wants (G3)."""
    board, wanted = state.setup.map, max(moves, key=moves.__getitem__)
    length = steps_to(board, wanted.place, [movement.mover_space(state)]) if wanted else state.roll
    taken = movement.occupants(state)
    shortlist = [move for move in legal if move.place in taken]
    for giant in dict.fromkeys(state.giants):
        ways = movement.giant_routes(state, giant)
        quiet = [move for move in legal if move.origin == giant and move.place not in taken]
        fitting = [move for move in quiet if ways.exists(move.place, length)]
        shortlist += sorted(fitting, key=lambda move: -_menace(state, move))[:_CONSIDERED]
    return shortlist


def _with_giant(state: State, move: MoveGiant) -> float:
    after, _ = movement.move_giant(state, move)
    return _menace(state, move) + max(walk_worths(after).values())
