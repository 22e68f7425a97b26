"""The fast movement code against the rulings read literally, by walking every route."""

from itertools import combinations
from random import Random

import pytest

from pi_companion.boards.files import board_from_text
from pi_companion.boards.routes import Routes
from pi_companion.games.giants.rules.model import RolledInLab
from pi_companion.games.registry import BOARD_RULES
from pi_companion.games.rules import Setup
from pi_companion.referee.referee import Referee
from pi_companion.seats import SEATS
from tests.support.boards import generated, giants_text
from tests.support.records import after, as_lines


def every_route(neighbours, route, most, may_enter):
    for there in neighbours[route[-1]] if len(route) <= most else ():
        if may_enter(route, there):
            yield [*route, there]
            yield from every_route(neighbours, [*route, there], most, may_enter)


def giant_moves(state):
    """Each move, with the lengths of its routes."""
    board, moves = state.setup.board, {}
    opponents = {mover.at for seat, mover in state.movers.items() if seat != state.turns.actor}

    def may_enter(route, there):
        return there not in route and board.spaces[there].kind == "plain"

    for giant in state.giants:
        for route in every_route(board.neighbours, [giant], state.roll, may_enter):
            end, steps = route[-1], len(route) - 1
            if end not in (*state.giants, state.mover.at) and (end not in opponents or steps == state.roll):
                moves.setdefault(f"giant {giant} {end}", set()).add(steps)
    return moves


def mover_moves(state, lengths):
    """Each resting place, and whether the whole roll can end exactly there."""
    board, moves = state.setup.board, {}
    others = {mover.at for seat, mover in state.movers.items() if seat != state.turns.actor}

    def may_enter(route, there):
        return there not in route and there not in state.giants and board.spaces[there].kind != "lab"

    for route in every_route(board.neighbours, [state.mover.at], state.roll, may_enter):
        free = [at for at in route if at not in others or board.spaces[at].kind in ("ship", "equipment")]
        if len(route) - 1 in lengths and free[-1] != route[0]:
            exact = free[-1] == route[-1] and len(route) - 1 == state.roll
            moves[f"move {free[-1]}"] = moves.get(f"move {free[-1]}") or exact
    return moves


@pytest.mark.parametrize("seed", range(25))
def test_giants_and_movers(seed):
    rng = Random(seed)
    referee = Referee.start(Setup("giants", SEATS, generated("giants", rng)))
    referee = after(referee, "fix next red")
    for _ in range(60):
        referee = after(referee, f"roll {rng.randint(1, 6)}")
        if isinstance(referee.last.events[0], RolledInLab):
            continue
        giants, lengths = giant_moves(referee.state), range(1, referee.state.roll + 1)
        assert set(as_lines(referee.reports())) == {*giants, *mover_moves(referee.state, lengths)}
        if giants and rng.random() < 0.8:
            referee = after(referee, line := rng.choice(sorted(giants)))
            lengths = giants[line]
        if referee.asking:
            referee = after(referee, "spend start")
        moves = mover_moves(referee.state, lengths)
        assert (
            set(as_lines(referee.reports()))
            >= set(moves)
            == {m for m in as_lines(referee.reports()) if m.startswith("move")}
        )
        for weapon in ("pin", "match", "pen"):
            if f"move {weapon}" in moves and not (
                referee.state.mover.land_weapon or referee.state.holder(weapon)
            ):
                took = any(event.kind == "took" for event in after(referee, f"move {weapon}").last.events)
                assert took == moves[f"move {weapon}"]
        if moves:
            referee = after(referee, rng.choice(sorted(moves)))
        if referee.over:
            break


def no_u_turn(route, there):
    return route[-2:-1] != [there]


def retreats(neighbours, route):
    back = route[::-1][:4]
    if len(back) == 4:
        return {back[-1]}
    onward = [back, *every_route(neighbours, back, 3, no_u_turn)]
    return {way[-1] for way in onward if len(way) == 4 or len(neighbours[way[-1]]) == 1}


@pytest.mark.parametrize("seed", range(25))
def test_bugs(seed):
    rng = Random(seed)
    board, exact = generated("bugs", rng), seed % 2 == 0
    (colony,) = (space.name for space in board.of_kind("colony"))
    for origin in rng.sample(sorted(set(board.spaces) - {colony}), 8):
        roll, full = rng.randint(1, 6), rng.random() < 0.3
        referee = Referee.start(Setup("bugs", ("red", "blue"), board, {"exact-colony": exact}))
        for line in (
            f"fix red at {origin}",
            *(f"fix red{n} held" for n in range(1, 6) if full),
            f"roll {roll}",
        ):
            referee = after(referee, line)
        routes = list(every_route(board.neighbours, [origin], roll, no_u_turn))
        if full and not exact:
            routes = [r for r in routes if colony not in r[:-1] and (len(r) == roll + 1 or r[-1] == colony)]
        else:
            routes = [r for r in routes if len(r) == roll + 1]
        ends = {route[-1] for route in routes}
        assert places(referee, "which-way") == (ends or {origin})
        for end in ends if not full else ():
            trial = referee
            if len(ends) > 1:
                trial = after(trial, f"move {end}")
            if trial.phase == "which-leaf":
                trial = after(trial, "leaf hopper1")
                ways = [retreats(board.neighbours, route) for route in routes if route[-1] == end]
                assert places(trial, "which-way-back") == set().union(*ways)


def places(referee, question):
    if referee.phase == question:
        return {line.split()[1] for line in as_lines(referee.legal())}
    return {referee.to_json()["players"]["red"]["at"]}


@pytest.mark.parametrize("seed", range(30))
def test_routes_in_dense_graphs(seed):
    rng, near = Random(seed), {str(n): [] for n in range(8)}
    for a, b in combinations(near, 2):
        if rng.random() < 0.2 + seed / 60:
            near[a].append(b)
            near[b].append(a)
    routes, avoided = Routes(near, "0", frozenset()), frozenset(rng.sample("1234567", 2))
    walked = list(every_route(near, ["0"], 6, lambda route, there: there not in route))
    for avoiding in (frozenset(), avoided):
        found = {(end, steps) for end in near for steps in range(1, 7) if routes.exists(end, steps, avoiding)}
        assert found == {(route[-1], len(route) - 1) for route in walked if avoiding.isdisjoint(route)}


def test_a_board_with_too_many_routes_to_walk():
    """A clique of 60 behind one door has billions of routes, and none of them leads back to the door."""
    clique = [f"c{n}" for n in range(60)]
    paths = [["door", "gate"], *(["gate", c] for c in clique), *map(list, combinations(clique, 2))]
    text = giants_text(["door", "gate", *clique], paths, lambda place: ["door"])
    referee = Referee.start(Setup("giants", ("red", "blue"), board_from_text(text, "dense", BOARD_RULES)))
    for line in ("fix next red", "fix blue at gate", "roll 6"):
        referee = after(referee, line)
    assert "giant lab gate" not in as_lines(referee.legal())
    referee = after(referee, "giant lab c7")
    assert as_lines(referee.reports()) == sorted(f"move {c}" for c in clique if c != "c7")
