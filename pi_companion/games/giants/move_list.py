"""With a map: the list of moves in Land of the Giants, by what they bring about or make for."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain, islice
from typing import NamedTuple

from pi_companion.boards.board import distances_to
from pi_companion.boards.routes import LONGEST, Route
from pi_companion.games import way_words as shared
from pi_companion.games.events import Event, Moved, Won
from pi_companion.games.giants import announcements, words
from pi_companion.games.giants.rules import model, movement, play
from pi_companion.games.giants.rules.model import MoveGiant, State
from pi_companion.games.giants.rules.movement import NO_GIANTS
from pi_companion.games.guide import Aim, Guide
from pi_companion.games.messages import Message, Wording
from pi_companion.games.move_lists import MOST_LIKELY, Forks, first_list, walk_label
from pi_companion.games.moves import Go
from pi_companion.games.player import FAR
from pi_companion.games.tabletop import Choice

AnyMove = Go | MoveGiant

#: What a move may bring about, the most eventful first.
_EVENTFUL: dict[type[Event], Wording] = {
    Won: words.GO_WON,
    model.Captured: words.GO_CAPTURED,
    model.Delivered: words.GO_DELIVERED,
    model.Took: words.GO_TOOK,
    model.FoughtOff: words.GO_DISARMED,
    model.MustPickWeapon: words.GO_DISARMED,
    model.Rearmed: words.GO_REARMED,
}
_MOST_GOALS = 4
_MOST_CHASES_WEIGHED = 40


class Goal(NamedTuple):
    """A space to make for, and the item or the opponent that is there. The ship has neither."""

    place: str
    what: str = ""


class MoveList:
    """A move's label depends only on the position, so it is the same in every list."""

    def __init__(self, state: State) -> None:
        self._state, self._seat, self._board = state, state.turns.actor, state.setup.map
        self._movers_guide = announcements.LandGuide(self._board, self._board.names_of("lab"))
        self._giants_guide = announcements.LandGuide(self._board, self._board.names_of(*NO_GIANTS))
        self._occupants = movement.occupants(state)
        self._dropped = {piece.at for piece in state.dropped}

    def choices(self, legal: Sequence[AnyMove]) -> list[Choice]:
        events = {move: event for move in legal if (event := self._event(move))}
        eventful = sorted(events, key=lambda move: list(_EVENTFUL).index(type(events[move])))
        quiet, reached = [move for move in legal if move not in events], {move.place for move in events}
        walks = list(self._toward_goals([move for move in quiet if isinstance(move, Go)], reached))
        own = [move for move in (*eventful, *walks) if isinstance(move, Go)]
        strides = [move for move in quiet if isinstance(move, MoveGiant)]
        chases = self._after_opponents(strides, reached, self._steps(own[0]) if own else None)
        likely = [
            *eventful[: MOST_LIKELY - 1],
            *walks[:1],
            *chases[:1],
            *walks[1:2],
            *chases[1:2],
            *walks[2:],
            *chases[2:],
        ]
        return first_list(likely, legal, self.label, partial(self._by_piece, legal))

    def label(self, move: AnyMove) -> Message:
        event = self._event(move)
        return (
            self._giants_label(move, event) if isinstance(move, MoveGiant) else self._own_label(move, event)
        )

    def _event(self, move: AnyMove) -> Event | None:
        """The most eventful thing that comes of the move."""
        happened: Sequence[Event] = ()
        if isinstance(move, MoveGiant):
            if move.place in self._occupants:
                happened = play.move_giant(self._state, move)[1]
        elif self._board.spaces[move.place].kind != "plain" or move.place in self._dropped:
            happened = play.walk(self._state, move)[1]
        if not happened:
            return None
        return next((event for kind in _EVENTFUL for event in happened if type(event) is kind), None)

    def _steps(self, move: AnyMove) -> int:
        return len(self._route(move)) - 1

    def _route(self, move: AnyMove) -> Route:
        """The shortest that the rules allow. A catch and a Land Weapon take the whole roll (G4, G13)."""
        state = self._state
        if isinstance(move, MoveGiant):
            ways, whole_roll = movement.giant_routes(state, move.origin), move.place in self._occupants
        else:
            is_weapon = self._board.spaces[move.place].kind == "weapon"
            ways, whole_roll = movement.mover_routes(state), is_weapon and bool(self._event(move))
        # A Mover that is put behind another goes less far than the Giant did (G7).
        lengths = (state.roll,) if whole_roll else (*state.lengths, *range(1, LONGEST + 1))
        return ways.route(move.place, next(steps for steps in lengths if ways.exists(move.place, steps)))

    # The Mover

    def _steps_to(self, place: str) -> Mapping[str, int]:
        return distances_to(self._board, frozenset([place]), self._movers_guide.barred)

    def _away(self, space: str, goal: Goal) -> int:
        return self._steps_to(goal.place).get(space, FAR)

    @cached_property
    def _goals(self) -> list[Goal]:
        """The nearest first. The ship comes last for a Mover that only lacks its Start Weapon."""
        state, here = self._state, movement.mover_space(self._state)
        ship = Goal(self._board.the_only("ship"))
        wanted = play.takeable(state)
        lying = [Goal(area.name, area.holds) for area in self._board.of_kind("equipment")]
        lying += [Goal(*piece) for piece in state.dropped]
        goals = [goal for goal in lying if goal.what in wanted]
        goals.sort(key=lambda goal: self._steps_to(here).get(goal.place, FAR))
        return goals[:_MOST_GOALS] + [ship] * (bool(state.mover.carrying) or not state.mover.start_weapon)

    def goal_of(self, move: Go) -> Goal | None:
        """The one that the move brings nearer by most."""
        here = movement.mover_space(self._state)
        gains = {goal: self._away(here, goal) - self._away(move.place, goal) for goal in self._goals}
        return max((goal for goal, gain in gains.items() if gain > 0), key=gains.__getitem__, default=None)

    def _toward_goals(self, quiet: list[Go], reached: set[str]) -> Iterator[Go]:
        """For each goal the best move, unless that does more for another goal."""
        here = movement.mover_space(self._state)
        for goal in self._goals if quiet else ():
            steps = self._steps_to(goal.place)
            left = [steps.get(move.place, FAR) for move in quiet]
            least = min(left)
            if goal.place not in reached and least < self._away(here, goal):
                best = [move for move, its in zip(quiet, left, strict=True) if its == least]
                for_it = (move for move in best if self.goal_of(move) == goal)
                yield from islice(chain(for_it, best) if goal == self._goals[0] else for_it, 1)

    def _own_label(self, move: Go, event: Event | None) -> Message:
        goal = None if event else self.goal_of(move)
        walk = self._movers_guide.walk(self._route(move), goal and Aim(goal.place), self._state.giants)
        wording, item = _EVENTFUL[type(event)] if event else shared.GO_WALK, ""
        if isinstance(event, model.Took) and move.place in self._dropped:
            wording, item = words.GO_TOOK_DROPPED, event.item
        elif goal and not walk.names_aim:
            wording, item = words.GO_FOR if goal.what else words.GO_HOME, goal.what
        return walk_label(wording, self._seat, walk)._replace(item=item)

    # The Giants

    @cached_property
    def _prey(self) -> list[Goal]:
        movers = {seat: self._state.movers[seat] for seat in self._state.turns.opponents}
        return [Goal(mover.at, seat) for seat, mover in movers.items() if mover.at and not mover.captive]

    def _menace(self, move: MoveGiant, prey: Goal) -> tuple[bool, int] | None:
        """The less the better: an opponent in the open, then the steps left.

        None if the Giant ends neither nearer nor within a roll of them.
        """
        steps = distances_to(self._board, frozenset([prey.place]))
        before, after = steps.get(move.origin, FAR), steps.get(move.place, FAR)
        return (prey.place not in self._occupants, after) if after < before or after <= LONGEST else None

    def _after_opponents(
        self, quiet: list[MoveGiant], reached: set[str], wanted: int | None
    ) -> list[MoveGiant]:
        """The best move after each opponent, and each Giant's best.

        One that lets the Mover go the steps that it wants (G3) is better than any that does not.
        """
        chases = [
            (not self._allows(move, wanted), menace, prey, move)
            for prey in self._prey
            for move in self._nearest_to(prey, quiet)
            if prey.place not in reached and (menace := self._menace(move, prey))
        ]
        best: dict[Goal | str, MoveGiant] = {}
        for *_, prey, move in sorted(chases, key=lambda chase: chase[:2]):
            best.setdefault(prey, move)
            best.setdefault(move.origin, move)
        return list(dict.fromkeys(best.values()))

    def _nearest_to(self, prey: Goal, moves: list[MoveGiant]) -> list[MoveGiant]:
        steps = distances_to(self._board, frozenset([prey.place]))
        return sorted(moves, key=lambda move: steps.get(move.place, FAR))[:_MOST_CHASES_WEIGHED]

    def _allows(self, move: MoveGiant, steps: int | None) -> bool:
        return steps is None or movement.giant_routes(self._state, move.origin).exists(move.place, steps)

    def _giants_label(self, move: MoveGiant, event: Event | None) -> Message:
        menaces = {prey: menace for prey in self._prey if (menace := self._menace(move, prey))}
        prey = (
            Goal(move.place, event.seat or "")
            if event
            else min(menaces, key=menaces.__getitem__, default=None)
        )
        walk = self._giants_guide.walk(
            self._route(move), prey and Aim(prey.place, shared.PLACE_SEAT(prey.what))
        )
        quiet = words.GO_AFTER if prey and not walk.names_aim else words.GO_GIANT
        walk = walk._replace(sentence=self._which_giant(move.origin)._replace(text=(walk.sentence,)))
        label = walk_label(_EVENTFUL[type(event)] if event else quiet, self._seat, walk)
        return label._replace(other=prey and prey.what)

    def _which_giant(self, giant: str) -> Message:
        """By the nearest landmark to which it is plainly nearer than the other Giant is."""

        def gap(landmark: str, space: str) -> float:
            a, b = self._board.spaces[landmark], self._board.spaces[space]
            return math.hypot(a.x - b.x, a.y - b.y)

        if giant == self._state.lab:
            return words.GIANT_IN_LAB()
        other = self._state.giants[self._state.giants[0] == giant]
        guide = self._giants_guide
        landmarks = [] if guide.name(giant) else guide.landmarks_near(giant)
        telling = [landmark for landmark in landmarks if 1.25 * gap(landmark, giant) < gap(landmark, other)]
        if telling:
            return words.GIANT_NEAR(place=min(telling, key=lambda landmark: gap(landmark, giant)))
        return words.GIANT_AT(place=giant)

    # Another way

    def _by_piece(self, legal: Sequence[AnyMove]) -> list[Choice]:
        """The Mover, then each Giant. With only one piece that can move, its forks come at once."""
        pieces = []
        if own := [move for move in legal if isinstance(move, Go)]:
            label = words.PICK_MOVER(self._seat, place=self._state.mover.at)
            pieces.append(Choice(label, steps=partial(self._forks, self._movers_guide, own)))
        for giant in dict.fromkeys(self._state.giants):
            if its := [move for move in legal if isinstance(move, MoveGiant) and move.origin == giant]:
                which = self._which_giant(giant)._replace(text=(words.GIANT_PICKED(),))
                label = words.PICK_GIANT(place=giant, text=(which,))
                pieces.append(Choice(label, steps=partial(self._forks, self._giants_guide, its)))
        return pieces if len(pieces) > 1 else list(pieces[0].steps())

    def _forks(self, guide: Guide, moves: Sequence[AnyMove]) -> list[Choice]:
        return Forks[AnyMove](guide, self._seat, self._route, self.label).choices(moves)


def retell(event: Event, before: State, after: State) -> Message | None:
    """A walk, in the words of its entry."""
    match event:
        case model.GiantMoved(_, origin, place):
            return MoveList(before).label(MoveGiant(origin, place))._replace(wording=words.GIANT_WALKED)
        case Moved(_, _, place):
            return MoveList(before).label(Go(place))._replace(wording=words.WALKED)
    return None
