"""The Wi-Fi as the rest of the box sees it: requests that return at once, and a status to read.

One thread does the work. It sleeps until it is asked for something, except while the hotspot is on.
"""

from __future__ import annotations

import logging
import queue
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from pi_companion.clock import Clock
from pi_companion.errors import UserError
from pi_companion.languages import N_
from pi_companion.network import networks
from pi_companion.network.access_point import AccessPoint
from pi_companion.network.bus import Bus, BusError
from pi_companion.network.connector import Connector
from pi_companion.network.host import Host
from pi_companion.network.logs import logged
from pi_companion.network.networks import JoinRequest, name_of
from pi_companion.network.radio import find_radio, has_router
from pi_companion.network.status import Attempt, JoinOutcome, WifiState, WifiStatus

#: How often the hotspot's phones are counted, and how often NetworkManager is asked how it is.
WATCH_SECONDS, REVIEW_SECONDS = 2, 30
#: Time for the page's answer to reach the phone before its network goes.
_ANSWER_SECONDS = 2

#: A job that tried to join a network returns how that went.
WifiJob = Callable[[Connector], JoinOutcome | None]


class Wifi:
    """`on_change` is called with each new status, on whichever thread changed it."""

    def __init__(
        self,
        host: Host,
        data_dir: Path,
        page_port: int,
        on_change: Callable[[WifiStatus], None],
        clock: Clock,
        sleep: Callable[[float], None],
    ) -> None:
        self.status = WifiStatus()
        self.countries = host.countries
        self.page_port = page_port
        self._host = host
        self._access_point = AccessPoint(host, data_dir, page_port, clock)
        self._on_change = on_change
        self._clock = clock
        self._sleep = sleep
        self._next_review = 0.0
        self._lock = threading.Lock()
        self._jobs: queue.SimpleQueue[WifiJob] = queue.SimpleQueue()
        self._jobs.put(Connector.take_over)

    def start(self) -> None:
        """The thread ends with the process. A hotspot stays on, so that a restart drops no phone."""
        threading.Thread(target=self._run, name="wifi", daemon=True).start()

    def connect(self) -> None:
        """Gets the box onto a network that it knows, or else starts its hotspot."""
        self._access_point.mark_used()
        if self.status.state is not WifiState.HOTSPOT:
            self._submit(Connector.connect)

    def start_hotspot(self) -> None:
        """Leaves the present network, which may be one where phones cannot reach the box."""
        self._submit(Connector.start_hotspot)

    def scan(self) -> None:
        """A hotspot stops for as long as this takes."""
        self._submit_from_page(Connector.scan)

    def forget(self, ssid: bytes) -> None:
        self._submit_from_page(lambda connector: connector.forget(ssid))

    def join(self, request: JoinRequest) -> None:
        seen = networks.find(request.ssid, self.status.nearby)
        known = (seen.ssid if seen else request.ssid) in self.status.known
        networks.check(request, seen.security if seen else None, known=known)
        if request.country not in self.countries():
            raise UserError(
                N_("Choose the country that the box is in. It decides which channels are allowed.")
            )
        self._submit_from_page(lambda connector: connector.join(request), Attempt(name_of(request.ssid)))

    def step(self, wait: float | None = 0) -> None:
        """Does the next job, or else looks after the hotspot."""
        try:
            job = self._jobs.get(timeout=wait)
        except queue.Empty:
            self._watch()
        else:
            self._do(job)

    def _run(self) -> None:
        while True:
            self.step(WATCH_SECONDS if self.status.state is WifiState.HOTSPOT else None)

    def _watch(self) -> None:
        if self.status.state is WifiState.HOTSPOT:
            self._access_point.count_phones()
            if self._access_point.phones != self.status.phones or self._clock() >= self._next_review:
                self._next_review = self._clock() + REVIEW_SECONDS
                self._do(self._review)

    def _review(self, connector: Connector) -> None:
        if connector.should_look_around():
            self._submit(Connector.look_around)

    def _submit(self, job: WifiJob, attempt: Attempt | None = None) -> bool:
        """One request is taken at a time. Says whether this one was."""
        with self._lock:
            if self.status.state in (WifiState.SEARCHING, WifiState.JOINING):
                return False
            state = WifiState.JOINING if attempt else WifiState.SEARCHING
            self._publish(replace(self.status, state=state, attempt=attempt or self.status.attempt))
            self._jobs.put(job)
            return True

    def _submit_from_page(self, job: WifiJob, attempt: Attempt | None = None) -> None:
        def after_the_answer(connector: Connector) -> JoinOutcome | None:
            self._sleep(_ANSWER_SECONDS)
            return job(connector)

        if not self._submit(after_the_answer, attempt):
            raise UserError(N_("The box is busy with its Wi-Fi. Wait a moment, and try again."))

    def _do(self, job: WifiJob) -> None:
        """Whatever goes wrong, the status says where the box has ended up."""
        status, outcome = WifiStatus(), None
        try:
            # At boot the box may well be up before NetworkManager is.
            with logged("NetworkManager did not answer", quiet=job is Connector.take_over):
                status, outcome = self._with_network_manager(job)
        except Exception:
            logging.getLogger(__name__).exception("An error in the Wi-Fi. Carrying on.")
        self._settle(status, outcome or JoinOutcome.FAILED)

    def _with_network_manager(self, job: WifiJob) -> tuple[WifiStatus, JoinOutcome | None]:
        with closing(Bus(self._host.bus_address)) as bus:
            status, outcome = WifiStatus(WifiState.ONLINE if has_router(bus) else WifiState.OFFLINE), None
            if radio := find_radio(bus, self._sleep):
                connector = Connector(radio, self._host, self._access_point, self.status.nearby)
                with logged("The Wi-Fi did not do as it was asked"):
                    outcome = job(connector)
                status = connector.status()
            return replace(status, local_name=_local_name(bus)), outcome

    def _settle(self, status: WifiStatus, outcome: JoinOutcome) -> None:
        with self._lock:
            if self._jobs.empty():  # Otherwise a request has just come, and the box is busy with that.
                attempt = self.status.attempt
                if attempt and not attempt.outcome:
                    attempt = replace(attempt, outcome=outcome)
                self._publish(replace(status, attempt=attempt))

    def _publish(self, status: WifiStatus) -> None:
        if status != self.status:
            self.status = status
            self._on_change(status)


def _local_name(bus: Bus) -> str:
    """Avahi's own word for it, since it adds a number if another machine has the same name."""
    with suppress(BusError):
        return str(bus.call("/", "org.freedesktop.Avahi.Server.GetHostNameFqdn")[0])
    return ""
