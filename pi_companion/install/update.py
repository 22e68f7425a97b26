"""Root's side of an update from the phone: runs the release's installer, and notes how far it has got."""

import os
import re
import shutil
import subprocess
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pi_companion import service
from pi_companion.errors import UserError
from pi_companion.install import release_file
from pi_companion.install.progress import UpdateProgress, write_progress
from pi_companion.install.room import check_room

_STEP = re.compile(r"Step (\d+) of (\d+): ")
_LINES_OF_A_FAILURE = 25


def install_upload() -> int:
    """Returns the exit status. However it ends, the box can read the outcome."""
    progress = UpdateProgress(os.getpid())

    def note(step: int, steps: int) -> None:
        write_progress(replace(progress, step=step, steps=steps))

    write_progress(progress)
    try:
        with release_file.scratch_folder() as scratch:
            release = _take_upload(Path(scratch))
            with release_file.unpacked(release) as folder:
                _run_installer(folder, note)
    except (UserError, OSError) as error:
        write_progress(replace(progress, outcome="failed", problem=str(error)))
        raise
    write_progress(replace(progress, outcome="updated"))
    return 0


def _take_upload(folder: Path) -> Path:
    """Root works on its own copy, which must be the very file that the box asked about."""
    for digest, agreed in service.agreed_updates().items():
        copy = folder / "release.zip"
        with os.fdopen(os.open(agreed, os.O_RDONLY | os.O_NOFOLLOW), "rb") as upload, copy.open("wb") as out:
            agreed.unlink()
            check_room(folder, os.fstat(upload.fileno()).st_size)
            shutil.copyfileobj(upload, out)
        if release_file.digest_of(copy) == digest:
            return copy
    raise UserError("No file that was agreed to on the box is waiting. Nothing was changed. Send it again.")


def _run_installer(folder: Path, note: Callable[[int, int], None]) -> None:
    last_words: deque[str] = deque(maxlen=_LINES_OF_A_FAILURE)
    with subprocess.Popen(
        ["/bin/sh", folder / "install.sh"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as installer:
        for line in installer.stdout or ():
            print(line, end="", flush=True)
            if step := _STEP.match(line):
                note(int(step[1]), int(step[2]))
            elif not line.startswith(("  run ", "  write ", "  link ", "  remove ")):
                last_words.append(line)
    if installer.returncode:
        raise UserError("".join(last_words).strip() or "The installer stopped without a word.")
