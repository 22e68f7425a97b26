"""The box: every part wired together around the one loop that owns the game."""

from __future__ import annotations

import logging
import queue
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from random import Random, SystemRandom

from pi_companion import instance, languages, service
from pi_companion.app.config import Config
from pi_companion.app.saves import Saves
from pi_companion.clock import Clock, earliest
from pi_companion.console import words
from pi_companion.console.console import Console
from pi_companion.console.state import Services
from pi_companion.console.upkeep import UpkeepScreens
from pi_companion.devices.gestures import Gesture, PartChanged, Post
from pi_companion.devices.kit import Kit
from pi_companion.devices.pod.driver import Pod
from pi_companion.devices.settings import PodConfig
from pi_companion.devices.voice.speaker import Speaker
from pi_companion.devices.voice.transcript import Transcript
from pi_companion.games.messages import Message
from pi_companion.house.events import House
from pi_companion.house.mqtt import MqttPublisher
from pi_companion.players.thinker import Thinker
from pi_companion.session import events
from pi_companion.session.computer_turns import ComputerTurns
from pi_companion.session.session import GameSession
from pi_companion.session.snapshot import CurrentGame
from pi_companion.show.stage import Stage
from pi_companion.show.words import CANNOT_PLAY
from pi_companion.storage.database import Damaged
from pi_companion.storage.journal import Journal
from pi_companion.upkeep.jobs import Upkeep

_log = logging.getLogger(__name__)

#: A gesture, or a job for the loop. None only wakes it.
Inbox = queue.SimpleQueue[Gesture | Callable[[], None] | None]
MakePod = Callable[[PodConfig, Post, Clock], Pod]


class Box:
    def __init__(
        self,
        config: Config,
        data_dir: Path,
        clock: Clock,
        kit: Kit,
        inbox: Inbox,
        make_pod: MakePod | None = None,
        chance: Random | None = None,
        transcript: Path | None = None,
    ) -> None:
        self.config, self.data_dir, self.clock, self.kit, self.inbox = config, data_dir, clock, kit, inbox
        self.saves = Saves(data_dir, inbox.put, lambda: inbox.put(self._follow_backups))
        self.saves.worker.nudge = kit.add("backups", self.saves.worker)
        self.speaker = Speaker(config.voice, inbox.put, data_dir / "speech", clock=clock)
        self.speaker.nudge = kit.add("voice", self.speaker)
        if transcript:
            self.speaker.overhear(Transcript(transcript).add)
        pod = (make_pod or Pod)(config.pod, inbox.put, clock) if config.pod.enabled else None
        if pod:
            pod.nudge = kit.add("pod", pod)
        idle = config.screen.idle_seconds
        self.stage = Stage(
            kit.screen, kit.lamps, kit.buzzer, clock, voice=self.speaker, ring=pod, idle_seconds=idle
        )
        thinker = Thinker(lambda: inbox.put(None))
        thinker.nudge = kit.add("thinker", thinker)
        self.services = Services(
            config,
            retune=kit.retune,
            thinker=thinker,
            power_off=partial(service.power_off, data_dir),
        )
        self.journal = self.saves.journal
        self.session = GameSession(self.journal, clock, chance or SystemRandom(), config.box.language)
        self.console = Console(self.session, self.stage, self.services, clock)
        self._computer = ComputerTurns(self.session, thinker, clock, self.console.quiet_from)
        self.upkeep = Upkeep(data_dir, clock, lambda: inbox.put(None), self._restore)
        self._upkeep_screens = UpkeepScreens(self.console.state, self.upkeep)
        self._reported: Mapping[str, str] = {}
        self.house = House(self.session)
        if config.mqtt.host:
            publisher = MqttPublisher(config.mqtt, inbox.put)
            self.house.listen(publisher.hear)
            kit.add("mqtt", publisher)

    def begin(
        self, record: CurrentGame | None = None, prepare: Callable[[Journal], None] | None = None
    ) -> None:
        """Resumes the game that was on the table, unless a record puts another there.

        `prepare` may add to the saves first, once they are sound.
        """
        self._guarded(partial(self._greet, *self.saves.load(self.session, record, prepare)))
        self.session.listen(self.console.react)
        self.session.listen(self.saves.keep_up)
        self.session.listen(self._report_faults)
        self._report_faults(())
        self.house.hear(())

    def _report_faults(self, happened: events.SessionEvents) -> None:
        """Writes each part's problem where `doctor` reads it."""
        if (problems := self.session.snapshot.problems) != self._reported:
            self._reported = problems
            instance.write_status(self.data_dir, dict(problems))

    def work(self, wait: float | None = 0) -> float | None:
        """One pass of the loop, after waiting that long for something to do. Returns when the next is due."""
        try:
            item = self.inbox.get(timeout=wait)
        except queue.Empty:
            item = None
        deadlines: list[float | None] = []
        if item is not None:
            self._guarded(item if callable(item) else partial(self.console.hear, item))
        if self.inbox.empty():
            timers = (self.session.tick, self.console.tick, self._computer.tick)
            self._guarded(lambda: deadlines.extend(timer() for timer in timers))
        self._guarded(self._upkeep_screens.follow)
        self._guarded(lambda: deadlines.append(self.upkeep.tick()))
        self._guarded(self._upkeep_screens.follow)
        self._guarded(lambda: deadlines.append(self.stage.tick()))
        deadlines.append(self.kit.tick())
        if not self.inbox.empty():
            return self.clock()
        return earliest(deadlines)

    def _speaking(self) -> AbstractContextManager[None]:
        return languages.speaking(self.session.snapshot.language, of_a_knob=self.config.has_knob)

    def _guarded(self, job: Callable[[], object]) -> None:
        """Whatever goes wrong in one gesture, the game goes on from its last saved move."""
        with self._speaking():
            try:
                try:
                    job()
                except Damaged as error:
                    self._mend(error)
            except Exception:
                _log.exception("A gesture could not be dealt with")
                self._show_or_give_up(
                    lambda: self.console.state.go_home(self.console.state.scene(words.OOPS()))
                )

    def _greet(self, *notices: Message) -> None:
        def greet() -> None:
            self.console.begin(*notices)
            self.stage.tick()

        with self._speaking():
            self._show_or_give_up(greet, *notices)

    def _show_or_give_up(self, show: Callable[[], None], *notices: Message) -> None:
        """No game may keep the box from running. One that cannot be shown is put aside."""
        try:
            show()
        except Damaged:
            raise
        except Exception:
            _log.exception("The game could not be shown")
            self.session.give_up_game()
            self.console.begin(*notices, CANNOT_PLAY())

    def _follow_backups(self) -> None:
        if self.saves.worker.problem != self.session.snapshot.problems.get("backup", ""):
            self.console.hear(PartChanged("backup", self.saves.worker.problem))
        if self.saves.worker.damage:
            self._mend(self.saves.worker.damage)

    def _mend(self, cause: Damaged) -> None:
        self._greet(*self.saves.mend(self.session, cause))

    def _restore(self, file: Path) -> None:
        """It raises only if the saves are as they were."""

        def take_up_restored() -> None:
            self._greet(*self.saves.load(self.session))
            self.session.announce_change()

        self.saves.restore(file)
        self._guarded(take_up_restored)

    def close(self) -> None:
        self.kit.close()
        self.saves.close()
