"""Starting and stopping the installed service, and judging whether it has really come up."""

from collections.abc import Callable
from pathlib import Path

from pi_companion.install.target import Target
from pi_companion.service import SERVICE, SERVICE_CONFIG

#: A version is good once it has kept the watchdog fed for this long.
_PROVEN_MICROSECONDS = 8_000_000
_LOOK_EVERY_SECONDS = 0.5
#: As long as a box may ask for to upgrade its saves. systemd's own timeouts end a bad start sooner.
_MOST_LOOKS = 2000
_MOST_LOOKS_AT_THE_PAGE = 30


class Unit:
    """`may_start` is false inside an image, where no systemd is running."""

    def __init__(self, machine: Target, sleep: Callable[[float], None], *, may_start: bool = True) -> None:
        self._machine = machine
        self._sleep = sleep
        self.may_start = may_start

    def _show(self) -> dict[str, str]:
        names = "ActiveState,SubState,UnitFileState,InvocationID,WatchdogTimestampMonotonic"
        lines = self._machine.ask("systemctl", "show", f"--property={names}", SERVICE).splitlines()
        return {name: value for name, _, value in (line.partition("=") for line in lines)}

    def is_running(self) -> bool:
        return self._show().get("ActiveState") == "active"

    def enable(self) -> None:
        if self._show().get("UnitFileState") != "enabled":
            self._machine.run("systemctl", "enable", SERVICE)

    def stop(self) -> None:
        if self._show().get("ActiveState") != "inactive":
            self._machine.run("systemctl", "stop", SERVICE)

    def comes_up(self) -> bool:
        """Starts it, and watches one process say that it is ready and then stay alive."""
        self.stop()
        self._machine.run("systemctl", "start", "--no-block", SERVICE)
        return self._machine.dry_run or self._stays_alive()

    def _stays_alive(self) -> bool:
        first: dict[str, str] = {}
        for _ in range(_MOST_LOOKS):
            self._sleep(_LOOK_EVERY_SECONDS)
            now = self._show()
            if now["SubState"].startswith("auto-restart"):
                return False
            if not first and now["ActiveState"] != "active":
                continue
            first = first or now
            if (now["ActiveState"], now["InvocationID"]) != ("active", first["InvocationID"]):
                return False
            fed, first_fed = (int(look["WatchdogTimestampMonotonic"]) for look in (now, first))
            if fed - first_fed >= _PROVEN_MICROSECONDS:
                return True
        return False

    def serves_page(self, python: Path) -> bool:
        """True as well if the config has no page. Only the version on trial can read the config."""
        for _ in range(_MOST_LOOKS_AT_THE_PAGE):
            asked = (python, "-IB", "-m", "pi_companion.app.page_check", self._machine.path(SERVICE_CONFIG))
            if self._machine.ask(*asked).endswith("ok"):
                return True
            self._sleep(1)
        return False

    def last_words(self) -> str:
        return self._machine.ask(
            "journalctl", f"--unit={SERVICE}", "--lines=15", "--output=cat", "--no-pager"
        )
