"""A literal reading of the box's English, by someone who can see only the board and the pieces.

It shares no code with the directions: it lists every walk, and keeps those that the words allow.
"""

import math
import re

from pi_companion.games.giants.rules.movement import NO_GIANTS

_KINDS = {"ship": "the ship", "lab": "the Lab", "colony": "the colony"}
_WALK = re.compile(
    r"Walk (?P<steps>\d)(?: to (?P<to>.+)| (?:toward|on the shortest way to) (?P<toward>.+)"
    r"| away from (?P<away>.+)|, (?:past|through) (?P<past>[^.]+)(?:\. Head for (?P<then>.+))?)\."
)
_PLACE = re.compile(r"the space (?P<steps>\d+) from (?P<anchor>[^,]+)(?:, toward (?P<toward>.+))?")
_GIANT = re.compile(r"Giant (?P<how>in|at|near) (?P<where>[^.]+)\. (?P<walk>.+)")


class Reader:
    def __init__(self, board, pieces=()):
        self.board = board
        self.named = {seat.title(): at for seat, at in dict(pieces).items()}
        for name, space in board.spaces.items():
            if space.holds:
                self.named[f"the {space.holds} area"] = name
            elif (
                called := _KINDS.get(space.kind)
                or space.landmark
                or (space.signpost and f"the {space.signpost}")
            ):
                self.named[called] = name

    def walks(self, origin, steps, barred):
        walks = [[origin]]
        for _ in range(steps):
            onward = ((walk, to) for walk in walks for to in self.board.neighbours[walk[-1]])
            walks = [[*walk, to] for walk, to in onward if to not in barred and [to] != walk[-2:-1]]
        return walks

    def steps_to(self, thing, barred):
        steps, ring = {}, {self.named[thing]}
        for count in range(len(self.board.spaces)):
            steps |= dict.fromkeys(ring, count)
            ring = {to for at in ring - barred or ring for to in self.board.neighbours[at]} - steps.keys()
            steps |= dict.fromkeys(ring & barred, count + 1)
            ring -= barred
        return steps

    def heading(self, walks, thing, barred, start=lambda walk: 0, end=len):
        """The walks in which every step of that stretch comes nearer to the thing."""
        left = self.steps_to(thing, barred)
        return [
            walk
            for walk in walks
            if all(
                left.get(walk[n + 1], math.inf) < left.get(walk[n], -1)
                for n in range(start(walk), end(walk) - 1)
            )
        ]

    def place(self, text):
        """Every space that the words fit."""
        if text in self.named:
            return {self.named[text]}
        said = _PLACE.fullmatch(text)
        walks = self.walks(self.named[said["anchor"]], int(said["steps"]), set())
        return {
            walk[-1] for walk in (self.heading(walks, said["toward"], set()) if said["toward"] else walks)
        }

    def walk(self, text, origin, barred):
        """Every space on which someone who does as the words say can end."""
        if text.startswith("Go to "):
            return self.place(text.removeprefix("Go to ").removesuffix("."))
        said = _WALK.fullmatch(text)
        walks = self.walks(origin, int(said["steps"]), barred)
        if said["to"]:
            walks = [walk for walk in walks if walk[-1] == self.named[said["to"]]]
        elif said["toward"]:
            walks = self.heading(walks, said["toward"], barred)
        elif said["away"]:
            left = self.steps_to(said["away"], barred)
            walks = [walk for walk in walks if left[walk[1]] >= left[origin]]
        else:
            mark = self.named[said["past"]]
            walks = [walk for walk in walks if mark in walk[1:]]
            walks = self.heading(walks, said["past"], barred, end=lambda walk: walk.index(mark, 1) + 1)
            if said["then"]:
                walks = self.heading(walks, said["then"], barred, start=lambda walk: walk.index(mark, 1))
        return {walk[-1] for walk in walks}

    def move(self, text, own, giants=()):
        """Every pair of a piece's space and an end that the words fit."""
        if not (said := _GIANT.fullmatch(text)):
            return {(own, end) for end in self.walk(text, own, set(self.board.names_of("lab")))}
        (where,) = self.place(said["where"])
        giant = min(
            giants, key=lambda at: math.dist(self.board.spaces[at][1:3], self.board.spaces[where][1:3])
        )
        assert said["how"] == "near" or giant == where
        return {(giant, end) for end in self.walk(said["walk"], giant, set(self.board.names_of(*NO_GIANTS)))}
