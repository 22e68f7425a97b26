"""What the box does with what the tracer sends it."""

import asyncio
import base64
import io
import os
import random
import re
import signal
import time
import tomllib
from contextlib import closing
from urllib.parse import urlencode
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pi_companion.boards.files import board_from_text, load_board, shipped
from pi_companion.boards.outline import board_text, outline_of
from pi_companion.errors import UserError
from pi_companion.games.registry import BOARD_RULES, GAMES
from pi_companion.web.tracer.checker import Checker
from pi_companion.web.tracer.verdicts import stored_board, verdict
from tests.support.boards import MAPPED, OUR_MAPS

SAVED = (200, {"name": "attic", "game": "bugs", "title": "Attic", "hasPhoto": True})


def jpeg(size=(40, 30), colour="green"):
    photo = io.BytesIO()
    Image.new("RGB", size, colour).save(photo, "JPEG")
    return photo.getvalue()


def zipped(files):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


JPEG = jpeg()


def outline(of="bugs-meadow", **changes):
    return outline_of(load_board(shipped()[of], BOARD_RULES)) | {"name": "Attic"} | changes


def import_file(box, content, **query):
    return box.ask(f"/api/boards/import?{urlencode(query)}", content)[1]


def save(box, board, replaces="", photo=JPEG):
    encoded = base64.b64encode(photo).decode()
    return box.ask("/api/boards/save", {"board": board, "replaces": replaces, "photo": encoded})


@pytest.mark.parametrize("game", [GAMES[name] for name in MAPPED], ids=MAPPED)
def test_every_kind_of_space_has_a_brush_that_gives_it_its_keys(game):
    brushes = game.boards.tracing.brushes
    assert {brush.kind for brush in brushes} == set(game.boards.kinds)
    for brush in brushes:
        keys = {"holds": brush.holds, "for": brush.seats, "sends": brush.asks, "number": brush.numbered}
        assert tuple(key for key, given in keys.items() if given) == game.boards.kinds[brush.kind]


@given(st.text(), st.lists(st.lists(st.sampled_from("abcdeé"), min_size=2, max_size=2), max_size=40))
def test_the_file_holds_any_text_and_exactly_the_lines_drawn(text, lines):
    written = tomllib.loads(board_text(outline(name=text, lines=lines, spaces={"é": {"landmark": text}})))
    assert written["name"] == written["spaces"]["é"]["landmark"] == text
    pairs = [sorted(path[i : i + 2]) for path in written["paths"] for i in range(len(path) - 1)]
    assert sorted(pairs) == sorted(map(sorted, lines))


def test_an_edit_replaces_only_the_version_that_was_opened(box):
    assert save(box, outline()) == SAVED
    opened = box.ask("/api/boards/saved/attic")[1]["version"]
    assert save(box, outline(namesPrinted=False), opened) == SAVED
    theirs = box.saved()

    _, answer = save(box, outline(name=" ATTIC "), opened)
    assert (answer["clash"], answer["instead"]) == ("Attic", "ATTIC 2")
    assert box.saved() == theirs


def test_a_board_cannot_take_the_name_of_one_of_ours(box):
    name = next(iter(shipped()))
    assert save(box, outline(name=name))[1] == {
        "clash": name,
        "instead": f"{name} 2",
        "version": None,
        "losesPhoto": False,
    }
    assert box.saved() == {}


def test_the_longest_name_still_has_a_free_one_beside_it(box):
    name = "İ" * 60  # Twice as long in lower case.
    save(box, outline(name=name))
    _, answer = save(box, outline(name=name, namesPrinted=False))
    save(box, outline(name=answer["instead"], namesPrinted=False))
    assert len(box.saved()) == 2


def test_importing_a_board_that_is_there_already_keeps_its_photo(box):
    save(box, outline())
    text, _ = box.saved()["attic"]
    notepad = text.replace("\n", "\r\n").encode("utf-8-sig")
    assert box.ask("/api/boards/import", notepad) == SAVED
    assert box.saved() == {"attic": (text, JPEG)}


