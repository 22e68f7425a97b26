"""Saved games and boards, brought back to life."""

import re
from collections import deque

from pi_companion.boards import files
from pi_companion.boards.board import Board
from pi_companion.errors import UserError
from pi_companion.games.registry import BOARD_RULES
from pi_companion.games.rules import Setup
from pi_companion.languages import N_
from pi_companion.referee.referee import Referee
from pi_companion.storage import checkpoints
from pi_companion.storage.database import Item
from pi_companion.storage.games import SavedGame
from pi_companion.storage.items import GAME
from pi_companion.storage.journal import Journal
from pi_companion.storage.replaying import moves_in, replay, setup_of
from pi_companion.storage.typed import decoding


def saved_setup(journal: Journal, saved: SavedGame) -> Setup:
    with decoding(journal.items, Item(GAME, saved.id)):
        return setup_of(journal.games.content(saved.id))


def replayed(journal: Journal, saved: SavedGame) -> Referee:
    with decoding(journal.items, Item(GAME, saved.id)):
        return deque(replay(journal.games.content(saved.id)), maxlen=1)[0]


def resumed(journal: Journal, saved: SavedGame) -> Referee:
    """As `replayed`, but a very long game goes on from its checkpoints, or else gains some."""
    if journal.games.size(saved.id)[0] <= checkpoints.LONG_GAME:
        return replayed(journal, saved)
    with decoding(journal.items, Item(GAME, saved.id)):
        content = journal.games.content(saved.id)
        start = Referee.start(setup_of(content))
        referee = checkpoints.resume(journal.data_dir, saved.id, start, moves_in(content, start))
    if referee is None:
        checkpoints.keep(journal.data_dir, saved.id, referee := replayed(journal, saved))
    return referee


def board_texts(journal: Journal, game: str) -> dict[str, str]:
    """The files of the boards on offer for a game, by name: the owner's first, then ours."""
    saved = {
        board.name: journal.boards.text(board.name) or ""
        for board in journal.boards.all()
        if board.game == game
    }
    return saved | {name: path.read_text("utf-8") for name, path in files.shipped(game).items()}


def offered_text(journal: Journal, game: str, name: str) -> str:
    if not (text := board_texts(journal, game).get(name)):
        raise UserError(N_("This game has no such board. It may have been removed, so choose another."))
    return text


def offered_board(journal: Journal, game: str, name: str) -> Board:
    return files.board_from_text(offered_text(journal, game, name), name, BOARD_RULES)


def board_name(journal: Journal, board: Board) -> str:
    """The name under which a game's copy of its board is still to be had unchanged, or ""."""
    return next((name for name, text in board_texts(journal, board.game).items() if text == board.text), "")


def exported_board_name(journal: Journal, game_id: int, board: Board) -> str:
    """What a game's record calls its board: ours by their names, and any other as the game's own copy."""
    name = board_name(journal, board)
    return name if name in files.shipped() else copy_name(game_id, board)


def copy_name(game_id: int, board: Board) -> str:
    """The file name of a game's own copy of its board."""
    return f"{files.slug(board.name)}-{game_id}.toml"


def copy_called(journal: Journal, name: str) -> Board | None:
    """So that an exported record replays here without that file."""
    found = re.fullmatch(r".+-([0-9]{1,15})\.toml", name := name.lower())
    text = journal.games.board_text(int(found[1])) if found else None
    if not (found and text):
        return None
    board = files.board_from_text(text, name, BOARD_RULES)
    return board if copy_name(int(found[1]), board) == name else None
