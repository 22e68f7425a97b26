"""Land of the Giants on paper: a garden, seen by someone very small."""

from pi_companion.boards.board import Space
from pi_companion.games.giants.rules.model import EQUIPMENT, WEAPONS, Catch, ReachShip, Take
from pi_companion.games.moves import Move
from pi_companion.games.paper import garden
from pi_companion.games.paper.design import AT_FOOT, FOOT, BoardDesign, Card, Look, Margins, PrintArt
from pi_companion.games.paper.drawing import (
    INK,
    WHITE,
    Drawing,
    Placed,
    Shape,
    around,
    both_sides,
    box,
    disc,
    limb,
    line,
    oval,
    polygon,
    stroke,
)
from pi_companion.games.paper.figures import COLOURS, CREAM, SKINS, TINTS, body, eye, rocket, seat_card, smile
from pi_companion.languages import N_
from pi_companion.seats import SEATS

_STEEL = "#c9d3df"
_WOOD = "#e3b06b"
_HAIR = {"red": "#f2c14e", "yellow": "#3b2a2a", "green": "#d9732f", "blue": "#4a3326"}
_TEAL = "#25b0b0"


def _slanting(*drawing: Shape | Placed) -> Drawing:
    return (Placed(drawing, turn=-40),)


_THINGS: dict[str, Drawing] = {
    "ship": (Placed(rocket(_TEAL), turn=-25),),
    "lab": (
        Shape("M -9 36 L -9 12 L -20 -6 L 20 -6 L 9 12 L 9 36 Z", WHITE),
        Shape(
            "M -20 -6 L -33 -28 C -36 -36 -32 -39 -26 -39 L 26 -39 C 32 -39 36 -36 33 -28 L 20 -6 Z",
            "#a5e05a",
        ),
        box(0, 37, 26, 7, 3, _STEEL),
        *(
            disc(x, y, r, WHITE)
            for x, y, r in ((-11, -26, 5), (7, -17, 3.5), (17, -29, 3), (25, 28, 6), (33, 12, 3.5))
        ),
    ),
    "fuel": (
        limb("M -20 22 L -30 35", _STEEL, 8),
        limb("M -2 24 L 0 36 L 20 36 L 22 24", "#f2663f", 4),
        box(0, -6, 58, 64, 9, "#f2663f"),
        Shape("M 0 16 C 6 4 15 -4 15 -13 C 15 -32 -15 -32 -15 -13 C -15 -4 -6 4 0 16 Z", "#ffe680"),
    ),
    "material": (
        *(
            Placed(
                (box(0, 0, 86, 20, 2, _WOOD), stroke("M -36 3 L -12 3 M 8 -3 L 34 -3", "#9c6a2f")),
                0,
                y,
                turn=turn,
            )
            for y, turn in ((19, 14), (-4, -6))
        ),
        Placed((polygon(around(*[21] * 6), _STEEL), disc(0, 0, 9, WHITE)), 8, -23),
    ),
    "electronics": (
        *(Placed([box(x, 0, 7, 80, 2, _STEEL) for x in (-17, 0, 17)], turn=turn) for turn in (0, 90)),
        box(0, 0, 58, 58, 7, "#3d5a80"),
        polygon([(7, 23), (-14, -4), (-2, -4), (-7, -23), (14, 5), (2, 5)], "#ffe14d", None),
    ),
    "provisions": (
        limb("M 0 20 L -4 38", "#8a5a2b", 2),
        Shape("M 1 28 C 6 44 22 44 28 40 C 24 28 12 24 1 28 Z", "#6cc04f"),
        Shape(
            "M 0 20 C -44 42 -50 -22 -16 -39 C -8 -42 -4 -37 0 -37 C 4 -37 8 -42 16 -39 "
            "C 50 -22 44 42 0 20 Z",
            "#ff7a6b",
        ),
        stroke("M -26 0 C -26 8 -22 13 -16 14", WHITE, 4),
    ),
    "pin": _slanting(
        limb("M -9 30 L -9 -34 M 9 -34 L 9 30", _STEEL, 2.5),
        disc(0, -35, 12, _STEEL),
        disc(0, -35, 6.5, WHITE),
        Shape("M -14 20 L -14 34 C -14 52 14 52 14 34 L 14 20 L 4 20 L 4 31 L -4 31 L -4 20 Z", "#ff9ec4"),
    ),
    "match": _slanting(
        box(0, -12, 11, 72, 2, _WOOD),
        polygon([(5, 8), (27, 13), (27, -21), (5, -16)], _STEEL),
        oval(0, 33, 11, 15, "#e8433a"),
    ),
    "pen": _slanting(
        polygon([(-8, -26), (0, -49), (8, -26)], "#ffd966"),
        box(0, 2, 19, 60, 3, "#7d6be0"),
        box(0, 33, 22, 28, 6, "#4b3ca8"),
        limb("M 8 38 L 16 36 L 16 14", "#ffd966", 1.5),
    ),
}
_CATAPULT: Drawing = (
    stroke("M -24 32 C -14 4 14 4 24 32", "#e8433a", 4),
    limb("M 0 -42 L 0 -10 M -25 36 C -28 -22 28 -22 25 36", _WOOD, 8),
)
_GROUNDS = {"ship": "#c9f1f4", "lab": "#cdbdf0", "equipment": "#ffe9a8", "weapon": "#ffd9e4"}


def _mover(seat: str) -> Drawing:
    hair = Shape("M -19 23 C -26 54 26 54 19 23 C 16 28 12 31 10 34 C 2 28 -12 30 -15 31 Z", _HAIR[seat])
    return (*body(seat, COLOURS[seat], SKINS[seat]), disc(0, 23, 19, SKINS[seat]), smile(0, 20), hair)


