"""`pi-companion backup`: games, tokens, boards and settings, in one file."""

import argparse
import sys
from pathlib import Path

from pi_companion.cli import places
from pi_companion.cli.new_files import refuse_existing
from pi_companion.errors import UserError
from pi_companion.storage.backup import write_backup
from pi_companion.storage.folder import is_used


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a new file to write")
    places.add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    data_dir = places.data_dir(args)
    if not is_used(data_dir):
        raise UserError(f"Nothing is saved in {data_dir}. Give another --data-dir.")
    refuse_existing(args.file)
    findings = write_backup(data_dir, args.file.absolute())
    print(f'Wrote {args.file}. Bring it back with "pi-companion restore".')
    for sentence in findings.sentences():
        print(sentence, file=sys.stderr)
    return 1 if findings.lost or findings.incomplete else 0
