"""Wires the Wi-Fi to a box."""

import time
from collections.abc import Callable
from functools import partial

from pi_companion import service
from pi_companion.app.box import Box
from pi_companion.console.phone import WifiNews
from pi_companion.network.host import PI_OS, Host
from pi_companion.network.status import WifiStatus
from pi_companion.network.wifi import Wifi

_EVERY_ADDRESS = ("", "0.0.0.0", "::")


def installed_wifi(box: Box) -> Wifi | None:
    """Only the installed box may change its machine's network, and only if phones may open its page."""
    if not service.is_installed_box(box.data_dir) or box.config.web.host not in _EVERY_ADDRESS:
        return None
    wifi = wifi_for(box, PI_OS, time.sleep)
    wifi.start()
    return wifi


def wifi_for(box: Box, host: Host, sleep: Callable[[float], None]) -> Wifi:
    news = WifiNews(box.console.state)

    def tell_the_console(status: WifiStatus) -> None:
        box.inbox.put(partial(news.hear, status))

    box.services.wifi = Wifi(host, box.data_dir, box.config.web.port, tell_the_console, box.clock, sleep)
    return box.services.wifi
