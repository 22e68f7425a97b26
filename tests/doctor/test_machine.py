import os
import shutil
from types import SimpleNamespace

import pytest

from pi_companion.devices.nfc.opening import serial_port
from tests.support.fake_pi import CMDLINE, GROUPS, PACKAGES, UNIT, VENV

on_a_pi_5 = pytest.mark.parametrize("surgery", [{"model": "5", "chip": 4}], indirect=True)
ORIGINAL = f"{VENV}/RPi/_GPIO.cpython-311-aarch64-linux-gnu.so"
OVERLAY = "overlayroot / overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay 0 0\n"


@pytest.mark.parametrize("surgery", [{"model": "zero"}, {}, {"model": "5", "chip": 13}], indirect=True)
def test_a_well_pi_has_no_complaints(surgery):
    assert surgery.complaints() == []
    checked = {each.name for each in surgery.examine() if each.status == "ok"}
    assert ("power" in checked) == ("Zero" not in surgery.context.machine.model)
    assert checked - {"power"} == {
        *("model", "kernel", "groups", "GPIO library", "GPIO chip", "pins", "I2C", "screen"),
        *("UART", "serial console", "reader", "saves", "backup", "free space"),
    }


@pytest.mark.parametrize(
    ("path", "content", "expected"),
    [
        (
            "/proc/device-tree/model",
            "Raspberry Pi Zero W Rev 1.1\0",
            ("model", "warning", "too slow", "Zero 2 W"),
        ),
        ("/proc/device-tree/model", None, ("model", "warning", "not a Raspberry Pi", "pi-companion demo")),
        ("/proc/sys/kernel/osrelease", "4.19.97-v7+", ("kernel", "warning", "5.10", "Bookworm")),
        ("/proc/sys/kernel/osrelease", "6.6.20+rpt-rpi-v8", ("kernel", "warning", "replaced", "reboot")),
        ("/sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n", ("power", "warning", "now", "power supply")),
        (
            "/sys/devices/platform/soc/soc:firmware/get_throttled",
            "50000\n",
            ("power", "warning", "since", "supply"),
        ),
        (
            "/etc/group",
            "audio:x:29:\ndialout:x:20:\n",
            ("groups", "warning", "no group gpio, i2c", "install.sh"),
        ),
        (
            f"{PACKAGES}/lgpio.py",
            None,
            ("GPIO library", "failed", "not installed", "apt install python3-lgpio"),
        ),
        (f"{VENV}/lgpio.py", "", ("GPIO library", "failed", "empty", "pip uninstall lgpio")),
        (f"{VENV}/lgpio/__init__.py", "", ("GPIO library", "failed", "empty", "pip uninstall lgpio")),
        (
            f"{VENV}/gpiozero-2.0.1.post3.dist-info",
            None,
            ("GPIO library", "failed", "1.6.2", "upgrade gpiozero"),
        ),
        (ORIGINAL, "", ("GPIO library", "warning", "original RPi.GPIO", "python3-rpi-lgpio")),
        ("/sys/bus/gpio/devices/gpiochip0", None, ("GPIO chip", "failed", "No GPIO chip", "gpiodetect")),
        ("/dev/i2c-1", None, ("I2C", "failed", "i2c-dev", "modprobe")),
        (
            "/sys/bus/i2c/devices/i2c-1/of_node/clock-frequency",
            (100_000).to_bytes(4),
            ("I2C", "warning", "100 kHz", "dtparam=i2c_baudrate=400000"),
        ),
        ("/dev/serial0", None, ("UART", "failed", "off", "enable_uart=1")),
        (
            "/proc/cmdline",
            f"console=ttyAMA0,115200 {CMDLINE}",
            ("serial console", "failed", "ttyAMA0", "reboot"),
        ),
        (
            "/boot/firmware/cmdline.txt",
            f"console=serial0,115200 {CMDLINE}",
            ("serial console", "warning", "next start", "install.sh"),
        ),
        (
            "/boot/firmware/user-data",
            "rpi:\n  interfaces:\n    serial: true\n",
            ("serial console", "warning", "user-data", "console: false"),
        ),
        (
            "/proc/mounts",
            f"tmpfs /media/root-rw tmpfs rw 0 0\n{OVERLAY}",
            ("saves", "failed", "vanish", "overlayfs"),
        ),
        ("/proc/mounts", "/dev/mmcblk0p2 / ext4 ro,noatime 0 0", ("saves", "failed", "read-only", "backup")),
        (
            "/proc/mounts",
            "/dev/root / ext4 rw 0 0\ntmpfs / tmpfs rw 0 0",
            ("saves", "warning", "memory", "--data-dir"),
        ),
        (UNIT, None, ("service", "warning", "not installed", "install.sh")),
        (
            "/etc/systemd/system/multi-user.target.wants",
            None,
            ("service", "warning", "not enabled", "enable --now"),
        ),
    ],
    ids=lambda value: value[2] if isinstance(value, tuple) else "",
)
def test_one_wrong_file_gives_its_cause_and_its_fix(surgery, path, content, expected):
    surgery.pi.remove(path) if content is None else surgery.pi.write(path, content)
    surgery.finds(*expected)


