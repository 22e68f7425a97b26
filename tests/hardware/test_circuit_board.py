"""The committed KiCad board and Gerbers, held against the pin map. KiCad is not needed."""

import json
import re
import zipfile
from collections import defaultdict
from itertools import combinations

import pytest

from hardware import kits
from hardware.paths import BOARD, GERBERS
from hardware.pcb import stamp
from hardware.pcb.board import HEADER, read_board
from pi_companion import wiring
from pi_companion.devices.settings import KitConfig, NfcConfig, Pins, ScreenConfig
from pi_companion.errors import UserError

CONFIGS = {
    "standard": KitConfig(),
    "rc522": KitConfig(nfc=NfcConfig(reader="rc522")),
    "spi": KitConfig(screen=ScreenConfig(interface="spi"), nfc=NfcConfig(reader="rc522")),
}
SUPPLIES = ("GND", "+3V3", "+5V")


@pytest.fixture(scope="module")
def board():
    return read_board()


def nets(component):
    return [pad.net for pad in component.pads]


def edited(tmp_path, edit):
    """A copy of the board's file, with its text changed."""
    copy = tmp_path / BOARD.name
    copy.write_text(edit(BOARD.read_text("utf-8")), "utf-8")
    return read_board(copy)


def reached(board, name, leg):
    """What the header carries where this leg arrives, with the ohms on the way."""
    ohms = {pad.net: 0 for pad in board.component(name).pads if pad.leg == leg}
    for resistor in (each for each in board.components if each.reference.startswith("R")):
        if not ohms.keys().isdisjoint(nets(resistor)):
            ohms = dict.fromkeys(nets(resistor), int(resistor.value)) | ohms
    header = enumerate(nets(board.component(HEADER)), 1)
    return {(wiring.pin_name(pin), ohms[net]) for pin, net in header if net in ohms}


def miswired(board, config):
    def connector(wire):
        return "SPI screen" if wire.part == "Screen" and config.screen.on_spi else wire.part

    return [
        (wire.part, wire.leg)
        for wire in wiring.wires(config)
        if reached(board, connector(wire), wire.leg) != {(wiring.pin_name(wire.pin), wire.ohms)}
    ]


@pytest.mark.parametrize("name", CONFIGS)
def test_each_leg_reaches_the_pin_that_the_code_uses_and_no_other(board, name):
    assert miswired(board, CONFIGS[name]) == [], "rewire the board in KiCad"


def test_moving_a_pin_in_the_code_is_noticed(board):
    assert miswired(board, KitConfig(pins=Pins(die=6, red=20))) == [
        ("Die button", "NO"),
        ("Red LED", "long leg"),
    ]


def test_moving_a_net_to_another_gpio_in_kicad_is_noticed(tmp_path):
    def swap_header_pins_29_and_31(text):
        return re.sub(r'\(pad "(29|31)"', lambda pad: f'(pad "{60 - int(pad[1])}"', text)

    moved = edited(tmp_path, swap_header_pins_29_and_31)
    assert reached(moved, "Die button", "NO") == {("GPIO 6", 0)}
    assert miswired(moved, KitConfig()) == [("Die button", "NO")]


def test_a_leg_that_the_pin_map_does_not_name_is_joined_to_nothing(board):
    named = {(wire.part, wire.leg) for wire in [*kits.full(), *kits.rc522(), *kits.spi_screen()]}
    modules = [each for each in board.components if each.value != HEADER and each.reference[0] != "R"]
    others = {(each.value, pad.leg) for each in modules for pad in each.pads} - named
    assert others == {("Amplifier", "GAIN"), ("RC522", "IRQ")}
    assert not any(reached(board, *other) for other in others)


def test_only_the_amplifier_gets_five_volts(board):
    five_volts = nets(board.component(HEADER))[1]
    assert {each.value for each in board.components if five_volts in nets(each)} == {HEADER, "Amplifier"}


def test_plugs_that_fit_each_others_connectors_have_their_power_in_the_same_places(board):
    alike = [pair for pair in combinations(board.connectors, 2) if len(pair[0].pads) == len(pair[1].pads)]
    assert alike
    for pair in alike:
        one, other = ([net if net in SUPPLIES else "" for net in nets(each)] for each in pair)
        assert one == other


def test_the_socket_and_the_spacers_holes_line_up_with_a_pi(board):
    """From above with the card to the left, a Pi's pin 1 is in the lower row. Its holes are 58 mm apart."""
    left, right = sorted(board.holes_for("Spacer"))
    places = [pad.at for pad in board.component(HEADER).pads]
    pins = {pin: (x - left[0], y - left[1]) for pin, (x, y) in enumerate(places, 1)}
    assert (right[0] - left[0], right[1] - left[1]) == pytest.approx((58, 0))
    assert [*pins[1], *pins[2], *pins[40]] == pytest.approx([4.87, 1.27, 4.87, -1.27, 53.13, -1.27])


def test_the_amplifiers_socket_has_the_modules_order(board):
    from_the_left = sorted(board.component("Amplifier").pads, key=lambda pad: pad.at)
    assert [pad.leg for pad in from_the_left] == ["LRC", "BCLK", "DIN", "GAIN", "SD", "GND", "VIN"]


def test_a_component_that_is_turned_in_kicad_takes_its_pads_and_its_room_with_it(board, tmp_path):
    before = board.component("Die button")
    x, y = before.pads[0].at
    turned = edited(tmp_path, lambda text: text.replace(f"(at {x:g} {y:g})", f"(at {x:g} {y:g} 90)"))
    after = turned.component("Die button")
    assert after.pads[1].at == pytest.approx((x, y - 2.5))
    assert after.courtyard.size == pytest.approx(before.courtyard.size[::-1])


@pytest.mark.parametrize(
    ("written", "mistake", "words"),
    [
        ('"Height" "22"', '"Tall" "22"', 'U1 has no field "Height"'),
        ('"Height" "22"', '"Height" "22 mm"', "U1 .* only its millimetres"),
        ('(layer "B.CrtYd")', '(layer "B.Fab")', "J1 has no courtyard"),
    ],
)
def test_a_component_that_lacks_its_size_is_named(tmp_path, written, mistake, words):
    with pytest.raises(UserError, match=words):
        edited(tmp_path, lambda text: text.replace(written, mistake))


def test_the_gerbers_have_every_layer_and_the_boards_nets(board):
    with zipfile.ZipFile(GERBERS) as archive:
        files = {name.rpartition(".")[2]: archive.read(name).decode() for name in archive.namelist()}
    assert set(files) == {"gtl", "gbl", "gts", "gbs", "gto", "gbo", "gm1", "drl", "gbrjob"}
    assert json.loads(files["gbrjob"])["GeneralSpecs"]["LayerNumber"] == 2
    for copper in ("gtl", "gbl"):
        exported, net = defaultdict(dict), None
        # A pad's net is stated only when it differs from the pad's before.
        for reference, pad, stated in re.findall(r"%TO\.P,(\w+),(\d+).*\n(?:%TO\.N,(.*)\*%)?", files[copper]):
            exported[reference][int(pad)] = net = stated or net
        assert exported == {each.reference: dict(enumerate(nets(each), 1)) for each in board.components}


def test_kicad_checked_the_files_as_they_now_are():
    assert stamp.is_checked(), "run make hardware"
