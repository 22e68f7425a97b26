"""The Pi being changed. Every change goes through here, so it is told, and a dry run can withhold it."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from pi_companion.errors import UserError

#: Runs a command and gives its exit status and everything that it printed.
Shell = Callable[[Sequence[str]], tuple[int, str]]

_LINES_OF_A_FAILURE = 15


def real_shell(command: Sequence[str]) -> tuple[int, str]:
    settings = {
        "DEBIAN_FRONTEND": "noninteractive",
        "LC_ALL": "C.UTF-8",
        "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
    }
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={name: value for name, value in os.environ.items() if not name.startswith("PYTHON")} | settings,
        cwd="/",
        check=False,
    )
    return done.returncode, done.stdout.decode(errors="replace")


def replace_file(path: Path, content: bytes) -> None:
    """Leaves the old file or the new one, never half of either."""
    draft = path.with_name(path.name + ".new")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Target:
    def __init__(self, root: Path, shell: Shell, *, dry_run: bool) -> None:
        self._root = root
        self._shell = shell
        self.dry_run = dry_run
        self.changes = 0
        self._heading = ""

    def path(self, absolute: Path | str) -> Path:
        return self._root / Path(absolute).relative_to("/")

    def begin_step(self, number: int, of: int, title: str) -> None:
        """The heading is printed with the step's first change. An update takes its progress from these."""
        self._heading = f"Step {number} of {of}: {title}\n"

    def ask(self, *command: str | Path) -> str:
        """What a command that changes nothing prints, whatever its status."""
        return self._shell(list(map(str, command)))[1].strip()

    def run(
        self, *command: str | Path, advice: str = "Put that right, then run the installer again."
    ) -> None:
        words = list(map(str, command))
        if self._begin(f"run {shlex.join(words)}"):
            status, output = self._shell(words)
            if status:
                last = output.strip().splitlines()[-_LINES_OF_A_FAILURE:]
                raise UserError("\n".join([*last, f"{Path(words[0]).name} failed, as above. {advice}"]))

    def write(self, path: Path, content: bytes) -> bool:
        """Whether the file had to change."""
        if path.is_file() and path.read_bytes() == content:
            return False
        if self._begin(f"write {path}"):
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, content)
        return True

    def link(self, path: Path, target: Path) -> None:
        if path.is_symlink() and path.readlink() == target:
            return
        if self._begin(f"link {path} to {target}"):
            draft = path.with_name(path.name + ".new")
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            draft.symlink_to(target)
            draft.replace(path)

    def remove(self, path: Path) -> None:
        if os.path.lexists(path) and self._begin(f"remove {path}"):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()

    def _begin(self, change: str) -> bool:
        self.changes += 1
        print(self._heading + (f"  would {change}" if self.dry_run else f"  {change}"), flush=True)
        self._heading = ""
        return not self.dry_run
