"""Wires the page to a box."""

from collections.abc import Sequence
from functools import partial

from pi_companion.app.box import Box
from pi_companion.doctor import checkup
from pi_companion.doctor.result import CheckResult
from pi_companion.network.wifi import Wifi
from pi_companion.session.remote import RemoteSession
from pi_companion.upkeep.report import make_report
from pi_companion.web import speech, uploads
from pi_companion.web.server import FreshPairing, Mount, WebServer
from pi_companion.web.site import Site


def page_for(box: Box, mount_kit: Mount | None = None, wifi: Wifi | None = None) -> WebServer:
    def examine() -> Sequence[CheckResult]:

        return checkup.examine(box.config, box.data_dir)

    def report() -> bytes:

        return make_report(box.config, box.data_dir, checkup.examine(box.config, box.data_dir))

    def offer_pairing(fresh: FreshPairing) -> None:
        box.services.pairing = fresh

    mount_uploads = partial(uploads.mount, upkeep=box.upkeep, report=report)
    mount_speech = partial(
        speech.mount, overhear=box.speaker.overhear, language=lambda: box.session.snapshot.language
    )
    site = Site(box.config.web, box.data_dir, RemoteSession(box.session, box.inbox.put), examine)
    site.on_damage = box.saves.check
    return WebServer(
        site,
        offer_pairing,
        box.clock,
        mount_kit,
        wifi,
        [mount_uploads, mount_speech],
    )
