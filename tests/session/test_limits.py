"""The longest game and the largest board that the box takes, and what becomes of larger stored ones."""

import pytest

from pi_companion.boards import files
from pi_companion.games.registry import BOARD_RULES
from pi_companion.games.rules import Setup
from pi_companion.storage.journal import Journal
from tests.cli.conftest import command  # noqa: F401
from tests.support.damage import store_game
from tests.web.conftest import serve  # noqa: F401
from tests.web.served import BUGS, Client

MEADOW = files.load_board(files.shipped()["bugs-meadow"], BOARD_RULES)


def meadow_with(spaces=500, lines=2000, at_a_space=12):
    """Our meadow and a tangle of new spaces, with so many in all, and so many lines at the busiest."""
    new = [f"n{number}" for number in range(spaces - len(MEADOW.spaces))]
    paths = [["Colony", "n0"], *(["n0", name] for name in new[1:at_a_space])]
    rest = ([a, b] for stride in range(1, 6) for a, b in zip(new[1:], new[1 + stride :], strict=False))
    paths += [next(rest) for _ in range(lines - MEADOW.line_count - len(paths))]
    text = MEADOW.text.replace("paths = [", f"paths = [{str(paths)[1:-1]},").replace("Our own", "A large")
    return text + "".join(
        f"{name} = {{ at = [{n % 30 * 40}, {900 + n // 30 * 40}] }}\n" for n, name in enumerate(new)
    )


TOO_LARGE = {
    "the limit is 500.": meadow_with(spaces=501),
    "the limit is 2,000.": meadow_with(lines=2001),
    "13 lines meet at n0, and the limit is 12.": meadow_with(at_a_space=13),
}


def test_a_board_at_every_limit_is_added_and_played(command, serve, tmp_path):  # noqa: F811
    (tmp_path / "large.toml").write_text(meadow_with())
    assert command("board", "add", "large.toml", "--data-dir", "data").status == 0
    phone = Client(serve()).paired()
    assert phone.post("/api/setup", game="bugs", board="large", seats=["red", "green"]).status == 200
    assert [phone.play(line).status for line in ("fix red at n200", "roll 6")] == [200, 200]
    assert phone.get("/api/table")["game"]["choices"]


@pytest.mark.parametrize("why", TOO_LARGE)
def test_a_larger_new_board_is_refused_but_checked_and_replayed(command, serve, tmp_path, why):  # noqa: F811
    (tmp_path / "large.toml").write_text(TOO_LARGE[why])
    (tmp_path / "a.game").write_text("game bugs\nboard large.toml\nplayers red green\nroll 1\n")
    checked = command("board", "check", "large.toml")
    assert (checked.status, why in checked.out, command("replay", "a.game").status) == (0, True, 0)
    assert why in command("board", "add", "large.toml").err and why in command("run", "--from", "a.game").err
    assert (
        why
        in Client(serve()).paired().ask("POST", "/api/boards/import", TOO_LARGE[why].encode()).body["problem"]
    )


def test_a_larger_stored_board_and_its_game_are_listed_exported_and_backed_up(command, serve, tmp_path):  # noqa: F811
    board = files.board_from_text(text := TOO_LARGE["the limit is 500."], "large", BOARD_RULES)
    with Journal(tmp_path / "data") as journal:
        journal.boards.save("large", board)
        store_game(journal, Setup("bugs", ("red", "green"), board), ["roll 1"])
    box = serve()
    assert box.shows("I cannot play that saved game.")
    box.choose("Bug's Life", "A large meadow")
    assert box.shows("too big for me")
    phone = Client(box).paired()
    assert (
        "limit is 500"
        in phone.post("/api/setup", game="bugs", board="large", seats=["red", "green"]).body["problem"]
    )
    assert len(phone.get("/api/boards/saved/large")["board"]["spaces"]) == 501
    assert phone.get("/api/boards/saved/large/file") == phone.get("/api/games/1/board-file") == text.encode()
    (tmp_path / "copy").write_bytes(phone.get("/api/backup"))
    command("restore", "copy")
    assert "large" in command("board", "list").out
    assert command("replay", command("export", "--to", "out").out.strip()).status == 0


def test_a_game_stops_at_ten_thousand_moves_and_a_longer_one_is_kept(command, serve, tmp_path):  # noqa: F811
    (tmp_path / "long.game").write_text(f"{BUGS}{';roll 1' * 10_001}".replace(";", "\n"))
    assert "has 10,001 moves, and the box plays up to 10,000" in command("run", "--from", "long.game").err
    with Journal(tmp_path / "data") as journal:
        store_game(journal, Setup("bugs", ("red", "green")), ["roll 1"] * 10_001, status="aside")
    assert command("export", "--data-dir", "data").out.count("roll 1") == 10_001
    box = serve(BUGS + ";roll 1" * 9_999)
    box.press_die(2)
    box.press_die(3)
    assert box.shows("too long for me") and box.lines()[-2:] == ["roll 1", "roll 2"]
    phone = Client(box).paired()
    assert "more than 10,000 moves" in phone.get("/api/games")["games"][1]["obstacle"]
    assert phone.post("/api/games/1/resume", mark=box.snapshot.mark).status == 409