def test_titles_that_differ_only_in_emoji_are_different_boards(box):
    titles = ["🚀", "🐛", "Attic 🚀", "Attic 🐛"]
    names = [save(box, outline(name=title))[1]["name"] for title in titles]
    assert names == ["board", "board-2", "attic", "attic-2"]
    opened = box.ask("/api/boards/saved/board-2")[1]["version"]
    assert save(box, outline(name="🐛", namesPrinted=False), opened)[1]["name"] == "board-2"


def test_a_board_kept_under_another_title_has_that_title_in_its_file(box):
    text = "# Traced by Gran\n" + board_text(outline("space-crater"))
    assert import_file(box, text.encode(), title="Attic 2")["title"] == "Attic 2"
    kept = board_from_text(box.saved()["attic-2"][0], "kept", BOARD_RULES)
    assert outline_of(kept) | {"lines": []} == outline("space-crater", name="Attic 2", lines=[])
    assert sorted(kept.lines()) == sorted(outline("space-crater")["lines"])
    assert kept.text.startswith("# Traced by Gran\n")


def test_a_photo_is_kept_if_it_fits_and_never_lost_unannounced(box):
    save(box, outline(photoSize=[40, 30]))
    edited = board_text(outline(photoSize=[40, 30], namesPrinted=False)).encode()
    clash = import_file(box, edited)
    assert clash["losesPhoto"] is False
    import_file(box, edited, replaces=clash["version"])
    assert box.saved() == {"attic": (edited.decode(), JPEG)}

    assert import_file(box, zipped({"a.toml": edited, "a.jpg": jpeg(colour="red")}))["losesPhoto"] is True
    assert import_file(box, board_text(outline()).encode())["losesPhoto"] is True
    assert box.saved() == {"attic": (edited.decode(), JPEG)}


def test_a_board_saved_without_its_photos_size_is_exported_with_it(box):
    save(box, outline())
    text = box.download("/api/boards/saved/attic/file")
    assert board_from_text(text.decode(), "exported", BOARD_RULES).photo_size == (40, 30)
    with ZipFile(io.BytesIO(box.download("/api/boards/saved/attic/zip"))) as exported:
        files = {name: exported.read(name) for name in exported.namelist()}
    assert files == {"attic.toml": text, "attic.jpg": JPEG}
    assert import_file(box, text) == SAVED[1]

    from_a_mac = {f"{prefix}{name}": files[name] for name in files for prefix in ("a/", "__MACOSX/a/._")}
    import_file(box, zipped(from_a_mac), title="Copy")
    assert box.saved()["copy"][1] == JPEG


def test_a_board_that_would_play_wrongly_is_saved_only_once_that_is_answered(box):
    turned = outline("space-crater")
    for space in turned["spaces"].values():
        space["at"] = [-value for value in space["at"]]
    (question,) = save(box, turned)[1]["questions"]
    assert "sideways or upside down" in question
    assert import_file(box, board_text(turned).encode()) == {"questions": [question]}
    assert box.saved() == {}
    assert import_file(box, board_text(turned).encode(), answered="true")["name"] == "attic"


def test_spaces_that_are_cut_off_are_saved_only_once_that_is_answered(box):
    board = outline()
    board["spaces"]["loose"] = {"at": [-500, -500]}
    (question,) = save(box, board)[1]["questions"]
    assert (question.startswith("No path leads from the start"), box.saved()) == (True, {})


def test_a_finish_out_of_reach_is_blamed_on_the_spinner_only_if_that_is_the_cause():
    def faults(**changes):
        return [it.text for it in verdict(outline("space-crater", **changes)).findings if it.fault]

    spinner = [{"shows": "straight", "size": 1}]
    assert faults(spinner=spinner) == [
        "With this spinner, a piece cannot reach its finish. Add the directions that it lacks."
    ]
    assert faults(spinner=spinner, lines=[]) == [
        "No spins lead from a start to its finish. Look for missing lines."
    ]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", OUR_MAPS)
