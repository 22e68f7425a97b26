import atexit
import random
import time
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from luma.core.interface.serial import i2c
from luma.oled import device as stock
from PIL import Image, ImageChops, ImageDraw

from pi_companion.app.config import Config
from pi_companion.devices.kit import Kit
from pi_companion.devices.oled.panels import changed_windows
from pi_companion.devices.ports import Ports
from pi_companion.devices.settings import NfcConfig, ScreenConfig
from pi_companion.virtual.bus import VirtualBus
from pi_companion.virtual.panel import VirtualPanel
from tests.support.readers import FakeSpidev, TypeATag, install

each_panel = pytest.mark.parametrize("panel", ["ssd1306", "ssd1309", "sh1106"])
ON_SPI = ScreenConfig(panel="ssd1309", interface="spi")
DARK = Image.new("1", (128, 64))


def picture(words="Hello"):
    frame = DARK.copy()
    ImageDraw.Draw(frame).rectangle((0, 0, 127, 63), outline=255)
    ImageDraw.Draw(frame).text((9, 20), words, fill=255)
    return frame


def scribbles():
    chance, frame = random.Random(1), DARK
    for _ in range(30):
        frame = frame.copy()
        ImageDraw.Draw(frame).line(
            [chance.randrange(size) for size in (128, 64) * 2], chance.choice([0, 255]), 3
        )
        yield frame
    yield Image.frombytes("1", DARK.size, chance.randbytes(1024))


def show(bench, frame):
    bench.kit.screen.show(frame)
    bench.wait(0)


def shows(bench, frame):
    return bench.hand.pixels().tobytes() == frame.tobytes()


@pytest.fixture(params=["ssd1306", "ssd1309", "sh1106"])
def lit(build, request):
    bench = build(Config(screen=ScreenConfig(panel=request.param)), panel=request.param).switch_on()
    show(bench, picture())
    return bench


@each_panel
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_virtual_panel_decodes_stock_luma(panel, monkeypatch):
    monkeypatch.setattr(atexit, "register", lambda hook: None)
    bus = VirtualBus(VirtualPanel(panel))
    device = getattr(stock, panel)(i2c(bus=bus))
    for frame in list(scribbles())[-3:]:
        device.display(frame)
        assert bus.pixels().tobytes() == frame.tobytes()


def test_every_frame_reaches_the_glass(lit):
    for frame in scribbles():
        show(lit, frame)
        assert shows(lit, frame)


def test_only_what_changed_is_sent(lit):
    frame = picture()
    frame.putpixel((100, 40), 1)
    show(lit, frame)
    show(lit, frame.copy())
    lit.wait(20)
    assert lit.hand.bus.panel.pixel_bytes == 1024 + 1


@given(st.sets(st.integers(0, 127)))
def test_windows_cover_every_change_and_are_at_least_half_changed(changed):
    page = bytes(column in changed for column in range(128))
    windows = [set(range(*window)) for window in changed_windows(bytes(128), page)]
    assert changed <= set().union(*windows)
    assert all(len(window & changed) * 2 >= len(window) for window in windows)


def test_the_newest_frame_wins(bench):
    for frame in scribbles():
        bench.kit.screen.show(frame)
    bench.wait(0)
    assert shows(bench, frame)
    assert bench.hand.bus.panel.pixel_bytes == 1024


def test_the_first_frame_needs_no_step_and_no_rubbish_is_seen_before_it(build):
    bench, seen = build(), set()
    bench.hand.watch(lambda: seen.add(bench.hand.pixels().tobytes()))
    bench.switch_on(first_frame=picture())
    assert seen - {DARK.tobytes()} == {picture().tobytes()}


@each_panel
def test_a_panel_can_be_mounted_upside_down(build, panel):
    bench = build(Config(screen=ScreenConfig(panel=panel, rotate=180)), panel=panel).switch_on()
    for words in ("one", "two"):
        show(bench, picture(words))
        assert shows(bench, picture(words).transpose(Image.Transpose.ROTATE_180))


@pytest.mark.parametrize(("fitted", "guess", "shift"), [("sh1106", "ssd1306", -2), ("ssd1306", "sh1106", 2)])
def test_the_wrong_driver_is_legible_but_two_columns_out_until_retuned(build, fitted, guess, shift):
    bench = build(Config(screen=ScreenConfig(panel=guess)), panel=fitted).switch_on()
    show(bench, picture())
    middle = (4, 0, 124, 64)
    expected = ImageChops.offset(picture(), shift, 0)
    assert bench.hand.pixels().crop(middle).tobytes() == expected.crop(middle).tobytes()
    bench.kit.retune(fitted, "full", False)
    bench.wait(0)
    assert shows(bench, picture())


def test_a_blanked_panel_stays_dark_until_the_next_frame(lit):
    lit.kit.screen.blank()
    lit.wait(10)
    assert shows(lit, DARK)
    lit.hand.bus.lose_power()
    show(lit, picture("Back"))
    assert shows(lit, picture("Back"))


