"""Whether games that are saved will stay saved."""

import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pi_companion.devices.computer import Computer
from pi_companion.doctor.context import CheckContext
from pi_companion.doctor.result import CheckResult
from pi_companion.errors import UserError
from pi_companion.storage import mirror
from pi_companion.storage.folder import BACKUP, set_aside_folders, size_of

_MIB = 1024 * 1024
_FULL, _LOW = 5 * _MIB, 100 * _MIB
_IN_MEMORY = ("tmpfs", "ramfs")


@dataclass(frozen=True)
class _Mount:
    point: Path
    kind: str
    options: list[str]


def check_saves(context: CheckContext) -> Iterator[CheckResult]:
    folder = context.data_dir
    mount = _mount_of(context.machine, folder)
    if forgetful := overlay_fault(context.machine, folder):
        yield forgetful
    elif mount and mount.kind in _IN_MEMORY:
        detail = f"{folder} is in memory, so saves vanish at the next restart."
        yield CheckResult("saves", "warning", detail, "Give a folder on the card with --data-dir.")
    elif mount and "ro" in mount.options:
        fix = "Restart. If it is still read-only the card is failing: make a backup and use a new one."
        yield CheckResult("saves", "failed", f"{folder} is on a read-only disk.", fix)
    elif not os.access(_nearest_folder(folder), os.W_OK | os.X_OK) or not _nearest_folder(folder).is_dir():
        fix = "Give another --data-dir. For the service's, log in again after installing, or use sudo."
        yield CheckResult("saves", "failed", f"This user cannot save in {folder}.", fix)
    else:
        yield CheckResult("saves", "ok", f"Games are kept in {folder}.")


def check_backup(context: CheckContext) -> Iterator[CheckResult]:
    """A running box knows whether its last backup was made."""
    problem = context.reports.get("backup", "")
    try:
        mirror.check_writable(context.data_dir)
    except UserError as error:
        problem = str(error)
    if problem:
        yield CheckResult("backup", "warning", "The automatic backup cannot be made.", problem)
    else:
        yield CheckResult("backup", "ok", f"The automatic backup is {context.data_dir / BACKUP}.")
    if copies := set_aside_folders(context.data_dir).values():
        size = size_of([file for aside in copies for file in aside.iterdir()]) / _MIB
        detail = f"Earlier saves take {size:,.1f} MiB, in {', '.join(aside.name for aside in copies)}."
        yield CheckResult("set aside", "ok", f"{detail} The page can delete them, under Box.")


def overlay_fault(machine: Computer, folder: Path) -> CheckResult | None:
    mount = _mount_of(machine, folder)
    if not (mount and mount.kind == "overlay" and _overlay_forgets(machine, mount)):
        return None
    detail = f"An overlay covers {folder}: saves seem to work, and vanish at the next restart."
    fix = 'Run "sudo raspi-config nonint disable_overlayfs", then restart.'
    return CheckResult("saves", "failed", detail, fix)


def check_space(context: CheckContext) -> Iterator[CheckResult]:
    free = shutil.disk_usage(_nearest_folder(context.data_dir)).free
    detail = f"{free // _MIB:,} MiB free."
    if free >= _LOW:
        yield CheckResult("free space", "ok", detail)
    else:
        fix = 'Make room with "sudo apt clean" and "sudo journalctl --vacuum-size=20M".'
        yield CheckResult("free space", "failed" if free < _FULL else "warning", f"Only {detail}", fix)


def _nearest_folder(path: Path) -> Path:
    """The data directory is not made until the box first runs."""
    return next(each for each in (path, *path.absolute().parents) if os.access(each, os.F_OK))


def _mount_of(machine: Computer, path: Path) -> _Mount | None:
    """The deepest mount that holds the path, and the latest of those."""
    real = Path(os.path.realpath(path))
    rows = (line.split() for line in machine.read("/proc/mounts").splitlines())
    mounts = [_Mount(_unescape(row[1]), row[2], row[3].split(",")) for row in rows if len(row) >= 4]
    holding = [mount for mount in reversed(mounts) if real.is_relative_to(mount.point)]
    return max(holding, key=lambda mount: len(mount.point.parts), default=None)


def _unescape(point: str) -> Path:
    return Path(re.sub(r"\\([0-7]{3})", lambda found: chr(int(found[1], 8)), point))


def _overlay_forgets(machine: Computer, mount: _Mount) -> bool:
    """A container's root is an overlay too, but one that keeps its changes on disk."""
    if re.search(r"\b(overlayroot=tmpfs|boot=overlay)", machine.read("/proc/cmdline")):
        return True
    uppers = [option.removeprefix("upperdir=") for option in mount.options if option.startswith("upperdir=")]
    return any((below := _mount_of(machine, Path(upper))) and below.kind in _IN_MEMORY for upper in uppers)
