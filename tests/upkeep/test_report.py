import io
import json
import os
import re
import tomllib
import zipfile

import pytest

from pi_companion import __version__
from pi_companion.boards import files
from pi_companion.cli.main import main
from tests.web.served import Client

LOG = "Could not save Zoë as Fluffy by Emil's bed in /home/marguerite/games, left out: board emmas-garden."


@pytest.fixture(autouse=True)
def journalctl(tmp_path, monkeypatch):
    (program := tmp_path / "journalctl").write_text(f'#!/bin/sh\necho "{LOG}"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")


def contents(packed):
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_the_pages_report_has_a_game_that_replays_and_nobodys_name_or_pairing(serve, tmp_path):
    board = files.shipped()["bugs-meadow"].read_text().replace("Our own meadow", "Quentin's #1")
    first, second = [name for name in tomllib.loads(board)["spaces"] if name != "Colony"][:2]
    board = re.sub(rf"\b{first}\b", "Mathilda", board)
    board = re.sub(rf"(?m)^{second} = {{", f'{second} = {{ landmark = "Emil\'s bed", note = "Wilma",', board)
    (tmp_path / "ours.toml").write_text(f"# Traced by Ottoline\n{board}")
    header = f"game bugs;board {tmp_path}/ours.toml;players red green;name red Zoë;character red Fluffy"
    box = serve(f"{header};fix green at Mathilda;roll 3")
    phone = Client(box).paired()
    report = contents(phone.get("/api/report"))
    assert report["version.txt"].startswith(f"pi-companion {__version__}\n")
    assert (
        report["log.txt"]
        == "Could not save NAME as NAME by NAME in /home/NAME/games, left out: board NAME.\n"
    )
    assert json.loads(report["config.json"])["voice"]["engine"] == "none"
    assert "model" in [finding["name"] for finding in json.loads(report["doctor.json"])]
    private = (
        "Zoë",
        "Quentin",
        "Ottoline",
        "Fluffy",
        "Emil",
        "Mathilda",
        "Wilma",
        phone.get("/api/phones")[0]["id"],
    )
    assert [word for word in private if word in "".join(report.values())] == []
    for name, text in report.items():
        (tmp_path / name).write_text(text)
    assert report["latest.game"].endswith("roll 3\n")
    assert main(["replay", str(tmp_path / "latest.game")]) == 0


def test_the_command_reports_a_bad_config_and_damaged_saves_and_overwrites_nothing(tmp_path, capsys):
    (tmp_path / "config.toml").write_text("# Wi-Fi: hunter2\n[pins]\ndye = 5\n")
    (tmp_path / "journal.sqlite3").write_bytes(b"rubbish" * 999)
    command = ["report", f"{tmp_path}/r.zip", f"--config={tmp_path}/config.toml", f"--data-dir={tmp_path}"]
    assert main(command) == 0
    report = contents((tmp_path / "r.zip").read_bytes())
    assert "dye" in report["doctor.json"]
    assert "journal.sqlite3" in report["game-problem.txt"]
    assert "hunter2" not in "".join(report.values())
    assert main(command) == 1
    assert "is there already" in capsys.readouterr().err
