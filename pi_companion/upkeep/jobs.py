"""An update or a restore that a phone has asked for. Neither begins without a push on the box itself."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from pi_companion import service
from pi_companion.clock import Clock
from pi_companion.errors import UserError
from pi_companion.install.progress import UpdateProgress, read_progress
from pi_companion.languages import N_

Kind = Literal["update", "restore"]

ASKING_SECONDS = 60.0
#: A push sooner than this was meant for whatever the screen showed before.
READING_SECONDS = 1.0
_POLL_SECONDS = 0.5
_ROOT_ANSWERS_SECONDS = 60.0
_NO_ANSWER = N_("The updater did not start. On the Pi, run: sudo pi-companion-install")


class Offer(NamedTuple):
    """A file that has been checked."""

    kind: Kind
    file: Path
    #: The key of the phone that offers it.
    sender: str = ""
    #: Of an update: the version that it brings, whether that is older than this one, and the file's SHA-256.
    version: str = ""
    is_older: bool = False
    digest: str = ""


class Job(NamedTuple):
    offer: Offer
    state: Literal["asking", "declined", "working", "done", "failed"]
    #: The box's question and the sender's page both show it, so that the owner knows whose file this is.
    code: str = ""
    step: int = 0
    steps: int = 1
    problem: str = ""


class Upkeep:
    """The page's thread may read `job`, and call `ask` if `may_ask`. The rest is for the loop."""

    def __init__(
        self, data_dir: Path, clock: Clock, wake: Callable[[], None], restore: Callable[[Path], None]
    ) -> None:
        self.can_update = service.is_installed_box(data_dir)
        #: Where the page puts the file.
        self.upload = service.UPLOAD if self.can_update else data_dir / "upload"
        #: The latest job.
        self.job: Job | None = None
        self._clock, self._wake, self._restore = clock, wake, restore
        self._since = clock()
        #: How the update before this one ended, which is all that there is to read until root begins.
        self._earlier: UpdateProgress | None = None
        if progress := self._progress():  # An update restarts the box part way.
            self.job = _as_of(Job(Offer("update", self.upload), "working"), progress)

    @property
    def busy(self) -> bool:
        return self.job is not None and self.job.state in ("asking", "working")

    def may_ask(self, sender: str) -> bool:
        """After a question has closed, another phone must wait, or its file could get a late push."""
        job, just_closed = self.job, self._clock() < self._since + ASKING_SECONDS
        return not (
            self.busy or (job and job.state == "declined" and job.offer.sender != sender and just_closed)
        )

    def ask(self, offer: Offer) -> None:
        codes = [code for code in map(str, range(100, 1000)) if not (self.job and code == self.job.code)]
        self._since = self._clock()
        self.job = Job(offer, "asking", secrets.choice(codes))
        self._wake()

    def decline(self) -> None:
        if self.job and self.job.state == "asking":
            self._since = self._clock()
            self._clear_away()
            self.job = self.job._replace(state="declined")

    def agree(self) -> None:
        """The work begins at the next tick, so that the screen can say so first."""
        if self.job and self.job.state == "asking" and self._clock() - self._since >= READING_SECONDS:
            self._since, self._earlier = self._clock(), self._progress()
            self.job = self.job._replace(state="working")
            if self.job.offer.kind == "update" and not service.ask_for_update(self.job.offer.digest):
                self._end(self.job, _NO_ANSWER)

    def tick(self) -> float | None:
        """Moves the job on, and returns when it next must."""
        if not (self.job and self.busy):
            return None
        if self.job.state == "asking":
            if self._clock() < self._since + ASKING_SECONDS:
                return self._since + ASKING_SECONDS
            self.decline()
        elif self.job.offer.kind == "restore":
            self._do_restore(self.job)
        else:
            self._follow_update(self.job)
        return self._clock() + _POLL_SECONDS

    def _do_restore(self, job: Job) -> None:
        problem: str = N_("Something went wrong in the box. Download a report, which has its log.")
        try:
            self._restore(job.offer.file)
            problem = ""
        except UserError as error:
            problem = str(error)
        finally:
            self._end(job, problem)

    def _follow_update(self, job: Job) -> None:
        if (progress := self._progress()) and progress != self._earlier:
            if progress.outcome:
                self._clear_away()
            self.job = _as_of(job, progress)
        elif self._clock() - self._since > _ROOT_ANSWERS_SECONDS:
            self._end(job, _NO_ANSWER)

    def _end(self, job: Job, problem: str) -> None:
        self._clear_away()
        self.job = job._replace(state="failed" if problem else "done", problem=problem)

    def _clear_away(self) -> None:
        """If root starts after the box has given up on it, it finds nothing to install."""
        for file in (self.upload, *(service.agreed_updates().values() if self.can_update else ())):
            with suppress(OSError):
                file.unlink()

    def _progress(self) -> UpdateProgress | None:
        return read_progress() if self.can_update else None


def _as_of(job: Job, progress: UpdateProgress) -> Job:
    if not progress.outcome:
        return job._replace(step=progress.step, steps=progress.steps)
    return job._replace(state="done" if progress.outcome == "updated" else "failed", problem=progress.problem)
