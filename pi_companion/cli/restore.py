"""`pi-companion restore`: brings a backup back."""

import argparse
from pathlib import Path

from pi_companion import instance
from pi_companion.cli import places
from pi_companion.errors import UserError
from pi_companion.storage.backup import restore
from pi_companion.storage.database import Damaged


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help='written by "pi-companion backup" or the page'
    )
    parser.add_argument(
        "--skip-damaged", action="store_true", help="restore what is sound in a damaged backup"
    )
    places.add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    data_dir = places.data_dir(args)
    if not args.file.is_file():
        raise UserError(f"{args.file}: there is no such file. Check the name and the folder.")
    with instance.claim(data_dir):
        try:
            aside, findings = restore(data_dir, args.file, skip_damaged=args.skip_damaged)
        except Damaged as error:
            rest = "" if args.skip_damaged else ", or add --skip-damaged to restore what can be read"
            raise UserError(
                f"{args.file}: is not a sound backup ({error.detail}), so nothing was changed. "
                f"Try another{rest}."
            ) from None
    kept = f" What was there before is kept in {aside}." if aside else ""
    print(f"Restored {args.file}. The paired phones are as they were.{kept}", *findings.sentences(), sep="\n")
    return 0