def _giant(shirt: str, beard: str) -> Drawing:
    """A gardener, in boots."""
    skin = SKINS["red"]
    return (
        both_sides(
            limb("M 11 -20 L 12 -42", "#4a6fa5", 14),
            box(16, -45, 26, 10, 4, "#5b4a66"),
            limb("M 20 8 C 32 4 36 -6 35 -14", shirt, 9),
            disc(35, -19, 7, skin),
        ),
        box(0, -6, 48, 44, 14, shirt),
        box(0, -19, 48, 8, 2, "#5b4a66"),
        oval(0, 14, 18, 20, beard),
        oval(0, 28, 15, 12, skin),
        eye(-6, 29, 4),
        eye(6, 29, 4),
        oval(0, 21, 5, 4, "#f09a86"),
        stroke("M -6 12 C -3 8 3 8 6 12"),
        Shape("M -15 38 C -14 54 14 54 15 38 Z", "#f2d074"),
        box(0, 38, 52, 5, 2.5, "#f2d074"),
    )


_GIANTS = (_giant("#f29b4b", "#a8632e"), _giant("#e77fb0", "#eeeeee"))


def _landmarks(width: float, height: float) -> Drawing:
    """Both Giants peer over the foot of the page, at a crew who run away."""
    giants = (Placed(giant, width - 36 - 56 * n, -1, 0.66) for n, giant in enumerate(_GIANTS))
    return (*giants, *(Placed(_mover(seat), 22 + 28 * n, 17, 0.26, 8) for n, seat in enumerate(SEATS)))


def _look(space: Space) -> Look:
    if space.kind == "plain":
        return Look(14, (disc(0, -5, 50, "#a88d62", None), disc(0, 0, 50, CREAM)))
    thing = Placed(_THINGS[space.holds or space.kind], 0, 5, 0.74)
    ground = _GROUNDS[space.kind]
    if space.kind == "weapon":
        return Look(25, (polygon(around(*[53, 45] * 12), ground), thing), AT_FOOT)
    if space.kind == "lab":
        bars = [line((x, -40), (x, 40), colour="#a490d8", width=3) for x in range(-36, 37, 12)]
        return Look(
            34, (box(0, 0, 96, 88, 10, ground), *bars, box(0, 0, 96, 88, 10, None, INK), thing), AT_FOOT
        )
    rings = (disc(0, 0, 50, ground)._replace(width=1.5), disc(0, 0, 45, None, WHITE))
    return Look(33 if space.kind == "ship" else 32, (*rings, thing), AT_FOOT)


_CAPTIONS = {
    "fuel": N_("Fuel"),
    "material": N_("Material"),
    "electronics": N_("Electronics"),
    "provisions": N_("Provisions"),
    "pin": N_("Pin"),
    "match": N_("Match"),
    "pen": N_("Pen"),
    "ship": N_("Ship"),
}


def _card(thing: str) -> Card:
    kind = "equipment" if thing in EQUIPMENT else "weapon" if thing in WEAPONS else thing
    return Card(_CAPTIONS[thing], _THINGS[thing], _GROUNDS[kind])


def _token(token: Move) -> Card:
    if isinstance(token, Catch):
        return seat_card(token.seat, _mover(token.seat))
    return _card(token.item if isinstance(token, Take) else "ship")


PRINT_ART = PrintArt(
    BoardDesign(
        pitch=33.7,
        margins=Margins(40, 30, 66),
        ground="#cdeaa8",
        path=(("#7d5632", 11), ("#dcb583", 9)),
        look=_look,
        scenery=(
            (garden.flower(WHITE, "#ffd23c"), 24),
            (garden.TOADSTOOL, 24),
            (garden.SNAIL, 22),
            (garden.flower("#ffc2da", "#fff0a0"), 20),
            (garden.CLOVER, 12),
            (garden.TUFT, 7),
            (garden.BLOSSOM, 5),
        ),
        landmarks=_landmarks,
        wild=Margins(3, 3, FOOT + 3),
        names=(*_CAPTIONS.values(), N_("Lab")),
    ),
    pieces=(
        *(seat_card(seat, _mover(seat)) for seat in SEATS),
        *(Card(N_("Giant"), giant, _GROUNDS["lab"]) for giant in _GIANTS),
    ),
    token=_token,
    on_tap_card=(ReachShip(),),
    rules=(
        (
            ReachShip(),
            N_(
                "Everyone starts on the ship with a Start Weapon, and both Giants start in the Lab. Bring "
                "all four kinds of equipment back to the ship to win."
            ),
        ),
        (
            Catch("red"),
            N_(
                "On your turn, go up to the number rolled with your Mover, a Giant, or both. With both, "
                "the Giant goes first and they go equally far. A Mover cannot pass a Giant."
            ),
        ),
        (Take("fuel"), N_("Stop in an equipment area to pick up a piece. You can carry one at a time.")),
        (
            Catch("green"),
            N_(
                "A Giant needs the exact roll to land on a Mover. An unarmed Mover is captured: it drops "
                "its load and goes to the Lab, until it rolls a 1 or a 6."
            ),
        ),
        (
            Take("pin"),
            N_(
                "A weapon sends the Giant back to the Lab, and is used up. The ship gives your Start "
                "Weapon back. The pin, the match and the pen each need the exact roll, and you may hold "
                "one of them."
            ),
        ),
    ),
    counters=(
        *(_card(item) for item in EQUIPMENT for _ in SEATS),
        *(Card(N_("Start Weapon"), _CATAPULT, TINTS[seat], seat) for seat in SEATS),
        *map(_card, WEAPONS),
    ),
)
