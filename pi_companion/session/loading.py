"""Takes up a long game, or one on a large board, on another thread, so that the loop is never held."""

import threading
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from pi_companion.session import saving
from pi_companion.session.snapshot import CurrentGame
from pi_companion.storage.games import SavedGame
from pi_companion.storage.journal import Journal

#: A game within both of these is quick enough to load on the loop.
QUICK_MOVES, QUICK_BOARD_BYTES = 200, 16 * 1024


class Loading(NamedTuple):
    #: The snapshot's when it began. If the table has moved on since, the game is not wanted any more.
    mark: str
    game: Future[CurrentGame]


def is_slow(journal: Journal, saved: SavedGame) -> bool:
    moves, board_bytes = journal.games.size(saved.id)
    return moves > QUICK_MOVES or board_bytes > QUICK_BOARD_BYTES


def begin(data_dir: Path, saved: SavedGame, mark: str) -> Loading:
    loading = Loading(mark, Future())

    def replay() -> None:
        try:
            with Journal.reading(data_dir) as journal:
                loading.game.set_result(saving.resume(journal, saved))
        except Exception as error:
            loading.game.set_exception(error)

    threading.Thread(target=replay, name="loading", daemon=True).start()
    return loading
