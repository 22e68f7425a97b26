"""Runs in the VM as root. Each line on the serial port is a script, a gesture, or a request for the page."""

import json
import subprocess
import sys
import time
import tty
from http.client import HTTPConnection, HTTPException
from pathlib import Path


def run(script):
    done = subprocess.run(["sh", "-ec", script], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    return {"status": done.returncode, "out": done.stdout, "errors": done.stderr}


def move(changes):
    """With no process to start between two changes, which in an emulator can turn a push into a hold."""
    for pin, way in changes:
        Path(f"/sys/devices/platform/gpio-sim.0/gpiochip0/sim_gpio{pin}/pull").write_text(f"pull-{way}")
        time.sleep(0.08)
    return {"moved": True}


def request(path, cookie, text=None, file=None):
    body = Path(file).read_bytes() if file else text
    page = HTTPConnection("127.0.0.1", 8080, timeout=600)
    try:
        page.request("POST" if body else "GET", path, body, {"Cookie": cookie})
        answer = page.getresponse()
        return {"body": answer.read().decode("latin-1"), "cookie": answer.getheader("Set-Cookie", cookie)}
    except (OSError, HTTPException):
        return {"body": "{}", "cookie": cookie}
    finally:
        page.close()


tty.setraw(sys.stdin)
print(json.dumps({"listening": True}), flush=True)
for line in sys.stdin:
    asked = json.loads(line)
    obey = {str: run, list: move, dict: lambda arguments: request(**arguments)}[type(asked)]
    print(json.dumps(obey(asked)), flush=True)