def test_no_finding_names_a_space_or_speaks_of_the_file(name, seed):
    board, chance = outline(name), random.Random(seed)
    renamed = {old: f"s{number}" for number, old in enumerate(board["spaces"])}
    spaces = {renamed[old]: space for old, space in board["spaces"].items()}
    lines = [[renamed[end] for end in line] for line in board["lines"] if chance.random() < 0.8]
    for _ in range(6):
        a, b = chance.sample(list(spaces), 2)
        slips = [{"at": spaces[a]["at"]}, spaces[b], spaces[b] | {"at": spaces[a]["at"]}]
        spaces[a] = {key: value for key, value in chance.choice(slips).items() if key != "sends"}
        lines.append([a, b])
    texts = [finding.text for finding in verdict(board | {"spaces": spaces, "lines": lines}).findings]
    assert texts and not re.search(r"\bs\d| = |in paths", " ".join(texts))


@pytest.mark.parametrize(
    ("path", "body", "reason"),
    [
        ("import?file=a.toml", b'game = "bugs"\nname = ', "a.toml:2: this is not valid TOML"),
        ("import?file=a.toml", b'game = "bugs"\npaths = []\n[spaces]\na = { at = [0, 0] }', "has no colony"),
        ("import?file=a.jpg", JPEG + bytes(3), "a.jpg: is not a text file"),
        ("import?file=a.zip", zipped({"a.jpg": JPEG}), "a.zip has no board file in it"),
        ("import?file=a.zip", zipped({"a.toml": "#"})[:40], "a.zip is a zip that cannot be opened"),
        ("import?file=a.zip", zipped({"a.toml": bytes(2**21)}), "not a zip as Boards exports it"),
        ("import?file=a.zip", zipped({"a.toml": "", "b.toml": ""}), "not a zip as Boards exports it"),
        ("import", zipped({"a.toml": board_text(outline()), "a.jpg": JPEG}), "not the one that its board"),
        ("import", b"", "which game it is for"),
        ("check", outline(lines=[["A1"]]), 'no usable "lines"'),
        ("check", outline(spaces=[]), 'no usable "spaces"'),
        ("check", outline(spaces={"a": {"at": [[[0]]]}}), 'no usable "spaces"'),
        ("check", outline(spaces={f"s{n}": {} for n in range(2001)}), "may have 500 spaces"),
        ("save", {"board": outline(lines=[]), "replaces": ""}, "cannot be played yet"),
        ("save", {"board": outline(), "replaces": "", "photo": "PHN2Zz4="}, "did not arrive as a JPEG"),
        ("saved/gone/file", None, "no longer on the box"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_requests_are_refused_with_the_reason_and_save_nothing(box, path, body, reason):
    status, answer = box.ask(f"/api/boards/{path}", body)
    assert (status, box.saved()) == (400, {})
    assert reason in answer["problem"]


@pytest.fixture
def checker():
    with closing(Checker()) as checker:
        yield checker


def test_checks_run_in_a_humbler_process_that_is_started_again_when_it_has_left(checker):
    text = next(iter(shipped().values())).read_text()
    with pytest.raises(UserError, match="not valid TOML"):
        asyncio.run(checker.run(stored_board, "=", "The board"))
    child = asyncio.run(checker.run(os.getpid))
    assert os.getpriority(os.PRIO_PROCESS, child) == min(19, os.nice(0) + 10)
    os.kill(child, signal.SIGALRM)  # As its idle timer does.
    board = asyncio.run(checker.run(stored_board, text, "The board"))
    assert board.spaces == board_from_text(text, "The board", BOARD_RULES).spaces
    assert asyncio.run(checker.run(os.getpid)) != child


@pytest.mark.parametrize(
    ("job", "reason"),
    [((os._exit, 1), "could not check"), ((signal.raise_signal, signal.SIGALRM), "took over")],
)
def test_a_check_that_dies_or_runs_out_of_time_is_refused_and_the_next_one_runs(checker, job, reason):
    with pytest.raises(UserError, match=reason):
        asyncio.run(checker.run(*job))
    assert asyncio.run(checker.run(abs, -1)) == 1


def test_closing_ends_the_process_in_the_middle_of_an_abandoned_check(checker):
    child = asyncio.run(checker.run(os.getpid))
    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(checker.run(time.sleep, 600), 0.2))
    began = time.monotonic()
    checker.close()
    assert time.monotonic() - began < 30
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)
