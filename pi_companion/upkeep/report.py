"""A zip to attach to a bug report. It is made of chosen facts, so no pairing or Wi-Fi password is near it."""

import getpass
import io
import json
import platform
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from pi_companion import __version__
from pi_companion.devices.settings import KitConfig
from pi_companion.doctor.result import CheckResult
from pi_companion.errors import UserError
from pi_companion.service import SERVICE_USER
from pi_companion.storage.database import Damaged, NotSaved
from pi_companion.storage.formats import TooNew
from pi_companion.storage.journal import Journal
from pi_companion.upkeep import anonymous

_LOG_LINES = 500
_LOG_SECONDS = 20
_NOBODYS_LOGIN = ("root", "pi", SERVICE_USER)


def make_report(config: KitConfig | None, data_dir: Path, findings: Sequence[CheckResult]) -> bytes:
    """With no `config`, the findings say why it could not be read."""
    game_files, names = _saved_things(data_dir)
    about = {
        "version.txt": f"pi-companion {__version__}\nPython {sys.version}\n{platform.platform()}\n",
        "doctor.json": _as_json(list(map(asdict, findings))),
        "config.json": _as_json(config and asdict(config, dict_factory=_without_logins)),
        "log.txt": _recent_log(),
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in about.items():
            archive.writestr(name, _without([*names, *_login()], text))
        for name, text in game_files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def _without_logins(keys: list[tuple[str, object]]) -> dict[str, object]:
    return {key: "GIVEN" if key in ("username", "password") and value else value for key, value in keys}


def _as_json(value: object) -> str:
    return json.dumps(value, indent=2, default=str, ensure_ascii=False) + "\n"


def _saved_things(data_dir: Path) -> tuple[dict[str, str], list[str]]:
    """The latest game's files, and the family's own words. Damaged saves are just when a report is wanted."""
    typed: list[str] = []
    try:
        with Journal.reading(data_dir) as journal, journal.database.reading():
            typed.extend(anonymous.typed_words(journal))
            saved = journal.games.latest()
            return anonymous.game_files(journal, saved) if saved else {}, typed
    except UserError as error:
        problem = error if isinstance(error, Damaged | NotSaved | TooNew) else "Its board cannot be read."
        return {"game-problem.txt": _without(typed, f"{problem}\n")}, typed


def _recent_log() -> str:
    if not (journalctl := shutil.which("journalctl")):
        return "There is no journalctl, so there is no log.\n"
    options = ["--unit=pi-companion*", f"--lines={_LOG_LINES}", "--output=short-iso", "--no-hostname"]
    try:
        done = subprocess.run([journalctl, *options], capture_output=True, timeout=_LOG_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        return "journalctl did not answer in time.\n"
    return (done.stderr + done.stdout).decode(errors="replace")


def _login() -> list[str]:
    with suppress(OSError, KeyError):
        if (login := getpass.getuser()) not in _NOBODYS_LOGIN:
            return [login]
    return []


def _without(names: Iterable[str], text: str) -> str:
    for name in sorted(set(filter(None, names)), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "NAME", text)
    text = re.sub(r"(?<=\bboard )[\w-]+(?=[:,.])", "NAME", text)  # One that is lost is in no list of names.
    return re.sub(r"(/home|/Users)/[^/\s\"]+", r"\1/NAME", text)
