import re
from itertools import combinations
from pathlib import Path

import pytest

from tests.support.boards import EXAMPLES, giants_text

TEXTS = {game: (EXAMPLES / f"{game}-map.toml").read_text() for game in ("giants", "bugs", "space")}


def check(command, text):
    Path("b.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return command("board", "check", "b.toml")


@pytest.mark.parametrize("game", TEXTS)
def test_the_example_boards_are_playable(command, game):
    assert check(command, TEXTS[game]).status == 0


@pytest.mark.parametrize(
    ("game", "old", "new", "fault"),
    [
        ("giants", '"pen-area", "s8"', '"pen-area", "s88"', 'paths names "s88"'),
        ("giants", '["material-area", "s1"],', "", "No path leads from ship to material-area"),
        (
            "giants",
            '["material-area", "s1"]',
            '["material-area", "lab"]',
            "No path leads from ship to material-area",
        ),
        ("giants", 'holds = "pen"', 'holds = "pin"', "only one pin area, but has pin-area, pen-area"),
        ("giants", 'holds = "pen"', 'holds = "fuel"', 'pen-area holds "fuel"'),
        ("giants", 'kind = "lab", ', "", "The board has no Lab."),
        ("giants", 'kind = "lab"', 'kind = "leaf"', 'lab has the unknown kind "leaf"'),
        ("giants", "s5 = { at = [15, 0] }", "s5 = { at = [nan, 0] }", "s5 needs its position as two numbers"),
        ("giants", "s5 = { at = [15, 0] }", "s5 = 3", "s5 needs its position"),
        (
            "giants",
            "s5 = {",
            'S4 = { at = [1, 1] }\n"a b" = { at = [2, 2] }\ns5 = {',
            "s4 and S4 count as one name",
        ),
        ("giants", 'game = "giants"', 'game = "chess"', "must say which game"),
        ("giants", "paths = [", "paths = [[", "b.toml:"),
        ("bugs", '1 = { kind = "leaf", ', "1 = { ", "The mat has 27 leaf spaces"),
        ("bugs", '["c1x2", "d1", "d2"]', '["d1", "d2"]', "No path leads from colony to d1, d2"),
        ("space", "sends = 1 }", "sends = 9 }", "a6 sends to red dot 9"),
        ("space", ", sends = 1 }", " }", "so it needs sends"),
        ("space", '["a1", "a2"]', '["a1", "a2"], ["a1", "a3"]', "leaves a1 as straight: to a2, a3"),
        ("space", '["g6", "g7"],', "", "No spins lead red from a1 to g7"),
        ("space", 'for = ["red", "yellow"]', 'for = ["red"]', "no start for Yellow"),
        ("space", "number = 2", "number = 1", "only one red dot 1, but has b3, c2"),
        ("space", "paths = [", 'spinner = [{ shows = "left" }]\npaths = [', 'no "straight" section'),
        (
            "space",
            "paths = [",
            'spinner = [{ shows = "straight", size = 0 }]\npaths = [',
            "must be a number above 0",
        ),
    ],
)
def test_a_fault_is_named_with_its_spaces(command, game, old, new, fault):
    assert old in TEXTS[game]
    status, _, err = check(command, TEXTS[game].replace(old, new))
    assert status == 1 and fault in err


def test_a_name_that_is_cut_after_a_word_can_be_used_as_it_is_listed(command):
    check(command, TEXTS["bugs"])
    assert command("board", "add", "b.toml", "--name", "a" * 59 + " mat").status == 0
    assert command("board", "remove", "a" * 59).status == 0


def test_every_fault_is_named_at_once(command):
    err = check(command, TEXTS["space"].replace("sends = 2", "sends = 8").replace('"b1"]', '"zz"]', 1)).err
    assert "g3 sends to red dot 8" in err and '"zz"' in err


def moved(text, place):
    return re.sub(r"at = \[(.+?), (.+?)\]", lambda at: f"at = {place(float(at[1]), float(at[2]))}", text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (moved(TEXTS["space"], lambda x, y: [y, -x]), "The finishes are not above the starts"),
        (moved(TEXTS["space"], lambda x, y: [-y, x]), "The finishes are not above the starts"),
        (moved(TEXTS["space"], lambda x, y: [-x, -y]), "The finishes are not above the starts"),
        (moved(TEXTS["space"], lambda x, y: [-x, y]), "The yellow dots are not left of the green"),
        (re.sub(r', kind = "yellow", sends = \d', "", TEXTS["space"]), "The board has no yellow dots"),
        (re.sub(r', kind = "green", sends = \d', "", TEXTS["space"]), "The board has no green dots"),
        (TEXTS["space"].replace(', kind = "white"', ""), "The board has no white dots"),
    ],
    ids=["clockwise", "anticlockwise", "upside down", "mirrored", "no yellow", "no green", "no white"],
)
def test_a_board_that_would_play_wrongly_is_warned_of_and_still_loads(command, text, warning):
    status, out, err = check(command, text)
    assert status == 0 and f"warning: {warning}" in err and "probably play wrongly" in out
    status, _, err = command("board", "add", "b.toml")
    assert status == 0 and f"warning: {warning}" in err
    assert check(command, TEXTS["space"]).err == ""


def test_odd_looks_are_only_warnings(command):
    status, _, err = check(
        command, TEXTS["giants"].replace("s5 = { at = [15, 0]", "s5 = { at = [12, 0], colour = 1")
    )
    assert status == 0 and "warning: s4 and s5 are very close" in err and 'unknown key, "colour"' in err


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: ("# Noël\n" + text).encode("cp1252"),
        lambda text: text.upper().encode(),
        lambda text: text.replace('"', "\u201d").replace(" = ", "\xa0=\t").encode(),
    ],
)
def test_a_board_as_notepad_saves_it(command, save):
    assert (
        check(command, save(TEXTS["space"])).out.lower() == check(command, TEXTS["space"]).out.lower() != ""
    )


def test_limits(command):
    def row(size):
        names = [f"s{n}" for n in range(size - 9)]
        return giants_text(names, [names], lambda place: ["s0"])

    assert check(command, row(2000)).status == 0
    assert "2,001 spaces, and the limit is 2,000" in check(command, row(2001)).err
    clique = [f"s{n}" for n in range(320)]
    dense = giants_text(clique, list(map(list, combinations(clique, 2))), lambda place: ["s0"])
    assert "and the limit is 50,000" in check(command, dense).err
    assert "over the limit of 1,024 KiB" in check(command, "#" * 2_000_000).err


def test_add_list_use_and_remove(command):
    Path("Attic copy.toml").write_text(TEXTS["bugs"])
    Path("a.game").write_text("game bugs\nboard attic-copy\nplayers red blue\nroll 2\nmove s15\n")
    assert command("board", "add", "Attic copy.toml").status == 0
    assert "attic-copy" in command("board", "list").out and "giants-garden" in command("board", "list").out
    assert command("replay", "a.game").status == 0
    Path("Attic copy.toml").write_text(TEXTS["giants"])
    assert "A different board is saved" in command("board", "add", "Attic copy.toml").err
    assert command("board", "remove", "attic-copy").status == 0
    assert "no board file or board called" in command("replay", "a.game").err
    assert (
        command("board", "remove", "attic-copy").status
        == command("board", "remove", "giants-garden").status
        == 1
    )
