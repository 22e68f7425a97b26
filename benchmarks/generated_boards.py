"""Seeded boards for Giants and Bugs, like an owner's tracing: no printed names, and real geometry.

Junctions lie on a shaken grid, and winding paths that never cross join them.
"""

import json
import math
from functools import cache
from itertools import count, pairwise, product
from random import Random

from pi_companion.boards.board import Board
from pi_companion.boards.files import board_from_text, check_text
from pi_companion.games.giants.rules.model import EQUIPMENT, WEAPONS
from pi_companion.games.registry import BOARD_RULES, GAMES
from pi_companion.games.signposts import missing_signposts

Point = tuple[float, float]
Cell = tuple[int, int]

#: Millimetres from a space to the next.
_PITCH = 36
_LEAF_SPACES = 32


class _Track:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.spaces: dict[str, dict[str, object]] = {}
        self.at: dict[str, Point] = {}
        self.paths: list[list[str]] = []
        columns, rows = rng.choice([(3, 3), (4, 3)])
        gap = _PITCH * rng.uniform(3.8, 5.2)
        cells = list(product(range(columns), range(rows)))
        self.junctions = {
            (x, y): self.add((gap * (x + rng.uniform(-0.2, 0.2)), gap * (y + rng.uniform(-0.2, 0.2))))
            for x, y in cells
        }
        self.middle = self.junctions[columns // 2, rows // 2]
        links = [(a, b) for a in cells for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in self.junctions]
        for a, b in _thinned(links, rng):
            self._wind(self.junctions[a], self.junctions[b])

    def add(self, point: Point, **keys: str) -> str:
        name = f"s{len(self.spaces) + 1}"
        self.at[name], self.spaces[name] = point, {"at": [round(point[0]), round(point[1])], **keys}
        return name

    def _wind(self, start: str, end: str) -> None:
        (x0, y0), (x1, y1), bend = self.at[start], self.at[end], self.rng.uniform(-0.15, 0.15)
        steps = round(math.dist((x0, y0), (x1, y1)) / _PITCH)
        between = []
        for part in (step / steps for step in range(1, steps)):
            aside = bend * math.sin(math.pi * part)
            between.append(
                self.add(
                    (x0 + (x1 - x0) * part - (y1 - y0) * aside, y0 + (y1 - y0) * part + (x1 - x0) * aside)
                )
            )
        self.paths.append([start, *between, end])

    def beside(self, path: list[str], doors: int, **keys: str) -> None:
        """Adds an area off the middle of a path, joined to one of its spaces or two."""
        first = (len(path) - 1) // 2
        (x0, y0), (x1, y1) = self.at[path[first]], self.at[path[first + 1]]
        side, along = self.rng.choice((-1, 1)), (doors - 1) / 2
        point = (x0 + (x1 - x0) * along - side * (y1 - y0), y0 + (y1 - y0) * along + side * (x1 - x0))
        area = self.add(point, **keys)
        self.paths += [[area, door] for door in path[first : first + doors]]

    def text(self, game: str, seed: int) -> str:
        def keys(space: dict[str, object]) -> str:
            return ", ".join(f"{key} = {json.dumps(value)}" for key, value in space.items())

        rows = [
            f'game = "{game}"',
            f'name = "Generated {seed}"',
            f"paths = {json.dumps(self.paths)}",
            "[spaces]",
        ]
        return "\n".join(
            [*rows, *(f"{name} = {{ {keys(space)} }}" for name, space in self.spaces.items()), ""]
        )


def _thinned(links: list[tuple[Cell, Cell]], rng: Random) -> list[tuple[Cell, Cell]]:
    """Without up to three links, each between two junctions that can spare one."""
    kept = rng.sample(links, len(links))
    for link in kept[:3]:
        if all(sum(end in other for other in kept) > 2 for end in link):
            kept.remove(link)
    return sorted(kept)


def _lay_out_giants(track: _Track) -> None:
    track.spaces[track.middle]["kind"] = "ship"
    roomy = [path for path in track.paths if len(path) > 3]
    paths = track.rng.sample(roomy, len(roomy))
    paths.sort(key=lambda path: track.middle in path)
    areas = [(track.rng.choice((1, 2)), {"kind": "equipment", "holds": item}) for item in EQUIPMENT]
    areas += [(1, {"kind": "weapon", "holds": item}) for item in WEAPONS] + [(1, {"kind": "lab"})]
    for path, (doors, keys) in zip(paths, areas, strict=False):
        track.beside(path, doors, **keys)


def _lay_out_bugs(track: _Track) -> None:
    track.spaces[track.middle]["kind"] = "colony"
    near = {name for path in track.paths for pair in pairwise(path) if track.middle in pair for name in pair}
    free = [name for name in track.spaces if name not in near]
    for name in track.rng.sample(free, min(len(free), _LEAF_SPACES)):
        track.spaces[name]["kind"] = "leaf"


_LAYOUTS = {"giants": _lay_out_giants, "bugs": _lay_out_bugs}
GAMES_GENERATED = tuple(_LAYOUTS)


@cache
def generated_board(game: str, seed: int) -> Board:
    """The first of the seed's layouts that passes the board checks with no warning. It has no landmarks."""
    for attempt in count():
        track = _Track(Random(f"{game} {seed} {attempt}"))
        _LAYOUTS[game](track)
        board, problems = check_text(track.text(game, seed), "The generated board", BOARD_RULES)
        if board and not problems:
            return board
    raise AssertionError


@cache
def with_signposts(board: Board) -> Board:
    """With those that the tracer would ask for. They are in its text too, for a game that is saved."""
    text = board.text.replace("names-printed = true", "")
    for name, picture in missing_signposts(GAMES[board.game], board).items():
        text = text.replace(f"\n{name} = {{ ", f'\n{name} = {{ signpost = "{picture}", ')
    return board_from_text(text, board.name, BOARD_RULES)
