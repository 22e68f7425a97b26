"""A saved game with nothing in it that a family has typed, and a list of all that they have typed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from pi_companion.boards import files
from pi_companion.boards.board import Board
from pi_companion.boards.outline import board_text, outline_of
from pi_companion.boards.writing import toml_text
from pi_companion.errors import UserError
from pi_companion.games.registry import BOARD_RULES, GAMES
from pi_companion.referee.cast import Cast
from pi_companion.referee.record import write_record
from pi_companion.storage.games import SavedGame
from pi_companion.storage.journal import Journal

_BOARD = "board.toml"


def game_files(journal: Journal, saved: SavedGame) -> dict[str, str]:
    """Its record, and any board, which replay as the game itself does."""
    text, lines = journal.games.board_text(saved.id), saved.lines
    characters = {seat: f"Figure {n}" for n, seat in enumerate(saved.cast.characters, start=1)}
    setup, cast = saved.setup, Cast({}, characters, saved.cast.computers)
    if text is None:
        return {"latest.game": write_record(setup, cast, lines, "")}
    if not files.shipped_as(text):
        board = files.board_from_text(text, "Its board", BOARD_RULES)
        if own_format := GAMES[board.game].board_format:
            text = toml_text(own_format.anonymous_keys(board))
        else:
            names = {name: f"s{n:04}" for n, name in enumerate(sorted(board.spaces))}
            text, lines = _renamed_board(board, names), [_renamed_line(board, names, line) for line in lines]
    return {"latest.game": write_record(setup, cast, lines, _BOARD), _BOARD: text}


def _renamed_board(board: Board, names: Mapping[str, str]) -> str:
    """Written afresh, so that it has no comments or unknown keys either."""
    outline = outline_of(board)
    landmarks = list(dict.fromkeys(space.landmark.casefold() for space in board.spaces.values()))
    for keys in outline["spaces"].values():
        if "landmark" in keys:
            keys["landmark"] = f"landmark {landmarks.index(keys['landmark'].casefold())}"
    spaces = {names[name]: keys for name, keys in outline["spaces"].items()}
    lines = [(names[a], names[b]) for a, b in outline["lines"]]
    return board_text(outline | {"name": "Board", "spaces": spaces, "lines": lines})


def _renamed_line(board: Board, names: Mapping[str, str], line: str) -> str:
    """A move's spaces are its last words. In a line that is no move, any word may be a space."""
    words, move = line.split(), GAMES[board.game].read_move(line, board)
    kept = len(words) - len(move.spaces) if move else 0
    return " ".join([*words[:kept], *(names.get(board.spelling(word), word) for word in words[kept:])])


def typed_words(journal: Journal) -> Iterator[str]:
    """The names that the family typed, any of which a log may quote."""
    boards = journal.boards.all()
    for saved in journal.games.recent():
        yield from (*saved.cast.names.values(), *saved.cast.characters.values())
    yield from (board.name for board in boards)
    played_on = [journal.games.board_text(saved.id) for saved in journal.games.recent(1)]
    for text in filter(None, [*played_on, *(board.text for board in boards)]):
        with suppress(UserError):
            board = files.board_from_text(text, "", BOARD_RULES)
            yield from (board.name, *(space.landmark for space in board.spaces.values()))
            yield from (name for name in board.names_of("plain") if name.isalpha())
    known = journal.settings.preferences()
    yield from (text for person in known.people for text in (person.name, person.key, person.said))
    for by_seat in (*known.characters.values(), *known.token_characters.values()):
        yield from by_seat.values()
