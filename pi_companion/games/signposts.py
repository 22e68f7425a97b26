"""The signposts that a board needs for its game."""

from pi_companion.boards.board import Board
from pi_companion.boards.signposts import signposts_needed
from pi_companion.games.game import AnyGame


def takes_signposts(game: AnyGame) -> bool:
    return bool(game.boards and game.boards.walkers)


def missing_signposts(game: AnyGame, board: Board) -> dict[str, str]:
    """A picture for each space that needs a name. It takes a second or so, so never call it on the loop."""
    if not (game.boards and takes_signposts(game)):
        return {}
    return signposts_needed(board, game.words.guide(board).landmarks, game.boards.walkers)
