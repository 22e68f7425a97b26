"""A Bug's Life on paper: a meadow, with four beetles of our own and a common grasshopper."""

from pi_companion.boards.board import Space
from pi_companion.games.bugs.rules.model import Leaf, ReachColony, Rob, kind_of
from pi_companion.games.moves import Move
from pi_companion.games.paper import garden
from pi_companion.games.paper.design import AT_FOOT, BoardDesign, Card, Look, Margins, PrintArt
from pi_companion.games.paper.drawing import (
    INK,
    WHITE,
    Drawing,
    Label,
    Placed,
    Shape,
    around,
    blob,
    both_sides,
    box,
    disc,
    limb,
    oval,
    polygon,
    rounded,
    stroke,
)
from pi_companion.games.paper.figures import COLOURS, CREAM, TINTS, emblem, eye, seat_card
from pi_companion.games.words import NOUNS
from pi_companion.languages import N_
from pi_companion.seats import SEATS

_GREEN = "#7cc95a"
_VEIN = "#3f8f3f"
_SAND = "#ffe6b8"
_LEAF = rounded(0, 0, (100, 100), [(2, 2), (44, 44), (2, 2), (44, 44)], None)
_LEAF_BACK: Drawing = (
    _LEAF._replace(fill=_GREEN, line=None),
    stroke("M -46 -46 L 36 36", _VEIN, 3),
    *(
        stroke(f"M {at - 6} {at + reach} L {at} {at} L {at + reach} {at - 6}", _VEIN)
        for at, reach in ((-24, 40), (-4, 40), (16, 24))
    ),
)
_HOPPER: Drawing = (
    stroke("M 24 24 C 22 38 12 46 0 47 M 32 24 C 32 34 36 40 42 42"),
    stroke("M 14 -12 L 18 -32 L 26 -32 M 2 -14 L 4 -32 L 11 -32"),
    Shape("M 22 8 C 0 14 -30 4 -48 -14 C -24 -24 10 -22 24 -8 Z", "#a9d84a"),
    Shape("M 14 8 C -8 16 -32 8 -46 -4 C -24 -8 0 -6 14 8 Z", "#d9f08e"),
    limb("M -26 26 L -34 -32 L -24 -32", "#7ab833", 2),
    Shape("M 0 -10 C 4 4 -14 24 -27 29 C -28 14 -16 -16 0 -10 Z", "#7ab833"),
    oval(29, 9, 16, 19, "#a9d84a"),
    eye(25, 15, 7.5),
    eye(39, 15, 6.5),
    stroke("M 18 26 L 30 21 M 35 21 L 45 24 M 25 0 C 29 -4 35 -4 39 1"),
)
_SPLAT: Drawing = (
    blob(around(*(r for arm in (43, 33, 45, 31, 41, 35) for r in (arm, arm, 20))), "#a65fd1"),
    *(disc(x, y, 3.5, "#a65fd1") for x, y in ((20, 42), (-44, -4), (22, -40))),
    stroke("M -12 4 C -11 10 -7 13 -2 14", WHITE, 4),
)
_COLONY: Drawing = (
    stroke("M 0 20 L 0 48"),
    polygon([(0, 48), (22, 41), (0, 34)], "#ff7a6b"),
    Shape("M -46 -28 C -30 -10 -24 26 0 26 C 24 26 30 -10 46 -28 C 20 -36 -20 -36 -46 -28 Z", "#d99a5b"),
    Shape("M -11 -33 L -11 -18 C -11 -2 11 -2 11 -18 L 11 -33 Z", "#5a3a28"),
    *(disc(x, y, 4.5, "#fff0a0") for x, y in ((0, 11), (-22, -14), (22, -14))),
)
_FOODS: dict[str, Drawing] = {
    "red": (
        blob([(0, -42), (28, -12), (32, 20), (0, 28), (-32, 20), (-28, -12)], COLOURS["red"]),
        *(
            oval(x, y, 2, 3, "#fff0a0", None)
            for x, y in ((-18, 8), (0, 4), (18, 8), (-10, -12), (10, -12), (0, -27))
        ),
        polygon(
            [
                (-24, 24),
                (-10, 32),
                (-8, 43),
                (0, 35),
                (8, 43),
                (10, 32),
                (24, 24),
                (8, 24),
                (0, 16),
                (-8, 24),
            ],
            _GREEN,
        ),
    ),
    "yellow": (
        polygon([(-40, 4), (20, 34), (40, 10)], "#ffe98a"),
        polygon([(-40, 4), (40, 10), (40, -26), (-40, -30)], COLOURS["yellow"]),
        *(disc(x, y, r, "#e0a51e") for x, y, r in ((-22, -13, 7), (4, -5, 5), (23, -14, 6))),
    ),
    "green": (
        Placed(
            (
                Shape("M -48 8 C -26 26 26 26 48 8 C 34 -32 -34 -32 -48 8 Z", COLOURS["green"]),
                *(disc(x, 1, 11, "#c4ef8a") for x in (-23, 0, 23)),
            ),
            turn=25,
        ),
    ),
    "blue": (
        Shape("M 0 26 C 6 44 24 44 32 38 C 26 26 12 22 0 26 Z", _GREEN),
        *(
            Placed((disc(0, 0, 20, COLOURS["blue"]), polygon(around(*[7, 3] * 5), INK, None)), x, y)
            for x, y in ((-2, 14), (-20, -16), (19, -16))
        ),
    ),
}