def test_a_venv_that_cannot_see_the_systems_lgpio(surgery):
    surgery.change(python_path=surgery.pi.python_path[:1])
    surgery.finds("GPIO library", "failed", "cannot see it", "include-system-site-packages")


def test_the_original_rpi_gpio_fails_only_on_a_new_kernel(surgery):
    surgery.configure("gpio", factory="rpigpio")
    assert surgery.complaints() == []
    surgery.pi.write(ORIGINAL)
    surgery.finds("GPIO library", "failed", "fails on this kernel", "pip uninstall RPi.GPIO")
    surgery.pi.write("/proc/sys/kernel/osrelease", "6.1.21-v8+")
    surgery.pi.write("/lib/modules/6.1.21-v8+/modules.dep")
    assert surgery.complaints() == []


@on_a_pi_5
@pytest.mark.parametrize(
    ("name", "status", "cause"), [("native", "failed", "Pi 5"), ("mock", "warning", "mock")]
)
def test_a_factory_that_cannot_drive_the_pins(surgery, monkeypatch, name, status, cause):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", name)
    surgery.finds("GPIO library", status, cause, "unset GPIOZERO_PIN_FACTORY")


def test_a_chip_number_that_a_new_kernel_changed(surgery):
    surgery.configure("gpio", chip=4)
    surgery.finds("GPIO chip", "failed", "the header is gpiochip0", "Remove chip")
    surgery.pi.link("/dev/gpiochip4", "gpiochip0")
    assert surgery.complaints() == []


def test_the_services_user_outside_a_group(surgery):
    groups = surgery.pi.path("/etc/group").read_text()
    surgery.pi.write("/etc/group", groups.replace("994:pat,pi-companion", "994:pat"))
    surgery.finds("groups", "failed", "not in i2c", "usermod -aG i2c pi-companion")


def test_with_no_service_it_is_this_logins_groups_that_count(surgery):
    surgery.pi.remove("/etc/passwd")
    surgery.change(user_id=1000, group_ids=[GROUPS["i2c"]])
    surgery.finds("groups", "failed", "This login", "usermod -aG gpio,dialout $USER")
    surgery.change(group_ids=list(GROUPS.values()))
    assert surgery.complaints() == []


def test_i2c_that_is_off_or_waiting_for_a_restart(surgery):
    surgery.pi.remove("/dev/i2c-1")
    surgery.pi.remove("/sys/bus/i2c/devices/i2c-1")
    surgery.finds("I2C", "failed", "I2C is off", "install.sh")
    surgery.pi.write("/boot/firmware/config.txt", "dtparam=i2c_arm=on,i2c_baudrate=400000\n")
    surgery.finds("I2C", "failed", "turns I2C on", "Restart")


def test_the_stock_console_matters_only_to_a_reader_on_the_header(surgery):
    surgery.pi.write("/proc/cmdline", f"8250.nr_uarts=1 console=ttyAMA0,115200 {CMDLINE}")
    surgery.pi.write("/boot/firmware/cmdline.txt", f"console=serial0,115200 {CMDLINE}")
    surgery.finds("serial console", "failed", "console on ttyAMA0", "do_serial_cons 1")
    surgery.configure("nfc", port="/dev/ttyUSB0")
    assert surgery.complaints() == []


