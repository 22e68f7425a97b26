"""Every generated file that is plain text, and needs no outside program."""

from pathlib import Path

from hardware import kits, power, shopping
from hardware.breadboard import breadboard
from hardware.harness import harness
from hardware.header import header
from hardware.leads import FEMALE, Lead, describe, leads, leg
from hardware.markdown import filled, table
from hardware.paths import ENCLOSURE, HARDWARE, IMAGES, KICAD, WIRING
from hardware.pcb import solid
from hardware.pcb import tables as pcb_tables
from hardware.pcb.board import CircuitBoard, read_board
from pi_companion import wiring


def generated() -> dict[Path, str]:
    board = read_board()
    blocks = tables(board)
    guide = {page: filled(page.read_text("utf-8"), blocks) for page in sorted(HARDWARE.glob("*.md"))}
    circuit_board = {
        KICAD / "parts.csv": pcb_tables.parts_csv(board),
        ENCLOSURE / "circuit_board.scad": solid.scad(board),
    }
    return {**guide, **_pictures(), **harnesses(), **circuit_board}


def tables(board: CircuitBoard) -> dict[str, str]:
    pod = [(leg(w), kits.PICO[w.pin], w.pin, f"{w.ohms} Ω resistor" if w.ohms else "") for w in kits.pod()]
    return {
        **{f"step {step.name}": _checklist(step) for step in _steps()},
        "pins": table(wiring.COLUMNS, wiring.rows(kits.full())),
        "rc522 pins": _plain_pins(kits.rc522()),
        "spi screen pins": _plain_pins(kits.spi_screen()),
        "pod pins": table(("Part", "Marked on the Pico", "Pico pin", "On the way"), pod),
        "kits": shopping.kits_compared(board),
        "minimum kit": shopping.bill(shopping.minimum()),
        "jumper leads": shopping.bill(shopping.jumper_leads()),
        "circuit board": shopping.bill(shopping.circuit_board(board)),
        "power bank": shopping.bill(shopping.power_bank()),
        "connectors": pcb_tables.connectors(board),
        "running time": power.running_time(),
        "full kit": shopping.bill(shopping.full()),
        "case": shopping.bill(shopping.case(board)),
        "pod kit": shopping.bill(shopping.pod()),
        "stickers": shopping.stickers(),
        "resistors": power.resistors(),
        "budget": power.budget(),
    }


def harnesses() -> dict[Path, str]:
    on_pi = {
        "minimum": kits.only(*kits.MINIMUM),
        "full": kits.full(),
        "rc522": kits.rc522(),
        "spi-screen": kits.spi_screen(),
    }
    drawn = {name: harness("Pi", wires, wiring.pin_name) for name, wires in on_pi.items()}
    drawn["pod"] = harness("Pico", kits.pod(), kits.PICO.__getitem__)
    return {WIRING / f"{name}.yml": text for name, text in drawn.items()}


def _pictures() -> dict[Path, str]:
    everything = leads(kits.full())
    steps = {IMAGES / f"step-{step.name}.svg": header(step.added, step.before) for step in _steps()}
    return {
        **steps,
        IMAGES / "header.svg": header(everything),
        IMAGES / "breadboard.svg": breadboard(everything),
    }


def _steps() -> list[kits.Step]:
    return [kits.reader_test(), *kits.steps()]


def _plain_pins(wires: list[wiring.Wire]) -> str:
    return table(wiring.COLUMNS[:4], [row[:4] for row in wiring.rows(wires)])


def _checklist(step: kits.Step) -> str:
    removals = [f"First take out the lead from pin {lead.start} to {lead.end}.\n\n" for lead in step.removed]
    rows = [(describe(lead.start), describe(lead.end), _made_with(lead)) for lead in step.added]
    return "".join(removals) + table(("From", "To", "With"), rows)


def _made_with(lead: Lead) -> str:
    return "button lead" if (lead.wire.part, lead.kind) == ("Die button", FEMALE) else lead.kind
