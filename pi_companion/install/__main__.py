"""What install.sh runs."""

import argparse
import fcntl
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from pi_companion import __version__
from pi_companion.errors import UserError
from pi_companion.install import installer, release_file, source, update
from pi_companion.install.releases import Releases
from pi_companion.install.target import Target, real_shell
from pi_companion.install.unit import Unit


def change(machine: Target, args: argparse.Namespace) -> str:
    unit = Unit(machine, time.sleep, may_start=not args.no_start)
    if args.uninstall:
        outcome = installer.uninstall(machine)
    elif args.recover:
        Releases(machine, unit).recover()
        outcome = "The upgrade is over."
    else:
        wheels = release_file.wheels_in(source.HERE)
        outcome = installer.install(machine, unit, source.gather(), os.environ.get("SUDO_USER"), wheels)
    if not machine.changes:
        return "Nothing to change."
    return "That was a dry run: nothing was changed." if machine.dry_run else outcome


def take_charge() -> None:
    """Holds a lock until the process ends, so that two installers never interleave."""
    if os.geteuid():
        raise UserError("The installer changes the system. Run it with sudo, or look first with --dry-run.")
    try:
        fcntl.flock(
            os.open("/run/pi-companion-install.lock", os.O_CREAT, 0o600), fcntl.LOCK_EX | fcntl.LOCK_NB
        )
    except BlockingIOError:
        raise UserError("The installer is already running. Wait for it to finish.") from None
    os.umask(0o022)


def hand_over(release: Path, args: argparse.Namespace) -> int:
    """A release is installed by its own installer, which knows what that version needs."""
    flags = ["--dry-run"] * args.dry_run + ["--no-start"] * args.no_start
    if release_file.is_older(version := release_file.check(release).version):
        print(f"Version {version} is older than this one, {__version__}. If it cannot start, this one stays.")
    with release_file.unpacked(release) as folder:
        return subprocess.run(["/bin/sh", folder / "install.sh", *flags], check=False).returncode


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="install.sh", description="Installs or upgrades Pi Companion on a Pi."
    )
    parser.add_argument("--dry-run", action="store_true", help="list the changes, and make none")
    parser.add_argument("--no-start", action="store_true", help="do not start it, as when making an image")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("release", nargs="?", type=Path, metavar="RELEASE.zip", help="install this release file")
    job.add_argument("--uninstall", action="store_true", help="remove it, keeping the games and the config")
    for run_by_a_unit in ("--update", "--recover"):
        job.add_argument(run_by_a_unit, action="store_true", help=argparse.SUPPRESS)
    return parser


def main() -> int:
    args = build_parser().parse_args()
    try:
        if args.update:
            return update.install_upload()
        if args.release:
            return hand_over(args.release, args)
        if not args.dry_run:
            take_charge()
        print(change(Target(Path("/"), real_shell, dry_run=args.dry_run), args))
    except UserError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"{error}. Check that the card is writable and has room, then try again.", file=sys.stderr)
    except KeyboardInterrupt:
        print("Stopped part way. Run the installer again to finish.", file=sys.stderr)
        return 128 + signal.SIGINT
    else:
        return 0
    return 1


if __name__ == "__main__":
    sys.exit(main())