def test_a_login_prompt_on_the_readers_port(surgery):
    surgery.pi.link(
        "/etc/systemd/system/getty.target.wants/serial-getty@ttyAMA0.service", "serial-getty@.service"
    )
    surgery.finds("serial console", "failed", "login prompt", "disable --now serial-getty@ttyAMA0.service")


def put_the_mini_uart_on_the_header(surgery):
    surgery.pi.remove("/dev/serial0")
    surgery.pi.link("/dev/serial0", "ttyS0")


def test_the_mini_uart_works_but_is_warned_of(surgery):
    put_the_mini_uart_on_the_header(surgery)
    surgery.finds("UART", "warning", "drops bytes", "dtoverlay=disable-bt")


def test_a_config_that_names_the_mini_uart_follows_the_header_to_the_other_one(surgery):
    surgery.configure("nfc", port="/dev/ttyS0")
    assert surgery.complaints() == []
    assert serial_port(surgery.context.config.nfc, surgery.context.machine) == "/dev/serial0"


def test_bluetooths_uart_is_not_the_headers(surgery):
    put_the_mini_uart_on_the_header(surgery)
    surgery.configure("nfc", port="/dev/ttyAMA0")
    surgery.finds("UART", "failed", "Bluetooth", "/dev/serial0")


@on_a_pi_5
def test_serial0_is_the_debug_socket_of_a_pi_5(surgery):
    surgery.configure("nfc", port="/dev/serial0")
    surgery.finds("UART", "failed", "debug socket", "/dev/ttyAMA0")


@on_a_pi_5
def test_a_pi_5_has_its_own_line_for_the_uart(surgery):
    surgery.pi.remove("/dev/ttyAMA0")
    surgery.finds("UART", "failed", "no /dev/ttyAMA0", "dtparam=uart0=on")


def test_an_overlay_is_a_fault_only_if_it_forgets(surgery):
    surgery.pi.write("/proc/mounts", OVERLAY)
    assert surgery.complaints() == []
    surgery.pi.write("/proc/cmdline", f"overlayroot=tmpfs {CMDLINE}")
    surgery.finds("saves", "failed", "overlay", "disable_overlayfs")
    surgery.change(data_dir=surgery.pi.root / "my stick/games")
    surgery.pi.write("/proc/mounts", f"{OVERLAY}/dev/sda1 {surgery.pi.root}/my\\040stick ext4 rw 0 0\n")
    assert surgery.complaints() == []


def test_a_data_directory_that_cannot_be_written(surgery, monkeypatch):
    surgery.context.data_dir.mkdir()
    access = os.access
    monkeypatch.setattr(os, "access", lambda path, mode: not mode & os.W_OK and access(path, mode))
    surgery.finds("saves", "failed", "cannot save", "--data-dir")


@pytest.mark.parametrize(("mebibytes", "status"), [(1, "failed"), (50, "warning")])
def test_a_card_that_is_filling(surgery, monkeypatch, mebibytes, status):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=mebibytes << 20))
    surgery.finds("free space", status, f"Only {mebibytes} MiB", "apt clean")


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        ("PrivateDevices=true", "failed"),
        ("PrivateUsers=yes", "warning"),
        ("DeviceAllow=char-i2c rw", "warning"),
        ("ProtectClock = yes", "warning"),
        ("ProcSubset=pid", "failed"),
        ("RestrictAddressFamilies=\nRestrictAddressFamilies=AF_INET", "failed"),
        ("StartLimitIntervalSec=10", "warning"),
    ],
)
def test_an_override_that_cuts_the_service_off(surgery, lines, status):
    surgery.pi.write(f"{UNIT}.d/override.conf", f"[Service]\n{lines}\n")
    surgery.finds("service", status, lines.partition("=")[0].strip(), "systemctl revert")


def test_a_check_that_breaks_does_not_stop_the_others(surgery, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: 1 / 0)
    surgery.finds("space", "warning", "ZeroDivisionError", "try again")
    assert surgery.examine()[-1].name == "service"
