"""Which ports the box touches, and what doctor is told."""

import os
import select
import tty

import pytest
import serial

from pi_companion.clock import VirtualClock
from pi_companion.devices.computer import Computer
from pi_companion.devices.health import PartFault
from pi_companion.devices.pod.driver import Pod
from pi_companion.devices.pod.flash import flash
from pi_companion.devices.settings import PodConfig
from pi_companion.doctor.pod import try_pod
from pi_companion.virtual.pod import VirtualPod

PICO, ARDUINO, NEW_PICO = "2e8a:0005", "2341:0043", "2e8a:0003"


class Usb:
    """A /sys and a /dev laid out as Linux's are, and a box that looks in them."""

    def __init__(self, root):
        self.machine, self.clock = Computer(root), VirtualClock()
        self.posted, self.ends = [], []
        for folder in ("sys/class/tty/tty1", "dev"):
            (root / folder).mkdir(parents=True)

    def plug_in(self, usb_id, name=None, port=None):
        device = self.machine.path(f"/sys/bus/usb/devices/1-{name}")
        (device / "interface").mkdir(parents=True)
        for file, value in zip(("idVendor", "idProduct"), usb_id.split(":"), strict=True):
            (device / file).write_text(value + "\n")
        if name:
            self.machine.path(f"/sys/class/tty/{name}").mkdir()
            self.machine.path(f"/sys/class/tty/{name}/device").symlink_to(device / "interface")
            self.machine.path(f"/dev/{name}").symlink_to(port or self._silent_port())

    def run_box(self, seconds, config=None, **options):
        pod = Pod(config or PodConfig(), self.posted.append, self.clock, machine=self.machine, **options)
        pod.glow("red", "win")
        end = self.clock() + seconds
        while self.clock() < end:
            self.clock.advance(pod.step())
        pod.close()
        return [each.problem for each in self.posted]

    def doctor(self, config=None):
        result = try_pod(config or PodConfig(), self.machine)
        return f"{result.detail} {result.fix}"

    def written(self):
        """To the first silent port."""
        written = b""
        while select.select(self.ends[:1], [], [], 0)[0]:
            written += os.read(self.ends[0], 4096)
        return written

    def _silent_port(self):
        self.ends += os.openpty()
        tty.setraw(self.ends[-1])
        return os.ttyname(self.ends[-1])


@pytest.fixture
def usb(tmp_path):
    usb = Usb(tmp_path)
    yield usb
    for end in usb.ends:
        os.close(end)


def test_another_serial_device_is_never_written_to(usb):
    usb.plug_in(ARDUINO, "ttyACM0")
    assert usb.run_box(60) == []
    assert usb.doctor().startswith("No spinner pod is plugged in.")
    with pytest.raises(PartFault, match="No Pico"):
        flash(PodConfig(), usb.machine, print)
    assert usb.written() == b""


def test_a_pod_that_is_turned_off_is_not_looked_for(make_table):
    made = []
    table = make_table(make_pod=lambda *given: made.append(given)).switch_on()
    assert not table.config.pod.enabled and made == []


def test_a_pico_that_is_no_pod_gets_only_comments(usb):
    usb.plug_in(PICO, "ttyACM0")
    (problem,) = usb.run_box(20)
    assert problem.endswith('ttyACM0 does not answer as a pod. Run "pi-companion pod flash".')
    lines = usb.written().decode().splitlines()
    assert lines
    assert all(line.startswith("#box") and line.isprintable() for line in lines)


def test_the_pod_is_found_behind_another_pico(usb):
    hand = VirtualPod(usb.clock)
    usb.plug_in(PICO, "ttyACM0")
    usb.plug_in(PICO, "ttyACM1", hand.port)
    assert usb.run_box(10, wait_for_bytes=hand.wait_for_bytes)[-1] == ""
    with pytest.raises(PartFault, match="Choose one with --port"):
        flash(PodConfig(), usb.machine, print)
    hand.close()


def test_a_new_pico_needs_micropython(usb):
    usb.plug_in(NEW_PICO)
    assert usb.doctor().startswith("The Pico has no MicroPython yet. Copy")


@pytest.mark.parametrize(("name", "problem"), [("gone", "There is no pod at"), ("dev", "cannot be opened")])
def test_a_wrong_port_in_the_config_is_named(usb, name, problem):
    config = PodConfig(port=str(usb.machine.path(name)))
    assert problem in usb.doctor(config)
    assert usb.run_box(20, config) == [usb.doctor(config)]


def test_a_port_that_another_program_holds_is_not_written_to(usb):
    usb.plug_in(PICO, "ttyACM0")
    with serial.Serial(str(usb.machine.path("/dev/ttyACM0")), exclusive=True):
        assert usb.doctor().startswith("Another program is using the pod")
    assert usb.written() == b""
