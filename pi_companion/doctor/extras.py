"""The voice and the spinner pod. The box plays without either, so neither can fail the check-up."""

from collections.abc import Iterator
from dataclasses import replace

from pi_companion import instance
from pi_companion.devices.pod.probe import probe as probe_pod
from pi_companion.devices.pod.usb import pod_ports
from pi_companion.devices.voice.probe import config_mismatch, describe
from pi_companion.devices.voice.probe import probe as probe_voice
from pi_companion.doctor.context import CheckContext
from pi_companion.doctor.result import CheckResult, from_problem


def check_sound(context: CheckContext) -> Iterator[CheckResult]:

    config, root = context.config.voice, context.machine.root
    if config.engine == "none":
        yield CheckResult("sound", "skipped", "The voice is turned off.")
    elif mismatch := config_mismatch(config, root):
        yield _optional(from_problem("sound", mismatch, ""))
    elif "voice" in instance.read_status(context.data_dir):
        yield _optional(context.as_reported("sound", "voice"))
    elif problem := probe_voice(config, root):
        yield _optional(from_problem("sound", problem, ""))
    else:
        yield CheckResult("sound", "ok", describe(config, root))


def check_pod(context: CheckContext) -> Iterator[CheckResult]:
    if not context.config.pod.enabled:
        yield CheckResult("pod", "skipped", "The spinner pod is turned off.")
    elif "pod" in instance.read_status(context.data_dir):
        yield _optional(context.as_reported("pod", "pod"))
    elif context.running:
        yield CheckResult("pod", "skipped", "The running box has seen no spinner pod. It needs none.")
    else:
        yield _try_pod(context)


def _try_pod(context: CheckContext) -> CheckResult:

    problem = probe_pod(context.config.pod, context.machine)
    if not problem and not pod_ports(context.config.pod, context.machine):
        return CheckResult("pod", "skipped", "No spinner pod is plugged in. The box needs none.")
    return _optional(from_problem("pod", problem, "The spinner pod answers."))


def _optional(finding: CheckResult) -> CheckResult:
    return replace(finding, status="warning") if finding.status == "failed" else finding
