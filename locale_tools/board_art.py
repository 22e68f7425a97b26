"""The page's pictures of our own boards, which have words on them."""

from pi_companion.boards.files import load_board, shipped
from pi_companion.games.registry import BOARD_RULES
from pi_companion.printing.svg import page_art
from pi_companion.web.maps import BOARD_ART


def write() -> None:
    boards = {name: load_board(path, BOARD_RULES) for name, path in shipped().items()}
    for name, text in page_art(boards).items():
        (BOARD_ART / name).write_text(text, "utf-8")
