"""Saved games and boards, brought back to life or written out."""

import re
from contextlib import suppress
from functools import lru_cache

from pi_companion.boards import files
from pi_companion.boards.board import BOX_LIMITS, Board
from pi_companion.errors import UserError
from pi_companion.games.registry import BOARD_RULES, GAMES, shown_title
from pi_companion.games.rules import Setup
from pi_companion.languages import N_
from pi_companion.referee.cast import LEVELS
from pi_companion.referee.record import MAX_MOVES, write_record
from pi_companion.referee.referee import IllegalMove, Referee
from pi_companion.seats import SEATS
from pi_companion.storage.games import Obstacle, SavedGame
from pi_companion.storage.journal import Journal
from pi_companion.textfile import parse_toml

OBSTACLES: dict[Obstacle, str] = {
    "rules": N_("The box cannot replay this game: it does not know its rules, or no longer allows a move."),
    "length": N_("The box cannot replay this game: it has more than {most:,} moves.", most=MAX_MOVES),
    "board": N_("The box cannot replay this game: its board is too large, or has a fault."),
}


class Unplayable(UserError):
    """The game is stored soundly, and stays so."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(OBSTACLES[obstacle])
        self.obstacle = obstacle


@lru_cache(maxsize=1)
def board_of(text: str) -> Board:
    """A family plays game after game on one board, so the last is kept."""
    try:
        return files.board_from_text(text, "", BOARD_RULES, BOX_LIMITS)
    except UserError as error:
        raise Unplayable("board") from error


def is_known(saved: SavedGame) -> bool:
    """Whether this version has its game, its seats, its house rules, its goals and its computer players."""
    return (
        saved.game in GAMES
        and 2 <= len(saved.seats) == len(set(saved.seats) & set(SEATS))
        and saved.house.keys() <= GAMES[saved.game].rules.house.keys()
        and all(map(GAMES[saved.game].rules.shortcuts.allows, saved.goals.values()))
        and set(saved.cast.computers.values()) <= set(LEVELS)
    )


def title_of(saved: SavedGame) -> str:
    return GAMES[saved.game].title_on(saved.board_name) if saved.game in GAMES else saved.game[:40]


def saved_setup(journal: Journal, saved: SavedGame) -> Setup:
    text = journal.games.board_text(saved.id)
    board = None if text is None else board_of(text)
    if not is_known(saved) or (board.game != saved.game if board else GAMES[saved.game].needs_board):
        raise Unplayable("rules")
    return saved.setup._replace(board=board)


def replayed(journal: Journal, saved: SavedGame) -> Referee:
    if len(lines := saved.lines) > MAX_MOVES:
        raise Unplayable("length")
    setup = saved_setup(journal, saved)
    try:
        referee = Referee.start(setup)
        for line in lines:
            if (move := referee.read(line)) is None:
                raise IllegalMove(line)
            referee = referee.after(move)
    except Exception as error:  # Whatever the rules make of one saved game, the others must still open.
        raise Unplayable("rules") from error
    return referee


def as_record(saved: SavedGame, board: str) -> str:
    """Any stored game, without replaying it. `board` is what the record calls its board, if it has one."""
    return write_record(saved.setup, saved.cast, saved.lines, board)


def file_name(saved: SavedGame) -> str:
    return f"{files.slug(saved.game)}-{saved.id}.game"


def board_texts(journal: Journal, game: str) -> dict[str, str]:
    """The files of the boards on offer for a game, by name: the owner's first, then ours."""
    saved = {board.name: board.text for board in journal.boards.all() if board.game == game}
    return saved | {name: path.read_text("utf-8") for name, path in files.shipped(game).items()}


def title_in(text: str, name: str) -> str:
    """The title of one of our own boards, given its file, without reading the rest."""
    return shown_title(str(parse_toml(text, name).get("name", name)))


def offered_board(journal: Journal, game: str, name: str) -> Board:
    if not (text := board_texts(journal, game).get(name)):
        raise UserError(N_("This game has no such board. It may have been removed, so choose another."))
    return files.board_from_text(text, name, BOARD_RULES, BOX_LIMITS)


def exported_board_name(game_id: int, text: str) -> str:
    """What a game's record calls its board: ours by their names, and any other as the game's own copy."""
    return files.shipped_as(text) or copy_name(game_id, text)


def copy_name(game_id: int, text: str) -> str:
    """The file name of a game's own copy of its board."""
    title = ""
    with suppress(UserError):
        title = files.board_from_text(text, "", BOARD_RULES).name
    return f"{files.slug(title)}-{game_id}.toml"


def copy_called(journal: Journal, name: str) -> str | None:
    """That copy's text, so that an exported record replays here without its file."""
    found = re.fullmatch(r".+-([0-9]{1,15})\.toml", name := name.lower())
    text = journal.games.board_text(int(found[1])) if found else None
    return text if found and text and copy_name(int(found[1]), text) == name else None
