"""A served box that manages its Wi-Fi, through a stand-in for NetworkManager."""

from dataclasses import replace

from pi_companion.app.page import page_for, wifi_for
from pi_companion.network.status import WifiState
from pi_companion.web.settings import WebConfig
from tests.support.network_manager import OPEN, Router
from tests.support.wifi import Surroundings
from tests.web.served import BUGS, Served

NAME, PASSWORD = '<b>"Zoë"', " pä'ss\" wörd "
HOME = Router(NAME.encode(), PASSWORD)


class ServedWithWifi(Served):
    def __init__(self, data_dir):
        self.around = Surroundings()
        self.manager = self.around.manager
        self.manager.routers = [HOME, Router(b"Cafe", flags=OPEN, strength=20)]
        super().__init__(data_dir, BUGS)
        self.settle()

    def serve(self, port):
        box = self.table.box
        box.config = replace(box.config, web=WebConfig(port=port))
        self.wifi = wifi_for(box, self.around.host, lambda seconds: None)
        self.server = page_for(box, wifi=self.wifi)
        self.address = self.server.start()
        self.port = self.wifi.page_port = int(self.address.rpartition(":")[2])

    def settle(self):
        """Does the work of the Wi-Fi's thread, and lets the screen catch up."""
        self.wifi.step()
        while self.wifi.status.state in (WifiState.SEARCHING, WifiState.JOINING):
            self.wifi.step()
        self.wait(0.5)

    def close(self):
        super().close()
        self.around.close()
