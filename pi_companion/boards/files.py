"""Boards as files, and the ones that we ship."""

import re
from pathlib import Path
from unicodedata import normalize

from pi_companion.boards.board import FILE_LIMITS, Board, Limits
from pi_companion.boards.reader import read_board
from pi_companion.boards.reading import BoardProblem
from pi_companion.boards.rules import RulesByGame
from pi_companion.errors import UserError
from pi_companion.languages import joined
from pi_companion.textfile import parse_toml, read_text

MAX_BYTES = 1024 * 1024
_GAMES = Path(__file__).parents[1] / "games"


def check_text(
    text: str, source: str, rules: RulesByGame, limits: Limits = FILE_LIMITS
) -> tuple[Board | None, list[BoardProblem]]:
    """The board, if it can be played, with its faults and warnings. Broken TOML is a UserError."""
    return read_board(parse_toml(text, source), text, rules, limits)


def board_from_text(text: str, source: str, rules: RulesByGame, limits: Limits = FILE_LIMITS) -> Board:
    board, problems = check_text(text, source, rules, limits)
    if board is None:
        faults = (joined(source, problem.text, between=": ") for problem in problems if problem.fault)
        raise UserError(joined(*faults, between="\n"))
    return board


def load_board(path: Path, rules: RulesByGame, limits: Limits = FILE_LIMITS) -> Board:
    return board_from_text(read_text(path, limit=MAX_BYTES), str(path), rules, limits)


def shipped(game: str = "*") -> dict[str, Path]:
    """Our own boards by name, or one game's. Each name is its game's, a hyphen and a word."""
    return {path.stem: path for path in sorted(_GAMES.glob(f"*/boards/{game}-*.toml"))}


def shipped_as(text: str) -> str | None:
    """The name of our own board whose file has this very text."""
    return next((name for name, path in shipped().items() if path.read_text("utf-8") == text), None)


def slug(name: str) -> str:
    """A board's name as records and commands give it: "Our attic copy" is our-attic-copy."""
    words = re.findall(r"[^\W_]+", normalize("NFC", name).lower().removesuffix(".toml"))
    return "-".join(words)[:60].rstrip("-") or "board"
