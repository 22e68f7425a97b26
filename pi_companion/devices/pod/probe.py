"""For `doctor` and `pod flash`: does a pod answer?"""

import time
from contextlib import closing

from pi_companion.devices.computer import Computer
from pi_companion.devices.health import PartFault
from pi_companion.devices.pod.conversation import Conversation
from pi_companion.devices.pod.driver import POLL_SECONDS
from pi_companion.devices.pod.lead import Lead
from pi_companion.devices.pod.lines import Glow
from pi_companion.devices.pod.usb import pod_ports, why_absent
from pi_companion.devices.settings import PodConfig


def probe(config: PodConfig, machine: Computer | None = None) -> str:
    """The problem and its fix, or "". To have no pod is no problem, unless its port is in the config."""
    machine = machine or Computer()
    ports = pod_ports(config, machine)
    problem = None if ports else why_absent(config, machine)
    for port in ports:
        try:
            return str(greet(port, true_spinner=config.true_spinner) or "")
        except PartFault as fault:
            problem = fault
    return str(problem or "")


def greet(port: str, *, true_spinner: bool = False) -> PartFault | None:
    """Shakes hands, or raises. Returns what the pod's arrow still needs."""
    with closing(Lead(port, None)) as lead:
        conversation = Conversation(lead, true_spinner, lambda _: None, time.monotonic)
        while not conversation.greeted:
            conversation.exchange(Glow())
            time.sleep(POLL_SECONDS)
        return conversation.needs