def test_a_screen_that_is_missing_at_the_start_is_reported_once_and_found_later(build):
    bench = build()
    bench.hand.bus.unplug()
    bench.switch_on(first_frame=picture()).wait(10)
    bench.hand.bus.plug_in()
    bench.wait(1)
    assert shows(bench, picture())
    assert bench.problems("screen") == [
        "No screen answers at 0x3C. Check its four wires. Are SDA and SCL swapped?",
        "",
    ]


def test_unplugging_is_noticed_while_the_picture_is_still(lit):
    lit.hand.bus.unplug()
    lit.wait(1)
    assert "No screen answers" in lit.problems("screen")[-1]


def test_a_failure_in_mid_frame_is_made_good_at_once_and_in_silence(lit):
    lit.hand.bus.fail_mid_frame(after_bytes=20)
    show(lit, picture("Something else"))
    assert shows(lit, picture("Something else"))
    assert lit.problems("screen") == [""]


def test_one_bad_transfer_does_not_cost_the_first_frame(build):
    bench = build()
    bench.hand.bus.fail_mid_frame()
    bench.kit = Kit(bench.config, bench.post, bench.clock, bench.hand.ports, first_frame=picture())
    assert shows(bench, picture())


@pytest.mark.parametrize("readable", [True, False])
@pytest.mark.parametrize("moving", [True, False])
def test_a_panel_that_lost_power_with_no_error_comes_back(build, readable, moving):
    bench, frame = build(), picture()
    bench.hand.bus.readable = readable
    bench.switch_on(first_frame=frame).hand.bus.lose_power()
    assert shows(bench, DARK)
    for number in range(32):
        show(bench, frame := picture(str(number)) if moving else frame)
        bench.wait(0.1)
    assert shows(bench, frame)


def test_refreshing_a_panel_that_cannot_be_read_does_not_blink(build):
    bench, changes = build(), []
    bench.hand.bus.readable = False
    bench.switch_on(first_frame=picture()).hand.watch(lambda: changes.append(1))
    bench.wait(10)
    assert (bench.hand.bus.panel.pixel_bytes, changes) == (4 * 1024, [])


def test_setting_a_panel_up_leaves_no_exit_hook(bench, monkeypatch):
    show(bench, picture())
    hooks = []
    monkeypatch.setattr(atexit, "register", hooks.append)
    bench.hand.bus.lose_power()
    bench.wait(1)
    assert shows(bench, picture())
    assert hooks == []


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (FileNotFoundError(2, ""), "do_i2c 0"),
        (PermissionError(13, ""), "usermod -aG i2c"),
        (OSError(16, ""), "kernel driver"),
        (TimeoutError(110, ""), "stuck"),
        (RuntimeError("odd"), "RuntimeError: odd"),
    ],
)
def test_each_way_that_the_bus_fails_has_its_advice(build, error, words):
    def refuse(number):
        raise error

    bench = build()
    bench.switch_on(replace(bench.hand.ports, open_bus=refuse))
    assert words in bench.problems("screen")[0]


@pytest.fixture
def no_sleep(monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)


def test_a_screen_on_spi_draws_while_an_rc522_on_the_same_bus_reads(build, monkeypatch, no_sleep):
    reader = install(monkeypatch, "rc522", "spidev", FakeSpidev())
    bench = build(Config(screen=ON_SPI, nfc=NfcConfig(reader="rc522"))).switch_on(first_frame=picture())
    assert shows(bench, picture())
    reader.tags = [TypeATag("9EB36E66")]
    for frame in scribbles():
        show(bench, frame)
        bench.wait(0.01)
        assert shows(bench, frame)
    assert ([tap.uid for tap in bench.heard()], bench.hand.bus.wire_bytes) == (["9EB36E66"], 0)


def test_a_screen_on_spi_that_was_unplugged_comes_back_though_it_gave_no_error(build, no_sleep):
    bench = build(Config(screen=ON_SPI)).switch_on(first_frame=picture())
    bench.hand.bus.unplug()
    bench.wait(1)
    bench.hand.bus.plug_in()
    assert shows(bench, DARK)
    bench.wait(2.1)
    assert shows(bench, picture())
    bench.kit.close()
    assert shows(bench, DARK)


@pytest.mark.parametrize(("reset_pin", "expected"), [(25, picture()), (None, DARK)])
def test_an_i2c_module_with_a_res_pin_needs_it_driven(build, no_sleep, reset_pin, expected):
    bench = build(Config(screen=ScreenConfig(panel="ssd1309", reset_pin=25)))
    bench.config = Config(screen=ScreenConfig(panel="ssd1309", reset_pin=reset_pin))
    assert shows(bench.switch_on(first_frame=picture()), expected)


def test_a_screen_on_spi_that_is_off_has_its_advice(build, monkeypatch, no_sleep):
    install(monkeypatch, "rc522", "spidev", FakeSpidev()).refusal = FileNotFoundError()
    bench = build(Config(screen=ON_SPI))
    bench.switch_on(replace(bench.hand.ports, open_spi=Ports.open_spi))
    assert bench.problems("screen")[0].startswith("SPI is off: there is no /dev/spidev0.1.")
