"""The pod's driver: finds a pod, keeps talking to it, and finds it again when it is lost."""

import time
from collections.abc import Callable
from contextlib import closing

from pi_companion.clock import Clock
from pi_companion.devices.computer import Computer
from pi_companion.devices.gestures import Post
from pi_companion.devices.health import Health, PartFault
from pi_companion.devices.pod.conversation import Conversation
from pi_companion.devices.pod.lead import Lead, Unplugged, WaitForBytes
from pi_companion.devices.pod.lines import Glow
from pi_companion.devices.pod.usb import pod_ports, why_absent
from pi_companion.devices.ports import wait_for_bytes
from pi_companion.devices.settings import PodConfig

POLL_SECONDS = 0.02
SEARCH_SECONDS = 2.0
#: How long a Pico that does not answer is left alone, which lets `pod flash` take the port.
STAND_OFF_SECONDS = 5.0


class Pod:
    """A Worker and a Ring. Until a Pico is seen, it opens nothing and posts nothing."""

    def __init__(
        self,
        config: PodConfig,
        post: Post,
        clock: Clock,
        wait_for_bytes: WaitForBytes = wait_for_bytes,
        machine: Computer | None = None,
    ) -> None:
        self.nudge: Callable[[], None] = lambda: None
        self._config = config
        self._post = post
        self._clock = clock
        self._wait_for_bytes = wait_for_bytes
        self._machine = machine or Computer()
        self._health = Health("pod", post)
        self._glow = Glow()
        self._conversation: Conversation | None = None
        self._attempts = 0
        self._seen = False
        #: Where a pod has answered since it was last plugged in. No other Pico is ever restarted.
        self._known_port: str | None = None

    def glow(self, colour: str | None, pattern: str | None) -> None:
        last = self._glow
        self._glow = Glow(colour, pattern, last.number + 1) if pattern else last._replace(colour=colour)
        if self._conversation:
            self.nudge()

    def step(self) -> float:
        try:
            self._conversation = self._conversation or self._connect()
            if self._conversation is None:
                return SEARCH_SECONDS
            self._conversation.exchange(self._glow)
        except PartFault as fault:
            return self._lose(fault)
        if self._conversation.greeted:
            self._known_port = self._conversation.lead.port
            self._health.report(self._conversation.needs)
        return POLL_SECONDS

    def close(self) -> None:
        conversation, self._conversation = self._conversation, None
        if conversation:
            conversation.lead.close()

    def _connect(self) -> Conversation | None:
        ports = pod_ports(self._config, self._machine)
        if not ports:
            self._report_absence()
            return None

        self._seen = True
        port = self._known_port if self._known_port in ports else ports[self._attempts % len(ports)]
        self._attempts += 1
        lead = Lead(port, self._wait_for_bytes)
        return Conversation(
            lead,
            self._config.true_spinner,
            self._post,
            self._clock,
            played=self._glow.number,
            may_restart=port == self._known_port,
        )

    def _report_absence(self) -> None:
        self._known_port = None
        if self._seen:
            raise Unplugged
        if self._config.port:
            self._health.report(why_absent(self._config, self._machine))

    def _lose(self, fault: PartFault) -> float:
        self.close()
        self._health.report(fault)
        if isinstance(fault, Unplugged):
            self._known_port = None
            return SEARCH_SECONDS
        return STAND_OFF_SECONDS


def greet(port: str, *, true_spinner: bool = False) -> PartFault | None:
    """Shakes hands, or raises. Returns what the pod's arrow still needs."""
    with closing(Lead(port, None)) as lead:
        conversation = Conversation(lead, true_spinner, lambda _: None, time.monotonic)
        while not conversation.greeted:
            conversation.exchange(Glow())
            time.sleep(POLL_SECONDS)
        return conversation.needs
