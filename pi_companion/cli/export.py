"""`pi-companion export`: the latest game as a record."""

import argparse
from pathlib import Path

from pi_companion.boards import files
from pi_companion.cli import places
from pi_companion.cli.new_files import write_new
from pi_companion.errors import UserError
from pi_companion.history import records
from pi_companion.storage.journal import Journal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--to", type=Path, metavar="DIR", help="write the record there, with its board beside it"
    )
    places.add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    data_dir = places.data_dir(args)
    with Journal.reading(data_dir) as journal, journal.database.reading():
        if (saved := journal.games.latest()) is None:
            raise UserError(f"No game has been played in {data_dir}. Play one, or give another --data-dir.")
        board = journal.games.board_text(saved.id)
        if args.to is None:
            known_as = records.exported_board_name(saved.id, board) if board else ""
            if board and known_as not in files.shipped():
                known_as += '  # To share it, use "export --to DIR".'
            print(records.as_record(saved, known_as), end="")
        else:
            known_as = write_new(args.to / records.copy_name(saved.id, board), board).name if board else ""
            print(write_new(args.to / records.file_name(saved), records.as_record(saved, known_as)))
    return 0
