"""A family that plays against a box with no map, and does just what the computer's words say.

Its cardboard is a game with a map that the box never sees, and that refuses any move against the rulings.
"""

import re
from collections import Counter

from pi_companion.games.bugs.rules import model as bugs
from pi_companion.games.events import Moved, Won
from pi_companion.games.giants.rules import model as giants
from pi_companion.games.giants.rules.movement import NO_GIANTS, ROOMY
from pi_companion.games.moves import Go, Stay
from pi_companion.games.rules import OPENING
from pi_companion.games.space.rules import model as space
from pi_companion.players.choosing import choose
from pi_companion.referee.referee import Referee

FAR = 999
_HEADINGS = {"Sea": {"up"}, "Canyon": {"left"}, "Mountain": {"right"}, "iagonal": {"up-left", "up-right"}}


class Family:
    """`box` has `throw`, which returns what is said, `report`, and `answer`, which returns a choice made."""

    def __init__(self, box, setup, computers, level, rng):
        self.box, self.computers, self.level, self.rng = box, computers, level, rng
        self.cardboard, self.board = Referee.start(setup), setup.board
        #: How often each kind of turn came up, and each order with its seat and goal.
        self.met, self.orders = Counter(), []

    def play(self, most_turns=3000):
        for _ in range(most_turns):
            if self.cardboard.over:
                break
            self.turn()
        return self.cardboard.turns.winner

    def turn(self):
        before, seat = self.cardboard, self.cardboard.turns.next
        throw = before.draw(self.rng)
        said = self.box.throw(throw)
        self.cardboard = before.after(throw)
        if seat in self.computers and before.phase != OPENING:
            obey = getattr(self, f"_obey_{before.game.name}")
            self.orders.append((seat, obey(before.state, seat, said), said))
        else:
            self._report(before.state)
            while move := choose(self.cardboard, self.level, self.rng):
                self._play(move)

    def _play(self, move):
        before = self.cardboard.state
        self.cardboard = self.cardboard.after(move)
        self._report(before)

    def _report(self, before):
        """Taps what the last move has met. Weapons and splats are chosen at the box."""
        for report in _REPORTS[self.cardboard.game.name](before, self.cardboard.last):
            self.box.report(report)
            if answer := self.box.answer():
                self.cardboard = self.cardboard.after(answer)

    def _steps_to(self, goals, barred=frozenset()):
        steps, ring = {}, set(goals)
        while ring:
            steps |= dict.fromkeys(ring, max(steps.values(), default=-1) + 1)
            ring = {to for at in ring for to in self.board.neighbours[at]} - steps.keys() - barred
        return steps

    def _toward(self, origin, goal, barred, passing=frozenset()):
        """The shortest way that avoids `barred`, and if it can, `passing` too. It ends before any of them."""
        steps = self._steps_to([goal], (barred | passing) - {origin})
        if origin not in steps:
            steps = self._steps_to([goal], barred - {origin})
        way = [origin]
        while steps.get(way[-1]):
            onward = min(sorted(self.board.neighbours[way[-1]]), key=lambda at: steps.get(at, FAR))
            if onward in barred | passing:
                self.met["blocked"] += 1
                break
            way.append(onward)
        return way[1:]

    def _obey_giants(self, before, seat, said):
        movers, spaces, me = before.movers, self.board.spaces, before.movers[seat]
        taken = {each.at for each in movers.values() if spaces[each.at].kind not in ROOMY}
        if heard := re.search(r"[Uu]p to (\d), toward the (\w+)\.", said):
            goal = next(at for at, its in spaces.items() if heard[2] in (its.holds, its.kind))
            assert goal != me.at, said
            way = self._toward(me.at, goal, self.board.names_of("lab"), frozenset(before.giants))
            stops = [at for at in way[: int(heard[1])] if at not in taken]
            self.met["walked" if stops else "stood still"] += 1
            self._play(Go(stops[-1]) if stops else Stay())
        elif heard := re.search(r"Giant up to (\d), toward (\w+)\.", said):
            prey, pips = movers[heard[2].lower()].at, int(heard[1])
            ways = {at: self._toward(at, prey, self.board.names_of(*NO_GIANTS)) for at in before.giants}
            giant = min(ways, key=lambda at: len(ways[at]) or FAR)
            stops = [
                at
                for count, at in enumerate(ways[giant][:pips], 1)
                if at not in before.giants and (at not in taken or count == pips)
            ]
            self.met["chased"] += 1
            self._play(giants.MoveGiant(giant, stops[-1]) if stops else Stay())
        else:
            heard = re.search(r"With a (\d), (?:leave me in|put me on) the (Lab|ship)", said)
            assert me.captive and spaces[self.cardboard.state.movers[seat].at].kind == heard[2].lower()
            self.met[heard[2]] += 1
        return heard[2]

    def _obey_bugs(self, before, seat, said):
        heard = re.search(r"Walk me (\d), (?:to|aiming for) (?:a|my|the) (new leaf|food|Hopper|colony)", said)
        lying = {"food": seat, "Hopper": "hopper"}.get(heard[2])
        goals = {at for at, leaf in before.found.items() if leaf and bugs.kind_of(leaf) == lying}
        goals = {"new leaf": before.unseen, "colony": self.board.names_of("colony")}.get(heard[2], goals)
        assert goals, said
        walks, ends = [[before.bugs[seat].at]], set()
        for _ in range(int(heard[1])):
            walks = [[*w, to] for w in walks for to in self.board.neighbours[w[-1]] if [to] != w[-2:-1]]
            if heard[2] == "colony" and not before.setup.house.get("exact-colony"):
                ends |= goals & {walk[-1] for walk in walks}
        steps = self._steps_to(goals)
        ends = sorted(ends | {walk[-1] for walk in walks})
        end = min(self.rng.sample(ends, len(ends)), key=steps.get, default=before.bugs[seat].at)
        self.met["walked" if ends else "stood still"] += 1
        if self.cardboard.asks_the_way:
            self._play(Go(end))
        else:
            assert self.cardboard.state.bugs[seat].at == end
            self._report(before)
        while move := choose(
            self.cardboard, "normal", self.rng
        ):  # The leaf that lies there, and the way back.
            self._play(move)
        return heard[2]

    def _obey_space(self, before, seat, said):
        heard = re.search(r"(Sea|Canyon|Mountain|iagonal).* if I can|dot, toward my (finish)", said)
        dot = before.at[seat]
        lines = [
            to
            for to in sorted(self.board.neighbours[dot])
            if heard[2] or self.board.heading(dot, to) in _HEADINGS[heard[1]]
        ]
        if self.cardboard.asks_the_way:
            home = {each.name for each in self.board.of_kind("finish") if seat in each.seats}
            steps = self._steps_to(home, self.board.names_of("pit", "finish"))
            self._play(Go(min(lines, key=lambda to: steps.get(to, FAR))))
        else:
            self._report(before)
        happened = next(step.events for step in self.cardboard.steps() if step.events[0].seat == seat)
        assert all(event.place in lines for event in happened if isinstance(event, space.Stepped))
        assert heard[1] or not isinstance(happened[-1], space.Blocked)
        self.met.update(type(event).__name__ for event in happened)
        return heard[1] or heard[2]


