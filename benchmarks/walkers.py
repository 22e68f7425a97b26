"""A family on a board with a map. It walks on its own cardboard, and tells the box by tap and by ear.

It knows the rules, the board and what the voice says. It never looks at the box's lists or its referee.
"""

import math
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.family import Family, Stuck
from benchmarks.rig import Rig
from pi_companion.boards.board import SIGNPOSTS, Board
from pi_companion.games.bugs.rules import model as bugs
from pi_companion.games.events import Moved
from pi_companion.games.giants.rules import model as giants
from pi_companion.games.giants.rules import movement
from pi_companion.games.moves import Move, Roll, Stay
from pi_companion.games.rules import Setup
from pi_companion.players.choosing import choose
from pi_companion.referee.referee import Referee
from pi_companion.show.scene import Die, Scene, SmallMap

#: The share of turns in which each move is any legal move at all.
CARELESS = 0.25
#: By how much an eye misjudges each distance, at most.
_EYE = 0.15
_THINKING_SECONDS, _CALL_SECONDS = 1.0, 9.0
_MOST_ENTRIES_HEARD = 60
_KINDS = {"ship": "the ship", "lab": "the Lab", "colony": "the colony"}
SIGNPOST_UIDS = {picture: f"04DE120000{number:02X}80" for number, picture in enumerate(SIGNPOSTS)}


class Walk(NamedTuple):
    """What a child knows of the move that she has just made."""

    before: Referee
    move: Move
    origin: str
    end: str
    steps: int
    #: Whether she had a goal in mind, and so says no to any other.
    purposeful: bool


def _named(board: Board) -> dict[str, str]:
    """The space of each thing that has a name on the cardboard."""
    names = {}
    for at, space in board.spaces.items():
        if space.holds:
            names[f"the {space.holds} area"] = at
        elif name := _KINDS.get(space.kind) or space.landmark or (space.signpost and f"the {space.signpost}"):
            names[name] = at
    return names


