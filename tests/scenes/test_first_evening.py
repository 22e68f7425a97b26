"""From power-on to a winner, with a new box, blank stickers and a bought game that nobody has played."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from benchmarks.cardboard import Cardboard
from pi_companion.app.config import BoxConfig, Config
from pi_companion.devices.settings import NfcConfig
from tests.support.newcomers import Newcomers
from tests.support.table import QUIET_PARTS

TITLES = {"giants": "Land of the Giants", "bugs": "A Bug's Life", "space": "Lost in Space"}
CHARACTERS = {"red": "Dot", "green": "Flik"}
MANUAL = (Path(__file__).parents[2] / "docs/first-game.md").read_text(encoding="utf-8")

#: By what happens: the rule that the family needs, what to tap, the sticker, and the knob's entry.
NEEDS = {
    "take (pin|match|pen)": (
        "pen need the exact roll",
        "Tap what you pick up",
        r"the \1",
        r"Picked up the \1",
    ),
    "take (.+)": ("Stop in an equipment area", "Tap what you pick up", r"the \1", r"Picked up the \1"),
    "deliver take (.+)": ("ship to deliver", "tap it again, or tap the ship", r"the \1", "to the ship"),
    "ship": ("get your Start Weapon back", "There, tap the ship", "the ship", "the ship"),
    "catch (.+)": ("needs the exact roll to land", "tap that player's piece", r"\1's piece", r"landed on \1"),
    r"leaf hopper\d": ("new Hopper takes", "tap it on the pad", "Hopper", "new Hopper"),
    r"again leaf hopper\d": ("Land on a face-up Hopper", "Then tap him", "Hopper", "face-up Hopper"),
    r"leaf splat\d": ("Every other leaf stays", "tap it on the pad", "splat", "new splat"),
    r"leaf (\D+)\d": ("Keep your own food", "tap it on the pad", r"\1's leaves", r"\1's food\?"),
    r"again leaf (\D+)\d": ("own food lies face up", "Tap it too", r"\1's leaves", r"\1's food\?"),
    "colony": ("Part of a roll will do", "tap the colony", "colony", "colony"),
    "pit": ("leads into the Pit", "tap the Pit card", "Pit", "Pit"),
    "edge": ("left on a yellow dot", "tap the edge card", "edge", "edge"),
    "bump (.+)": ("Land on someone", "tap their piece", r"\1's piece", r"\1 bumped"),
    "win finish (.+)": ("own finish wins", "card of the finish", r"\1 finish", "own finish"),
    "finish (.+)": ("Any other sends you back", "card of the finish", r"\1 finish", r"\1 finish"),
}


def new_box(make_table, reader):
    config = replace(Config(**QUIET_PARTS), box=BoxConfig())
    config = config if reader else replace(config, nfc=NfcConfig(reader="none"))
    return Newcomers(make_table(config, tokens=False).switch_on())


def set_up(family, game):
    """Returns the steps that the box came to by itself after the seats, each taken with one push."""
    family.choose("English", TITLES[game], "no map", "Red", "Green", "That's all")
    steps = []
    while "Teach us" not in steps:
        steps.append(re.match(r"[^:?]+\??", family.heard[-1])[0])
        family.push()
        if steps[-1] == "Who is who?":
            family.choose(*CHARACTERS.values())
        if steps[-1] == "Add tokens":
            family.add_tokens()
    while not family.heard[-1].startswith("Stuck?"):
        family.push()
    family.push()
    return steps


def throw(family, result):
    if result.verb == "spin":
        family.table.flick(result.faces[0], then=0.1)
    else:
        family.table.press_die(result.faces[0], then=0.1)
    return family.listen()


def tell(family, game, what, reader):
    """They must have been taught it by now."""
    found, needs = next((m, needs) for kind, needs in NEEDS.items() if (m := re.fullmatch(kind, what)))
    rule, tapping, sticker, entry = map(found.expand, (*needs[:3], needs[3].replace("\\?", "[?]")))
    for seat, character in CHARACTERS.items() if game == "bugs" else ():
        sticker, entry = sticker.replace(seat, character), entry.replace(seat, character)
    heard = " ".join(family.heard)
    assert rule in heard and (tapping if reader else "until I say what happened") in heard, what
    if reader:
        family.tap(family.tags(sticker)[int(what[-1]) - 1 if what[-1].isdigit() else 0])
    else:
        family.table.turn(1)
        family.choose(f"(?i){entry}")


def answer(family, move):
    if move.verb == "rob":
        assert "Each splat works once" in " ".join(family.heard)
        family.choose(CHARACTERS.get(move.seat, "Nobody"))
    else:
        family.choose("Use the Start" if str(move) == "spend start" else "Use the (pin|match|pen)")


def play(family, game, reader, seed):
    rng, turned_over = Random(seed), set()
    cardboard = Cardboard(game, ("red", "green"), rng)
    while not cardboard.referee.over:
        result = cardboard.referee.draw(rng)
        throw(family, result)
        for deed in cardboard.take_turn(result):
            family.table.wait(1.5 + 0.7 * (deed.steps or 0))
            if token := deed.token:
                notes = {
                    "deliver": deed.delivers,
                    "win": deed.wins and game == "space",
                    "again": token in turned_over,
                }
                tell(family, game, " ".join([*filter(notes.get, notes), str(token)]), reader)
                turned_over |= {token} if token.verb == "leaf" else set()
            if family.heard[-1].startswith("Who tapped?"):
                family.table.stand_by_the_tap(family.table.referee.turns.actor)
                family.listen()
            if deed.wins and family.heard[-1].endswith("Push for yes."):
                family.push()
            if deed.answer:
                answer(family, deed.answer)
    return cardboard.referee.turns.winner


@pytest.mark.parametrize("reader", [True, pytest.param(False, marks=pytest.mark.slow)], ids=["pad", "knob"])
@pytest.mark.parametrize(
    ("game", "seed"),
    [
        pytest.param("giants", 1, marks=pytest.mark.slow),
        ("bugs", 1),
        pytest.param("space", 1, marks=pytest.mark.slow),
    ],
)
def test_a_new_family_gets_to_the_end_by_doing_what_the_box_says(make_table, game, seed, reader):
    family = new_box(make_table, reader)
    steps = set_up(family, game)
    assert steps == ["Who is who?"] * (game == "bugs") + ["Add tokens"] * reader + ["Teach us"]
    places = [MANUAL.index(f"**{step}**") for step in steps]
    assert places == sorted(places)

    winner = play(family, game, reader, seed)
    heard = " ".join(family.heard)
    assert f"{winner.title()} wins" in heard
    assert not re.search("Not this time|Not that one|I do not know", heard)
    assert reader or not re.search(r"\b[Tt]ap\b", heard)
