"""`--from`: the record that `run` or `demo` puts on the table."""

from pathlib import Path

from pi_companion.boards.board import BOX_LIMITS
from pi_companion.boards.files import board_from_text
from pi_companion.cli.lookup import read_record
from pi_companion.cli.replay import refereed
from pi_companion.errors import UserError
from pi_companion.games.registry import BOARD_RULES
from pi_companion.referee.record import MAX_MOVES
from pi_companion.session.snapshot import CurrentGame


def load_record(source: str, data_dir: Path) -> CurrentGame:
    """Referees the whole record first, so that a bad one leaves the saved game alone."""
    record = read_record(source, data_dir)
    if len(record.lines) > MAX_MOVES:
        raise UserError(
            f"{source}: has {len(record.lines):,} moves, and the box plays up to {MAX_MOVES:,}. "
            'Shorten it, or read it with "pi-companion replay".'
        )
    if record.setup.board:
        board_from_text(record.setup.board.text, f"{source}: its board", BOARD_RULES, BOX_LIMITS)
    return CurrentGame(refereed(record, source), record.cast)
