"""Lists of moves along paths: a short first list by goal, and "Another way", which goes fork by fork."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pi_companion.boards.routes import Route
from pi_companion.games import way_words as words
from pi_companion.games.guide import Guide, Walk
from pi_companion.games.messages import Message, Wording
from pi_companion.games.moves import Move
from pi_companion.games.tabletop import Choice

#: With "Another way" and the console's own entry for staying still, a first list has at most eight.
MOST_LIKELY = 6

M = TypeVar("M", bound=Move)


def first_list(
    likely: Iterable[M],
    legal: Sequence[M],
    label: Callable[[M], Message],
    another_way: Callable[[], Iterable[Choice]],
) -> list[Choice]:
    """The likely moves, and a way to all the moves. A single other move takes that entry's place."""
    listed = list(dict.fromkeys(likely))[:MOST_LIKELY]
    if len(legal) <= len(listed) + 1:
        return [Choice(label(move), move) for move in dict.fromkeys((*listed, *legal))]
    entries = [Choice(label(move), move) for move in listed]
    return [*entries, Choice(words.GO_ANOTHER_WAY(), steps=another_way)] if entries else list(another_way())


def walk_label(wording: Wording, seat: str | None, walk: Walk) -> Message:
    route = walk.route
    label = wording(seat, number=len(route) - 1, place=route[-1], origin=route[0], text=(walk.sentence,))
    return label._replace(route=route)


class Forks(NamedTuple, Generic[M]):
    """One piece's moves, as the lists that someone walking from it would want."""

    guide: Guide
    seat: str | None
    route: Callable[[M], Route]
    label: Callable[[M], Message]

    def choices(self, moves: Iterable[M]) -> list[Choice]:
        return self._from(1, {move: self.route(move) for move in moves})

    def _from(self, shared: int, routes: dict[M, Route]) -> list[Choice]:
        """The routes share that many spaces. Gives the next fork's branches, then the stops before it."""
        stops: list[M] = []
        while True:
            stops += [move for move, route in routes.items() if len(route) == shared]
            branches = defaultdict[str, dict[M, Route]](dict)
            for move, route in routes.items():
                if len(route) > shared:
                    branches[route[shared]][move] = route
            if len(branches) != 1:
                onward = [self._branch(shared + 1, branch) for branch in branches.values()]
                return [*onward, *map(self._stop, reversed(stops))]
            shared += 1

    def _stop(self, move: M) -> Choice:
        return Choice(self.label(move), move)

    def _branch(self, shared: int, routes: dict[M, Route]) -> Choice:
        move, route = next(iter(routes.items()))
        if len(routes) == 1:
            return self._stop(move)
        so_far = Walk(self.guide.branch(*route[shared - 2 : shared]), route[:shared])
        label = walk_label(words.GO_AT_FORK if shared > 2 else words.GO_SET_OFF, self.seat, so_far)
        return Choice(label, steps=partial(self._from, shared, routes))
