"""The paired phones: an empty file for each, whose name says all that is known of it.

They are in no database, so no backup, restore or mending can bring back one that was unpaired. An empty file
takes no room, so a phone can be paired and unpaired on a full card.
"""

import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

import msgspec

from pi_companion.storage.connections import make_shared_folder
from pi_companion.storage.database import explained
from pi_companion.storage.folder import PHONES, sync
from pi_companion.storage.rebuild import OLD_PHONES, Copy, Findings, newest_sound


class Phone(NamedTuple):
    #: The hash of its secret.
    key: str
    make: str
    #: The day, in ISO 8601.
    paired: str


def _files(folder: Path) -> list[Path]:
    """The oldest first."""
    return sorted(folder.glob(f"{'[0-9]' * 9},*,*,*"))


def _phone(file: Path) -> Phone:
    return Phone(*map(unquote, file.name.split(",")[1:4]))


def _write(folder: Path, phone: Phone) -> None:
    number = max((int(file.name[:9]) for file in _files(folder)), default=0) + 1
    (folder / ",".join([f"{number:09}", *(quote(part[:64], safe="") for part in phone)])).touch()
    sync(folder)


def paired(data_dir: Path) -> list[Phone]:
    return list(map(_phone, _files(data_dir / PHONES)))


def pair(data_dir: Path, phone: Phone) -> None:
    with explained(data_dir / PHONES):
        make_shared_folder(data_dir / PHONES)
        _write(data_dir / PHONES, phone)


def unpair(data_dir: Path, key: str) -> None:
    with explained(data_dir / PHONES):
        for file in _files(data_dir / PHONES):
            if _phone(file).key == key:
                file.unlink()
                sync(file.parent)


def begin_with(data_dir: Path, phones: Iterable[Phone]) -> None:
    """Makes the folder, with all of those phones or none, unless it has been made already."""
    if not (data_dir / PHONES).exists():
        with explained(draft := data_dir / f"{PHONES}.new"):
            shutil.rmtree(draft, ignore_errors=True)
            make_shared_folder(draft)
            for phone in phones:
                _write(draft, phone)
            draft.replace(data_dir / PHONES)


def in_old_database(data_dir: Path, copies: Sequence[Copy], findings: Findings) -> list[Phone] | None:
    """Those to begin with. None if they must be forgotten, since only an older copy may know them."""
    if (data_dir / PHONES).exists() or not any(OLD_PHONES in copy.checksums for copy in copies):
        return []
    if newest_sound(copies, OLD_PHONES) is copies[0] and not findings.other_backup:
        with suppress(ValueError):
            known = msgspec.convert(copies[0].read(OLD_PHONES)[1], dict[str, dict[str, str]])
            return [Phone(key, it.get("make", ""), it.get("paired", "")) for key, it in known.items()]
    return None
