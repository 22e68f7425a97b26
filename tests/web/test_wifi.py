"""Phone on the menu and the Wi-Fi form, on a whole box whose NetworkManager is a stand-in."""

import re
import subprocess
from contextlib import closing
from dataclasses import replace

import pytest
from PIL import Image

from pi_companion import service
from pi_companion.app.page import installed_wifi
from pi_companion.network.access_point import IDLE_SECONDS
from pi_companion.network.hotspot import FILE_NAME
from pi_companion.web import addresses
from pi_companion.web.settings import WebConfig
from tests.support.programs import need
from tests.web.served import Client
from tests.web.served_wifi import HOME, NAME, PASSWORD, ServedWithWifi


@pytest.fixture
def box(tmp_path, caplog):
    with closing(ServedWithWifi(tmp_path)) as box:
        yield box
    assert not [record for record in caplog.get_records("call") if record.exc_info]


def choose_phone(box):
    box.hold()
    box.turn(-3)
    assert box.screen().startswith("Phone")
    box.push()


def scan(box, gap=0):
    """What a camera reads. A two-colour panel has a `gap` under row 15."""
    frame, photo = box.table.hand.pixels(), Image.new("1", (148, 84))
    photo.paste(frame.crop((0, 0, 128, 16)), (10, 10))
    photo.paste(frame.crop((0, 16, 128, 64)), (10, 26 + gap))
    photo.resize((592, 336)).save(box.data_dir / "photo.png")
    command = [
        need("zbarimg", "sudo apt install zbar-tools"),
        "-q",
        "--raw",
        "--nodbus",
        box.data_dir / "photo.png",
    ]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def join(phone, password):
    return phone.post("/api/wifi/join", id=HOME.ssid.hex(), password=password, country="GB")


def test_from_no_network_to_the_home_network_by_the_screen_alone(box):
    (box.data_dir / FILE_NAME).write_text("PiBox-0000\nwmwmwmwmwm\n")
    choose_phone(box)
    assert "Looking for a network" in box.screen()
    box.settle()
    assert box.screen() == "Join Wi-Fi PiBox-0000 Password: wmwmwmwmwm Then push."
    assert scan(box) == scan(box, gap=1) == "WIFI:T:WPA;S:PiBox-0000;P:wmwmwmwmwm;;"
    assert "wmwm" not in box.table.box.stage.scenes[-1].speech

    box.around.set_phones(1)
    box.settle()
    code = re.fullmatch(r"HTTP://10\.9\.8\.7/P/(\d{6})", scan(box))[1]
    assert box.screen() == f"Code {code} 10.9.8.7"
    phone = Client(box)
    assert phone.post("/api/pair", code=code).status == 200

    join(phone, "wrong password")
    assert box.shows(f"I am joining {NAME}")
    box.settle()
    assert box.screen().startswith("Wrong password")
    box.push()
    assert box.screen().startswith("Join Wi-Fi")

    join(phone, PASSWORD)
    box.settle()
    assert box.screen().startswith(f"Joined I am on {NAME}.")
    box.push()
    assert scan(box).startswith(f"{box.address.upper()}/P/")
    assert box.lines() == []


def test_at_home_the_knob_gives_the_network_the_name_and_a_way_out(box):
    box.manager.remember(HOME.ssid, PASSWORD)
    choose_phone(box)
    box.settle()
    pages = []
    for _ in range(3):
        box.turn(1)
        pages.append(box.screen().replace(" ", ""))
    assert NAME in pages[0]
    assert f"referee.local:{box.port}" in pages[1]
    box.push()
    box.settle()
    assert box.screen().startswith("Join Wi-Fi")


def test_a_look_for_home_that_finds_nothing_leaves_the_screen_and_the_code_alone(box):
    box.manager.remember(b"Elsewhere", PASSWORD)
    choose_phone(box)
    box.settle()
    box.push()
    shown = box.table.box.stage.scenes
    box.wait(IDLE_SECONDS)
    box.settle()
    assert box.manager.hotspots_started == 2
    assert box.table.box.stage.scenes is shown


def test_the_die_goes_back_to_the_game_and_the_outcome_is_still_told(box):
    resting = box.table.box.console.state.mode
    join(Client(box).paired(), "wrong password")
    assert box.shows("Joining")
    box.press_die()
    assert (box.table.box.console.state.mode, box.lines()) == (resting, [])
    box.settle()
    assert box.screen().startswith("Wrong password")


def test_with_no_network_and_no_hotspot_the_screen_says_what_to_do(box, monkeypatch):
    box.manager.has_radio = False
    real = addresses.for_phones
    monkeypatch.setattr(addresses, "_address_of", lambda interface: "")
    monkeypatch.setattr(addresses, "for_phones", lambda host, port: real("0.0.0.0", port))
    choose_phone(box)
    box.settle()
    assert box.screen().startswith("No network Plug me into a router")


def test_only_the_hotspot_sends_other_sites_to_the_form(box):
    def test_the_network():
        answer = Client(box).ask("GET", "/generate_204", Host="connectivity.example")
        return answer.status, answer.headers["Location"]

    assert test_the_network() == (421, None)
    box.around.root_answers = False
    box.wifi.connect()
    box.settle()
    assert test_the_network() == (302, f"http://10.9.8.7:{box.port}/wifi")


def test_the_routes_need_a_pairing_and_refuse_bad_requests(box):
    for route in ("join", "scan", "forget"):
        assert Client(box).post(f"/api/wifi/{route}").status == 401
    assert Client(box).ask("GET", "/api/wifi").status == 401
    phone, good = Client(box).paired(), {"name": "Home", "password": "correct horse", "country": "GB"}
    for change in (
        {"id": "xyz"},
        {"name": 3},
        {"password": None},
        {"password": "short"},
        {"country": "gb\n"},
    ):
        assert phone.post("/api/wifi/join", **good | change).status == 400
    assert phone.get("/api/wifi")["attempt"] is None


def test_a_box_that_is_run_by_hand_or_kept_to_loopback_leaves_the_network_alone(serve, monkeypatch):
    monkeypatch.setattr("pi_companion.app.page.wifi_for", lambda *_: pytest.fail("It took the Wi-Fi."))
    box = serve().table.box
    box.config = replace(box.config, web=WebConfig(host="0.0.0.0"))
    assert installed_wifi(box) is None
    monkeypatch.setattr(service, "is_installed_box", lambda data_dir: True)
    box.config = replace(box.config, web=WebConfig(host="127.0.0.1"))
    assert installed_wifi(box) is None


def test_the_box_answers_to_the_name_that_avahi_gives_it_in_a_clash(monkeypatch):
    monkeypatch.setattr(addresses.socket, "gethostname", lambda: "referee")
    assert addresses.is_own("Referee-2.local", "")
    assert not addresses.is_own("referee-2.example", "")
