import json
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pi_companion.referee.record import MAX_BYTES
from tests.support.boards import EXAMPLES

CLEAN = """# Sunday
game giants
players red green
house captive-moves-giant no
roll 6
roll 1
roll 2
take fuel
"""


@pytest.mark.parametrize("record", sorted(EXAMPLES.glob("*.game")), ids=lambda path: path.stem)
def test_the_examples(command, record):
    status, out, _ = command("replay", "--json", record)
    expected = record.with_suffix(".jsonl").read_text().splitlines()
    assert status == 0
    for got, wanted in zip(map(json.loads, out.splitlines()), map(json.loads, expected), strict=True):
        wanted["file"] = str(record)
        assert _as_far_as(wanted, got) == wanted


def _as_far_as(wanted, got):
    """An example leaves out some fields."""
    if not (isinstance(wanted, dict) and wanted) or not got.keys() >= wanted.keys():
        return got
    return {key: _as_far_as(wanted[key], got[key]) for key in wanted}


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("Sunday", "Dîner à Noël\x85").encode("latin-1"),
        CLEAN.upper().encode(),
        CLEAN.replace(" ", "\t").encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        CLEAN.replace(" ", "\xa0").encode("cp1252"),
        CLEAN.replace("red green", "red, green,").encode(),
        CLEAN.replace("\n", "  \n ").encode(),
        CLEAN.replace("game giants\nplayers red green", "players red green # us\ngame giants").encode(),
    ],
)
def test_a_record_as_people_save_it_reads_as_a_clean_one(command, saved):
    Path("a.game").write_text(CLEAN)
    clean = command("replay", "--json", "a.game")
    Path("a.game").write_bytes(saved)
    assert command("replay", "--json", "a.game") == clean
    assert json.loads(clean.out.splitlines()[-1])["events"] == [{"kind": "took", "player": "red"}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", 'a.game:1: The record needs a "game" line.'),
        ("game bugs;roll 1", 'a.game:2: The record needs a "players" line before "roll 1".'),
        ("game giant;players red blue", 'a.game:1: I do not know the game "giant". Did you mean "giants"?'),
        ("game bugs;players red", "a.game:2: A game has 2 to 4 players."),
        ("game bugs;players red red", "a.game:2: A game has 2 to 4 players."),
        ("game bugs;players red pink", 'a.game:2: "pink" is not a seat.'),
        ("game space;players red blue", "a.game:2: Two players must be Red and Green. Printed rule (S1)."),
        ("game bugs;game bugs;players red blue", 'a.game:2: There is already a "game" line.'),
        ("game bugs;players red blue;house exact yes", 'a.game:3: "exact" is not a house rule'),
        ("game bugs;players red blue;house exact-colony", 'a.game:3: Write "house exact-colony yes"'),
        ("game bugs;players red blue;board lost.toml", "a.game:3: There is no board file or board called"),
        ("game bugs;players red blue;board space-crater", 'a.game:3: That board is for "space"'),
        ("game bugs;players red blue;name red Bartholomew", "a.game:3: A name has at most 10 characters"),
        ("game bugs;players red blue;;roll 7", 'a.game:4: "roll 7" is not a line of this game.'),
        ("game bugs;players red blue;roll 1;colony", "a.game:4: Red needs 5 food"),
        ("game bugs;\x1b[32mplayers red blue\x1b[0m", "a.game:2: This line has a terminal's colour codes"),
        ("\0\0\0\1\2", "a.game"),
    ],
)
def test_a_bad_record_is_named_with_its_line_and_the_next_goes_on(command, text, message):
    Path("a.game").write_text(text.replace(";", "\n"))
    Path("b.game").write_text(CLEAN)
    status, out, err = command("replay", "a.game", "b.game")
    assert status == 1 and err.startswith(message)
    assert "Red: Carry the fuel back to the ship." in out


def test_missing_huge_and_unreadable_records(command):
    Path("huge.game").write_bytes(b"#" * (MAX_BYTES + 1))
    status, _, err = command("replay", "missing.game", "huge.game", ".")
    assert status == 1
    assert [line.split(": ")[1][:13] for line in err.splitlines()] == [
        "there is no s",
        "is over the l",
        "cannot be rea",
    ]


def test_names_stay_text(command):
    Path("a.game").write_text("game bugs\nplayers red blue\nname red {seat} %s\nroll 1\n")
    assert "{seat} %s: Walk 1." in command("replay", "a.game").out


def test_a_board_is_found_beside_its_record_in_any_letter_case(command):
    Path("games").mkdir()
    shutil.copy(EXAMPLES / "bugs-map.toml", "games/Mat.toml")
    Path("games/a.game").write_text("GAME BUGS\nBOARD MAT.TOML\nPLAYERS RED BLUE\nROLL 2\nMOVE S15\n")
    assert "Red: Go to s15." in command("replay", "games/a.game").out


WORDS = "game giants bugs space players red green board house name roll spin 1 any undo fix move giant #"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(
        ["", "game giants\nplayers red green\n", "game space\nboard space-crater\nplayers red green\n"]
    ),
    st.lists(
        st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=3).map(" ".join), max_size=5
    ),
)
def test_no_record_gives_a_traceback(command, header, lines):
    Path("a.game").write_bytes((header + "\n".join(lines)).encode())
    status, _, err = command("replay", "--json", "a.game")
    assert (status, err[:6]) in ((0, ""), (1, "a.game"))
