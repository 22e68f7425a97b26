"""The header's serial port, and the consoles that fight a reader for it."""

import re
from collections.abc import Iterator

from pi_companion.devices.nfc.opening import serial_port
from pi_companion.devices.settings import MINI_UART
from pi_companion.doctor.context import CheckContext
from pi_companion.doctor.result import REINSTALL, CheckResult

_CONSOLE_OFF = 'Run "sudo raspi-config nonint do_serial_cons 1" (1 means off), then restart.'


def check_uart(context: CheckContext) -> Iterator[CheckResult]:
    if not context.config.nfc.on_header_uart:
        return
    machine, header = context.machine, context.machine.header_uart
    port = serial_port(context.config.nfc, machine)
    if machine.path(port).exists() and _tty(context, port) != _tty(context, header):
        what = "the debug socket" if machine.is_pi_5 else "Bluetooth's"
        detail = f"On this Pi {port} is {what}, not the header's UART."
        yield CheckResult("UART", "failed", detail, f"Remove port from [nfc], so that {header} is used.")
    elif not machine.path(port).exists():
        line = "dtparam=uart0=on" if machine.is_pi_5 else "enable_uart=1"
        fix = f"Put {line} at the end of {context.boot_file('config.txt')}, then restart."
        if machine.path(header).exists():
            fix = f"Remove port from [nfc], so that {header} is used."
        yield CheckResult("UART", "failed", f"The UART is off: there is no {port}.", fix)
    elif _tty(context, port) == _tty(context, MINI_UART):
        detail = "The header has the mini UART, which drops bytes when the Pi is busy, so taps may be missed."
        fix = f"Put dtoverlay=disable-bt at the end of {context.boot_file('config.txt')}, then restart."
        yield CheckResult("UART", "warning", detail, f"{fix} That turns Bluetooth off.")
    else:
        yield CheckResult("UART", "ok", f"The header's is on, as {port}.")
    yield _console(context, _tty(context, header))


def _tty(context: CheckContext, port: str) -> str:
    return context.machine.path(port).resolve().name


def _console(context: CheckContext, tty: str) -> CheckResult:
    machine, name = context.machine, "serial console"

    def has_console(command_line: str) -> bool:
        ports = re.findall(r"(?:^|\s)console=(\w+)", machine.read(command_line))
        return tty in (_tty(context, f"/dev/{port}") for port in ports)

    cmdline_txt, user_data = context.boot_file("cmdline.txt"), context.boot_file("user-data")
    unit = f"serial-getty@{tty}.service"
    if has_console("/proc/cmdline"):
        fix = (
            _CONSOLE_OFF if has_console(cmdline_txt) else 'It is off from the next start: run "sudo reboot".'
        )
        return CheckResult(name, "failed", f"Linux has a console on {tty}, which garbles the reader.", fix)
    if machine.path(f"/etc/systemd/system/getty.target.wants/{unit}").is_symlink():
        fix = f'Run "sudo systemctl disable --now {unit}".'
        return CheckResult(
            name, "failed", f"A login prompt runs on {tty}, and takes the reader's replies.", fix
        )
    if has_console(cmdline_txt):
        return CheckResult(
            name, "warning", f"{cmdline_txt} puts a console on {tty} at the next start.", REINSTALL
        )
    if re.search(r"(?m)^[^#]*\bserial:\s*true\b", machine.read(user_data)):
        fix = 'Write it as "serial: {console: false, hardware: true}".'
        return CheckResult(name, "warning", f'"serial: true" in {user_data} turns the console on.', fix)
    return CheckResult(name, "ok", f"None on {tty}.")
