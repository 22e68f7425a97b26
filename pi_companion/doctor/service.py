"""The systemd unit, and the settings in it that cut the box off from its parts."""

import re
from collections.abc import Iterator

from pi_companion.doctor.context import CheckContext
from pi_companion.doctor.result import REINSTALL, CheckResult, CheckStatus
from pi_companion.service import RUN_INSTALLER, SERVICE

_FOLDER = "/etc/systemd/system"
_ON = r"(?i)yes|true|on|1"
#: A setting, the values of it that do harm, how much, and what.
_TRAPS: tuple[tuple[str, str, CheckStatus, str], ...] = (
    ("PrivateDevices", _ON, "failed", "hides the pins, the screen and the reader"),
    ("PrivateUsers", _ON, "warning", "can take away the groups that give the parts"),
    ("DeviceAllow", r".+", "warning", "blocks every device that it does not list"),
    ("ProtectClock", _ON, "warning", "can block every device but the clock"),
    ("ProcSubset", r"pid", "failed", "hides what gpiozero identifies the board by"),
    (
        "RestrictAddressFamilies",
        r"~.*AF_UNIX.*|(?!~|.*AF_UNIX).+",
        "failed",
        "stops it telling systemd it is up",
    ),
)
_LISTS = ("DeviceAllow", "RestrictAddressFamilies", "Environment")


def check_service(context: CheckContext) -> Iterator[CheckResult]:
    machine = context.machine
    if not machine.path(f"{_FOLDER}/{SERVICE}").exists():
        yield CheckResult(
            "service", "warning", "It is not installed, so the box will not start by itself.", REINSTALL
        )
        return
    problems = list(_traps(_settings(context)))
    if not machine.path(f"{_FOLDER}/multi-user.target.wants/{SERVICE}").is_symlink():
        fix = f'Run "sudo systemctl enable --now {SERVICE}".'
        problems.append(
            CheckResult("service", "warning", "It is not enabled, so it will not start by itself.", fix)
        )
    elif not context.running:
        fix = f'Run "sudo systemctl start {SERVICE}". If it stops again, "journalctl -u {SERVICE}" says why.'
        problems.append(CheckResult("service", "warning", f"It is not running on {context.data_dir}.", fix))
    yield from problems or [CheckResult("service", "ok", "Enabled and running.")]


def _settings(context: CheckContext) -> dict[str, str]:
    """The unit's, as its drop-ins leave them. Some add up, until one is set to nothing."""
    settings: dict[str, str] = {}
    for path in [f"{_FOLDER}/{SERVICE}", *context.machine.find(f"{_FOLDER}/{SERVICE}.d/*.conf")]:
        for key, value in re.findall(r"(?m)^[ \t]*(\w+)[ \t]*=(.*)$", context.machine.read(path)):
            earlier = settings.get(key, "") if key in _LISTS and value.strip() else ""
            settings[key] = f"{earlier} {value}".strip()
    return settings


def _traps(settings: dict[str, str]) -> Iterator[CheckResult]:
    fix = f'Run "sudo systemctl revert {SERVICE}" to drop any overrides, then "{RUN_INSTALLER}".'
    for key, harmful, status, harm in _TRAPS:
        if re.fullmatch(harmful, settings.get(key, "")):
            yield CheckResult("service", status, f"{key}={settings[key]} {harm}.", fix)
    if settings.get("StartLimitIntervalSec") != "0":
        yield CheckResult(
            "service", "warning", "Without StartLimitIntervalSec=0, systemd may give up on it.", fix
        )
