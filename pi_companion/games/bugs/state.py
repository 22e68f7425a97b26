"""Where a game of A Bug's Life stands."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pi_companion.games.rules import Json, Setup
from pi_companion.games.turns import Turns
from pi_companion.seats import SEATS

EACH = 5
HOUSE = {"exact-colony": False}


def leaves_of(kind: str) -> tuple[str, ...]:
    """The five leaves of a seat, or "hopper" or "splat"."""
    return tuple(f"{kind}{number}" for number in range(1, EACH + 1))


def kind_of(leaf: str) -> str:
    return leaf[:-1]


LEAVES = tuple(leaf for kind in (*SEATS, "hopper", "splat") for leaf in leaves_of(kind))


class Bug(NamedTuple):
    at: str | None
    food: tuple[str, ...] = ()
    with_hopper: tuple[str, ...] = ()


class State(NamedTuple):
    setup: Setup
    turns: Turns
    bugs: Mapping[str, Bug]
    #: The leaves on the mat. Nobody knows where the face-down ones are, the box included.
    face_down: frozenset[str]
    face_up: frozenset[str]
    #: With a map: each leaf space that has been looked at, and its leaf or None.
    found: Mapping[str, str | None]
    roll: int = 0
    #: With a map: where this turn's walk began.
    walked_from: str | None = None
    #: The tag on each leaf, where it is known. A tag goes by the name of the leaf that it was enrolled as.
    tags: Mapping[str, str] = {}

    @property
    def bug(self) -> Bug:
        return self.bugs[self.turns.player]

    @property
    def unseen(self) -> frozenset[str]:
        """With a map: the leaf spaces not yet looked at."""
        return self.setup.map.names_of("leaf").difference(self.found)

    @property
    def spare_spaces(self) -> int:
        """How many of the unseen spaces must be empty (B10)."""
        return len(self.setup.map.of_kind("leaf")) - len(self.found) - len(self.face_down)

    def space_of(self, leaf: str) -> str | None:
        return next((space for space, there in self.found.items() if there == leaf), None)

    def with_turns(self, turns: Turns) -> State:
        return self._replace(turns=turns)

    def with_bug(self, seat: str, bug: Bug) -> State:
        return self._replace(bugs={**self.bugs, seat: bug})

    def off_the_mat(self, leaf: str) -> State:
        found = {space: None if there == leaf else there for space, there in self.found.items()}
        return self._replace(face_down=self.face_down - {leaf}, face_up=self.face_up - {leaf}, found=found)


def start(setup: Setup) -> State:
    leaves = frozenset(leaf for kind in (*setup.seats, "hopper", "splat") for leaf in leaves_of(kind))
    bugs = dict.fromkeys(setup.seats, Bug(setup.the_only("colony")))
    return State(setup, Turns(setup.seats, setup.seats[0]), bugs, leaves, frozenset(), {})


def to_json(state: State) -> Json:
    players = {
        seat: {"at": bug.at, "food": len(bug.food), "with_hopper": len(bug.with_hopper)}
        for seat, bug in state.bugs.items()
    }
    return {"players": players, "face_up": sorted(state.face_up)}
