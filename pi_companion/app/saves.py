"""Wires the journal to a running box: opens it, has it backed up, mends it, and says what that cost."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pi_companion.console import words
from pi_companion.devices.computer import Computer
from pi_companion.devices.gestures import PartChanged, Post
from pi_companion.doctor.storage import overlay_fault
from pi_companion.games.messages import Message
from pi_companion.history import summaries
from pi_companion.languages import N_, joined
from pi_companion.service import Systemd
from pi_companion.session import commands, events
from pi_companion.session.session import GameSession
from pi_companion.session.snapshot import CurrentGame
from pi_companion.show import narration
from pi_companion.storage import backup, mirror, recovery
from pi_companion.storage.database import Damaged, Database, NotSaved
from pi_companion.storage.items import BOARD, GAME, SETTING, TAG, Item
from pi_companion.storage.journal import Journal
from pi_companion.storage.rebuild import OLD_PHONES, Findings
from pi_companion.storage.worker import BackupWorker

_MOST_NOTICES = 3


class Saves:
    """`on_change` is called from the worker's thread, when it has found damage or a problem."""

    def __init__(self, data_dir: Path, post: Post, on_change: Callable[[], None]) -> None:
        self._data_dir = data_dir
        self.worker = BackupWorker(data_dir, on_change)
        #: What each mending since the last notice has found.
        self._findings: list[Findings] = []
        self._losses: list[str] = []
        #: Upgrading, mending and restoring read every game, which may outlast systemd's timeouts on a Pi.
        self._slow_work = Systemd(os.environ).kept_waiting
        with self._slow_work():
            self.journal = Journal(data_dir, self._opened())
        if fault := overlay_fault(Computer(), data_dir):
            post(PartChanged("saves", f"{fault.detail} {fault.fix}"))

    def load(
        self,
        session: GameSession,
        record: CurrentGame | None = None,
        prepare: Callable[[Journal], None] | None = None,
    ) -> list[Message]:
        """Puts the last game on the table, or the record. Returns what the box must say first."""

        def load() -> events.SessionEvents:
            with suppress(NotSaved):
                if prepare:
                    prepare(self.journal)
                summaries.renew_all(self.journal)
            return session.load(record)

        with self._slow_work():
            try:
                refusals = load()
            except Damaged as error:
                self._mend(error)
                refusals = load()
        self.check()
        return [*self._notices(session), *narration.narrate(refusals, session.snapshot)]

    def check(self) -> None:
        """Has everything read through for damage, off the loop. Any thread may call this."""
        self.worker.check_is_due = True
        self.keep_up()

    def keep_up(self, happened: events.SessionEvents = ()) -> None:
        """Asks for a backup, unless a copy in memory stands in for the card, which the worker reads."""
        if self.journal.items.met_damage:
            self.journal.items.met_damage, self.worker.check_is_due = False, True
        if self.journal.database.on_disk:
            self.worker.ask()

    def mend(self, session: GameSession, cause: Damaged) -> list[Message]:
        """The game on the table and the preferences are whole in memory, so damage costs none of them."""
        with self._slow_work():
            findings = self._mend(cause)
        session.save_afresh()
        game, preferences = session.snapshot.game, vars(session.snapshot.preferences)
        saved_afresh = [(GAME, game and game.id), *((SETTING, name) for name in preferences)]
        for items in (findings.lost, findings.older):
            items[:] = [item for item in items if item not in saved_afresh]
        session.announce_change()
        return self._notices(session)

    def restore(self, file: Path) -> None:
        """Puts the owner's backup in the place of the open database, or raises with that as it was."""
        with self._slow_work():
            try:
                with self.worker.paused():
                    self.close()
                    backup.restore(self._data_dir, file)
            finally:
                self.journal.database.become(self._opened())

    def close(self) -> None:
        """The worker may have been stopped before it made the last backup that it was asked for."""
        if self.journal.database.on_disk:
            mirror.back_up(self._data_dir)
        self.journal.close()

    def _opened(self) -> Database:
        try:
            return recovery.open_to_write(self._data_dir)
        except Damaged as error:
            return self._mended(error, None)

    def _mend(self, cause: Damaged) -> Findings:
        self.journal.database.become(self._mended(cause, self.journal.database))
        return self._findings[-1]

    def _mended(self, cause: Damaged, database: Database | None) -> Database:
        with self.worker.paused():
            mended, findings = recovery.mend(self._data_dir, cause, database)
        self._findings.append(findings)
        return mended

    def _notices(self, session: GameSession) -> list[Message]:
        mendings, self._findings = self._findings, []
        if losses := [sentence for findings in mendings for sentence in findings.sentences()]:
            on_disk = self.journal.database.on_disk
            self._losses = list(dict.fromkeys([*self._losses, *losses]))
            where = N_(
                "The damaged files are in {folder}, in folders named set-aside.", folder=self._data_dir
            )
            session.handle(commands.ReportPart("damage", joined(*self._losses, where if on_disk else "")))
        notices = [notice for findings in mendings for notice in self._notices_of(findings)]
        return list(dict.fromkeys(notices))[:_MOST_NOTICES]

    def _notices_of(self, findings: Findings) -> list[Message]:
        if findings.incomplete:
            has_any = any(self.journal.items.listed(kind, 1) for kind in (GAME, BOARD, TAG))
            return [words.INCOMPLETE() if has_any else words.EMPTIED()]
        went_back = [words.MENDED()] if findings.from_backup else []
        nothing_lost = words.OTHER_BACKUP() if findings.other_backup else words.REPAIRED()
        return [*went_back, *map(_loss_notice, findings.lost)] or [nothing_lost]


def _loss_notice(item: Item) -> Message:
    if item == OLD_PHONES:
        return words.PHONES_LOST()
    wording = words.SET_ASIDE.get(item.kind, words.INCOMPLETE)
    number = item.key if isinstance(item.key, int) else 0
    return wording(number=number, text=str(item.key)[:20] if "{text}" in wording.text else "")
