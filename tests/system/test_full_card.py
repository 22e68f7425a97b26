"""A real disk with no room left: a small tmpfs or ext4. The box is the real program, on mock pins."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from types import SimpleNamespace

import pytest

from pi_companion.storage.folder import DATABASE
from tests.install.test_installer import played_on
from tests.install.test_room import DATA, check_update
from tests.support.damage import fill
from tests.system.cache import run
from tests.system.container import wait_for
from tests.web.served import Client

CONFIG = '[web]\nport = 0\n[pod]\nenabled = false\n[nfc]\nreader = "none"\n[voice]\nengine = "none"\n'
#: `run`, with a pairing code that the test knows.
WITH_KNOWN_CODE = """
import sys
from pi_companion.cli.main import main
from pi_companion.web.pairing import Codes
Codes.redeem = lambda self, typed: None
sys.exit(main())
"""


@contextmanager
def small_disk(kind, place):
    place.mkdir(parents=True, exist_ok=True)
    if kind == "tmpfs":
        run("mount", "-t", "tmpfs", "-o", "size=32m", "none", place)
    else:
        run("mke2fs", "-q", "-t", "ext4", "-b", "4096", "-m", "0", place.with_suffix(".img"), "32M")
        run("mount", "-o", "loop", place.with_suffix(".img"), place)
    try:
        yield place
    finally:
        run("umount", place)


@pytest.fixture(params=["tmpfs", "ext4"])
def card(request, tmp_path):
    with small_disk(request.param, tmp_path / "card") as place:
        yield place


def leave_free(card, free):
    with suppress(OSError), (card / "ballast").open("ab", buffering=0) as ballast:
        while shutil.disk_usage(card).free > free:
            ballast.write(bytes(4096))


@pytest.mark.parametrize("temper", ["new", "dies"])
@pytest.mark.parametrize(("copies", "fits"), [(0.5, False), (1.5, True)])
def test_an_update_never_costs_the_box(card, temper, copies, fits):
    pi = played_on(card)
    (pi.data / "photos").write_bytes(b"1" * DATA)
    leave_free(card, copies * DATA)
    check_update(pi, temper, fits)


def test_a_bad_update_is_taken_back_when_the_data_has_a_partition_of_its_own(tmp_path):
    with small_disk("tmpfs", tmp_path / "var/lib/pi-companion") as data:
        pi = played_on(tmp_path)
        (data / "photos").write_bytes(b"1" * DATA)
        check_update(pi, "dies", True)


@contextmanager
def running(card, config):
    config.write_text(CONFIG)
    command = [sys.executable, "-c", WITH_KNOWN_CODE, "run", "--config", config, "--data-dir", card / "data"]
    settings = os.environ | {"GPIOZERO_PIN_FACTORY": "mock", "TMPDIR": str(card / "tmp")}
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as box:
        try:
            yield SimpleNamespace(
                port=int(re.search(r":(\d+)", box.stdout.readline())[1]), pairing=lambda: "00"
            )
        finally:
            box.terminate()


def paired(box):
    return Client(box).paired()


@pytest.mark.parametrize("filled", ["in play", "before the start"])
def test_a_full_card_can_pair_unpair_back_up_and_be_cleared(card, tmp_path, filled):
    fill(card / "data")
    (card / "tmp").mkdir()
    (card / "data/set-aside-1").mkdir()
    (card / "data/set-aside-1" / DATABASE).write_bytes(bytes(2_000_000))
    if filled == "before the start":
        leave_free(card, 0)
    with running(card, tmp_path / "config.toml") as box:
        gone = paired(box)
        gone.get("/api/backup")
        leave_free(card, 0)
        kept = paired(box)
        (listed,) = (phone for phone in gone.get("/api/phones") if phone["own"])
        assert kept.ask("DELETE", f"/api/phones/{listed['id']}").status == 200
        (tmp_path / "copy").write_bytes(kept.get("/api/backup"))
    with closing(sqlite3.connect(tmp_path / "copy")) as backup:
        games = [
            json.loads(value) for (value,) in backup.execute("SELECT value FROM items WHERE kind = 'game'")
        ]
    assert len(games) == 4
    leave_free(card, 0)
    with running(card, tmp_path / "config.toml") as box:
        gone.box = kept.box = box
        assert [phone.ask("GET", "/api/table").status for phone in (gone, kept)] == [401, 200]
        assert kept.play("roll 3").status == 409
        assert kept.ask("DELETE", "/api/set-aside/1").status == 200
        wait_for(lambda: "disk" not in kept.get("/api/table")["problems"], "the card to work", seconds=20)
        assert kept.play("roll 3").status == 200
