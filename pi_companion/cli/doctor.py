"""`pi-companion doctor`: checks the machine and each part."""

import argparse
import json
import sys
from dataclasses import asdict

from pi_companion.app.config_file import load_config
from pi_companion.cli import places
from pi_companion.doctor.checkup import examine
from pi_companion.doctor.context import CheckContext
from pi_companion.doctor.result import CheckResult, from_problem
from pi_companion.doctor.timing import measure
from pi_companion.errors import UserError

_MARGIN = 25


def add_arguments(parser: argparse.ArgumentParser) -> None:
    places.add_config(parser)
    places.add_data_dir(parser)
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")
    parser.add_argument("--timing", action="store_true", help="measure latencies instead; stop the box first")


def run(args: argparse.Namespace) -> int:
    findings = _findings(args)
    failed = sum(finding.status == "failed" for finding in findings)
    if args.json:
        print(json.dumps({"ok": not failed, "findings": list(map(asdict, findings))}, indent=2))
    else:
        print("\n".join(map(_paragraph, findings)))
        print(f"\n{failed} failed. Start with the first." if failed else "\nNothing failed.")
    return 1 if failed else 0


def _findings(args: argparse.Namespace) -> list[CheckResult]:
    try:
        config = load_config(places.config_file(args))
    except UserError as error:
        return [CheckResult("config", "failed", str(error), "Correct that. The other checks depend on it.")]
    if not args.timing:
        return examine(config, places.data_dir(args))

    try:
        return measure(
            CheckContext(config, places.data_dir(args)), lambda words: print(words, file=sys.stderr)
        )
    except UserError as error:
        return [from_problem("timing", str(error))]


def _paragraph(finding: CheckResult) -> str:
    """Commands are not wrapped, so that they can be copied."""
    status = finding.status.upper() if finding.status == "failed" else finding.status
    line = f"{status:<9}{finding.name} ".ljust(_MARGIN) + finding.detail
    return f"{line}\n{' ' * _MARGIN}Fix: {finding.fix}" if finding.fix else line
