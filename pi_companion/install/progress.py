"""How far an update has got. Root writes it and the box reads it, and the two may be different versions."""

import json
import os
from dataclasses import asdict, dataclass, fields, replace
from typing import Literal

from pi_companion import service
from pi_companion.install.target import replace_file


@dataclass(frozen=True)
class UpdateProgress:
    #: The process that is doing the update.
    pid: int
    step: int = 0
    steps: int = 1
    #: Empty while the update is under way.
    outcome: Literal["", "updated", "failed"] = ""
    problem: str = ""


def write_progress(progress: UpdateProgress) -> None:
    replace_file(service.UPDATE_PROGRESS, json.dumps(asdict(progress)).encode())


def read_progress() -> UpdateProgress | None:
    """The latest update since the Pi started. One whose process has died has failed."""
    progress = _read()
    if progress and not progress.outcome and not _is_alive(progress.pid):
        progress = _read() or progress  # It may have finished since the first look.
        if not progress.outcome:
            return replace(progress, outcome="failed", problem="The update was stopped part way.")
    return progress


def _read() -> UpdateProgress | None:
    try:
        written = json.loads(service.UPDATE_PROGRESS.read_bytes())
    except FileNotFoundError:
        return None
    return UpdateProgress(
        **{field.name: written[field.name] for field in fields(UpdateProgress) if field.name in written}
    )


def _is_alive(pid: int) -> bool:
    try:
        os.getpgid(pid)
    except ProcessLookupError:
        return False
    return True
