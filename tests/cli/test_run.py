"""`run` as a real process, on gpiozero's mock pins, with no screen and no reader."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

RUN = [sys.executable, "-m", "pi_companion", "run", "--config", "box.toml"]
CONFIG = '[screen]\nbus = 99\n[nfc]\nreader = "none"\n[voice]\nengine = "none"\n[pod]\nenabled = false\n'


@pytest.fixture
def start(command, tmp_path):
    """Starts a box, and waits until it tells systemd that it is ready."""
    started = []
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        systemd.settimeout(60)
        environ = os.environ | {"GPIOZERO_PIN_FACTORY": "mock", "NOTIFY_SOCKET": "notify"}

        def start(*words, web="enabled = false"):
            Path("box.toml").write_text(f"{CONFIG}[web]\n{web}\n")
            started.append(subprocess.Popen([*RUN, *words], env=environ, stderr=subprocess.PIPE, text=True))
            while systemd.recv(100) != b"READY=1":
                pass
            return started[-1]

        yield start
    for box in started:
        box.kill()
        box.communicate()


def test_from_a_record_then_killed_resumed_and_stopped(command, start):
    record = "game bugs\nplayers red blue\nroll 3\nleaf red1\n"
    Path("a.game").write_text(record)
    box = start("--from", "a.game")
    assert command("export").out == record
    second = subprocess.run(RUN, capture_output=True, text=True, check=False)
    assert second.returncode == 1 and "already running" in second.stderr
    box.kill()
    box.wait()
    box = start()
    box.send_signal(signal.SIGTERM)
    assert box.wait(60) == 0 and "Traceback" not in box.stderr.read()
    assert command("export").out == record


def test_the_screen_lights_before_the_games_the_page_and_the_gpio_library_are_imported(command):
    script = """
import sys
from pi_companion.devices.oled.screen import OledScreen

def step(screen):
    slow = {"pi_companion.games", "aiohttp", "gpiozero"}
    sys.exit(f"lit: {bool(screen.frame.getbbox())}, after {sorted(slow & sys.modules.keys())}")

OledScreen.step = step
import pi_companion.__main__
"""
    run = subprocess.run([sys.executable, "-c", script, "run"], capture_output=True, text=True, timeout=60)
    assert run.stderr == "lit: True, after []\n"


def test_a_taken_port_costs_only_the_page(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        box = start(web=f"port = {taken.getsockname()[1]}")
        assert any(line.startswith("page: ") for line in box.stderr)
    box.terminate()
    assert box.wait(60) == 0


def test_a_bad_record_stops_before_anything_is_touched(command):
    Path("a.game").write_text("game bugs\nplayers red blue\ncolony\n")
    status, _, err = command("run", "--from", "a.game")
    assert status == 1 and err.startswith("a.game:3: Red must roll first.")
    assert "No game" in command("export").err


@pytest.mark.skipif(Path("/proc/device-tree/model").exists(), reason="this machine may have GPIO")
def test_with_no_gpio_it_points_to_the_demo(command):
    Path("box.toml").write_text(CONFIG)
    environ = {key: value for key, value in os.environ.items() if key != "GPIOZERO_PIN_FACTORY"}
    result = subprocess.run(RUN, env=environ, capture_output=True, text=True, check=False)
    assert (
        result.returncode == 1 and "pi-companion demo" in result.stderr and "Traceback" not in result.stderr
    )
