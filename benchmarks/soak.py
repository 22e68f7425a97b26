"""Game after game through the console, with slips and faults, watching for anything that breaks or grows.

Two boxes play 5,000 games each, in virtual time. One game in 500 is drawn through the real drivers, with
their chips failing. Before each reading the bounded caches are emptied and a new game is begun, since either
would hide a slow leak or look like one. A box restarts only in the first third of its games, so that a
restart cannot hide one.
"""

import gc
import logging
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import _lru_cache_wrapper
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import trange

from benchmarks import mishaps
from benchmarks.family import Family, Stuck
from benchmarks.figures import Figure
from benchmarks.games import KINDS
from benchmarks.process import resident_mib
from benchmarks.rig import Rig, fresh_rig
from pi_companion.cli.demo import tray
from pi_companion.session.commands import ChangePreferences, TakeUp
from pi_companion.session.events import Stale
from pi_companion.session.session import MOST_HELD_TAPS

#: The chance of a mishap before each line.
MISHAP_CHANCE = 0.03
#: One game in this many is drawn, with the drivers running, and has more mishaps. It is far slower.
LIT_EVERY, LIT_MISHAP_CHANCE = 500, 0.2
MOST_LINES = 20_000
#: Buffers come and go, so memory is flat if one of its last three readings is this near its first three.
SLACK_MIB, SLACK_BLOCKS = 1.0, 1000
_PATHS_TO_SETTLE = 100_000


class Usage(NamedTuple):
    mib: float
    blocks: int
    threads: int
    descriptors: int

    @staticmethod
    def now() -> "Usage":
        """First it settles what has a limit but takes thousands of games to reach it, like a leak.

        Caches are emptied. Python's table of interned strings is made to double, by 0.9 MiB, as it does once
        pathlib has put enough file names through it.
        """
        for _ in range(_PATHS_TO_SETTLE):
            Path("a folder/a file")
        for each in gc.get_objects():
            if isinstance(each, _lru_cache_wrapper) and each.cache_info().maxsize:
                each.cache_clear()
        gc.collect()
        descriptors = len(list(Path("/proc/self/fd").iterdir()))
        # Without mapped files, whose pages the kernel may drop at any time, and so hide a leak.
        mib = resident_mib("self", "RssAnon")
        return Usage(mib, sys.getallocatedblocks(), threading.active_count(), descriptors)


class Soak:
    def __init__(self, family: Family) -> None:
        self._family, self._rig, self._rng = family, family.rig, family.rng
        self.lines = self.mishaps = self.wins = 0

    def play(self, *, lit: bool, restarts: bool) -> None:
        rig, rng = self._rig, self._rng
        rig.lit = lit
        rig.box.session.handle(ChangePreferences(lambda known: replace(known, own_die=rng.random() < 0.1)))
        rig.start(rng.choice(KINDS).any_setup(rng), guided=rng.random() < 0.05)
        game_id = rig.console.game.id
        assert game_id is not None
        self._return_to(game_id)
        for _ in range(MOST_LINES):
            if not rig.snapshot.playing:
                saved = rig.box.journal.games.get(game_id)
                self.wins += bool(saved and saved.winner)
                _check_saved(rig)
                return
            if rng.random() < (LIT_MISHAP_CHANCE if lit else MISHAP_CHANCE):
                self.mishaps += 1
                rng.choice((*mishaps.MISHAPS, *[mishaps.restart] * restarts))(self._family)
                self._return_to(game_id)
            else:
                self.lines += 1
                self._family.play_move(by_knob=rng.random() < 0.3)
        raise Stuck(f"it has not ended after {MOST_LINES:,} lines")

    def _return_to(self, game_id: int) -> None:
        """As an adult would: holds the knob until the menus have gone, and finds the game and its tokens."""
        rig = self._rig
        rig.wait(1.1)
        if rig.box.stage.asleep:
            self._family.push()
        for _ in range(2):
            if not rig.console.at_home:
                self._family.hold()
        if not (rig.snapshot.game and rig.snapshot.game.id == game_id):
            resumed = rig.box.session.handle(TakeUp(game_id))
            rig.wait(1.1)
            if Stale() not in resumed:
                self._family.press()
        if not rig.console.at_home:
            raise Stuck(f"{type(rig.mode).__name__} will not close")
        for _ in range(1 + MOST_HELD_TAPS):  # Each tap that was waiting may bring its own question.
            if rig.console.game.doubtful_tap or rig.console.game.mends:
                self._family.hold()
                self._family.push()
        if set(rig.box.journal.tokens.all()) != set(tokens := tray()):
            for token in tokens:
                rig.box.journal.tokens.replace(token)
        if any(rig.snapshot.preferences.token_characters.values()):  # The tray's tokens show only colours.
            rig.box.session.handle(ChangePreferences(lambda known: replace(known, token_characters={})))


