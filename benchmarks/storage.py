"""What years of play cost the card and the box, and what the longest record and the largest board cost."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from threading import Thread

from benchmarks.figures import Figure, cpu_seconds, ms
from benchmarks.games import Kind, folder, save_game, shipped_board, unfinished_game
from benchmarks.process import resident_mib
from benchmarks.rig import Rig, fresh_rig
from benchmarks.scaling import FLAT
from pi_companion.boards.board import MAX_LINES, MAX_SPACES, Board
from pi_companion.boards.files import board_from_text
from pi_companion.console import main_menu, setup
from pi_companion.console.menu import Menu
from pi_companion.games.moves import Move, Roll, Undo
from pi_companion.games.registry import BOARD_RULES
from pi_companion.games.repairs import SetNext, SetPlace
from pi_companion.games.rules import Setup
from pi_companion.games.way_words import GO_ANOTHER_WAY
from pi_companion.history import tally
from pi_companion.history.totals import Totals
from pi_companion.referee.record import MAX_BYTES
from pi_companion.seats import SEATS
from pi_companion.session import commands
from pi_companion.storage import recovery
from pi_companion.storage.database import FILE, Damaged
from pi_companion.storage.journal import Journal

HISTORIES, GAME_LINES = (500, 5000), 200
MOST_BYTES, MOST_FIGURES, MOST_HOLD, MOST_RESUME, MOST_MIB = 3_000_000, 0.1, 0.05, 1.0, 80
#: The games of the history are short, since each is replayed once to be counted. Their length costs no more.
_HISTORY_LINES = 10
_SETUP = Kind("bugs", mapped=False).setup()


def _bytes_written() -> int:
    """What the kernel has sent or will send to the disk for this process, in whole pages."""
    return int(Path("/proc/self/io").read_text().partition("\nwrite_bytes:")[2].split()[0])


def _rest(rig: Rig) -> None:
    while rig.box.saves.worker.step() < 60:
        pass


def _play_a_game(rig: Rig) -> int:
    """The bytes written, with a backup after every move, as when the players take their time."""
    _rest(rig)
    before = _bytes_written()
    rig.start(_SETUP)
    for move in unfinished_game(_SETUP, GAME_LINES):
        rig.box.session.handle(commands.Play(move))
        _rest(rig)
    rig.restart()
    _rest(rig)
    return _bytes_written() - before


def _figures(data_dir: Path) -> None:
    with Journal.reading(data_dir) as journal:
        totals = Totals(data_dir)
        while not totals.is_current(journal):
            deque(totals.count_some(journal), maxlen=0)
        tally.by_player(totals.tally())
        tally.charts(totals.tally())


def _history_costs(games: int) -> tuple[int, float]:
    with folder() as data_dir:
        save_game(data_dir, _SETUP, unfinished_game(_SETUP, _HISTORY_LINES), games)
        with closing(Rig(data_dir)) as rig:
            written = _play_a_game(rig)
        return written, cpu_seconds(partial(_figures, data_dir))


def _mending() -> Figure:
    with folder(in_memory=True) as data_dir:
        save_game(data_dir, _SETUP, unfinished_game(_SETUP, GAME_LINES), HISTORIES[0])
        (data_dir / FILE).unlink()
        seconds = cpu_seconds(lambda: recovery.mend(data_dir, Damaged(data_dir, "on purpose"))[0].close())
    return Figure(f"Mending {HISTORIES[0]} games of {GAME_LINES} moves", f"{seconds:.2f} s of CPU")


def largest_board(game: str) -> Board:
    """Ours, with as many more spaces and lines as a board may have, and no printed names to go by."""
    board = shipped_board(game)
    top = max(board.spaces.values(), key=lambda space: (space.y, space.kind == "plain"))
    names = [f"N{number}" for number in range(MAX_SPACES - len(board.spaces))]
    strides = range(1, (MAX_LINES - len(board.lines())) // len(names) + 1)
    paths = [[top.name, names[0]], *(names[first::stride] for stride in strides for first in range(stride))]
    spaces = (
        f"{name} = {{ at = [{top.x + n % 45 * 45}, {top.y + (n // 45 + 2) * 45}] }}\n"
        for n, name in enumerate(names)
    )
    text = board.text.replace("names-printed = true", "")
    text = text.replace("paths = [", f"paths = [{str(paths)[1:-1]},")
    return board_from_text(text.replace("[spaces]\n", f"[spaces]\n{''.join(spaces)}"), "largest", BOARD_RULES)


def _resume(data_dir: Path) -> tuple[float, float]:
    """In a fresh process: the CPU until the game is on the table, and the peak memory until all is quiet."""
    began = time.process_time()
    with closing(Rig(data_dir)) as rig:
        seconds = time.process_time() - began
        _rest(rig)
    return seconds, resident_mib("self", "VmHWM")


def _longest_pass(rig: Rig, job: Callable[[], object]) -> float:
    """The most CPU that the loop's thread spends in one pass, until the job and all that it began is done."""

    def run() -> None:
        job()

    rig.box.inbox.put(run)
    passes: list[float] = []
    while not passes or rig.box.session.is_loading or isinstance(rig.mode, setup._LoadingBoard):
        passes.append(-time.thread_time())
        rig.box.work(0.02)
        passes[-1] += time.thread_time()
        rig.clock.now += 0.02
        Thread(target=rig.box.services.thinker.step).start()
    return max(passes)


