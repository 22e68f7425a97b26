"""When the box is a hotspot, and when it stops being one."""

import queue
import re
from dataclasses import replace

import pytest

from pi_companion.network.access_point import IDLE_SECONDS
from pi_companion.network.hotspot import FILE_NAME, own_hotspot
from pi_companion.network.status import WifiState
from pi_companion.network.wifi import Wifi
from tests.support.network_manager import Router, setting

HOME = Router(b"Home", "correct horse")


def test_nothing_is_changed_until_someone_asks(box):
    assert box.wait(600).state is WifiState.OFFLINE
    assert (box.manager.enabled, box.manager.profiles, box.around.asked_of_root) == (False, {}, [])


def test_with_no_known_network_it_scans_and_then_becomes_a_wpa2_hotspot(box):
    box.manager.routers = [
        Router(b"Far", strength=10),
        HOME,
        replace(HOME, strength=5),
        Router(b"X", hidden=True),
    ]
    status = box.connect()
    assert [each.state for each in box.history[-2:]] == [WifiState.SEARCHING, WifiState.HOTSPOT]
    assert [(each.ssid, each.strength) for each in status.nearby] == [(b"Home", 70), (b"Far", 10)]
    profile = box.manager.profiles[box.manager.active]
    assert box.manager.on == status.hotspot.name.encode()
    assert setting(profile, "security", "psk") == status.hotspot.password
    assert setting(profile, "security", "proto") == ["rsn"]
    assert (status.forwarded, box.around.asked_of_root) == (True, ["port 8080"])
    assert not box.manager.saved


def test_each_box_has_a_password_of_its_own_and_keeps_it(tmp_path_factory):
    first, second = tmp_path_factory.mktemp("one"), tmp_path_factory.mktemp("two")
    assert own_hotspot(first) == own_hotspot(first)
    assert own_hotspot(first).password != own_hotspot(second).password
    assert own_hotspot(first).password not in repr(own_hotspot(first))


@pytest.mark.parametrize("content", [b"", b"PiBox-1234\nabc", b"\xff\xfe\0\0"])
def test_a_damaged_password_file_is_made_afresh(tmp_path, content):
    (tmp_path / FILE_NAME).write_bytes(content)
    assert re.fullmatch(r"WIFI:T:WPA;S:PiBox-\d{4};P:[a-z]{10};;", own_hotspot(tmp_path).qr_text)
    assert own_hotspot(tmp_path) == own_hotspot(tmp_path)


def test_a_known_network_in_range_is_joined_instead(box):
    box.manager.routers = [Router(b"Changed", "new password", strength=90), HOME]
    box.manager.remember(b"Changed", "old password")
    box.manager.remember(b"Home", "correct horse")
    status = box.connect()
    assert (status.state, status.network, status.local_name) == (WifiState.ONLINE, "Home", "referee.local")
    assert box.manager.hotspots_started == 0


def test_a_network_that_the_owner_joins_only_by_hand_is_left_alone(box):
    box.manager.routers = [HOME]
    box.manager.remember(b"Home", "correct horse", autoconnect=False)
    assert box.connect().state is WifiState.HOTSPOT


def test_with_a_cable_the_radio_is_left_off(box):
    box.manager.cable = True
    assert (box.connect().state, box.manager.enabled) == (WifiState.ONLINE, False)


def test_it_never_drops_a_phone_and_returns_home_once_the_phone_has_gone(box):
    box.manager.remember(b"Home", "correct horse")
    box.connect()
    box.around.set_phones(2)
    box.manager.routers = [HOME]
    assert (box.wait(3 * IDLE_SECONDS).phones, box.manager.hotspots_started) == (2, 1)
    box.around.set_phones(0)
    assert box.wait(IDLE_SECONDS - 30).state is WifiState.HOTSPOT
    assert box.wait(30).network == "Home"
    assert len(box.manager.profiles) == 1


def test_away_from_home_the_hotspot_comes_back_after_each_look(box):
    box.manager.remember(b"Home", "correct horse")
    hotspot = box.connect().hotspot
    box.wait(IDLE_SECONDS)
    assert (box.wait(IDLE_SECONDS).hotspot, box.manager.hotspots_started) == (hotspot, 3)


def test_choosing_phone_again_puts_off_the_next_look(box):
    box.manager.remember(b"Home", "correct horse")
    box.connect()
    box.wait(IDLE_SECONDS - 30)
    box.connect()
    box.wait(IDLE_SECONDS - 30)
    assert box.manager.hotspots_started == 1


def test_with_no_network_to_return_to_it_stays_on_until_a_cable_is_plugged_in(box):
    box.connect()
    box.wait(2 * IDLE_SECONDS)
    assert box.manager.hotspots_started == 1
    box.manager.cable = True
    assert (box.wait(30).state, box.manager.on) == (WifiState.ONLINE, None)


def test_if_phones_cannot_be_counted_none_is_dropped(box, caplog):
    box.manager.remember(b"Home", "correct horse")
    box.connect()
    box.around.host.iw.write_text("#!/bin/sh\nexit 1\n")
    box.wait(IDLE_SECONDS)
    box.wait(IDLE_SECONDS)
    assert box.manager.hotspots_started == 1
    assert caplog.text.count("cannot be counted") == 1


def test_a_hotspot_that_fails_is_started_again(box):
    box.connect()
    box.manager.drop()
    assert (box.wait(30).state, box.manager.is_hotspot) == (WifiState.HOTSPOT, True)


def test_a_restart_of_the_service_leaves_the_hotspot_on_and_still_returns_home(box):
    box.manager.remember(b"Home", "correct horse")
    hotspot = box.connect().hotspot
    box.restart()
    assert (box.status.hotspot, box.status.forwarded, box.manager.hotspots_started) == (hotspot, True, 1)
    box.manager.routers = [HOME]
    assert box.wait(IDLE_SECONDS).network == "Home"


def test_on_a_card_that_keeps_nothing_the_password_shown_is_the_one_in_use(box):
    box.data_dir /= "missing"
    box.restart()
    box.connect()
    box.restart()
    assert setting(box.manager.profiles[box.manager.active], "security", "psk") == box.status.hotspot.password


def test_it_can_be_told_to_leave_a_network_where_phones_cannot_reach_it(box):
    box.manager.routers = [HOME]
    box.manager.remember(b"Home", "correct horse")
    box.connect()
    box.wifi.start_hotspot()
    assert (box.settle().state, box.status.known) == (WifiState.HOTSPOT, (b"Home",))


def test_without_root_s_help_the_hotspot_still_starts(box):
    box.around.root_answers = False
    assert (box.connect().state, box.status.forwarded) == (WifiState.HOTSPOT, False)


@pytest.mark.parametrize(
    "fault",
    [
        {"has_radio": False},
        {"can_be_hotspot": False},
        {"refuses": {"GetAll"}},
        {"refuses": {"Set"}},
        {"refuses": {"AddAndActivateConnection2"}},
    ],
    ids=str,
)
def test_whatever_is_missing_it_ends_up_saying_that_it_is_offline(box, fault):
    vars(box.manager).update(fault)
    assert box.connect().state is WifiState.OFFLINE
    assert box.manager.profiles == {}


def test_its_own_thread_does_the_work(box):
    box.manager.cable = True
    changes = queue.SimpleQueue()
    Wifi(box.around.host, box.data_dir, 8080, changes.put, box.clock, box.clock.advance).start()
    assert changes.get(timeout=30).state is WifiState.ONLINE
