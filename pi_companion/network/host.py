"""What the Wi-Fi needs from the operating system, apart from NetworkManager."""

import os
import re
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path

_ANSWER_SECONDS = 30


@dataclass(frozen=True)
class Host:
    """Where each thing is. The tests give stand-ins for them all."""

    bus_address: str
    #: systemd listens here (pi-companion-wifi.socket), and gives each request to systemd/wifi.sh as root.
    root_socket: Path
    iw: Path
    kernel_command_line: Path
    country_table: Path

    def countries(self) -> dict[str, str]:
        """Names by code, from the table that raspi-config checks a country against."""
        lines = self.country_table.read_text(encoding="utf-8").splitlines()
        return dict(line.split("\t") for line in lines if not line.startswith("#"))

    def country(self) -> str:
        """Where Imager and raspi-config keep it, or ""."""
        path = self.kernel_command_line
        words = path.read_text(errors="replace") if os.access(path, os.R_OK) else ""
        found = re.search(r"cfg80211\.ieee80211_regdom=([A-Z]{2})", words)
        return found[1] if found else ""

    def set_country(self, code: str) -> None:
        self._ask_root(f"country {code}")

    def forward_port_80(self, port: int) -> None:
        """Has root forward port 80 to that port, at the hotspot's address only."""
        self._ask_root(f"port {port}")

    def count_phones(self, interface: str) -> int:
        """All that are on the hotspot, whether or not they have the page open."""
        command = [str(self.iw), "dev", interface, "station", "dump"]
        try:
            listed = subprocess.run(command, capture_output=True, check=True, timeout=_ANSWER_SECONDS).stdout
        except subprocess.SubprocessError as error:
            raise OSError(str(error)) from None
        return sum(line.startswith(b"Station ") for line in listed.splitlines())

    def _ask_root(self, request: str) -> None:
        with socket.socket(socket.AF_UNIX) as helper:
            helper.settimeout(_ANSWER_SECONDS)
            helper.connect(str(self.root_socket))
            helper.sendall(request.encode())
            helper.shutdown(socket.SHUT_WR)
            if helper.recv(16) != b"done\n":
                raise OSError(f'"{request}" failed. See: journalctl --unit "pi-companion-wifi@*"')


PI_OS = Host(
    bus_address="unix:path=/run/dbus/system_bus_socket",
    root_socket=Path("/run/pi-companion-wifi"),
    iw=Path("/usr/sbin/iw"),
    kernel_command_line=Path("/boot/firmware/cmdline.txt"),
    country_table=Path("/usr/share/zoneinfo/iso3166.tab"),
)