def _holds(data_dir: Path) -> dict[str, float]:
    """Game 1 is the longest, and game 2 is on the largest board."""
    with closing(Rig(data_dir)) as rig:
        rig.lit = True
        rig.start(_SETUP)

        def send(command: commands.Command) -> float:
            return _longest_pass(rig, partial(rig.box.session.handle, command))

        holds = {"taking up the longest game": send(commands.TakeUp(1))}
        assert rig.console.game.id == 1
        holds["undo in it"] = max(send(commands.Play(Undo())) for _ in range(120))
        holds["taking up the largest board"] = send(commands.TakeUp(2))
        assert rig.console.game.id == 2
        holds["its repairs"] = _longest_pass(rig, partial(main_menu._repairs, rig.console))
        rig.box.journal.boards.save("largest", rig.referee.setup.map)
        while not rig.box.stage.has_finished:  # The next menu would wait for every undo to be announced.
            rig.wait(1)
        choose = partial(setup._load_board, rig.console, rig.referee.game, "largest")
        holds["choosing it for a new game"] = _longest_pass(rig, choose)
    return holds


def _holds_among_most_lines(game: str) -> dict[str, float]:
    """With the piece in the middle of the largest board, where a six reaches the most spaces."""
    with fresh_rig() as rig:
        rig.start(Setup(game, SEATS, largest_board(game)))
        for move in (SetNext(SEATS[0]), SetPlace(SEATS[0], f"N{MAX_SPACES // 2}")):
            rig.box.session.handle(commands.Play(move))
        rig.lit = True
        roll = _longest_pass(rig, partial(rig.box.session.handle, commands.Play(Roll(6))))
        assert isinstance(rig.mode, Menu)
        another_way = next(each for each in rig.mode.entries if each.scene().title == GO_ANOTHER_WAY.title)
        return {
            f"a roll in {game} on the largest board": roll,
            "opening Another way after it": _longest_pass(rig, another_way.choose),
        }


def _limits() -> Iterator[Figure]:
    longest: list[Move] = [Roll(1)] * (MAX_BYTES // len("roll 1\n") - 10)
    with (
        folder(in_memory=True) as data_dir,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        save_game(data_dir, _SETUP, longest)
        seconds, mib = fresh.submit(_resume, data_dir).result()
        yield Figure(
            f"Resuming a game of {len(longest):,} moves",
            f"{seconds:.2f} s of CPU and {mib:.0f} MiB",
            f"at most {MOST_RESUME:.0f} s and {MOST_MIB} MiB",
            seconds <= MOST_RESUME and mib <= MOST_MIB,
        )
        save_game(data_dir, Setup("bugs", SEATS, largest_board("bugs")), [Roll(1)])
        save_game(data_dir, _SETUP, [])
        trials = (
            fresh.submit(_holds, data_dir),
            *(fresh.submit(_holds_among_most_lines, game) for game in ("giants", "bugs")),
        )
        for what, hold in (each for trial in trials for each in trial.result().items()):
            yield Figure(f"Hold on the loop, {what}", ms(hold), f"at most {ms(MOST_HOLD)}", hold <= MOST_HOLD)


def measure() -> Iterator[Figure]:
    (few_bytes, few_seconds), (many_bytes, many_seconds) = map(_history_costs, HISTORIES)
    sizes = "with {:,} and {:,} games of history".format(*HISTORIES)
    yield Figure(
        f"Written for a game of {GAME_LINES} moves, {sizes}",
        f"{few_bytes / 1e6:.2f} and {many_bytes / 1e6:.2f} MB" if few_bytes else "not counted on this disk",
        f"at most {MOST_BYTES / 1e6:.0f} MB, and flat",
        0 < many_bytes <= min(MOST_BYTES, FLAT * few_bytes) and few_bytes <= MOST_BYTES,
    )
    yield Figure(
        f"History's figures after a restart, {sizes}",
        f"{ms(few_seconds)} and {ms(many_seconds)} of CPU",
        f"at most {ms(MOST_FIGURES)}, and flat",
        max(few_seconds, many_seconds) <= MOST_FIGURES and many_seconds <= FLAT * few_seconds,
    )
    yield _mending()
    yield from _limits()
