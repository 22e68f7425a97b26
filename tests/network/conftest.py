from contextlib import closing

import pytest

from pi_companion.clock import VirtualClock
from pi_companion.network.networks import JoinRequest
from pi_companion.network.status import WifiState
from pi_companion.network.wifi import Wifi
from tests.support.wifi import Surroundings


class Box:
    """The Wi-Fi, stepped by hand in virtual time."""

    def __init__(self, around, data_dir):
        self.around, self.manager, self.data_dir = around, around.manager, data_dir
        self.clock = VirtualClock()
        self.restart()

    def restart(self):
        self.history = []
        self.wifi = Wifi(
            self.around.host, self.data_dir, 8080, self.history.append, self.clock, self.clock.advance
        )
        self.settle()

    @property
    def status(self):
        return self.wifi.status

    def settle(self):
        self.wifi.step()
        while self.status.state in (WifiState.SEARCHING, WifiState.JOINING):
            self.wifi.step()
        return self.status

    def connect(self):
        self.wifi.connect()
        return self.settle()

    def join(self, ssid, password="", country="GB", typed=False):
        self.wifi.join(JoinRequest(ssid, password, country, typed))
        return self.settle().attempt.outcome

    def wait(self, seconds):
        self.clock.advance(seconds)
        return self.settle()


@pytest.fixture
def box(tmp_path):
    with closing(Surroundings()) as around:
        yield Box(around, tmp_path)
