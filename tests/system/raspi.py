"""QEMU's Pi 3 with no network: a shell on its console, a reader on its UART, and probes on pins and I2C."""

import re
import socket
import subprocess
import time

from pi_companion.virtual.panel import VirtualPanel
from pi_companion.virtual.pn532 import VirtualPn532
from pi_companion.virtual.terminal import Terminal
from tests.system.raspi_parts import boot_files, from_qemu_root

PATIENCE_SECONDS = 600
#: The GPIO block's registers that set and read the levels of pins 0 to 31.
_GPSET0, _GPLEV0 = 0x3F20001C, 0x3F200034
#: QEMU has no OLED. A read-only EEPROM at its address acknowledges each byte, and the trace records it.
_SCREEN = "at24c-eeprom,bus=i2c-bus.1,address=0x3c,rom-size=256,writable=false"
_MACHINE = "-M raspi3b -accel tcg -nic none -display none -audio none -monitor none -no-reboot"
_COMMAND_LINE = "console=ttyS1 loglevel=1 panic=-1 mitigations=off cryptomgr.notests"


class I2cTrace:
    """Replays what the emulated I2C controller sent into an emulated panel."""

    def __init__(self, path):
        self._path = path
        self._read_to = 0
        self._message = bytearray()
        self._panel = VirtualPanel("ssd1309")
        self._shown = set()

    def has_shown(self, picture):
        fresh = self._path.read_bytes()[self._read_to :].rpartition(b"\n")[0]
        self._read_to += len(fresh)
        for line in fresh.decode().splitlines():
            if sent := re.search(r"send\(addr:0x3c\) data:0x(\w+)", line):
                self._message.append(int(sent[1], 16))
            elif "finish(addr:0x3c)" in line and self._message:
                control, *data = self._message
                self._message.clear()
                (self._panel.take_pixels if control & 0x40 else self._panel.take_commands)(bytes(data))
                self._shown.add(self._panel.pixels().tobytes())
        return picture.tobytes() in self._shown


class Raspi:
    """The reader is on the PL011, as on the header with Bluetooth off, and the console on the mini UART."""

    def __init__(self, card, folder):
        self.reader = VirtualPn532()
        self.screen = I2cTrace(folder / "i2c.log")
        self._terminal = Terminal(self.reader.hear)
        self._console, console = socket.socketpair()
        self._probe, probe = socket.socketpair()
        boot = boot_files()
        command = [
            *from_qemu_root("qemu-system-aarch64"),
            *_MACHINE.split(),
            *("-kernel", boot / "vmlinuz", "-initrd", boot / "initrd", "-dtb", boot / "dtb"),
            *("-append", _COMMAND_LINE, "-drive", f"file={card},format=raw,if=sd"),
            *("-chardev", f"serial,id=reader,path={self._terminal.path}", "-serial", "chardev:reader"),
            *("-chardev", f"socket,id=console,fd={console.fileno()}", "-serial", "chardev:console"),
            *("-chardev", f"socket,id=probe,fd={probe.fileno()}", "-qtest", "chardev:probe"),
            *("-qtest-log", "none", "-device", _SCREEN, "-trace", "i2c_*", "-D", folder / "i2c.log"),
        ]
        with console, probe:
            self._qemu = subprocess.Popen(command, pass_fds=(console.fileno(), probe.fileno()))
        for each in (self._console, self._probe):
            each.settimeout(PATIENCE_SECONDS)

    def finish(self):
        """Waits for the boot or the last command to end. Returns its status and what it printed."""
        said = b""
        while not (ended := re.search(rb"\[status (\d+)\]\r\n", said)):
            heard = self._console.recv(4096)
            assert heard, f"QEMU stopped after:\n{said.decode(errors='replace')}"
            said += heard
        return int(ended[1]), said[: ended.start()].decode().replace("\r", "")

    def sh(self, command):
        self._console.sendall(f"{command}\n".encode())
        return self.finish()

    def pull_up(self, *pins):
        """QEMU has no pull-ups, so every button would read as pressed."""
        self._ask_probe(f"writel {_GPSET0:#x} {sum(1 << pin for pin in pins):#x}")

    def is_high(self, pin):
        return bool(int(self._ask_probe(f"readl {_GPLEV0:#x}").split()[1], 16) >> pin & 1)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline and self._qemu.poll() is None, self.sh("busybox cat /log")[1]
            time.sleep(0.2)

    def _ask_probe(self, command):
        self._probe.sendall(f"{command}\n".encode())
        return self._probe.recv(64).decode()

    def close(self):
        self._qemu.kill()
        self._qemu.wait()
        for each in (self._console, self._probe, self._terminal):
            each.close()