def _beetle(seat: str) -> Drawing:
    legs = stroke("M 24 2 L 38 8 M 28 -14 L 42 -15 M 22 -30 L 35 -40", width=4)
    feeler = (stroke("M 7 34 C 9 42 13 45 18 46"), disc(19, 46, 3.5, COLOURS[seat]))
    return (
        both_sides(legs, *feeler),
        oval(0, -14, 30, 32, COLOURS[seat]),
        Placed(emblem(seat, WHITE), 0, -19, 0.32),
        oval(0, 20, 21, 18, "#ffe3b8"),
        eye(-8, 23, 7),
        eye(8, 23, 7),
        stroke("M -7 12 C -4 6 4 6 7 12"),
    )


def _look(space: Space) -> Look:
    if space.kind == "leaf":
        stalk = limb("M -46 -46 L -56 -56", _VEIN, 2)
        veins = stroke("M -48 -48 L -22 -22 M 22 22 L 40 40 M -34 -14 L -34 -34 L -14 -34", "#86c46c")
        # A leaf token hides the middle, so the name is repeated on a tag beside it.
        name = Label(space.name, 0, 0, 36, room=76)
        return Look(16, (stalk, _LEAF._replace(fill="#c4eba0"), veins, name), (52, -47))
    if space.kind == "colony":
        return Look(33, (disc(0, 0, 50, _SAND)._replace(width=1.5), Placed(_COLONY, 0, 3, 0.84)), AT_FOOT)
    return Look(14, (disc(0, 0, 50, WHITE),))


def _landmarks(width: float, height: float) -> Drawing:
    area = (
        box(0, 0, 112, 46, 9, _SAND)._replace(width=1),
        Placed(_HOPPER, -32, -1, 0.42),
        Label(N_("Hopper"), 22, 15, 9, room=60),
        oval(22, -6, 28, 12, WHITE)._replace(width=0.8),
        oval(22, -6, 20, 7.5, None, "#d8c49a")._replace(width=0.8),
    )
    march = (
        Placed(_beetle(seat), 20 + 29 * n, 22 + 8 * (n % 2), 0.3, 20 * (n % 2) - 10)
        for n, seat in enumerate(SEATS)
    )
    return (Placed(area, width - 61, 28), *march)


def _token(token: Move) -> Card:
    if isinstance(token, Rob):
        return seat_card(token.seat, _beetle(token.seat))
    if not isinstance(token, Leaf):
        return Card(N_("Colony"), _COLONY, _SAND)
    kind = kind_of(token.leaf)
    if kind in SEATS:
        return Card(
            N_("Food: {colour}", colour=NOUNS[kind]), _FOODS[kind], TINTS[kind], kind, _LEAF_BACK, _LEAF
        )
    caption, picture = (N_("Hopper"), _HOPPER) if kind == "hopper" else (N_("Splat"), _SPLAT)
    return Card(caption, picture, CREAM, None, _LEAF_BACK, _LEAF)


PRINT_ART = PrintArt(
    BoardDesign(
        pitch=46,
        margins=Margins(30, 26, 74),
        ground="#f4f6cf",
        path=(("#7d5632", 10), ("#dcb583", 8)),
        look=_look,
        scenery=(
            (garden.flower("#ffd23c", "#f0a868"), 25),
            (garden.BUTTERFLY, 24),
            (garden.TOADSTOOL, 22),
            (garden.flower("#c9b6ff", "#fff0a0"), 22),
            (garden.SNAIL, 18),
            (garden.TUFT, 7),
            (garden.BLOSSOM, 6),
        ),
        landmarks=_landmarks,
        wild=Margins(3, 3, 52),
        names=(N_("Colony"),),
    ),
    pieces=tuple(seat_card(seat, _beetle(seat)) for seat in SEATS),
    token=_token,
    on_tap_card=(ReachColony(),),
    rules=(
        (
            ReachColony(),
            N_(
                "Leave out the food of anyone who is not playing. Mix the other leaves, and lay them face "
                "down on the leaf spaces. Start on the colony, the youngest first. Get back there with "
                "your five food leaves to win."
            ),
        ),
        (
            Rob("red"),
            N_(
                "Walk the whole roll, along any path, without turning round. If you land on a leaf, turn "
                "it over."
            ),
        ),
        (Leaf("red1"), N_("Keep your own food. Someone else's stays there, face up.")),
        (
            Leaf("hopper1"),
            N_(
                "A new Hopper takes one of your food leaves. If you have none, go back three spaces. A "
                "Hopper who is already face up gives one back."
            ),
        ),
        (
            Leaf("splat1"),
            N_(
                "A new splat lets you send one of another player's food leaves to Hopper. After that it "
                "does nothing."
            ),
        ),
    ),
)