class Child:
    """Answers a spoken question about her walk. Once she is `unsure`, she takes what is nearly true."""

    def __init__(self, walk: Walk, rng: Random) -> None:
        self.walk, self.unsure, self._rng = walk, False, rng
        self._board = board = walk.before.setup.map
        markers = walk.before.game.tabletop.markers(walk.before.state)
        self._landmarks = _named(board)
        self._things = {marker.what.title(): marker.at for marker in markers} | self._landmarks
        self._lying = [(space.holds or space.kind, at) for at, space in board.spaces.items()]
        self._lying += [(marker.what, marker.at) for marker in markers]
        self._step = median(self._gap(a, b) for a, b in board.lines())
        self._sense_of_direction = rng.uniform(0.5, 0.9)
        #: The last question that was put in full. "3?" and "The moon?" ask the same of something else.
        self._topic = list[str]()
        self._eye = {at: rng.uniform(1 - _EYE, 1 + _EYE) for at in self._landmarks.values()}

    def _gap(self, a: str, b: str) -> float:
        return math.dist(self._board.spaces[a][1:3], self._board.spaces[b][1:3])

    def nearest_signpost(self) -> str | None:
        posts = [space for space in self._board.spaces.values() if space.signpost]
        post = min(posts, key=lambda it: self._seems(it.name, self.walk.end), default=None)
        return post.signpost if post else None

    def _seems(self, landmark: str, space: str) -> float:
        return self._gap(landmark, space) * self._eye[landmark] / self._step

    def _is_by(self, name: str, space: str) -> bool:
        least = min(self._seems(at, space) for at in self._eye)
        return self._seems(self._landmarks[name], space) <= least + (0.8 if self.unsure else 0.3)

    def _steps_to(self, thing: str, space: str) -> int:
        steps = self._board.distances(space, self._board.names_of("lab") - {space})
        return min(steps.get(at, 999) for what, at in self._lying if what == thing.lower())

    def _is_nearer(self, thing: str) -> bool:
        """By the shortest way, or else by the look of it."""
        origin, end = self.walk.origin, self.walk.end
        kinds = movement.NO_GIANTS if isinstance(self.walk.move, giants.MoveGiant) else ("lab",)
        for at in (at for what, at in self._lying if what == thing.lower() and origin != end):
            steps = self._board.distances(at, self._board.names_of(*kinds) - {origin})
            if steps.get(origin, 999) - steps.get(end, 999) == self.walk.steps:
                return True
            if self._gap(origin, at) - self._gap(end, at) > self._sense_of_direction * self._gap(origin, end):
                return True
        return False

    def _heads_for(self, thing: str) -> bool:
        state = self.walk.before.state
        assert isinstance(state, giants.State)
        wanted = [item for item in giants.EQUIPMENT if state.mover.may_carry(item)] or ["ship"]
        left = {item: self._steps_to(item, self.walk.end) for item in wanted}
        is_her_goal = left.get(thing.lower()) == min(left.values())
        return self._is_nearer(thing) and (is_her_goal or self.unsure or not self.walk.purposeful)

    def _in_full(self, speech: str) -> list[str]:
        match speech.removesuffix("?").split():
            case [count] if count.isdigit():
                return [count, *self._topic[1:]]
            case ["The", *name] if speech.endswith("?") and "the" in self._topic:
                return [*self._topic[: self._topic.index("the") + 1], *name]
        self._topic = speech.removesuffix("?").split()
        return self._topic

    def says_yes(self, scene: Scene) -> bool | None:
        """None for anything but a question about a walk."""
        walk, things = self.walk, self._things
        match self._in_full(scene.speech):
            case ["Your", "Mover"]:
                return not isinstance(walk.move, giants.MoveGiant)
            case ["A", "Giant"]:
                return isinstance(walk.move, giants.MoveGiant)
            case ["Stayed", "still"]:
                return walk.move == Stay()
            case ["Got", "the", item]:
                return self._steps_to(item, walk.end) == 0 and walk.steps > 0
            case ["Fuel" | "Material" | "Electronics" | "Provisions" | "Ship" as goal]:
                return self._heads_for(goal)
            case ["Chase", seat]:
                return self._is_nearer(seat)
            case ["Caught", seat]:
                return things[seat] == walk.end
            case [count, "step" | "steps"]:
                return int(count) == walk.steps
            case ["By", *name]:
                return self._is_by(" ".join(name), walk.end)
            case ["Was", "it", "by", *name]:
                return self._is_by(" ".join(name), walk.origin)
            case ["At", *name]:
                return things[" ".join(name)] == walk.end and walk.steps > 0
            case [count, "from", *name]:
                return self._board.distances(walk.end)[things[" ".join(name)]] == int(count)
            case ["From", "the", "Lab"] | ["Already", "out"]:
                return (walk.origin == things["the Lab"]) == scene.speech.startswith("From")
            case ["This", "way"] if isinstance(scene.art, SmallMap):
                return (scene.art.origin, scene.art.target) == (walk.origin, walk.end)
        return None