def _usage_at_rest(rig: Rig) -> Usage:
    """With every part open, and no game in memory but a new one.

    The box also holds the game of its last failed save, and each of the rig's two stages the last that it
    showed. That may be thousands of blocks, which would drown a slow leak.
    """
    for lit in (False, True):
        rig.lit = lit
        with rig.read_only():
            rig.start(KINDS[0].setup())
        rig.start(KINDS[0].setup())
        rig.wait(5)
    with rig.box.saves.worker.paused():
        return Usage.now()


def _check_saved(rig: Rig) -> None:
    game = rig.snapshot.game
    if not (game and game.id and game.all_saved):
        return
    saved = rig.box.journal.games.get(game.id)
    if saved is None or saved.lines != list(map(str, game.referee.moves())):
        raise Stuck("the journal does not hold the game that was played")


@contextmanager
def _logged_errors() -> Iterator[list[str]]:
    """The box logs an exception and plays on, so its log is where they are found."""
    errors: list[str] = []

    def note(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.ERROR:
            errors.append(logging.Formatter().format(record))
        return False

    handler = logging.StreamHandler()
    handler.addFilter(note)
    logging.root.addHandler(handler)
    try:
        yield errors
    finally:
        logging.root.removeHandler(handler)


def measure(games: int = 10_000) -> Iterator[Figure]:
    """Two boxes share the games, one to a core."""
    with ProcessPoolExecutor(2) as pool:
        for figures in pool.map(soak_one_box, (games // 2,) * 2, (1, 2)):
            yield from figures


def soak_one_box(games: int, seed: int) -> list[Figure]:
    """It restarts only in the first third, since a restart would hide what it had been hoarding."""
    stuck, usage = [], []
    with _logged_errors() as errors, fresh_rig(Random(seed)) as rig:
        soak = Soak(family := Family(rig, Random(seed)))
        for number in trange(1, games + 1, desc="soak", position=seed - 1, leave=False, disable=None):
            try:
                soak.play(lit=number % LIT_EVERY == 0, restarts=number <= games // 3)
            except Stuck as error:
                stuck.append(f"game {number}: {error}")
            if number % (games // 10) == 0:
                usage.append(_usage_at_rest(rig))
    played = (
        f"{games:,} games ({soak.wins:,} won), {soak.lines:,} lines, {family.gestures:,} gestures, "
        f"{soak.mishaps:,} slips and faults"
    )
    failures = _failures("Exceptions", errors), _failures("Stuck games", stuck)
    return [Figure(f"Box {seed}", played), *failures, *_growth(usage)]


def _failures(measure: str, failures: list[str]) -> Figure:
    return Figure(
        measure, "\n".join([str(len(failures)), *list(dict.fromkeys(failures))[:5]]), "none", not failures
    )


def _growth(usage: list[Usage]) -> Iterator[Figure]:
    names = ("Resident MiB of its own", "Python's memory blocks", "Threads", "File descriptors")
    for name, series, slack in zip(
        names, zip(*usage, strict=True), (SLACK_MIB, SLACK_BLOCKS, 0, 0), strict=True
    ):
        found = " ".join(f"{round(value, 1):,}" for value in series)
        yield Figure(f"{name} at each tenth", found, "flat", min(series[-3:]) <= max(series[:3]) + slack)