def _giants_reports(before, step):
    if isinstance(step.move, giants.MoveGiant):
        return [giants.Catch(seat) for seat, mover in before.movers.items() if mover.at == step.move.place]
    if step.move == Go(before.ship):
        return [giants.ReachShip()]
    return [giants.Take(event.item) for event in step.events if isinstance(event, giants.Took)]


def _bugs_reports(before, step):
    if isinstance(step.events[-1], Won):
        return [bugs.ReachColony()]
    if isinstance(step.move, bugs.Leaf):
        return [] if step.move.leaf == bugs.NONE else [step.move]
    landed = [before.found.get(event.place) for event in step.events if type(event) is Moved]
    return [bugs.Leaf(leaf) for leaf in landed if leaf]


def _space_reports(before, step):
    spaces, reports = before.setup.map.spaces, []
    for event in step.events:
        match event:
            case space.WentOffEdge():
                reports.append(space.GoOffEdge())
            case space.Fell():
                reports.append(space.Fall())
            case space.Bumped(seat):
                reports.append(space.Bump(seat))
            case space.Stepped(seat, _, place) if spaces[place].kind == "finish":
                reports.append(space.Finish(seat if seat in spaces[place].seats else spaces[place].seats[0]))
    return reports


_REPORTS = {"giants": _giants_reports, "bugs": _bugs_reports, "space": _space_reports}