class Walkers(Family):
    """`level` is how they play when they are not careless. With `tags`, their signposts can be tapped."""

    def __init__(self, rig: Rig, rng: Random, setup: Setup, level: str, *, tags: bool) -> None:
        super().__init__(rig, rng, patient=True)
        self.cardboard = Referee.start(setup)
        self._level, self._tags, self._careless = level, tags, False
        #: How many walks they have told of, and for how many of those they had to look at the small map.
        self.walks = self.looks = 0
        state = self.cardboard.state
        leaves = sorted(state.face_down) if isinstance(state, bugs.State) else []
        spaces = rng.sample(sorted(setup.map.names_of("leaf")), len(leaves))
        self._leaves = dict(zip(spaces, leaves, strict=True))

    @property
    def _heard(self) -> Scene:
        self.rig.wait_for_silence(_THINKING_SECONDS)
        return self.rig.console.stage.scenes[-1]

    def take_turn(self) -> None:
        self._careless = self.rng.random() < CARELESS
        self.press()
        pips = next(scene.art.pips for scene in self.rig.console.stage.scenes if isinstance(scene.art, Die))
        self.cardboard = self.cardboard.after(Roll(pips))
        while not self.cardboard.over and self.cardboard.reports() and not self._has_stayed:
            self.rig.wait_for_silence(_THINKING_SECONDS)
            self._play()
        self.rig.wait_for_silence(_CALL_SECONDS)

    @property
    def _has_stayed(self) -> bool:
        return self.cardboard.last is not None and self.cardboard.last.move == Stay()

    def _play(self) -> None:
        before = self.cardboard
        reports = before.reports()
        if isinstance(reports[0], bugs.Leaf):
            self._turn_leaf_over()
        elif not reports[0].spaces:
            self._choose_aloud(choose(before, "normal", self.rng) or reports[0])
        else:
            move = self.rng.choice(reports) if self._careless else choose(before, self._level, self.rng)
            self.cardboard = before.after(move or Stay())
            self._tell(Child(self._walk(before, move or Stay()), self.rng))

    def _walk(self, before: Referee, move: Move) -> Walk:
        assert self.cardboard.last is not None
        went, state, purposeful = self.cardboard.last.events[0], before.state, not self._careless
        if not isinstance(went, Moved):
            assert isinstance(state, giants.State)
            return Walk(before, move, state.mover.at or "", state.mover.at or "", 0, purposeful)
        steps = before.setup.map.distances(went.origin)[went.place]
        if isinstance(state, giants.State):
            is_giant = isinstance(move, giants.MoveGiant)
            ways = movement.giant_routes(state, went.origin) if is_giant else movement.mover_routes(state)
            counts = [n for n in state.lengths if ways.exists(went.place, n)] or [steps]
            steps = counts[0] if purposeful else self.rng.choice(counts)
        return Walk(before, move, went.origin, went.place, steps, purposeful)

    def _found(self, walk: Walk) -> str | None:
        """The token that there is to tap at the end of the walk."""
        assert self.cardboard.last is not None
        for event in self.cardboard.last.events:
            match event:
                case giants.Took(_, item) | giants.Delivered(_, item):
                    return f"take {item}"
                case giants.Captured(seat) | giants.FoughtOff(seat) | giants.MustPickWeapon(seat):
                    return f"catch {seat}"
                case bugs.WentBack():
                    return None
        if self.cardboard.over:
            return "colony"
        return f"leaf {self._leaves[walk.end]}" if walk.end in self._leaves else None

    def _tap(self, line: str) -> None:
        self.tap(self.uids[self.cardboard.game.name, line])

    def _tell(self, child: Child) -> None:
        self.walks += 1
        signpost = child.nearest_signpost() if self._tags and child.walk.steps else None
        if found := self._found(child.walk):
            self._tap(found)
            if signpost and child.says_yes(self._heard) is False:
                self.tap(SIGNPOST_UIDS[signpost])
        elif signpost:
            self.tap(SIGNPOST_UIDS[signpost])
        else:
            self.click()
        self._answer(child)
        if found and found.startswith("leaf"):
            self._after_leaf(child.walk.end)

    def _answer(self, child: Child) -> None:
        """Hears each entry, and pushes at the first that is true. She goes back only on her second round."""
        looked = False
        for _ in range(_MOST_ENTRIES_HEARD):
            scene = self._heard
            looked |= scene.speech == "This way?"
            is_lost = child.unsure and scene.speech.startswith("Back:")
            if (yes := child.says_yes(scene)) or is_lost:
                self.push()
            elif yes is not None or scene.speech.startswith(("Back:", "Ideas?")):
                child.unsure |= yes is None
                self.click()
            else:
                self.looks += looked
                return
        raise Stuck(f'no question fits "{child.walk.move}"')

    def _turn_leaf_over(self) -> None:
        state = self.cardboard.state
        assert isinstance(state, bugs.State) and state.bug.at
        if leaf := self._leaves.get(state.bug.at):
            self._tap(f"leaf {leaf}")
            self._after_leaf(state.bug.at)
        else:
            self._turn_to("No leaf?")
            self.cardboard = self.cardboard.after(bugs.Leaf(bugs.NONE))

    def _after_leaf(self, space: str) -> None:
        if self.cardboard.allows(turned := bugs.Leaf(self._leaves[space])):
            self.cardboard = self.cardboard.after(turned)
        if bugs.kind_of(turned.leaf) == self.cardboard.turns.actor:
            del self._leaves[space]

    def _choose_aloud(self, move: Move) -> None:
        """Whose food goes, or which weapon."""
        self.cardboard = self.cardboard.after(move)
        self._turn_to(f"{move.seat.title()}" if isinstance(move, bugs.Rob) else "Start Weapon")

    def _turn_to(self, words: str) -> None:
        for _ in range(_MOST_ENTRIES_HEARD):
            if words in self._heard.speech:
                return self.push()
            self.click()
        raise Stuck(f'no entry says "{words}"')
