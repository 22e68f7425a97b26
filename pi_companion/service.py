"""The running box's side of systemd: where its things are, signs of life, and the safe shutdown."""

import logging
import socket
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pi_companion.languages import N_

SERVICE = "pi-companion.service"
SERVICE_USER = "pi-companion"
SERVICE_DATA = Path("/var/lib/pi-companion")
SERVICE_CONFIG = Path("/etc/pi-companion/config.toml")
INSTALLER = Path("/usr/local/bin/pi-companion-install")
#: For advice. A Pi that was flashed or prepared has no copy of the project to find install.sh in.
RUN_INSTALLER = f"sudo {INSTALLER.name}" if INSTALLER.exists() else "sudo ./install.sh"
#: systemd listens here (pi-companion-poweroff.socket) and answers a connection by powering off.
POWER_OFF_SOCKET = Path("/run/pi-companion-poweroff")
#: A connection here (pi-companion-update.socket) has root install the upload that was agreed to.
UPDATE_SOCKET = Path("/run/pi-companion-update")
UPLOAD = Path("/var/cache/pi-companion/upload")
UPDATE_PROGRESS = Path("/run/pi-companion-update.json")

_FEEDS_PER_TIMEOUT = 4
_log = logging.getLogger(__name__)
#: Slow work asks for more time this often, for up to a quarter of an hour.
_EXTENSION_SECONDS, _MOST_EXTENSIONS = 3.0, 300


class Systemd:
    """Tells systemd how the box is. Outside a service, every call does nothing."""

    def __init__(self, environ: Mapping[str, str]) -> None:
        address = environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        microseconds = environ.get("WATCHDOG_USEC", "")
        timeout = int(microseconds) / 1e6 if address and microseconds.isdecimal() else 0
        #: How often to call `watchdog`, or None when nothing is watching.
        self.watchdog_seconds: float | None = timeout / _FEEDS_PER_TIMEOUT or None

    def ready(self) -> None:
        self._notify(b"READY=1")

    def watchdog(self) -> None:
        self._notify(b"WATCHDOG=1")

    def stopping(self) -> None:
        self._notify(b"STOPPING=1")

    @contextmanager
    def kept_waiting(self) -> Iterator[None]:
        """Has systemd wait for slow work that a restart would only begin again. A hang is ended later."""
        done = threading.Event()

        def ask_for_time() -> None:
            for _ in range(_MOST_EXTENSIONS):
                if done.wait(_EXTENSION_SECONDS):
                    return
                self._notify(b"WATCHDOG=1\nEXTEND_TIMEOUT_USEC=20000000")

        if self._address:
            threading.Thread(target=ask_for_time, name="patience", daemon=True).start()
        try:
            yield
        finally:
            done.set()

    def _notify(self, message: bytes) -> None:
        if not self._address:
            return
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.settimeout(1)
                sender.sendto(message, self._address)
        except OSError as error:
            _log.warning("Could not tell systemd %s: %s", message.decode(), error)


def is_installed_box(data_dir: Path) -> bool:
    """Only the box that plays from the service's data may ask things of root, and never a demo."""
    return data_dir.resolve() == SERVICE_DATA.resolve()


def ask_root(listener: Path) -> bool:
    """Connecting is the whole request. Returns whether systemd was listening."""
    try:
        with socket.socket(socket.AF_UNIX) as request:
            request.settimeout(1)
            request.connect(str(listener))
    except OSError as error:
        _log.warning("%s: %s. Run %s.", listener, error, RUN_INSTALLER)
        return False
    return True


def agreed_updates() -> dict[str, Path]:
    """By SHA-256. A file has such a name only from the push until root takes it, or the box gives up."""
    return {file.suffix[1:]: file for file in UPLOAD.parent.glob("agreed.*")}


def ask_for_update(digest: str) -> bool:
    """`digest` is that of the upload when it was checked. Returns whether root was asked."""
    try:
        for earlier in agreed_updates().values():
            earlier.unlink()
        UPLOAD.replace(UPLOAD.with_name(f"agreed.{digest}"))
    except OSError as error:
        _log.warning("The update could not be handed over: %s", error)
        return False
    return ask_root(UPDATE_SOCKET)


def power_off(data_dir: Path) -> str:
    """Asks for a clean shutdown, which arrives as SIGTERM. Returns what went wrong, or nothing."""
    if not is_installed_box(data_dir):
        return N_("Only an installed box can switch itself off.")
    return "" if ask_root(POWER_OFF_SOCKET) else N_("I cannot switch off. Wait ten seconds, then unplug me.")
