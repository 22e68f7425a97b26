"""What a stranger or a paired phone can make the page hold, do or write in the log."""

import asyncio
import gzip
import socket
import threading
import time
import tracemalloc
from contextlib import ExitStack, closing
from random import Random

import pytest

from pi_companion.app import page_check
from pi_companion.boards import files
from pi_companion.games.registry import BOARD_RULES
from pi_companion.storage.journal import Journal
from pi_companion.web import large, prints, server, upkeep, uploads
from pi_companion.web.settings import WebConfig
from tests.web.served import BUGS, Client


def sent(box, head, body=b""):
    """An open connection, over which a request has been sent."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.settimeout(30)
    connection.connect(("127.0.0.1", box.port))
    connection.sendall(head.replace(b"\n", b"\r\n").replace(b"HOST", b"HTTP/1.1\r\nHost: localhost") + body)
    return connection


def answer(box, head, body=b""):
    with sent(box, head, body) as connection, connection.makefile("rb") as reply:
        return int(reply.readline().split()[1])


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("It never happened.")


def test_bad_requests_get_a_refusal_and_write_no_log(serve, caplog):
    box, pair = serve(), b"POST /api/pair HOST\n"
    packed = gzip.compress(bytes(15_000_000))
    for head, body, status in (
        (pair + b"Content-Encoding: gzip\nContent-Length: %d\n\n" % len(packed), packed, 415),
        (pair + b"Content-Encoding: gzip\nContent-Length: 4\n\n", b"junk", 415),
        (pair + b"Content-Encoding: br\nContent-Length: 4\n\n", b"junk", 415),
        (pair + b"Expect: \xff\xfe\n\n", b"", 417),
        (b"GET /nowhere HOST\nExpect: \xff\n\n", b"", 417),
        (pair + b"Transfer-Encoding: chunked\n\n", b"zz\r\n", 400),
        (pair + b"X: y\n" * (server.MAX_HEADERS + 1), b"", 400),
        (pair + b"X: " + b"y" * (server.MAX_HEADER_BYTES + 1), b"", 400),
    ):
        assert answer(box, head, body) == status, head[:60]
    assert answer(box, pair + b"Expect: 100-continue\nContent-Length: 2\n\n") == 100
    assert Client(box).paired().get("/api/table") and not caplog.records


def test_a_stranger_gets_one_answer_for_each_connection(serve):
    with sent(serve(), b"GET /api/table HOST\n\n" * 5) as connection, connection.makefile("rb") as replies:
        assert replies.read().count(b"HTTP/1.1 401") == 1


@pytest.mark.parametrize("key", ["board", "photo", "replaces", "other"])
def test_megabytes_of_lists_are_never_made_into_lists(serve, key):
    phone = Client(serve()).paired()
    fields = {"board": "{}", "photo": "null", "replaces": '""', key: f"[{'[],' * 1_900_000}[]]"}
    body = ",".join(f'"{name}":{value}' for name, value in fields.items())
    body = f"{{{body}}}".encode()
    tracemalloc.start()
    try:
        assert phone.ask("POST", "/api/boards/save", body).status in (400, 413)
        assert tracemalloc.get_traced_memory()[1] < 4 * len(body)  # As lists it would take twenty times.
    finally:
        tracemalloc.stop()


def test_stalled_backups_hold_one_copy_between_them_and_are_cut_off(serve, monkeypatch):
    def write_backup(data_dir, target, real=upkeep.write_backup):
        made.append(target)
        return real(data_dir, target)

    box, made = serve(BUGS), []
    with Journal(box.data_dir) as journal:
        board = files.load_board(files.shipped()["bugs-meadow"], BOARD_RULES)
        journal.boards.save("mat", board, Random(1).randbytes(6_000_000))
    phone = Client(box).paired()
    monkeypatch.setattr(upkeep, "write_backup", write_backup)
    monkeypatch.setattr(large, "STALLED_SECONDS", 3600)
    request = f"GET /api/backup HOST\nCookie: {phone.cookie}\n\n".encode()
    with ExitStack() as stack:
        stack.enter_context(sent(box, request)).recv(1)
        for _ in range(10):
            stack.enter_context(sent(box, request))
        assert phone.get("/api/checkup") and len(made) == 1 and not made[0].parent.exists()
    monkeypatch.setattr(large, "STALLED_SECONDS", 0.5)
    with sent(box, request) as stalled:
        stalled.recv(1)
        assert len(phone.get("/api/backup")) > 6_000_000


def test_an_abandoned_print_art_is_not_drawn(serve, monkeypatch):
    async def start(*command, real=asyncio.create_subprocess_exec, **options):
        started.append(await real("sleep", "600"))
        return started[-1]

    box, started = serve(), []
    phone = Client(box).paired()
    monkeypatch.setattr(prints.asyncio, "create_subprocess_exec", start)
    request = f"GET /api/print/giants/a4 HOST\nCookie: {phone.cookie}\n\n".encode()
    with sent(box, request):
        until(lambda: started)
        for _ in range(5):
            sent(box, request).close()
        phone.get("/api/table")
    until(lambda: started[0].returncode is not None)
    phone.get("/api/table")
    assert len(started) == 1


def test_the_installer_can_tell_the_page_from_none_and_from_anothers(serve):
    def reply():
        with closing(other.accept()[0]) as connection:
            connection.recv(1000)
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")

    assert page_check.answers(WebConfig(port=serve().port))
    with socket.create_server(("127.0.0.1", 0)) as other:
        threading.Thread(target=reply).start()
        elsewhere = other.getsockname()[1]
        assert not page_check.answers(WebConfig(port=elsewhere))
    assert page_check.answers(WebConfig(enabled=False, port=elsewhere))
    with pytest.raises(ConnectionError):
        page_check.answers(WebConfig(port=elsewhere))


@pytest.mark.skipif("sys.platform != 'linux'", reason="only Linux limits the checking process's memory")
def test_a_small_file_cannot_make_the_board_check_use_up_the_memory(serve):
    phone = Client(serve()).paired()
    assert "too tangled" in phone.ask("POST", "/api/boards/import", b"a." * 12_000 + b"a = 1").body["problem"]
    ours = files.shipped()["bugs-meadow"].read_bytes()
    assert phone.ask("POST", "/api/boards/import", ours).body["name"]


def test_a_backup_of_too_many_items_is_refused(serve, monkeypatch):
    phone = Client(serve(BUGS)).paired()
    monkeypatch.setattr(uploads, "MOST_ITEMS", 5)
    assert (
        "more than 5 items"
        in phone.ask("POST", "/api/upkeep/restore", phone.get("/api/backup")).body["problem"]
    )
