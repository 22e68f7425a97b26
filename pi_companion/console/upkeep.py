"""The box's side of an update or a restore: the question, the wait, and how it went."""

from dataclasses import replace

from pi_companion import __version__
from pi_companion.console import words
from pi_companion.console.state import ConsoleState, Mode
from pi_companion.games.messages import Message
from pi_companion.show.scene import Scene
from pi_companion.upkeep.jobs import Job, Upkeep


class Asking(Mode):
    """Only a push agrees. Whatever else closes the question has declined it."""

    takes_tags = stops_the_game = True

    def __init__(self, console: ConsoleState, upkeep: Upkeep, job: Job) -> None:
        super().__init__(console)
        self._upkeep, self._job = upkeep, job

    def scene(self) -> Scene:
        offer, code = self._job.offer, self._job.code
        if offer.kind == "restore":
            return self.console.scene(words.ASK_RESTORE(item=code))
        question = words.ASK_DOWNGRADE if offer.is_older else words.ASK_UPDATE
        return self.console.scene(question(item=code, text=offer.version))

    def push(self) -> None:
        self.console.stage.acknowledge("click")
        self._upkeep.agree()

    def die(self) -> None:
        self._upkeep.decline()

    def leave(self) -> None:
        self._upkeep.decline()


class Working(Mode):
    """Nothing is played meanwhile, since going back to the old version would lose it."""

    takes_tags = stops_the_game = True

    def __init__(self, console: ConsoleState, job: Job) -> None:
        super().__init__(console)
        self._job = job

    def scene(self) -> Scene:
        job = self._job
        scene = self.console.scene(words.UPDATING() if job.offer.kind == "update" else words.RESTORING())
        return replace(scene, position=(job.step - 1, job.steps)) if job.step else scene


class UpkeepScreens:
    """Keeps the console in step with the job."""

    def __init__(self, console: ConsoleState, upkeep: Upkeep) -> None:
        self._console, self._upkeep = console, upkeep
        self._shown = None if upkeep.busy else upkeep.job

    def follow(self) -> None:
        console, job = self._console, self._upkeep.job
        if job is None:
            return
        before, self._shown = self._shown, job
        if job.state == "working":
            if job != before or not isinstance(console.mode, Working):
                self._open(Working(console, job))
            console.stage.wake()
        elif job is before:
            return
        elif job.state == "asking":
            self._open(Asking(console, self._upkeep, job))
        elif console.is_open(Asking) or job.state != "declined":
            console.resume(console.scene(_outcome(job)))

    def _open(self, mode: Mode) -> None:
        self._console.drop(Mode)
        self._console.open(mode)


def _outcome(job: Job) -> Message:
    if job.state == "declined":
        return words.DECLINED()
    if job.offer.kind == "update":
        return words.UPDATED(text=__version__) if job.state == "done" else words.NOT_UPDATED()
    return words.RESTORED() if job.state == "done" else words.NOT_RESTORED()
