"""`pi-companion report`: a zip to attach to a bug report."""

import argparse
from pathlib import Path

from pi_companion.app.config_file import load_config
from pi_companion.cli import places
from pi_companion.cli.new_files import refuse_existing
from pi_companion.doctor.checkup import examine
from pi_companion.doctor.result import CheckResult
from pi_companion.errors import UserError
from pi_companion.upkeep.report import make_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a new file to write, such as report.zip")
    places.add_config(parser)
    places.add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    data_dir, file = places.data_dir(args), args.file.absolute()
    refuse_existing(args.file)
    try:
        config = load_config(places.config_file(args))
    except UserError as error:
        report = make_report(None, data_dir, [CheckResult("config", "failed", str(error))])
    else:
        report = make_report(config, data_dir, examine(config, data_dir))
    file.write_bytes(report)
    print(f"Wrote {args.file}. It holds no names that you typed, paired phones or Wi-Fi passwords.")
    return 0
