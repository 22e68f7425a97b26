"""A board as the tracer's page holds it: the board file's own keys, with `lines` in place of `paths`."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from pi_companion.boards.board import BOX_LIMITS, FILE_LIMITS, Board, Space
from pi_companion.errors import UserError
from pi_companion.languages import N_

_RUN_LENGTH = 12
_SHAPE = {"game": str, "name": str, "spinner": list, "lines": list, "spaces": dict}
_GARBLED = N_("The board did not arrive as the tracer sends it. Reload the page, and try again.")


def outline_of(board: Board) -> dict[str, Any]:
    return {
        "game": board.game,
        "name": board.name,
        "namesPrinted": board.names_printed,
        "photoSize": board.photo_size and list(board.photo_size),
        "spinner": [section._asdict() for section in board.spinner],
        "lines": list(map(list, board.lines())),
        "spaces": {space.name: _keys_of(space) for space in board.spaces.values()},
    }


def _keys_of(space: Space) -> dict[str, Any]:
    keys = {
        "at": [space.x, space.y],
        "kind": space.kind,
        "holds": space.holds,
        "for": list(space.seats),
        "sends": space.sends,
        "number": space.number,
        "landmark": space.landmark,
        "signpost": space.signpost,
    }
    return {key: value for key, value in keys.items() if value not in (None, "", [])}


def board_text(outline: Mapping[str, Any]) -> str:
    """The board file for an outline. It only writes: whether the board makes sense is for the checks."""
    if any(not isinstance(outline.get(key), kind) for key, kind in _SHAPE.items()):
        raise UserError(_GARBLED)
    spaces, lines = outline["spaces"], outline["lines"]
    if len(spaces) > FILE_LIMITS.spaces or len(lines) > FILE_LIMITS.lines:
        raise UserError(
            N_(
                "A board may have {max_spaces:,} spaces and {max_lines:,} lines. Remove some.",
                max_spaces=BOX_LIMITS.spaces,
                max_lines=BOX_LIMITS.lines,
            )
        )
    if not all(isinstance(line, list) and list(map(type, line)) == [str, str] for line in lines):
        raise UserError(_GARBLED)
    rows = [f"{key} = {_value(outline[key])}" for key in ("game", "name")]
    if outline.get("namesPrinted") is True:
        rows.append("names-printed = true")
    if outline.get("photoSize"):
        rows.append(f"photo-size = {_value(outline['photoSize'])}")
    if outline["spinner"]:
        rows += _listed("spinner", outline["spinner"])
    rows += [*_listed("paths", _runs(lines)), "", "[spaces]"]
    rows += [f"{_key(name)} = {_value(keys)}" for name, keys in spaces.items()]
    return "\n".join(rows) + "\n"


def _runs(lines: Sequence[Sequence[str]]) -> list[list[str]]:
    """Chains the lines end to end, so that the file reads as paths."""
    runs: list[list[str]] = []
    ending_at: dict[str, list[str]] = {}
    for a, b in lines:
        if a not in ending_at and b in ending_at:
            a, b = b, a
        run = ending_at.pop(a, None)
        if run is None:
            runs.append(run := [a])
        run.append(b)
        if len(run) < _RUN_LENGTH:
            ending_at[b] = run
    return runs


def _listed(key: str, values: Sequence[object]) -> list[str]:
    return [f"{key} = [", *(f"  {_value(value)}," for value in values), "]"]


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9-]+", name) else _value(name)


def _value(value: object, depth: int = 0) -> str:
    if isinstance(value, list) and depth < 2:
        return f"[{', '.join(_value(item, depth + 1) for item in value)}]"
    if isinstance(value, dict) and depth < 1:
        return f"{{ {', '.join(f'{_key(key)} = {_value(item, depth + 1)}' for key, item in value.items())} }}"
    if isinstance(value, int | float | str):
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "")  # The one character TOML forbids.
    raise UserError(_GARBLED)
